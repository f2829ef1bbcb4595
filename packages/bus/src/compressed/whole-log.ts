import type { StoredEvent } from '@trisoul/proto'
import { EVERYTHING, scanBatches } from '../scan.ts'
import { EVENT_STREAM } from '../streams.ts'
import { filterSubject } from '../subjects.ts'
import type { Wire } from '../wire.ts'
import type { Sealed } from './compressed-log.ts'

/** The live stream is whole above this sequence number. Its own start counts too, in case a power cut took the mark. */
async function liveFloor({ manager }: Wire, sealed: Sealed): Promise<number> {
  const [mark, { state }] = await Promise.all([sealed.segments.mark(), manager.streams.info(EVENT_STREAM)])
  return Math.max(mark, state.first_seq - 1)
}

/**
 * The sealed and the live events as one log, while events move from the one to the other. The floor is asked for after
 * each batch is fetched: whatever lies above it then was live all along, and the rest is read from the segments.
 */
export async function* wholeLog(
  wire: Wire,
  sealed: Sealed,
  filter: string,
  after: number,
): AsyncGenerator<StoredEvent> {
  let done = after
  async function* sealedMeanwhile(): AsyncGenerator<StoredEvent> {
    const floor = await liveFloor(wire, sealed)
    if (floor <= done) return
    yield* sealed.read(filter, done, floor)
    done = floor
  }

  const live = filter === filterSubject({}) ? EVERYTHING : filter
  for await (const batch of scanBatches(wire, EVENT_STREAM, live, after)) {
    yield* sealedMeanwhile()
    for (const { seq, subject, data } of batch) {
      if (seq <= done) continue
      yield { seq, subject, envelope: data }
      done = seq
    }
  }
  // The scan may have ended early because the rest of its matches were sealed.
  yield* sealedMeanwhile()
}
