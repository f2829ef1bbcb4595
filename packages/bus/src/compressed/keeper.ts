import { setTimeout as sleep } from 'node:timers/promises'
import type { Bus } from '../bus.ts'
import { compressibleSeq } from './compress.ts'
import { syncFiles, waitForSync } from './server-sync.ts'
import { removeStrayBlobs } from './stray-blobs.ts'
import { finishUpgrade, upgradeOf } from './upgrade.ts'

const LOOK_MS = 3000
/** Far longer than an archive takes to store, and than two machines' clocks differ. */
const BLOB_GRACE_MS = 3_600_000

export interface Backlog {
  /** Events that are compressed, and that should be. */
  compressed: number
  due: number
  /** Whether the log is from an earlier format, and has not been brought up to date. */
  upgrading: boolean
  /** False until this release's memory service has seen such a log. */
  begun: boolean
}

export async function backlogOf({ log, wire }: Bus): Promise<Backlog> {
  const [compressed, lastSeq, upgrade] = await Promise.all([log.compressedSeq(), log.lastSeq(), upgradeOf(wire)])
  return { compressed, due: compressibleSeq(lastSeq), upgrading: upgrade !== 'done', begun: upgrade !== 'not begun' }
}

/** Compresses the log as it grows, and upgrades it, until `signal` aborts. `folder` has the server's files, if it is local. */
export async function keepCompressed(
  bus: Bus,
  folder: string | undefined,
  signal: AbortSignal,
  report: (line: string) => void,
): Promise<void> {
  const settle = (): Promise<void> => (folder ? syncFiles(folder) : waitForSync(bus.wire, signal))
  // A task that has just started the stack goes first, unless it waits for the upgrade.
  if ((await upgradeOf(bus.wire).catch(() => undefined)) === 'done') await sleep(LOOK_MS, undefined, { ref: false })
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
