// What each service listens to is stored apart from its consumer, so that its events wait for it while that is missing.
import { scan } from './scan.ts'
import { storedAt } from './streams.ts'
import { EVENT_STREAM, EXTRACT_STREAM, matcherOf } from './subjects.ts'
import type { Wire } from './wire.ts'

const PREFIX = 'extract.listeners.'

export async function recordListener(wire: Wire, service: string, filter: string): Promise<void> {
  const known = await storedAt(wire, EXTRACT_STREAM, PREFIX + service)
  if (known?.string() !== filter) await wire.client.publish(PREFIX + service, filter)
}

/** Returns how to tell whether a service may still be given an event. NATS tells only where its unfinished events begin. */
export async function awaitedEvents(wire: Wire): Promise<(event: { seq: number; subject: string }) => boolean> {
  const waiting = new Map<string, { floor: number; filter: string }>()
  for await (const record of scan(wire, EXTRACT_STREAM, `${PREFIX}*`, 0))
    waiting.set(record.subject.slice(PREFIX.length), { floor: 0, filter: record.string() })
  for await (const { name, config, ack_floor, num_pending, num_ack_pending } of wire.manager.consumers.list(
    EVENT_STREAM,
  )) {
    if (!config.durable_name || num_pending + num_ack_pending === 0) waiting.delete(name)
    else waiting.set(name, { floor: ack_floor.stream_seq, filter: config.filter_subject ?? '' })
  }
  const services = Array.from(waiting.values(), ({ floor, filter }) => ({ floor, listens: matcherOf(filter) }))
  return ({ seq, subject }) => services.some(({ floor, listens }) => seq > floor && listens(subject))
}
