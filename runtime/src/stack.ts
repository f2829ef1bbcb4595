import { setTimeout as sleep } from 'node:timers/promises'
import { type Bus, connectBus, NatsTooOld } from '@trisoul/bus'
import { drainSpills } from '@trisoul/bus/spill'
import { type Home, savedConnection } from '@trisoul/home'
import { Problem } from '@trisoul/problems'
import { fullDisk } from './disk.ts'
import { ask, Frozen, lease } from './supervisor/client.ts'
import { tell } from './tell.ts'
import { awaitUpgrade } from './upgrade.ts'

const POLL_MS = 25
const READY_MS = 60_000

/** A connection to the home's bus, or undefined if it does not answer, or is too old and that is not refused. */
export async function tryBus(home: Home, { refusesOld = false } = {}): Promise<Bus | undefined> {
  const connection = savedConnection(home)
  try {
    return connection && (await connectBus(connection))
  } catch (error) {
    if (refusesOld && error instanceof NatsTooOld) throw error
    return undefined
  }
}

/** Waits for the bus and for some services. Returns the connection, if there is one, and what is still missing. */
export async function whenReady(home: Home, services: string[]): Promise<{ bus?: Bus; missing: string[] }> {
  let bus: Bus | undefined
  let missing = ['nats']
  for (const deadline = Date.now() + READY_MS; Date.now() < deadline; await sleep(POLL_MS)) {
    bus ??= await tryBus(home, { refusesOld: true })
    if (!bus) continue
    const { presence } = bus
    const sightings = await Promise.all(services.map((name) => presence.find(name)))
    missing = services.filter((_, index) => sightings[index]?.state !== 'present')
    if (missing.length === 0) break
  }
  return { bus, missing }
}

/** Runs `work` on the home's stack, which is started for it if it is not running. For `task`, see `lease`. */
export async function withStack<Result>(
  home: Home,
  services: string[],
  work: (bus: Bus) => Promise<Result>,
  { task = false } = {},
): Promise<Result> {
  await using _lease = await lease(home, { task, needs: task ? undefined : services })
  const { bus, missing } = await whenReady(home, services)
  try {
    if (!bus || missing.length > 0)
      throw new Problem(fullDisk(home) ?? `${missing.join(', ')} did not start. See why with: trisoul log`)
    await awaitUpgrade(bus)
    // If the log is full they wait on, and the command may be the one that makes room.
    await drainSpills(home, bus.log, { complain: tell }).catch(() => {})
    return await work(bus)
  } finally {
    await bus?.close()
  }
}

/** Whether a conversation is at work in any DSH on the home's bus. */
export async function isAnyDshWorking(home: Home): Promise<boolean> {
  const bus = await tryBus(home)
  const sighting = await bus?.presence.find('task').finally(() => bus.close())
  return sighting !== undefined && sighting.state !== 'absent'
}

/** Throws if a task is running. The supervisor knows this home's commands even while the bus is down. */
export async function requireNoTask(home: Home): Promise<void> {
  const report = await ask(home, { do: 'status' }).catch((error) => {
    if (!(error instanceof Frozen)) throw error
  })
  if (report?.tasks || (await isAnyDshWorking(home)))
    throw new Problem('A task is running. Wait for it to end, or add --force.')
}
