// DSH's plan mode only asks the agent to change nothing. This holds it to that.
import type { Context } from '@deepseek-ai/cordis'
import type { Agent } from '@deepseek-ai/dsh-agent'
import { foldPlanMode } from '@deepseek-ai/dsh-plan-mode'
import { type Call, meaningOf, toolsOf } from '@trisoul/tool-calls'
import { callIn } from '../tools.ts'

const ONLY_READS =
  'In plan mode you can only read and search, so this was not run. Put it in the plan, and present that with exit_plan_mode.'
const NOBODY_APPROVES =
  'Nobody is here to approve the plan. It has been printed for the user as it is. Do not repeat it or carry it out: end your turn with one short sentence.'
/** Tools that only pass on words. A subagent's own calls are held to the same rule. */
const TALKS = /^(?:task_original|subagent|subagent_fork|send_message|report)$/

function changesNothing(call: Call): boolean {
  const { kind, tool } = meaningOf(call, toolsOf())
  if (kind === 'look' || ['poll', 'browse', 'plan'].includes(tool.does)) return true
  return Boolean(tool.instructs) || TALKS.test(call.name)
}

/** `unreviewed` is given where nobody can be asked, and gets each plan in their place. */
export function installPlanning(
  ctx: Context,
  leadOf: () => Agent | undefined,
  unreviewed: ((plan: string) => void) | undefined,
): void {
  ctx.on(
    'tools/pre-execute',
    async (exec, next) => {
      const lead = leadOf()
      if (!lead || !foldPlanMode(lead.session.events)) return next()
      if (exec.name === 'exit_plan_mode' && exec.agent === lead && unreviewed) {
        unreviewed(String(Object(exec.arguments).plan ?? ''))
        return { kind: 'deny', reason: NOBODY_APPROVES }
      }
      return changesNothing(callIn(exec)) ? next() : { kind: 'deny', reason: ONLY_READS }
    },
    { prepend: true },
  )
}
