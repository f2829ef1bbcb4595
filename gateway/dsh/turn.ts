// DSH's hooks, to the life of a turn.
import type { Context } from '@deepseek-ai/cordis'
import { foldPlanMode } from '@deepseek-ai/dsh-plan-mode'
import type { Session, SessionEvent } from '@deepseek-ai/dsh-session'
import type { Turn } from '../core/turn.ts'
import type { DshGateway } from './host.ts'
import { fromDsh, noteTo, outcomeOf } from './messages.ts'
import { goesOn, saidAt, turnEndAt } from './session.ts'
import { callIn } from './tools.ts'

export function installTurn(ctx: Context, { host, checkpoints }: DshGateway, turn: Turn): void {
  const steps = new WeakMap<Session, number>()

  /** DSH counts steps within a turn. The user sees them counted through the conversation. */
  function countStep(session: Session, start: SessionEvent): number {
    const earlier =
      steps.get(session) ?? session.events.filter(({ type, seq }) => type === 'step/start' && seq < start.seq).length
    steps.set(session, earlier + 1)
    return earlier + 1
  }

  ctx.on('session/event', (session, event) => {
    const conversation = host.conversationOf(session)
    const [said, end] = [saidAt(event), turnEndAt(event)]
    if (event.type === 'turn/start' || end) checkpoints.setWorking(conversation, !end)
    if (event.type === 'turn/start') turn.start(conversation)
    if (event.type === 'step/start') checkpoints.stepStarted(conversation, event.data.turn, countStep(session, event))
    if (said) turn.said(conversation, said, event.type === 'assistant/message' ? event.data.message.id : '')
    if (end) turn.end(conversation, end)
  })

  ctx.on('agent/pre-step', async ({ agent: { session } }, next) => {
    const decision = await next()
    if (decision.kind !== 'enter' || !goesOn(session, decision.messages)) return decision
    const notes = await turn.notes(host.conversationOf(session), decision.messages.map(fromDsh))
    return { ...decision, messages: [...notes.map(noteTo), ...decision.messages] }
  })

  // This hook is reached only by a call that was allowed, and by a fused command as a call of its own.
  ctx.on(
    'tools/execute',
    async (exec, next) => {
      if (!exec.agent) return next()
      const { result } = await turn.call(host.conversationOf(exec.agent.session), callIn(exec), async () => {
        const result = await next()
        return { result, outcome: outcomeOf(result) }
      })
      return result
    },
    // Outside DSH's own time limit for a tool, which a first checkpoint could use up.
    { prepend: true },
  )

  ctx.on('agent/turn-stopping', async ({ agent, signal }) => {
    // After a race, the winner may have more to do.
    if (agent.inbox.nextStep.length > 0 || signal.aborted) return
    // In a terminal, plan mode lets nothing change, and would refuse the check.
    if (host.headless && foldPlanMode(agent.session.events)) return
    const back = await turn.answered(host.conversationOf(agent.session), signal)
    if (back) agent.steer(noteTo(back))
  })

  // Headless DSH flushes its session and then takes the model away, so this is the last chance. A flush within a later
  // turn must not wait.
  ctx.on('session/flush', ({ id }) => (ctx.agents.get(id)?.status === 'running' ? undefined : turn.leave(id)))
}
