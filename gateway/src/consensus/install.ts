import type { Context } from '@deepseek-ai/cordis'
import type { Agent } from '@deepseek-ai/dsh-agent'
import { isAgentLoopRequest } from '@deepseek-ai/dsh-llm'
import type { StepDecided } from '@trisoul/proto'
import type { Gateway } from '../gateway.ts'
import { isAfterTools } from '../messages.ts'
import { metered } from '../model/metered.ts'
import { evidenceNote, tipsNote } from './notes.ts'
import { runStep } from './step.ts'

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

  ctx.on('agent/pre-step', async ({ agent }, next) => {
    const { tips = [], evidence = [] } = decisions.get(agent) ?? {}
    const decision = await next()
    if (decision.kind !== 'enter' || tips.length + evidence.length === 0) return decision
    const afterTools = isAfterTools(agent.session)
    // A final answer took its tips in a revision. Its evidence waits for the next turn, or it would prolong this one.
    if (!afterTools && decision.messages.length === 0) return decision
    decisions.delete(agent)
    const notes = [
      ...(evidence.length > 0 ? [evidenceNote(evidence)] : []),
      ...(afterTools && tips.length > 0 ? [tipsNote(tips)] : []),
    ]
    return { ...decision, messages: [...notes, ...decision.messages] }
  })
}
