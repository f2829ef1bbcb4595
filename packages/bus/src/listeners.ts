// What each service listens to is stored apart from its consumer, so that its events wait for it while that is missing.
import type { ConsumerInfo } from 'nats'
import { scan } from './scan.ts'
import { storedAt } from './streams.ts'
import { EVENT_STREAM, EXTRACT_STREAM, matcherOf } from './subjects.ts'
import type { Wire } from './wire.ts'

const PREFIX = 'extract.listeners.'

export async function recordListener(wire: Wire, service: string, filter: string): Promise<void> {
  const known = await storedAt(wire, EXTRACT_STREAM, PREFIX + service)
  if (known?.string() !== filter) await wire.client.publish(PREFIX + service, filter)
}

/**
 * The event up to which a consumer has finished its work. That nothing is pending says little about later events: it may
 * be counted on a copy of the log that lags. A consumer that is ahead of the log will be replaced, and has finished nothing.
 */
export function floorOf({ delivered, ack_floor, num_ack_pending }: ConsumerInfo, lastSeq: number): number {
  if (delivered.stream_seq > lastSeq) return 0
  return num_ack_pending === 0 ? delivered.stream_seq : ack_floor.stream_seq
}

/** Returns how to tell whether a service may still be given an event. NATS tells only where its unfinished events begin. */
export async function awaitedEvents(wire: Wire): Promise<(event: { seq: number; subject: string }) => boolean> {
  const waiting = new Map<string, { floor: number; filter: string }>()
  for await (const record of scan(wire, EXTRACT_STREAM, `${PREFIX}*`, 0))
    waiting.set(record.subject.slice(PREFIX.length), { floor: 0, filter: record.string() })
  const consumers = await Array.fromAsync(wire.manager.consumers.list(EVENT_STREAM))
  const { state } = await wire.manager.streams.info(EVENT_STREAM)
  for (const info of consumers.filter(({ config }) => config.durable_name))
    waiting.set(info.name, { floor: floorOf(info, state.last_seq), filter: info.config.filter_subject ?? '' })
  const services = Array.from(waiting.values(), ({ floor, filter }) => ({ floor, listens: matcherOf(filter) }))
  return ({ seq, subject }) => services.some(({ floor, listens }) => seq > floor && listens(subject))
}
