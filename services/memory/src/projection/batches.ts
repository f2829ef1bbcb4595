import type { Log } from '@trisoul/bus'
import type { Event } from '@trisoul/proto'

const BATCH_EVENTS = 8000

/** The events after `from` and up to `to`, but for those of forgotten conversations. */
export interface Batch {
  events: Event[]
  from: number
  to: number
  /** The id of event `to`, unless that was removed. */
  toId: string | undefined
}

export async function* batchesOf(log: Log, after: number, last: number): AsyncGenerator<Batch> {
  let events: Event[] = []
  let from = after
  let lastId: string | undefined
  for await (const event of log.read({}, after)) {
    if (event.seq > last) break
    if (event.seq === last) lastId = event.id
    if (event.type === 'ConversationForgotten' || !(await log.isForgotten(event.conversation))) events.push(event)
    if (events.length < BATCH_EVENTS) continue
    yield { events, from, to: event.seq, toId: event.id }
    events = []
    from = event.seq
  }
  if (from < last) yield { events, from, to: last, toId: lastId }
}
