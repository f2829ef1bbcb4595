import type { Context } from '@deepseek-ai/cordis'
import type { Session, SessionEvent } from '@deepseek-ai/dsh-session'
import { fact, type MessageLogged } from '@trisoul/proto'
import type { Gateway } from './gateway.ts'
import { callsOf, hasFailed, isUsersOwn, resultsOf, tagOf, textOf } from './messages.ts'
import { failureOf } from './model/chunks.ts'

export function loggedOf(session: Session, event: SessionEvent): Partial<MessageLogged> | undefined {
  // An entry that replaces earlier ones is a compaction, not something that was said.
  if ('surfaceOp' in event && event.surfaceOp !== 'append') return undefined
  switch (event.type) {
    case 'user/message': {
      // A subagent's task comes as a user's message, but a model wrote it.
      const own = isUsersOwn(event.data) && session.header.origin !== 'subagent'
      // A copy of a memory in the log would outlive its being forgotten.
      return { role: own ? 'user' : 'note', text: tagOf(event.data) === 'memories' ? '' : textOf(event.data.content) }
    }
    case 'assistant/message': {
      const { content, id } = event.data.message
      return { role: 'assistant', id, text: textOf(content), calls: callsOf(content) }
    }
    case 'tool/result': {
      const [result] = resultsOf(event.data.message)
      const text = textOf(result?.content ?? [])
      return (
        result && {
          role: 'tool',
          text: text.startsWith('<memories>') ? '' : text,
          call: result.toolCallId,
          failed: hasFailed(result),
        }
      )
    }
    default:
      return undefined
  }
}

/** Copies what is said in DSH's conversations to the log. */
export function installTranscript(ctx: Context, { id, journal, ledger }: Gateway): void {
  const announced = new WeakSet<Session>()

  function announce(session: Session): void {
    announced.add(session)
    const { cwd, origin, parentSession } = session.header
    const parent = origin === 'subagent' ? parentSession : undefined
    void journal.record(fact(session.id, 'ConversationStarted', { gateway: id, cwd, parent }))
    if (parent) void journal.record(fact(ledger.rootOf(parent), 'SubagentStarted', { subagent: session.id }))
  }

  ctx.on('session/event', (session, event) => {
    if (event.type === 'turn/start' && !announced.has(session)) announce(session)
    const message = loggedOf(session, event)
    if (message) void journal.record(fact(session.id, 'MessageLogged', { entry: event.seq, ...message }))
    if (event.type === 'turn/end') {
      const { turn, reason } = event.data
      const failure = reason.kind === 'error' ? failureOf(reason.error) : undefined
      void journal.record(fact(session.id, 'TurnEnded', { turn, reason: reason.kind, failure, gateway: id }))
    }
  })
}
