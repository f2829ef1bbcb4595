// What DSH's session log says, in the core's terms.
import type { Message as DshMessage } from '@deepseek-ai/dsh-llm'
import type { Session, SessionEvent } from '@deepseek-ai/dsh-session'
import type { Said } from '../core/host.ts'
import { isAfterTools } from '../core/messages.ts'
import type { TurnEnd } from '../core/transcript.ts'
import { fromDsh } from './messages.ts'

export function messageAt(event: SessionEvent | undefined): DshMessage | undefined {
  if (event?.type === 'user/message') return event.data
  return event?.type === 'assistant/message' || event?.type === 'tool/result' ? event.data.message : undefined
}

export const isAppended = (event: SessionEvent): boolean => 'surfaceOp' in event && event.surfaceOp === 'append'

/** The message that an entry added. One that replaces others is a compaction, and was not said. */
export function saidAt(event: SessionEvent): Said | undefined {
  const message = isAppended(event) ? messageAt(event) : undefined
  // The step at which a turn forks has an empty reply, which no model is shown.
  return message?.content.length ? { entry: event.seq, message: fromDsh(message) } : undefined
}

export function turnEndAt(event: SessionEvent): TurnEnd | undefined {
  if (event.type !== 'turn/end') return undefined
  const { turn, reason } = event.data
  if (reason.kind !== 'error') return { turn, reason: reason.kind, failure: undefined }
  const { code, message, status = 0 } = reason.error
  return { turn, reason: reason.kind, failure: { code, message, status } }
}

/** The entry that a shortened tool result began as. Any other is its own. */
export function originOf(events: readonly SessionEvent[], seq: number): number {
  const event = events[seq]
  const shortened = event?.type === 'tool/result' && typeof event.surfaceOp === 'object' ? event.surfaceOp : undefined
  return shortened ? originOf(events, shortened.start) : seq
}

export function cutEntries({ events, surface }: Session): number[] {
  if (surface.replaceGeneration === 0) return []
  const inView = new Set(surface.nodes.filter((seq) => originOf(events, seq) === seq))
  return events.flatMap((event) => (saidAt(event) && !inView.has(event.seq) ? event.seq : []))
}

/** Whether another step follows anyway. A note that is appended after a final answer would prolong the turn. */
export function goesOn(session: Session, entering: readonly DshMessage[]): boolean {
  return entering.length > 0 || isAfterTools(session.deriveMessages().map(fromDsh))
}
