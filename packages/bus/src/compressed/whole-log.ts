import type { StoredEvent } from '@trisoul/proto'
import { EVERYTHING, scanBatches } from '../scan.ts'
import { EVENT_STREAM, filterSubject } from '../subjects.ts'
import type { Wire } from '../wire.ts'
import type { CompressedLog } from './compressed-log.ts'

/** The live stream is whole above this sequence number. Its own start counts too, in case a power cut took the mark. */
async function liveFloor({ manager }: Wire, compressed: CompressedLog): Promise<number> {
  const [mark, { state }] = await Promise.all([compressed.segments.mark(), manager.streams.info(EVENT_STREAM)])
  return Math.max(mark, state.first_seq - 1)
}

/**
 * The compressed and the live events as one log, while events move from the one to the other. The floor is asked for after
 * each batch is fetched: whatever lies above it then was live all along, and the rest is read from the segments.
 */
export async function* wholeLog(
  wire: Wire,
  compressed: CompressedLog,
  filter: string,
  after: number,
): AsyncGenerator<StoredEvent> {
  let done = after
  async function* compressedMeanwhile(): AsyncGenerator<StoredEvent> {
    const floor = await liveFloor(wire, compressed)
    if (floor <= done) return
    yield* compressed.read(filter, done, floor)
    done = floor
  }

  const live = filter === filterSubject({}) ? EVERYTHING : filter
  for await (const batch of scanBatches(wire, EVENT_STREAM, live, after)) {
    yield* compressedMeanwhile()
    for (const { seq, subject, data } of batch) {
      if (seq <= done) continue
      yield { seq, subject, envelope: data }
      done = seq
    }
  }
  // The scan may have ended early because the rest of its matches were compressed.
  yield* compressedMeanwhile()
}
