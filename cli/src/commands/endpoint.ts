import type { ChildProcess } from 'node:child_process'
import { once } from 'node:events'
import { constants } from 'node:os'
import { type EndpointConfig, startEndpoint, upstreamOf } from '@trisoul/gateway/endpoint'
import { agentOf, pointed } from '@trisoul/gateway/endpoint/pointing'
import { SKIP_DOTENV } from '@trisoul/gateway/launch'
import { dshHomeInUse, type Home, homeAt } from '@trisoul/home'
import { messageOf, Problem } from '@trisoul/problems'
import { warnOfProjectKeys } from '@trisoul/runtime/project-keys'
import { whenReady } from '@trisoul/runtime/stack'
import { lease } from '@trisoul/runtime/supervisor/client'
import { interruption } from '@trisoul/runtime/termination'
import { loadSettings, parseAssignments } from '@trisoul/settings'
import spawn from 'cross-spawn'
import { workspaceOf } from '../arguments.ts'
import { print, tell } from '../output.ts'
import { offerTrust } from '../trust.ts'

const SERVICES = ['soul-runner', 'voter', 'guard', 'pruner']
/** How long an agent has to end by itself once it has been asked to. */
const END_MS = 3000

interface Options {
  upstream?: string
  cwd?: string
  check?: string
  set?: string[]
}

function configOf(home: Home, { cwd, check, set = [] }: Options): EndpointConfig {
  const overrides = parseAssignments([...set, ...(check === undefined ? [] : [`check.command=${check}`])])
  const route = Object.keys(overrides).find((key) => key.startsWith('models.'))
  if (route) throw new Problem(`${route} has no effect here: every call goes to the agent's own model.`, 2)
  loadSettings(home)
  return { home: home.root, workspace: workspaceOf(cwd), overrides }
}

/** Runs `work` on the home's stack. If that does not start, the guard and the masks still work without it. */
async function onStack(home: Home, work: () => Promise<void>): Promise<void> {
  await using held = await lease(home, { task: true }).catch(
    (error) => void tell(`! ${messageOf(error)} Requests pass through without the souls.`),
  )
  if (held) await (await whenReady(home, SERVICES)).bus?.close()
  await work()
}

export async function endpoint(options: Options & { upstream: string; port?: number }): Promise<void> {
  const home = homeAt()
  const upstream = upstreamOf(options.upstream)
  const config = { ...configOf(home, options), port: options.port }
  const signal = interruption()
  await onStack(home, async () => {
    const running = await startEndpoint(config)
    print(running.serve(upstream))
    tell(
      `Use that URL in place of ${upstream.origin}${upstream.pathname.replace(/\/$/, '')}, for an agent that works in ${config.workspace}. Ctrl-C stops it.`,
    )
    if (!signal.aborted) await once(signal, 'abort')
    await running.close({ agentEnded: false })
  })
}

/** An agent draws on the whole terminal, so TriSoul's notices wait until it has ended. Returns how to show them. */
function holdNotices(): () => void {
  const plain = console.error
  const held = new Set<string>()
  if (process.stderr.isTTY) console.error = (line: unknown) => held.add(String(line))
  return () => {
    console.error = plain
    for (const line of held) tell(line)
  }
}

async function exitCodeOf(agent: ChildProcess, command: string): Promise<number> {
  // A terminal sends Ctrl-C to the agent itself, which may take it to mean less than an exit.
  process.on('SIGINT', () => process.stdin.isTTY || process.stderr.isTTY || agent.kill('SIGINT'))
  for (const name of ['SIGTERM', 'SIGHUP'] as const)
    process.on(name, () => {
      agent.kill(name)
      setTimeout(() => agent.kill('SIGKILL'), END_MS).unref()
    })
  const [code, signal] = await once(agent, 'exit').catch((error) => {
    throw new Problem(error.code === 'ENOENT' ? `There is no command ${JSON.stringify(command)}.` : messageOf(error), 2)
  })
  return code ?? 128 + constants.signals[signal as NodeJS.Signals]
}

export async function withAgent(command: string, args: string[], options: Options): Promise<void> {
  const home = homeAt()
  const upstream = options.upstream === undefined ? undefined : upstreamOf(options.upstream)
  const config = configOf(home, options)
  const cwd = config.workspace
  await offerTrust(home, cwd)
  const isDsh = agentOf(command) === 'dsh'
  if (isDsh) await warnOfProjectKeys({ ...home, dsh: dshHomeInUse() }, cwd)
  await onStack(home, async () => {
    const running = await startEndpoint(config)
    const showNotices = holdNotices()
    let dispose = (): void => {}
    try {
      const pointing = { home, cwd, endpoint: running, upstream, nodeOption: isDsh ? SKIP_DOTENV : undefined }
      const agent = pointed(command, { args, env: { ...process.env, PWD: cwd } }, pointing)
      dispose = agent.dispose
      process.exitCode = await exitCodeOf(
        spawn(command, agent.args, { cwd, env: agent.env, stdio: 'inherit' }),
        command,
      )
      if (running.steps() === 0)
        tell(`trisoul: no step of ${command}'s came through TriSoul. If it took any, it had no guard.`)
    } finally {
      dispose()
      await running.close({ agentEnded: true })
      showNotices()
    }
  })
}
