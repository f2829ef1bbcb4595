import { spawn } from 'node:child_process'
import { once } from 'node:events'
import { dirname, join } from 'node:path'
import { fileURLToPath, pathToFileURL } from 'node:url'
import { runnableCopy } from './copy.js'
import { provide, provideIfPossible } from './provide.js'
import { cacheFolder, say } from './system.js'
import * as tools from './tools.js'
import { prepareWorkspace } from './workspace.js'

const ROOT = fileURLToPath(new URL('..', import.meta.url))

/** Returns the Node to run on and the folder to run from. PATH is left alone, so that the agent's shell finds the user's own programs. */
async function setUp(command) {
  const cache = cacheFolder()
  const node = tools.node.accepts(process.version) ? process.execPath : await provide(tools.node, cache)
  const root = await runnableCopy(ROOT, cache)
  await prepareWorkspace(root, node, () => provide(tools.pnpm, cache))
  if (command === 'test') process.env.TRISOUL_PNPM = await provide(tools.pnpm, cache)
  if (command === 'test') {
    process.env.TRISOUL_POSTGRES_BIN = dirname(await provide(tools.postgres, cache))
    process.env.TRISOUL_CHROMIUM ||= await provide(tools.chromium, cache)
  }
  process.env.TRISOUL_NATS_SERVER ||= await provide(tools.nats, cache)
  if (process.platform === 'linux') process.env.TRISOUL_BUBBLEWRAP ??= await provideIfPossible(tools.bubblewrap, cache)
  process.env.TRISOUL_COMPILE_CACHE = join(cache, 'compiled')
  process.env.TRISOUL_TOOLS = cache
  return { node, root }
}

export async function launch(args) {
  const { node, root } = await setUp(args[0]).catch((error) => {
    say(error.message)
    process.exit(1)
  })
  const main = join(root, 'cli', 'src', 'main.ts')
  if (node === process.execPath) return import(pathToFileURL(main).href)
  await handOver(node, [main, ...args])
}

/** Runs the command on another Node, and ends as it ends. */
export async function handOver(node, args) {
  // The channel carries nothing. Its end tells the child that this process was killed.
  const child = spawn(node, args, { stdio: ['inherit', 'inherit', 'inherit', 'ipc'] })
  for (const name of ['SIGINT', 'SIGTERM', 'SIGHUP']) process.on(name, () => child.kill(name))
  const [code] = await once(child, 'exit')
  process.exit(code ?? 1)
}
