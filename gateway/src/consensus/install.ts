import type { Context } from '@deepseek-ai/cordis'
import type { Agent } from '@deepseek-ai/dsh-agent'
import { isAgentLoopRequest } from '@deepseek-ai/dsh-llm'
import { fenced } from '@trisoul/drafts'
import type { StepDecided } from '@trisoul/proto'
import type { Gateway } from '../gateway.ts'
import { callsOf, pluginMessage } from '../messages.ts'
import { metered } from '../model/metered.ts'
import { runStep } from './step.ts'

function tipsText(tips: string[]): string {
  const list = tips.map((tip) => `- ${fenced(tip, 'notes')}`).join('\n')
  return `<notes>\nPoints worth a thought before your next move. They are not from the user, may be wrong, and need no reply.\n${list}\n</notes>`
}

export function installConsensus(ctx: Context, gateway: Gateway): void {
  /** Each agent's latest decision, until its next step begins. */
  const decisions = new WeakMap<Agent, StepDecided>()

  ctx.on('llm/stream', (options, next) => {
    if (!options.sessionId || gateway.lender.made(options)) return next()
    const agent = ctx.agents.get(options.sessionId)
    if (agent && isAgentLoopRequest(options)) {
      decisions.delete(agent)
      return runStep(gateway, options, next, (decision) => decisions.set(agent, decision))
    }
    return metered(gateway, options, next(), { purpose: options.purpose ?? 'other' })
  })

  // The souls have had their retries. DSH's five more would multiply them, but its answer to an overflow is wanted.
  ctx.on(
    'agent/request-error',
    async ({ agent, failure }, next) => {
      const final = failure.code === 'BUDGET' || decisions.get(agent)?.failure !== undefined
      return final && failure.code !== 'CONTEXT_WINDOW_EXCEEDED' ? undefined : next()
    },
    { prepend: true },
  )

  ctx.on('agent/pre-step', async ({ agent, step }, next) => {
    const tips = decisions.get(agent)?.tips ?? []
    decisions.delete(agent)
    const decision = await next()
    if (decision.kind !== 'enter' || step === 1 || tips.length === 0) return decision
    // A final answer took its tips in a revision.
    const last = agent.session.deriveMessages().findLast((message) => message.role === 'assistant')
    if (!last || callsOf(last.content).length === 0) return decision
    return {
      ...decision,
      messages: [...decision.messages, pluginMessage(tipsText(tips), 'Tips from the other drafts')],
    }
  })
}
