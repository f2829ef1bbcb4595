// What an operator could do to NATS behind TriSoul's back. Tests and benchmarks use it to set a scene.
import { fact, type StoredEvent } from '@trisoul/proto'
import type { Bus } from './bus.ts'
import { CompressedLog } from './compressed/compressed-log.ts'
import { endOf, SEGMENT_EVENTS, segmentOf } from './compressed/numbers.ts'
import { writeSegment } from './compressed/write.ts'
import { EVERYTHING, scan } from './scan.ts'
import { describeFormat } from './streams.ts'
import { EVENT_STREAM, STREAMS, streamOf } from './subjects.ts'

export type StoredMessage = [subject: string, bytes: Uint8Array]

export async function logState({
  wire,
}: Bus): Promise<{ bytes: number; events: number; firstSeq: number; leader?: string }> {
  const { state, cluster } = await wire.manager.streams.info(EVENT_STREAM)
  return { bytes: state.bytes, events: state.messages, firstSeq: state.first_seq, leader: cluster?.leader }
}

/** Whether a node of a cluster leads the log, or has all of it. */
export async function isInStep({ wire }: Bus, node: string): Promise<boolean> {
  const { cluster } = await wire.manager.streams.info(EVENT_STREAM)
  return cluster?.leader === node || (cluster?.replicas ?? []).some(({ name, current }) => name === node && current)
}

/** Limits the size of the log. Without `bytes`, lifts the limit. */
export async function limitLog({ wire }: Bus, bytes = -1): Promise<void> {
  await wire.manager.streams.update(EVENT_STREAM, { max_bytes: bytes })
}

/** Without its consumer, a service is given every event of the log again. */
export async function dropConsumer({ wire }: Bus, service: string): Promise<void> {
  await wire.manager.consumers.delete(EVENT_STREAM, service)
}

/** Takes the messages on a subject out of their stream, as damage would. */
export async function loseMessages({ wire }: Bus, subject: string): Promise<void> {
  await wire.manager.streams.purge(streamOf(subject), { filter: subject })
}

/** Deletes the live stream. The next connection makes an empty one. */
export async function loseLiveStream({ wire }: Bus): Promise<void> {
  await wire.manager.streams.delete(EVENT_STREAM)
}

/** Hears the size of every message that passes the server. */
export function watchTraffic({ wire }: Bus, listener: (bytes: number) => void): void {
  wire.nats.subscribe('>', { callback: (_, message) => listener(message.data.length) })
}

/** Every message of every stream, but for the live events up to `liveAfter`. */
export async function* storedMessages({ wire }: Bus, liveAfter = 0): AsyncGenerator<StoredMessage> {
  for (const stream of Object.values(STREAMS)) {
    const after = stream === EVENT_STREAM ? liveAfter : 0
    for await (const { subject, data } of scan(wire, stream, EVERYTHING, after)) yield [subject, data]
  }
}

export async function storeMessage({ wire }: Bus, [subject, bytes]: StoredMessage): Promise<void> {
  await wire.client.publish(subject, bytes)
}

/** Makes an empty log begin after `seq`, as one does whose earlier events were compressed. */
export async function beginLogAfter({ wire }: Bus, seq: number): Promise<void> {
  await wire.manager.streams.purge(EVENT_STREAM, { seq: seq + 1 })
}

/**
 * Gives an empty log a history. The compressor's own code writes it, but the events do not pass through the live stream,
 * which would take ten times as long. Those that do not fill a last segment are appended.
 */
export async function storeHistory(bus: Bus, messages: Iterable<StoredMessage>): Promise<void> {
  const stores = { wire: bus.wire, blobs: bus.blobs, compressed: new CompressedLog(bus.wire) }
  let events: StoredEvent[] = []
  let seq = 0
  for (const [subject, envelope] of messages) {
    events.push({ seq: ++seq, subject, envelope })
    if (events.length < SEGMENT_EVENTS) continue
    await writeSegment(stores, segmentOf(seq), events)
    await stores.compressed.segments.raiseMark(seq)
    events = []
  }
  if (seq > events.length) await beginLogAfter(bus, seq - events.length)
  for (const { subject, envelope } of events) await storeMessage(bus, [subject, envelope])
}

/** Labels the log as an earlier release did. */
export async function labelLog({ wire }: Bus, format: number): Promise<void> {
  await wire.manager.streams.update(EVENT_STREAM, { description: describeFormat(format) })
}

/** Compresses every event so far. The conversation `filler` takes up the room that the newest events would keep live. */
export async function compressAll({ log }: Bus): Promise<void> {
  const lastSeq = await log.lastSeq()
  const length = endOf(segmentOf(lastSeq) + 1) - lastSeq
  await log.appendImported(Array.from({ length }, (_, at) => fact('filler', 'TurnEnded', { turn: lastSeq + at })))
  await log.compress({ settle: async () => {} })
}
