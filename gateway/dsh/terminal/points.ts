import type { Session } from '@deepseek-ai/dsh-session'
import { textIn } from '../messages.ts'
import type { Point } from './protocol.ts'

/** The messages to which a conversation can go back. */
export function pointsOf({ events, header }: Session): Point[] {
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
    const isOwn = event.seq >= (header.seedLength ?? 0)
    points.push({ text: textIn(event.data.content), entries: began.entries, step: isOwn ? began.step : undefined })
  }
  return points
}
