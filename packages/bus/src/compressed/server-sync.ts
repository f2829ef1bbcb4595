// NATS 2.9 acknowledges a message before it is on disk. Events must not leave the live stream while a power cut could
// still take their segment.
import { open, readdir, stat } from 'node:fs/promises'
import { join } from 'node:path'
import { setTimeout as sleep } from 'node:timers/promises'
import { AckPolicy, DeliverPolicy } from 'nats'
import { EXTRACT_STREAM, INDEX_STREAM, SEGMENT_STREAM } from '../streams.ts'
import type { Wire } from '../wire.ts'

/** By default a server syncs its files every two minutes. */
const SERVER_SYNC_MS = 130_000
/** The system has long since written what is older than this. */
const RECENT_MS = 10 * 60_000

async function syncIfRecent(path: string): Promise<void> {
  const stats = await stat(path)
  // Windows cannot open a folder, and syncs only a file that is open for writing.
  if (stats.mtimeMs < Date.now() - RECENT_MS || (stats.isDirectory() && process.platform === 'win32')) return
  const file = await open(path, stats.isDirectory() ? 'r' : 'r+')
  await file.sync().finally(() => file.close())
}

/** For a server whose files are in `folder`. */
export async function syncFiles(folder: string): Promise<void> {
  // The server removes files and folders meanwhile.
  const unlessGone = (error: NodeJS.ErrnoException): [] => {
    if (error.code === 'ENOENT') return []
    throw error
  }
  for (const entry of await readdir(folder, { withFileTypes: true }).catch(unlessGone)) {
    const path = join(folder, entry.name)
    await (entry.isDirectory() ? syncFiles(path) : syncIfRecent(path).catch(unlessGone))
  }
  await syncIfRecent(folder).catch(unlessGone)
}

/** When the compressed part of the log was last written to, by the server's clock. */
export async function lastWriteTime({ manager }: Wire): Promise<number> {
  const streams = [SEGMENT_STREAM, INDEX_STREAM, EXTRACT_STREAM]
  const infos = await Promise.all(streams.map((stream) => manager.streams.info(stream)))
  return Math.max(...infos.map(({ state }) => Date.parse(state.last_ts)))
}

/** This machine's clock may be ahead of the server's. NATS 2.9 tells its time only as that of something it has made. */
async function serverTime({ manager }: Wire): Promise<number> {
  const { created } = await manager.consumers.add(INDEX_STREAM, {
    deliver_policy: DeliverPolicy.New,
    ack_policy: AckPolicy.None,
    mem_storage: true,
    num_replicas: 1,
  })
  return Date.parse(created)
}

/** For a server whose files are out of reach. The time that has passed counts, whichever process did the writing. */
export async function waitForSync(wire: Wire, signal?: AbortSignal, syncMs = SERVER_SYNC_MS): Promise<void> {
  const now = await serverTime(wire)
  const age = Math.max(0, now - (await lastWriteTime(wire)))
  await sleep(Math.max(0, syncMs - age), undefined, { signal })
}
