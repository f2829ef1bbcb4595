// Compression goes in rounds: write segments and read them back, wait until they are on disk, raise the mark, and only then
// take their events out of the live stream. Each stage can be done again, so a round that is killed is simply repeated.
import { setTimeout as sleep } from 'node:timers/promises'
import { Envelope, type StoredEvent } from '@trisoul/proto'
import { EVERYTHING, scan } from '../scan.ts'
import { storedAs } from '../streams.ts'
import { EVENT_STREAM } from '../subjects.ts'
import { connectionOf, type Wire } from '../wire.ts'
import { endOf, SEGMENT_EVENTS, segmentOf } from './numbers.ts'
import { INDEX_FRESH_MS } from './segment-index.ts'
import { lastWriteTime } from './server-sync.ts'
import { type Leaving, trim } from './trim.ts'
import { raiseFormat } from './upgrade.ts'
import { type Stores, writeSegment } from './write.ts'

/** The newest events are not compressed, since work in progress still reads them. */
const LIVE_EVENTS = SEGMENT_EVENTS
const ROUND_EVENTS = 128 * SEGMENT_EVENTS
const INDEX_KNOWN_MS = 1.25 * INDEX_FRESH_MS

export interface CompressOptions {
  /** Resolves once all that the server has acknowledged would survive a power cut. */
  settle(): Promise<void>
  signal?: AbortSignal
}

/** Where the mark belongs in a log that ends at `lastSeq`. */
export const compressibleSeq = (lastSeq: number): number =>
  Math.max(0, Math.floor((lastSeq - LIVE_EVENTS) / SEGMENT_EVENTS)) * SEGMENT_EVENTS

/** The live events of each segment up to `last`. One that is not compressed yet is given even if it has none. */
async function* liveSegments(
  wire: Wire,
  firstSeq: number,
  mark: number,
  last: number,
): AsyncGenerator<[segment: number, events: StoredEvent[]]> {
  const messages = scan(wire, EVENT_STREAM, EVERYTHING, firstSeq - 1)
  try {
    let next = await messages.next()
    for (let segment = segmentOf(Math.min(firstSeq, mark + 1)); endOf(segment) <= last; segment++) {
      const isNew = endOf(segment) > mark
      if (!isNew && (next.value?.seq ?? Infinity) > endOf(segment)) continue
      const events: StoredEvent[] = []
      for (let seq = Math.max(firstSeq, endOf(segment - 1) + 1); seq <= endOf(segment); seq++) {
        const scanned = next.value?.seq === seq ? next.value : undefined
        if (scanned) next = await messages.next()
        // What the scan passed over would be lost, so the stream's leader is asked whether it is really gone.
        const message = scanned ?? (isNew ? await storedAs(wire, EVENT_STREAM, seq) : undefined)
        if (message) events.push({ seq, subject: message.subject, envelope: message.data })
      }
      yield [segment, events]
    }
  } finally {
    await messages.return(undefined)
  }
}

function leaving({ seq, subject, envelope }: StoredEvent, segment: StoredEvent[]): Leaving {
  const { format, conversation, payload } = Envelope.decode(envelope)
  const event = { seq, subject, bytes: subject.length + envelope.length }
  // In format 1, two events could share a blob.
  const blob = format > 1 ? payload?.blob : undefined
  const copy = blob && segment.find((one) => one.seq === seq)
  const isSpare = blob && copy && !Envelope.decode(copy.envelope).payload?.blob
  return isSpare ? { ...event, spare: { conversation, blob } } : event
}

/** Compresses up to event `last`, on the way to `target`. */
async function round(stores: Stores, last: number, target: number, { settle, signal }: CompressOptions): Promise<void> {
  const { wire, compressed } = stores
  const connection = connectionOf(wire)
  const mark = await compressed.segments.mark()
  const { first_seq: firstSeq } = (await wire.manager.streams.info(EVENT_STREAM)).state

  const events: Leaving[] = []
  for await (const [segment, live] of liveSegments(wire, firstSeq, mark, last)) {
    signal?.throwIfAborted()
    const written = await writeSegment(stores, segment, live)
    events.push(...live.map((event) => leaving(event, written)))
  }
  // Whatever came after the mark may be the repair of a segment, by this round or by one that was killed.
  const isSettled = last <= mark && (await lastWriteTime(wire)) <= (await compressed.segments.markTime())
  if (!isSettled) await Promise.all([settle(), sleep(INDEX_KNOWN_MS, undefined, { signal })])
  if (connectionOf(wire) !== connection) throw new Error('The connection to NATS was lost while compressing.')
  await compressed.segments.raiseMark(last)
  const isLongBacklog = target - mark > ROUND_EVENTS
  await trim(stores, events, isLongBacklog && last < target, signal)
}

/**
 * Segments that an interrupted round has written make a round of their own. To write more would begin the wait for the
 * disk anew, and a process that never lives that long would never compress.
 */
async function endOfRound({ compressed }: Stores, mark: number, target: number): Promise<number> {
  const furthest = Math.min(target, mark + ROUND_EVENTS)
  let written = mark
  while (written < furthest && (await compressed.segments.isWritten(segmentOf(written + 1)))) written += SEGMENT_EVENTS
  return written > mark ? written : furthest
}

export async function compress(stores: Stores, options: CompressOptions): Promise<void> {
  const { wire, compressed } = stores
  const info = await wire.manager.streams.info(EVENT_STREAM)
  await raiseFormat(wire, info)
  const target = compressibleSeq(info.state.last_seq)
  let mark = await compressed.segments.mark()
  // What an earlier round left in the live stream need not wait for the disk, so it goes first.
  if (info.state.messages > 0 && info.state.first_seq <= mark) await round(stores, mark, target, options)
  while (mark < target) {
    await round(stores, await endOfRound(stores, mark, target), target, options)
    mark = await compressed.segments.mark()
  }
}
