import type { Session, SessionHeader } from '@deepseek-ai/dsh-session'
import { textIn } from '../messages.ts'
import type { Point } from './protocol.ts'

/** A conversation that was copied from another has that one's steps up to the end of its seed. */
function takenIn(header: SessionHeader | undefined, entry: number, stored: SessionHeader[]): string[] {
  if (!header) return []
  const parent = entry < (header.seedLength ?? 0) ? stored.find(({ id }) => id === header.parentSession) : undefined
  return [header.id, ...takenIn(parent, entry, stored)]
}

/** The messages to which a conversation can go back. */
export function pointsOf({ events, header }: Session, stored: SessionHeader[]): Point[] {
  const points: Point[] = []
  let steps = 0
  /** Where the turn began. Its message is in the inbox before that, and a copy would take it up again. */
  let began: { entries: number; step: number; hasPoint?: boolean } | undefined
  for (const event of events) {
    if (event.type === 'turn/start' || event.type.includes('inbox')) began ??= { entries: event.seq, step: steps + 1 }
    if (event.type === 'step/start') steps++
    if (event.type === 'turn/end') began = undefined
    if (event.type !== 'user/message' || event.data.source.kind !== 'user' || !began || began.hasPoint) continue
    began.hasPoint = true
    const conversations = takenIn(header, event.seq, stored)
    points.push({ text: textIn(event.data.content), entries: began.entries, step: began.step, conversations })
  }
  return points
}
