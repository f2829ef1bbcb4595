import type { StoredEvent } from '@trisoul/proto'
import type { Sealed } from './compressed-log.ts'
import { endOf } from './numbers.ts'
import { Cards } from './segment-index.ts'
import { type Stores, shredCondemned, tombstonesOver } from './write.ts'

/** Writes one segment's cards and extracts. Undefined if there is no such segment. */
async function index(sealed: Sealed, segment: number, copied: ReadonlySet<number>): Promise<StoredEvent[] | undefined> {
  const { events, revision } = await sealed.segments.read(segment)
  // Of a lost segment, the events that have an extract are left.
  const left = events ?? (await sealed.remainsOf(segment))
  await sealed.cards.add(segment, left)
  await sealed.extracts.add(left, copied)
  return revision > 0 || left.length > 0 ? left : undefined
}

/** Adds the cards and extracts that are missing. */
export async function reindex(stores: Stores): Promise<void> {
  const { wire, sealed } = stores
  // This process may remember cards that the server has lost.
  sealed.cards = new Cards(wire)
  const copied = await sealed.extracts.copied()
  const mark = await sealed.segments.mark()
  const tombstones = new Set<string>()
  for (let segment = 0; ; segment++) {
    const events = await index(sealed, segment, copied)
    if (!events && endOf(segment) > mark) break
    for (const tombstone of tombstonesOver(events ?? []).keys()) tombstones.add(tombstone)
  }
  // Whoever forgot something while its cards were missing, or during this, has not reached all of it.
  await shredCondemned(stores, tombstones)
}
