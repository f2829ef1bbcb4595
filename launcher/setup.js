// All that has to be in place before a command can run. It is slow, and `remembered.js` spares most commands it.
import { readdirSync } from 'node:fs'
import { dirname, join } from 'node:path'
import { runnableCopy } from './copy.js'
import { exclusively } from './lock.js'
import { markInUse } from './old-copies.js'
import { provide, provideIfPossible } from './provide.js'
import { run, say } from './system.js'
import * as tools from './tools.js'
import { inputsOf, prepareWorkspace, receiptOf } from './workspace.js'

/** The command line's file and the sources that went into it. They are undefined if it has to run from them instead. */
async function bundle(root, node, cache) {
  const script = join(root, 'scripts', 'bundle.ts')
  try {
    return JSON.parse(await exclusively(join(cache, 'bundle'), () => run(node, [script, cache])))
  } catch (error) {
    say(`commands start slowly, because the code could not be bundled:\n${error.message}`)
    return { main: join(root, 'cli', 'src', 'main.ts') }
  }
}

export const provideBubblewrap = (cache) => provideIfPossible(tools.bubblewrap, cache)

export async function provideForTests(cache) {
  return {
    pnpm: await provide(tools.pnpm, cache),
    initdb: await provide(tools.postgres, cache),
    chromium: process.env.TRISOUL_CHROMIUM || (await provide(tools.chromium, cache)),
  }
}

/**
 * Returns what a command runs on, and `files`: that holds for as long as none of them changes.
 * PATH is left alone, so that the agent's shell finds the user's own programs.
 */
export async function setUp(origin, cache) {
  const { TRISOUL_NATS_SERVER: ownNats, TRISOUL_BUBBLEWRAP: ownBubblewrap } = process.env
  const node = tools.node.accepts(process.version) ? process.execPath : await provide(tools.node, cache)
  const root = await runnableCopy(origin, cache)
  await prepareWorkspace(root, node, () => provide(tools.pnpm, cache))
  const nats = ownNats ? undefined : await provide(tools.nats, cache)
  const wantsBubblewrap = process.platform === 'linux' && ownBubblewrap === undefined
  const bubblewrap = wantsBubblewrap ? await provideBubblewrap(cache) : undefined
  const { main, sources } = await bundle(root, node, cache)
  const ready = { node, root, main, nats, bubblewrap }
  if (!sources) return { ready }

  // The folder's time tells if a file goes from it. The first mark changes that time too, so it is made now.
  const bundled = dirname(main)
  markInUse(bundled)
  const generated = join('proto', 'gen')
  const written = sources.filter((file) => !file.startsWith(generated))
  const launcher = readdirSync(join(origin, 'launcher')).map((name) => join('launcher', name))
  const given = [...written, ...inputsOf(origin), ...launcher, join('scripts', 'bundle.ts')]
  const made = [node, main, bundled, nats, bubblewrap, receiptOf(root), join(root, generated)].filter(Boolean)
  return { ready, files: { given: given.map((file) => join(origin, file)), made } }
}
