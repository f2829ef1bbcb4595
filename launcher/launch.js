// Every command passes through here, so whatever only some of them need is loaded when it is needed.
import { dirname, join } from 'node:path'
import { fileURLToPath, pathToFileURL } from 'node:url'
import { COMPILED, markInUse, removeOldCopies } from './old-copies.js'
import { recall, remember } from './remembered.js'
import { cacheFolder, say } from './system.js'

const ORIGIN = fileURLToPath(new URL('..', import.meta.url))

const loadSetup = () => import('./setup.js')

async function readyIn(cache) {
  const known = recall(ORIGIN, cache)
  // The user may have installed it since.
  if (known?.bubblewrap === '') known.bubblewrap = await (await loadSetup()).provideBubblewrap(cache)
  if (known) return known
  const began = Date.now()
  const setup = await (await loadSetup()).setUp(ORIGIN, cache)
  if (setup.files) remember(ORIGIN, cache, setup, began)
  return setup.ready
}

/** Returns the Node to run on and the file to run, and tells the command where the tools are. */
async function prepare(command) {
  const cache = cacheFolder()
  const { node, root, main, nats, bubblewrap } = await readyIn(cache)
  for (const folder of [root, dirname(main)]) markInUse(folder)
  removeOldCopies(cache)
  const { env } = process
  if (nats) env.TRISOUL_NATS_SERVER = nats
  if (bubblewrap !== undefined) env.TRISOUL_BUBBLEWRAP = bubblewrap
  env.TRISOUL_COMPILE_CACHE = join(cache, COMPILED)
  env.TRISOUL_TOOLS = cache
  // So that they run what users run.
  if (command === 'test' || command === 'bench') env.TRISOUL_MAIN = main
  if (command === 'test') {
    const { pnpm, initdb, chromium } = await (await loadSetup()).provideForTests(cache)
    Object.assign(env, { TRISOUL_PNPM: pnpm, TRISOUL_POSTGRES_BIN: dirname(initdb), TRISOUL_CHROMIUM: chromium })
  }
  return { node, main }
}

export async function launch(args) {
  const { node, main } = await prepare(args[0]).catch((error) => {
    say(error.message)
    process.exit(1)
  })
  if (node === process.execPath) return import(pathToFileURL(main).href)
  await handOver(node, [main, ...args])
}

/** Runs the command on another Node, and ends as it ends. */
export async function handOver(node, args) {
  const { spawn } = await import('node:child_process')
  // The channel carries nothing. Its end tells the child that this process was killed.
  const child = spawn(node, args, { stdio: ['inherit', 'inherit', 'inherit', 'ipc'] })
  for (const name of ['SIGINT', 'SIGTERM', 'SIGHUP']) process.on(name, () => child.kill(name))
  const code = await new Promise((resolve, reject) => child.on('exit', resolve).on('error', reject))
  process.exit(code ?? 1)
}
