// A live stream that was deleted, or restored from an older backup, may end below the mark. Reads go to the segments for
// those numbers, so new events would be stored and never seen.
import { EVENT_STREAM } from '../streams.ts'
import { connectionOf, type Wire } from '../wire.ts'
import type { Sealed } from './sealed.ts'

async function passMark({ manager }: Wire, sealed: Sealed): Promise<void> {
  const mark = await sealed.segments.mark()
  const { state } = await manager.streams.info(EVENT_STREAM)
  if (state.last_seq >= mark) return
  // All that it holds is in the segments.
  await manager.streams.purge(EVENT_STREAM, { seq: mark + 1 })
  sealed.reportLoss(`The live log ended before event ${mark}, which is sealed. Any after that one are lost`)
}

/** Returns what to await before each append. It makes the live stream go on after the mark, and looks once a connection. */
export function markPasser(wire: Wire, sealed: Sealed): () => Promise<void> {
  let latest: { connection: string; passed: Promise<void> } | undefined
  return () => {
    const connection = connectionOf(wire)
    if (latest?.connection === connection) return latest.passed
    const passed = passMark(wire, sealed)
    latest = { connection, passed }
    passed.catch(() => {
      latest = undefined
    })
    return passed
  }
}
