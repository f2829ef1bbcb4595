// Takes compressed events out of the live stream. A purge is quick, but leaves the bytes of what it removed in the server's
// oldest file, where `forget` could not reach them. So events are overwritten one by one, and only the older part of a
// long backlog is purged: its file goes once the rest of that file is overwritten.
import type { BlobRef } from '@trisoul/proto'
import { awaitedEvents } from '../listeners.ts'
import { overwrite } from '../streams.ts'
import { EVENT_STREAM } from '../subjects.ts'
import type { Stores } from './write.ts'

/** More than one of the server's files holds. */
const FILE_BYTES = 9 * 1024 * 1024

/** A live event that is safely compressed. */
export interface Leaving {
  seq: number
  subject: string
  bytes: number
  /** Its blob, if the segment has the content now. */
  spare?: { conversation: string; blob: BlobRef } | undefined
}

/** How many of the first events may be purged: a file's worth must follow them before any event that stays. */
export function purgeable(events: Leaving[], stays: (event: Leaving) => boolean): number {
  const firstToStay = events.findIndex(stays)
  let count = firstToStay < 0 ? events.length : firstToStay
  for (let following = 0; count > 0 && following < FILE_BYTES; ) following += events[--count]?.bytes ?? 0
  return count
}

/** `events` are all that is live up to the last of them. With `moreToCome`, it only purges. */
export async function trim(
  { wire, blobs }: Stores,
  events: Leaving[],
  moreToCome: boolean,
  signal: AbortSignal | undefined,
): Promise<void> {
  const stays = await awaitedEvents(wire)
  // The blobs go first, since only the live events name them.
  for (const { spare } of events) if (spare) await blobs.shredOne(spare.conversation, spare.blob)
  const purged = purgeable(events, stays)
  const rest = events.slice(purged)
  if (purged > 0 && rest[0]) await wire.manager.streams.purge(EVENT_STREAM, { seq: rest[0].seq })
  if (moreToCome) return
  for (const event of rest) {
    signal?.throwIfAborted()
    if (!stays(event)) await overwrite(wire, EVENT_STREAM, event.seq)
  }
}
