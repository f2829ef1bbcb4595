import type { Message } from '@deepseek-ai/dsh-llm'
import type { Session, SessionEvent } from '@deepseek-ai/dsh-session'
import type { TokenMeasurement } from '@deepseek-ai/dsh-token-meter'
import type { ContextEntry, Zones } from '@trisoul/proto'
import { callsOf, hasFailed, isUsersOwn, reasoningOf, resultsOf, tagOf, textOf } from '../messages.ts'

const ROLES: Record<string, string> = {
  state: 'state',
  'earlier-work': 'record',
  shortened: 'user',
  'set-aside': 'user',
  pinned: 'user',
  memories: 'standing',
}

function messageAt(event: SessionEvent | undefined): Message | undefined {
  if (event?.type === 'user/message') return event.data
  return event?.type === 'assistant/message' || event?.type === 'tool/result' ? event.data.message : undefined
}

/** The message that an entry added. One that replaces others was not said. */
export function appendedAt(event: SessionEvent): Message | undefined {
  return 'surfaceOp' in event && event.surfaceOp === 'append' ? messageAt(event) : undefined
}

/** Notes of which only the latest counts: DSH's runtime context, and our state. */
function seriesOf(message: Message): string | undefined {
  const { form, plugin } = message.source as { form?: string; plugin?: string }
  return tagOf(message) === 'state' ? 'state' : form === 'snapshot' ? plugin : undefined
}

function roleOf(event: SessionEvent, message: Message): string {
  if (event.type !== 'user/message') return event.type === 'tool/result' ? 'tool' : 'assistant'
  if (isUsersOwn(message)) return 'user'
  const tag = tagOf(message)
  if (tag !== undefined) return ROLES[tag] ?? 'note'
  if (event.surfaceOp !== 'append') return 'record'
  return /instructions|skill|goal/.test(message.source.kind) ? 'standing' : 'note'
}

/** Each message of the context, with its role on the canvas. */
function rolesOf(
  session: Session,
  { nodes }: TokenMeasurement,
): { seq: number; tokens: number; role: string; message: Message }[] {
  const { events } = session
  const seen = new Set<string>()
  return nodes
    .toReversed()
    .flatMap(({ seq, tokens }) => {
      const message = messageAt(events[seq])
      if (!message) return []
      const series = seriesOf(message)
      const latest = series !== undefined && !seen.has(series)
      if (series) seen.add(series)
      return { seq, tokens, message, role: latest ? 'standing' : roleOf(events[seq] as SessionEvent, message) }
    })
    .reverse()
}

export function zonesOf(session: Session, measurement: TokenMeasurement): Zones {
  const zones = { pinned: 0, state: 0, work: 0 }
  for (const { role, tokens, message } of rolesOf(session, measurement)) {
    zones[role !== 'user' && role !== 'standing' ? 'work' : tagOf(message) === 'state' ? 'state' : 'pinned'] += tokens
  }
  return zones
}

/** The entry that a shortened tool result began as. Any other is its own. */
export function originOf(events: readonly SessionEvent[], seq: number): number {
  const event = events[seq]
  return event?.type === 'tool/result' && typeof event.surfaceOp === 'object'
    ? originOf(events, event.surfaceOp.start)
    : seq
}

function entryOf(events: readonly SessionEvent[], seq: number, role: string, tokens: number): ContextEntry {
  const message = messageAt(events[originOf(events, seq)]) as Message
  const [result] = resultsOf(message)
  return {
    entry: seq,
    role,
    tokens,
    // What stands is never cut, so its text, which may be a memory, need not be copied to the log.
    text: role === 'standing' ? '' : textOf(message.content),
    reasoning: reasoningOf(message.content),
    calls: callsOf(message.content),
    call: result?.toolCallId ?? '',
    failed: result !== undefined && hasFailed(result),
  }
}

export function entriesOf(session: Session, measurement: TokenMeasurement): ContextEntry[] {
  return rolesOf(session, measurement).map(({ seq, tokens, role }) => entryOf(session.events, seq, role, tokens))
}

/** What the user, the agent and its tools have said after an entry, whether or not it is still in the context. */
export function saidAfter({ events }: Session, seq: number): ContextEntry[] {
  return events.slice(seq + 1).flatMap((event) => {
    const message = appendedAt(event)
    const role = message ? roleOf(event, message) : ''
    return ['user', 'assistant', 'tool'].includes(role) ? entryOf(events, event.seq, role, 0) : []
  })
}
