import { setTimeout as sleep } from 'node:timers/promises'
import { type Bus, backlogOf } from '@trisoul/bus'
import { tell } from './tell.ts'

/** Fewer events than this slow nothing down, and are sealed unnoticed. */
const NOTICED_EVENTS = 20_000
const POLL_MS = 500
/** A round of sealing on a NATS of the user's own waits over two minutes for the disk. */
const STALLED_MS = 5 * 60_000
const BEGIN_MS = 10_000

const grouped = (count: number): string => count.toLocaleString('en')

/** This release's memory service begins at once. One that is up and does not is the earlier release's. */
async function begins(bus: Bus): Promise<boolean> {
  const started = Date.now()
  for (
    let awayAt = started;
    Date.now() - awayAt < BEGIN_MS && Date.now() - started < STALLED_MS;
    await sleep(POLL_MS)
  ) {
    if ((await backlogOf(bus).catch(() => undefined))?.begun) return true
    if ((await bus.presence.find('memory')).state !== 'present') awayAt = Date.now()
  }
  return false
}

/** Shows the memory service's progress with a long log from an earlier release, which is slow until it is sealed. */
export async function awaitUpgrade(bus: Bus): Promise<void> {
  const first = await backlogOf(bus)
  if (!first.upgrading || first.due - first.sealed < NOTICED_EVENTS) return
  if (!(await begins(bus))) return tell('The log is from an earlier release. To upgrade it, run: trisoul restart')
  tell('Upgrading the log, once. If you interrupt this, the next command goes on with it.')
  let shown = -1
  for (let movedAt = Date.now(); Date.now() - movedAt < STALLED_MS; await sleep(POLL_MS)) {
    // A server that is busy with a long log may not answer in time.
    const sealed = await bus.log.sealedSeq().catch(() => shown)
    if (sealed === shown) continue
    tell(`sealed ${grouped(Math.min(sealed, first.due))} of ${grouped(first.due)} events`)
    if (sealed >= first.due) return
    shown = sealed
    movedAt = Date.now()
  }
  tell('The upgrade is slow, and goes on in the background. The log is whole meanwhile. See: trisoul log')
}
