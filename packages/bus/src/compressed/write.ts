import { Envelope, MEMORIES, type StoredEvent, tombstoneSlot } from '@trisoul/proto'
import type { Blobs } from '../blobs.ts'
import { storedAt } from '../streams.ts'
import { EVENT_STREAM, partsOf } from '../subjects.ts'
import type { Wire } from '../wire.ts'
import type { CompressedLog } from './compressed-log.ts'
import { endOf } from './numbers.ts'

/** A segment is read whole, so what would make it larger than this stays a blob. */
const MAX_BLOB_BYTES = 32 * 1024 * 1024
const MAX_TRIES = 10

export interface Stores {
  wire: Wire
  blobs: Blobs
  compressed: CompressedLog
}

/** The subject of the tombstone that would erase an event, and a filter for all that it erases. */
function fateOf(subject: string): { tombstone: string; erases: string } {
  const { flow, conversation, unit } = partsOf(subject)
  if (conversation === MEMORIES) {
    const memory = `trisoul.${flow}.${conversation}.${unit}`
    return { tombstone: `${memory}.forgotten`, erases: `${memory}.*` }
  }
  const tombstone = `trisoul.${tombstoneSlot.flow}.${conversation}.${tombstoneSlot.unit}.${tombstoneSlot.name}`
  return { tombstone, erases: `trisoul.*.${conversation}.*.*` }
}

/** Some events, by the subject of the tombstone that would erase them. */
export function tombstonesOver(events: StoredEvent[]): Map<string, StoredEvent[]> {
  const mortal = events.filter(({ subject }) => subject !== fateOf(subject).tombstone)
  return Map.groupBy(mortal, ({ subject }) => fateOf(subject).tombstone)
}

async function exists({ wire, compressed }: Stores, subject: string): Promise<boolean> {
  return ((await storedAt(wire, EVENT_STREAM, subject)) ?? (await compressed.at(subject))) !== undefined
}

async function withoutCondemned(stores: Stores, events: StoredEvent[]): Promise<StoredEvent[]> {
  const forgotten: StoredEvent[] = []
  for (const [tombstone, own] of tombstonesOver(events)) if (await exists(stores, tombstone)) forgotten.push(...own)
  return [...new Set(events).difference(new Set(forgotten))]
}

/** Erases from the segments what those of these tombstones that exist condemn. */
export async function shredCondemned(stores: Stores, tombstones: Iterable<string>): Promise<void> {
  for (const tombstone of tombstones)
    if (await exists(stores, tombstone)) await stores.compressed.shred(fateOf(tombstone).erases, tombstone)
}

/** Moves the events' blobs into their envelopes, where they are compressed with the rest. */
async function withContent(blobs: Blobs, events: StoredEvent[]): Promise<StoredEvent[]> {
  const whole: StoredEvent[] = []
  let room = MAX_BLOB_BYTES
  for (const event of events) {
    const envelope = Envelope.decode(event.envelope)
    const blob = envelope.payload?.blob
    const inline = blob && blob.size <= room ? await blobs.unpack(envelope.conversation, envelope.payload) : undefined
    room -= inline?.length ?? 0
    const filled = inline && Envelope.encode({ ...envelope, payload: { inline, blob: undefined } }).finish()
    whole.push(filled ? { ...event, envelope: filled } : event)
  }
  return whole
}

const nameOf = ({ seq, subject }: StoredEvent): string => `${seq} ${subject}`

/**
 * Sees to it that a segment holds these live events, but for those that were forgotten, and has its index entries and extracts.
 * Whatever it holds already stays. Returns the segment as it was read back from the server.
 */
export async function writeSegment(stores: Stores, segment: number, live: StoredEvent[]): Promise<StoredEvent[]> {
  const { blobs, compressed } = stores
  for (let tries = 0; tries < MAX_TRIES; tries++) {
    const { events, revision } = await compressed.segments.read(segment, true)
    const kept =
      events ?? (endOf(segment) <= (await compressed.segments.mark()) ? await compressed.remainsOf(segment) : [])
    const held = new Set(kept.map(nameOf))
    const missing = await withoutCondemned(
      stores,
      live.filter((event) => !held.has(nameOf(event))),
    )
    await compressed.index.add(segment, [...kept, ...missing])
    if (events && missing.length === 0) {
      await compressed.extracts.add(events)
      // Whoever forgets writes a tombstone and then looks at the segments. Looking in the other order misses nothing.
      await shredCondemned(stores, tombstonesOver(events).keys())
      return events
    }
    const all = [...kept, ...(await withContent(blobs, missing))].sort((a, b) => a.seq - b.seq)
    await compressed.segments.write(segment, all, revision)
  }
  throw new Error(`Segment ${segment} does not read back as it was written.`)
}
