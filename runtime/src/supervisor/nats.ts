import { setTimeout as sleep } from 'node:timers/promises'
import { describeDamage } from '@trisoul/bus/salvage'
import { leftoverNats, natsCommand } from '@trisoul/bus/server'
import { Keeper } from '@trisoul/bus/store'
import { type Home, saveConnection } from '@trisoul/home'
import { messageOf } from '@trisoul/problems'
import pLimit from 'p-limit'
import { fullDisk } from '../disk.ts'
import { Child, type ChildHooks, STOP_MS } from './child.ts'
import { signal } from './signal.ts'

const WATCH_MS = 1000
const POLL_MS = 50

/** The NATS that a supervisor runs on its home's files. */
export interface OwnNats {
  child: Child
  /** Resolves once the files have first been checked. */
  checked: Promise<void>
  /** Stops NATS, and resolves once every block has been checked for its next start. */
  mend(): Promise<void>
  stop(): Promise<void>
}

/** After a supervisor was killed, its NATS may still be stopping, or run on. Two must never share the files. */
async function endLeftover(home: Home): Promise<void> {
  const asked = Date.now()
  for (let left = await leftoverNats(home); left; left = await leftoverNats(home)) {
    const waited = Date.now() - asked
    if (waited > 2 * STOP_MS) return
    if (left.pid) signal(left.pid, waited > STOP_MS ? 'SIGKILL' : 'SIGTERM')
    await sleep(POLL_MS)
  }
}

export async function startNats(home: Home, token: string, hooks: ChildHooks): Promise<OwnNats> {
  await endLeftover(home)
  const { connection, version, ...command } = await natsCommand(home, token)
  saveConnection(home, connection)
  const keeper = new Keeper(home, version)
  const inTurn = pLimit(1)
  const log = (line: string): void => hooks.log('supervisor', line)
  let checked = Promise.withResolvers<void>()
  let everything = false
  let stopped = false

  async function prepare(): Promise<void> {
    const damage = await inTurn(() => keeper.prepare(everything)).finally(checked.resolve)
    everything = false
    if (damage) log(describeDamage(damage))
  }
  const child = new Child({ name: 'nats', ...command, prepare }, hooks)

  async function watch(): Promise<void> {
    for (let wasFull = false; !stopped; await sleep(WATCH_MS, undefined, { ref: false })) {
      const full = fullDisk(home)
      if (full && !wasFull) log(full)
      // NATS gives up its log for good when a write finds the disk full, so it is started again once there is room.
      if (wasFull && !full) child.process?.kill('SIGKILL')
      wasFull = full !== undefined
      if (full) continue
      const isDamaged = await inTurn(() => child.process !== undefined && keeper.watch()).catch((error) =>
        log(`the log's files could not be checked: ${messageOf(error)}`),
      )
      if (!isDamaged) continue
      log("the log's files look damaged, so NATS stops while they are checked")
      await child.end()
    }
  }
  void watch()

  return {
    child,
    checked: checked.promise,
    async mend() {
      await checked.promise
      everything = true
      checked = Promise.withResolvers()
      await child.end()
      await checked.promise
    },
    async stop() {
      stopped = true
      await child.stop()
      await inTurn(() => keeper.rest()).catch((error) => log(`the log's end could not be noted: ${messageOf(error)}`))
    },
  }
}
