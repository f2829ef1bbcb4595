import { type Phrase, worded } from '@trisoul/problems'
import type { Bus } from './bus.ts'
import { ailmentOf } from './consumer.ts'
import { requireRoom } from './room.ts'
import { SERVICE_NAMES } from './services.ts'
import { serviceLag } from './streams.ts'
import { EVENT_STREAM } from './subjects.ts'

export interface Health {
  name: string
  /** It is on the bus, and is given its work. */
  healthy: boolean
  /** Why it gets no work done although it is on the bus. */
  ailment?: string
  /** The same, as a code. */
  why?: Phrase
  /** Events that it has yet to finish. */
  lag?: number
  parked: { seq: number; error: string }[]
}

export async function healthOf(bus: Bus | undefined): Promise<Health[]> {
  const events = bus ? await Array.fromAsync(bus.log.read({ flow: 'parked' })) : []
  return Promise.all(
    SERVICE_NAMES.map(async (name) => {
      const isPresent = (await bus?.presence.find(name))?.state === 'present'
      const why = bus && isPresent ? await ailmentOf(bus.wire, name) : undefined
      return {
        name,
        healthy: isPresent && !why,
        ailment: why && worded(why),
        why,
        lag: bus && (await serviceLag(bus.wire, name)),
        parked: events.flatMap(({ type, data }) =>
          type === 'EventParked' && data.service === name ? { seq: data.seq, error: data.error } : [],
        ),
      }
    }),
  )
}

/** Why the log would refuse an event now. Undefined if it would take one. */
export function refusalOf(bus: Bus): Promise<string | undefined> {
  return requireRoom(bus.wire, EVENT_STREAM, 0, false).then(
    () => undefined,
    (error) => error.message,
  )
}
