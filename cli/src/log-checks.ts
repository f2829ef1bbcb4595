import { type Bus, healthOf, refusalOf } from '@trisoul/bus'
import { damageIn, describeDamage } from '@trisoul/bus/salvage'
import { seemsDamaged } from '@trisoul/bus/store'
import type { Home } from '@trisoul/home'
import { fullDisk } from '@trisoul/runtime/disk'
import { ask, lease } from '@trisoul/runtime/supervisor/client'

/** Reads every block of the log, and has the supervisor mend what is damaged. */
export async function checkFiles(home: Home): Promise<string> {
  await using held = await lease(home)
  if (!held.report.parts.some(({ name }) => name === 'nats')) return 'its files are with a NATS that runs elsewhere'
  // The second look spares a healthy NATS a restart because of a write that was under way.
  if ((await seemsDamaged(home)) && (await seemsDamaged(home))) await ask(home, { do: 'mend' })
  const full = fullDisk(home)
  if (full) throw new Error(full)
  const damage = damageIn(home)
  return damage.length > 0 ? damage.map(describeDamage).join(' ') : 'every block is whole'
}

/** Throws unless the log takes events, and each service is given its own. */
export async function checkBus(bus: Bus): Promise<string> {
  const [health, refusal] = await Promise.all([healthOf(bus), refusalOf(bus)])
  if (refusal) throw new Error(`The log takes no events: ${refusal}. Make room with: trisoul forget`)
  const ill = health.find(({ healthy }) => !healthy)
  if (ill)
    throw new Error(`${ill.name} gets no work done, because ${ill.ailment ?? 'it is down'}. Run: trisoul restart`)
  const parked = health.flatMap((service) => service.parked).length
  return [
    bus.serverVersion(),
    `${await bus.log.lastSeq()} events`,
    ...(parked > 0 ? [`${parked} parked (see: trisoul status)`] : []),
  ].join(', ')
}
