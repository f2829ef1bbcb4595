import type { StoredEvent } from '@trisoul/proto'
import type { CompressedLog } from './compressed-log.ts'
import { endOf } from './numbers.ts'
import { SegmentIndex } from './segment-index.ts'
import { type Stores, shredCondemned, tombstonesOver } from './write.ts'

/** Writes one segment's index entries and extracts. Undefined if there is no such segment. */
async function indexSegment(
  compressed: CompressedLog,
  segment: number,
  copied: ReadonlySet<number>,
): Promise<StoredEvent[] | undefined> {
  const { events, revision } = await compressed.segments.read(segment)
  // Of a lost segment, the events that have an extract are left.
  const left = events ?? (await compressed.remainsOf(segment))
  await compressed.index.add(segment, left)
  await compressed.extracts.add(left, copied)
  return revision > 0 || left.length > 0 ? left : undefined
}

/** Adds the index entries and extracts that are missing. */
export async function reindex(stores: Stores): Promise<void> {
  const { wire, compressed } = stores
  // This process may remember index entries that the server has lost.
  compressed.index = new SegmentIndex(wire)
  const copied = await compressed.extracts.copied()
  const mark = await compressed.segments.mark()
  const tombstones = new Set<string>()
  for (let segment = 0; ; segment++) {
    const events = await indexSegment(compressed, segment, copied)
    if (!events && endOf(segment) > mark) break
    for (const tombstone of tombstonesOver(events ?? []).keys()) tombstones.add(tombstone)
  }
  // Whoever forgot something while its index entries were missing, or during this, has not reached all of it.
  await shredCondemned(stores, tombstones)
}
