// Keeps an attempt's calls within its view, and ends the attempt at the first that needs more.
import { resolve } from 'node:path'
import type { Context } from '@deepseek-ai/cordis'
import type { Agent } from '@deepseek-ai/dsh-agent'
import type { ToolExecution, ToolExecutionResult } from '@deepseek-ai/dsh-tools'
import type {} from '@deepseek-ai/dsh-user-approval'
import { type Phrase, phrase } from '@trisoul/problems'
import { argumentsOf, meaningOf, textIn, toolsOf } from '@trisoul/tool-calls'
import type { LastingView } from '@trisoul/workspace/lasting'
import { failedConnections, isSocket, needOfCommand, needOfTool, portsServed } from '../../core/race/outside.ts'
import type { Place } from '../../core/race/place.ts'
import { NOT_IN_VIEW, renameNote } from '../../core/race/prompts.ts'
import type { DshHost } from '../host.ts'
import { outcomeOf, pluginMessage } from '../messages.ts'
import { callIn } from '../tools.ts'

/** What is used of DSH's `jobs` service. */
interface Jobs {
  list(owner: Agent | undefined): { id: string }[]
}

/** The folder in /proc of the process that holds a view. */
const holderOf = ({ root }: LastingView): string => resolve(root, '..')

export function watchNeeds(ctx: Context, host: DshHost): void {
  const tools = toolsOf(host.name)
  const placeOf = (agent: Agent | undefined) => agent && host.conversationOf(agent.session).attempt

  /** A job from before the fork runs in the real workspace, and DSH lets only its owner near it. */
  function needOfJob({ name, arguments: args }: ToolExecution, place: Place): Phrase | undefined {
    const forker = host.sessionOf(place.conversation)?.header.parentSession
    const jobs = (ctx.get('jobs') as Jobs | undefined)?.list(forker && ctx.agents.get(forker)) ?? []
    return jobs.some(({ id }) => id === Object(args).job_id) ? phrase('need.tool', { name }) : undefined
  }

  ctx.on(
    'tools/pre-execute',
    async (exec, next) => {
      const place = placeOf(exec.agent)
      const why = place && (needOfTool(callIn(exec), tools) ?? needOfJob(exec, place))
      if (!place || !why) return next()
      host.needsOutside?.(place, why)
      return { kind: 'deny', reason: NOT_IN_VIEW }
    },
    { prepend: true },
  )

  ctx.on(
    'approval/request',
    async ({ agent }, next) => {
      const place = placeOf(agent)
      if (!place) return next()
      host.needsOutside?.(place, phrase('need.approval'))
      return 'cancelled'
    },
    { prepend: true },
  )

  function hasFullAccess({ agent, arguments: args }: ToolExecution): boolean {
    const mode = Object(args).sandbox_permissions ?? ctx.get('sandboxPolicy')?.resolve({ session: agent?.session }).mode
    return mode === undefined || mode === 'danger-full-access'
  }

  function needOf(
    exec: ToolExecution,
    command: string,
    result: ToolExecutionResult,
    view: LastingView,
    metClosedPort: boolean,
  ): Phrase | undefined {
    const { text: output, failed } = outcomeOf(result)
    const portsOutside = (): Set<number> => portsServed('/proc/self').difference(portsServed(holderOf(view)))
    const refused = view.takeRefusals()
    const outside = { portsOutside, isSocketOutside: isSocket, hasFullAccess: hasFullAccess(exec) }
    return needOfCommand({ command, output, failed, refused, metClosedPort, ...outside })
  }

  ctx.on(
    'tools/execute',
    async (exec, next) => {
      const { agent } = exec
      const place = placeOf(agent)
      if (!agent || !place) return next()
      const { view } = place
      const call = callIn(exec)
      const { kind, tool } = meaningOf(call, tools)
      const argument = (name: 'source' | 'workdir'): string =>
        (tool.does === 'run' && textIn(argumentsOf(call), tool[name])) || ''
      const [command, cwd] = [argument('source'), resolve(agent.session.header.cwd ?? '', argument('workdir'))]
      if (command) await view.beforeCommand(command, cwd)
      const failedBefore = failedConnections(holderOf(view))
      // The view is found by the agent at work, whoever has asked for the call.
      const result = await ctx.agents.withInitiator(agent, next)
      // Another tool's result may only quote such a failure, as a skill or a subagent's report does.
      if (kind === 'look' || tool.does === 'other' || exec.signal.aborted) return result

      const why = needOf(exec, command, result, view, failedConnections(holderOf(view)) > failedBefore)
      if (why) host.needsOutside?.(place, why)
      const renamable = command && !why ? await view.afterFailure(outcomeOf(result).text, cwd) : []
      if (renamable.length === 0) return result
      const note = pluginMessage(renameNote(renamable), 'A folder can be renamed now')
      return { ...result, additionalContexts: [...(result.additionalContexts ?? []), note] }
    },
    { prepend: true },
  )
}
