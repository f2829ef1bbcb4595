import { setTimeout as sleep } from 'node:timers/promises'
import type { Bus } from '../bus.ts'
import { EVENT_STREAM } from '../subjects.ts'
import { compressibleSeq } from './compress.ts'
import { waitForSync } from './server-sync.ts'
import { removeStrayBlobs } from './stray-blobs.ts'
import { finishUpgrade, isUpgrading } from './upgrade.ts'

const LOOK_MS = 3000
/** Far longer than an archive takes to store, and than two machines' clocks differ. */
const BLOB_GRACE_MS = 3_600_000

export interface Backlog {
  /** Events that are compressed, and that should be. */
  compressed: number
  due: number
  upgrading: boolean
}

export async function backlogOf({ log, wire }: Bus): Promise<Backlog> {
  const [compressed, info] = await Promise.all([log.compressedSeq(), wire.manager.streams.info(EVENT_STREAM)])
  return { compressed, due: compressibleSeq(info.state.last_seq), upgrading: isUpgrading(info) }
}

/** Compresses the log as it grows, and upgrades it, until `signal` aborts. TriSoul's own NATS `syncsEachWrite`. */
export async function keepCompressed(
  bus: Bus,
  syncsEachWrite: boolean,
  signal: AbortSignal,
  report: (line: string) => void,
): Promise<void> {
  const settle = async (): Promise<void> => (syncsEachWrite ? undefined : waitForSync(bus.wire, signal))
  // A task that has just started the stack goes first, unless it waits for the upgrade.
  if ((await backlogOf(bus).catch(() => undefined))?.upgrading === false)
    await sleep(LOOK_MS, undefined, { ref: false })
  // An earlier process may have been stopped halfway.
  let unfinished = true
  let lastError = ''
  while (!signal.aborted && !bus.isClosed()) {
    try {
      const { compressed, due, upgrading } = await backlogOf(bus)
      if (unfinished || compressed < due) await bus.log.compress({ settle, signal })
      if (upgrading) {
        await removeStrayBlobs(bus, Date.now() - BLOB_GRACE_MS, signal)
        await finishUpgrade(bus.wire)
      }
      unfinished = false
      lastError = ''
    } catch (error) {
      unfinished = true
      if (!signal.aborted && String(error) !== lastError) report(`compression will be tried again (${error}).`)
      lastError = String(error)
    }
    await sleep(LOOK_MS, undefined, { ref: false })
  }
}
