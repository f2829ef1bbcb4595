// The options that `run` and `chat` share.
import { existsSync } from 'node:fs'
import { hasOldLog } from '@trisoul/bus/server'
import type { Home } from '@trisoul/home'
import { Problem } from '@trisoul/problems'
import { startSlot } from '@trisoul/proto'
import type { Setup } from '@trisoul/runtime/host'
import { routesIn, savedRouteFaults, servedRoute } from '@trisoul/runtime/routes'
import { lease } from '@trisoul/runtime/supervisor/client'
import { LEAVE_SANDBOX } from '@trisoul/service-guard/policy'
import { DROP_TESTS } from '@trisoul/service-voter/policy'
import { loadSettings, parseAssignments, requireRoutes } from '@trisoul/settings'
import { checkoutOf } from '@trisoul/workspace'
import { workspaceOf } from '../arguments.ts'
import { oneLine, tell } from '../output.ts'
import { offerTrust } from '../trust.ts'

export interface TaskOptions {
  cwd?: string
  mode?: string
  model?: string
  check?: string
  set?: string[]
  allow?: string[]
  plan?: boolean
  attach?: string[]
  continue?: boolean
  resume?: string
  /** False if nothing may be read from standard input. */
  stdin?: boolean
}

/** Throws for a rule that does not exist or that nothing can allow, since the task would only be refused later. */
async function allowedRules(home: Home, workspace: string, lists: string[]): Promise<string[]> {
  const ids = lists.flatMap((list) => list.split(',')).map((id) => id.trim())
  if (ids.length === 0) return []
  const [{ loadJudge }, { sceneOf }] = await Promise.all([import('@trisoul/judge'), import('@trisoul/judge/scene')])
  const known = [
    ...(await loadJudge()).rulesIn(sceneOf(workspace, home)),
    ...[LEAVE_SANDBOX, DROP_TESTS].map((id) => ({ id, verdict: 'ask' })),
  ]
  return ids.map((id) => {
    const rule = known.find((one) => one.id === id) ?? known.find((one) => one.id.toLowerCase() === id.toLowerCase())
    if (!rule)
      throw new Problem(
        `There is no rule "${oneLine(id)}". See which a command meets with: trisoul guard check COMMAND`,
        2,
      )
    if (rule.verdict === 'deny') throw new Problem(`The rule ${rule.id} denies, so --allow cannot lift it.`, 2)
    return rule.id
  })
}

/** The conversation to go on with, and its workspace. */
async function earlier(home: Home, here: string, { resume, cwd }: TaskOptions): Promise<{ id: string; cwd: string }> {
  const [{ withStack }, { findConversation }, { latestConversation }] = await Promise.all([
    import('@trisoul/runtime/stack'),
    import('../conversations/find.ts'),
    import('../conversations/latest.ts'),
  ])
  return withStack(home, [], async (bus) => {
    if (resume === undefined) return latestConversation(bus, home, here)
    const id = await findConversation(bus, resume)
    const started = (await bus.log.get(id, startSlot))?.data
    if (!started) throw new Problem(`The log does not say where ${id} began, so it cannot be continued.`)
    if (started.parent)
      throw new Problem(`That is a subagent's conversation. Continue its parent: ${started.parent}`, 2)
    if (!existsSync(started.cwd)) throw new Problem(`That conversation worked in ${started.cwd}, which is gone.`)
    if (cwd !== undefined && checkoutOf(started.cwd) !== checkoutOf(here))
      throw new Problem(`That conversation works in ${started.cwd}. Leave out --cwd.`, 2)
    return { id, cwd: started.cwd }
  })
}

/** The settings that the options give. An option of its own beats `--set`. */
export function overridesOf({ set = [], check, mode }: TaskOptions): Setup['overrides'] {
  return parseAssignments([
    ...set,
    ...(check === undefined ? [] : [`check.command=${check}`]),
    ...(mode === undefined ? [] : [`consensus.mode=${mode}`]),
  ])
}

/** Checks what can be checked without the stack. */
export async function setupOf(home: Home, options: TaskOptions): Promise<Setup> {
  const workspace = workspaceOf(options.cwd)
  const overrides = overridesOf(options)
  const route = options.model === undefined ? undefined : await servedRoute(home, options.model)
  await requireRoutes(overrides, () => routesIn(home.dsh))
  for (const fault of await savedRouteFaults(home, { ...loadSettings(home), ...overrides })) tell(`! ${fault}`)
  return { workspace, overrides, route, plan: options.plan }
}

/**
 * Gives `work` the conversation that the options name, and what depends on its workspace. The stack that is asked for
 * it stays up meanwhile.
 */
export async function inPlace(
  home: Home,
  setup: Setup,
  options: TaskOptions,
  work: (setup: Setup) => Promise<void>,
): Promise<void> {
  if (hasOldLog(home)) {
    const { withStack } = await import('@trisoul/runtime/stack')
    // This waits for the upgrade. A stack that does not start is the task's to report, since it can do without one.
    await withStack(home, [], async () => {}).catch(() => {})
  }
  await using held = options.continue || options.resume !== undefined ? await lease(home) : undefined
  const found = held && (await earlier(home, setup.workspace, options))
  const workspace = found ? workspaceOf(found.cwd) : setup.workspace
  if (workspace !== setup.workspace) tell(`The conversation goes on in ${workspace}.`)
  const rules = await allowedRules(home, workspace, options.allow ?? [])
  if (options.stdin !== false) await offerTrust(home, workspace)
  await work({ ...setup, workspace, resume: found?.id, allowedRules: rules })
}
