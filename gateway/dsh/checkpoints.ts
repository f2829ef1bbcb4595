import type { Context } from '@deepseek-ai/cordis'
import type { Session } from '@deepseek-ai/dsh-session'
import type { DshGateway } from './host.ts'
import { noteTo } from './messages.ts'
import { goesOn } from './session.ts'
import { callIn } from './tools.ts'

export function installCheckpoints(ctx: Context, { host, checkpoints }: DshGateway): void {
  /** DSH counts steps within a turn. The user sees them counted through the conversation. */
  const steps = new WeakMap<Session, number>()

  ctx.on('session/event', (session, event) => {
    const conversation = host.conversationOf(session)
    if (event.type === 'turn/start' || event.type === 'turn/end')
      checkpoints.setWorking(conversation, event.type === 'turn/start')
    if (event.type === 'turn/start') checkpoints.turnStarted(conversation)
    if (event.type === 'turn/end') void checkpoints.settle(conversation)
    if (event.type !== 'step/start') return
    const earlier =
      steps.get(session) ?? session.events.filter(({ type, seq }) => type === 'step/start' && seq < event.seq).length
    steps.set(session, earlier + 1)
    checkpoints.stepStarted(conversation, event.data.turn, earlier + 1)
  })

  ctx.on(
    'tools/execute',
    (exec, next) =>
      exec.agent ? checkpoints.around(host.conversationOf(exec.agent.session), callIn(exec), next) : next(),
    // Outside DSH's own time limit for a tool, which a first checkpoint could use up.
    { prepend: true },
  )

  ctx.on('agent/turn-stopping', ({ agent }) => checkpoints.settle(host.conversationOf(agent.session)))

  ctx.on('agent/pre-step', async ({ agent: { session } }, next) => {
    const decision = await next()
    if (decision.kind !== 'enter' || !goesOn(session, decision.messages)) return decision
    const notes = checkpoints.notes(host.conversationOf(session)).map(noteTo)
    return { ...decision, messages: [...notes, ...decision.messages] }
  })
}
