import { healthOf, refusalOf } from '@trisoul/bus'
import { restartsIn } from '@trisoul/home'
import type { Said } from '@trisoul/problems'
import type { Basics } from '../basics.ts'

type Parts = Pick<Basics, 'home' | 'link'>

export interface Part {
  /** A service, or `bus`. */
  name: string
  healthy: boolean
  /** Why one that is there gets no work done. */
  ailment?: Said
  /** Unset if this home's supervisor has never had to start it again. */
  restarts?: number
  lag?: number
  parked?: number
}

export async function partsOf({ link, home }: Parts): Promise<Part[]> {
  const restarts = restartsIn(home)
  // The log may not answer although its server does.
  const services = await healthOf(link.bus).catch(() => healthOf(undefined))
  const refusal = link.refusal || (link.bus && (await refusalOf(link.bus)))
  return [
    { name: 'bus', healthy: link.bus !== undefined && !refusal, ailment: refusal, restarts: restarts.nats },
    ...services.map(({ why, ...service }) => ({
      ...service,
      ailment: why,
      restarts: restarts[service.name],
      parked: service.parked.length,
    })),
  ]
}
