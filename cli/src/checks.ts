import { execFile } from 'node:child_process'
import { chmodSync, statSync } from 'node:fs'
import { basename, join } from 'node:path'
import { promisify } from 'node:util'
import { SERVICE_NAMES } from '@trisoul/bus'
import { callRpc } from '@trisoul/bus/rpc'
import { DSH, hostCommand } from '@trisoul/gateway/launch'
import { pageAddress } from '@trisoul/gateway/login'
import { type Home, homeAt, markerOf, prepareHome } from '@trisoul/home'
import { loadJudge } from '@trisoul/judge'
import { lookAt, sceneOf } from '@trisoul/judge/scene'
import { messageOf } from '@trisoul/problems'
import { ListConversationsRequest, ProjectionServiceService } from '@trisoul/proto'
import { settleIn } from '@trisoul/runtime/installation'
import { checkKeys, checkModels, checkProxy } from '@trisoul/runtime/model-checks'
import { scratchFolder } from '@trisoul/runtime/scratch'
import { withStack } from '@trisoul/runtime/stack'
import { ask } from '@trisoul/runtime/supervisor/client'
import { pageUrl, requireFreePort } from '@trisoul/runtime/supervisor/page'
import { startModel } from '@trisoul/scripted-model'
import { loadSettings } from '@trisoul/settings'
import { checkBus, checkFiles } from './log-checks.ts'
import { oneLine } from './output.ts'
import { VIEW_WORDS, viewKindIn } from './views.ts'

const run = promisify(execFile)
const DSH_MS = 60_000
const SLOW_MS = 10 * 60_000

const failing =
  (fix: string) =>
  (error: unknown): never => {
    throw new Error(`${oneLine(messageOf(error), 200)} ${fix}`)
  }

/** Has plain DSH run one harmless command, on a scripted model and in a throwaway home. */
async function sandbox(): Promise<string> {
  using folder = scratchFolder('doctor')
  const home = homeAt(folder.path)
  const call = {
    name: process.platform === 'win32' ? 'pwsh' : 'bash',
    arguments: { command: 'echo confined', description: 'Check' },
  }
  const model = await startModel(({ step, result }) => (step === 0 ? { calls: [call] } : result))
  try {
    prepareHome(home)
    const { args, env } = hostCommand(home, { task: 'Check' }, undefined, { ...process.env, ...model.env })
    const { stdout } = await run(process.execPath, args, { env, cwd: home.logs, timeout: DSH_MS })
    if (stdout.trim() !== 'confined') throw new Error(stdout)
    return 'DSH runs commands in it'
  } finally {
    await model.close()
  }
}

/** Each says what it found, or throws an error that names the fix. */
export const CHECKS: Record<string, (home: Home, port: number) => Promise<string>> = {
  async node() {
    if (Number.parseInt(process.versions.node, 10) < 24)
      throw new Error(`${process.version} is too old. Start TriSoul through its launcher.`)
    return process.version
  },
  dsh: () =>
    run(process.execPath, [DSH, '--version'], { timeout: DSH_MS }).then(
      ({ stdout }) => stdout.trim(),
      failing("Delete node_modules in TriSoul's folder, and run this again."),
    ),
  async permissions(home) {
    settleIn(home)
    const own = [
      home.token,
      home.remote,
      home.settings,
      home.nats,
      home.database,
      home.dsh,
      home.logs,
      home.run,
      join(home.dsh, '.credentials.yaml'),
    ]
    const paths = markerOf(home)?.found.length === 0 ? [home.root, ...own] : own
    const open =
      process.platform === 'win32'
        ? []
        : paths.filter((path) => (statSync(path, { throwIfNoEntry: false })?.mode ?? 0) & 0o077)
    for (const path of open) chmodSync(path, statSync(path).mode & 0o700)
    return open.length > 0
      ? `repaired: ${open.map((path) => basename(path)).join(', ')} could be read by others`
      : `${home.root} is private`
  },
  async settings(home) {
    loadSettings(home)
    const { rule, reason } = (await loadJudge()).judgeWith(
      { tool: 'none', arguments: '{}', scene: sceneOf(process.cwd(), home) },
      lookAt,
    )
    if (rule === 'rule-file') throw new Error(reason)
    return "they and the guard's rules can be read"
  },
  log: checkFiles,
  nats: (home) => withStack(home, SERVICE_NAMES, checkBus),
  // Asking is what rebuilds a damaged one.
  database: (home) =>
    withStack(home, ['memory'], (bus) =>
      callRpc(
        bus,
        'memory',
        ProjectionServiceService.listConversations,
        ListConversationsRequest.create({ limit: 1 }),
        SLOW_MS,
      ),
    ).then(
      () => 'it answers, and is level with the log',
      failing('Check TRISOUL_DATABASE_URL, or unset it to use the embedded database.'),
    ),
  async ports(home, port) {
    const report = await ask(home, { do: 'status' })
    if (report?.page?.url === pageUrl(port)) return `${port} serves TriSoul's page`
    // In a container, the page has no supervisor.
    const address = report ? undefined : await pageAddress(home)
    if (address) return `${new URL(address).port} serves TriSoul's page`
    await requireFreePort(port)
    return `${port} is free`
  },
  sandbox: () => sandbox().catch(failing('On Linux, run: sudo apt-get install bubblewrap')),
  views: async (home) => VIEW_WORDS[await viewKindIn(home)],
  models: checkModels,
  proxy: checkProxy,
  key: checkKeys,
}
