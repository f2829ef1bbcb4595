// A live stream that was deleted, or restored from an older backup, may end below the mark. Reads go to the segments for
// those numbers, so new events would be stored and never seen.
import { type Fact, fact, THE_LOG } from '@trisoul/proto'
import { newestIn } from '../streams.ts'
import { EVENT_STREAM } from '../subjects.ts'
import { connectionOf, type Wire } from '../wire.ts'
import type { CompressedLog } from './compressed-log.ts'

/** Less than it takes to replace a stream. */
const RECHECK_MS = 1000
/** More than were ever live at once. Readers remember how far they have come, so no number may be given out twice. */
const SKIPPED_EVENTS = 100_000

type Store = (report: Fact) => Promise<unknown>

async function passMark(wire: Wire, compressed: CompressedLog, store: Store): Promise<void> {
  const { manager } = wire
  const mark = await compressed.segments.mark()
  const { state } = await manager.streams.info(EVENT_STREAM)
  if (state.last_seq >= mark) return
  // While a cluster has no leader, a copy that lags may give that state. Only a leader gives a message.
  const newest = await newestIn(wire, EVENT_STREAM)
  if (newest && newest.seq > mark) return
  const loss = { stream: EVENT_STREAM, from: mark + 1, to: mark + SKIPPED_EVENTS }
  // All that it holds is in the segments.
  await manager.streams.purge(EVENT_STREAM, { seq: loss.to + 1 })
  compressed.reportLoss(`The live log ended before event ${mark}, which is compressed. Any after that one are lost`)
  await store(fact(THE_LOG, 'LogDamaged', { found: Date.now(), losses: [loss] }))
}

/** Returns what to await before each append. It makes the live stream go on after the mark. */
export function markPasser(wire: Wire, compressed: CompressedLog, store: Store): () => Promise<void> {
  let latest: { connection: string; time: number; passed: Promise<void> } | undefined
  return () => {
    const [connection, time] = [connectionOf(wire), performance.now()]
    if (latest?.connection === connection && time - latest.time < RECHECK_MS) return latest.passed
    const passed = passMark(wire, compressed, store)
    latest = { connection, time, passed }
    passed.catch(() => {
      latest = undefined
    })
    return passed
  }
}
