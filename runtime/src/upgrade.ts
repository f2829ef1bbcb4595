import { setTimeout as sleep } from 'node:timers/promises'
import { type Bus, backlogOf } from '@trisoul/bus'
import { tell } from './tell.ts'

/** Fewer events than this slow nothing down, and are compressed unnoticed. */
const NOTICED_EVENTS = 20_000
const POLL_MS = 500
/** A round of compression on a NATS of the user's own waits over two minutes for the disk. */
const STALLED_MS = 5 * 60_000

const grouped = (count: number): string => count.toLocaleString('en')

/** Shows the memory service's progress with a long log from an earlier release, which is slow until it is compressed. */
export async function awaitUpgrade(bus: Bus): Promise<void> {
  const first = await backlogOf(bus)
  if (!first.upgrading || first.due - first.compressed < NOTICED_EVENTS) return
  tell('Upgrading the log, once. If you interrupt this, the next command goes on with it.')
  let shown = -1
  for (let movedAt = Date.now(); Date.now() - movedAt < STALLED_MS; await sleep(POLL_MS)) {
    // A server that is busy with a long log may not answer in time.
    const compressed = await bus.log.compressedSeq().catch(() => shown)
    if (compressed === shown) continue
    tell(`compressed ${grouped(Math.min(compressed, first.due))} of ${grouped(first.due)} events`)
    if (compressed >= first.due) return
    shown = compressed
    movedAt = Date.now()
  }
  tell('The upgrade is slow, and goes on in the background. The log is whole meanwhile. See: trisoul log')
}
