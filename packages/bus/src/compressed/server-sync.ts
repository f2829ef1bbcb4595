// A NATS that the user runs may acknowledge a message before it is on disk. Events must not leave the live stream while
// a power cut could still take their segment.
import { setTimeout as sleep } from 'node:timers/promises'
import { EXTRACT_STREAM, INDEX_STREAM, SEGMENT_STREAM } from '../subjects.ts'
import type { Wire } from '../wire.ts'

/** By default a server syncs its files every two minutes. */
const SERVER_SYNC_MS = 130_000

/** When the compressed part of the log was last written to, by the server's clock. */
export async function lastWriteTime({ manager }: Wire): Promise<number> {
  const streams = [SEGMENT_STREAM, INDEX_STREAM, EXTRACT_STREAM]
  const infos = await Promise.all(streams.map((stream) => manager.streams.info(stream)))
  return Math.max(...infos.map(({ state }) => Date.parse(state.last_ts)))
}

/** The time that has passed counts, whichever process did the writing. It is taken from the server's clock. */
export async function waitForSync(wire: Wire, signal?: AbortSignal, syncMs = SERVER_SYNC_MS): Promise<void> {
  const { ts: now = '' } = await wire.manager.streams.info(INDEX_STREAM)
  const age = Math.max(0, Date.parse(now) - (await lastWriteTime(wire)))
  await sleep(Math.max(0, syncMs - age), undefined, { signal })
}
