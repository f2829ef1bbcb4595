import { ErrorCode, NatsError } from 'nats'
import type { Wire } from './wire.ts'

const RECHECK_MS = 1000
/** Kept free for the writes that are under way, and for tombstones. */
const RESERVE_BYTES = 4 * 1024 * 1024
const RECORD_BYTES = 512

const limits = new WeakMap<Wire, Map<string, { until: number; limited: Promise<boolean> }>>()

/**
 * Refuses a message when its stream is nearly at a `max_bytes` that an operator has set. That leaves room for
 * tombstones. And some versions of NATS take a message that does not quite fit, and then drop the oldest.
 */
export async function requireRoom(wire: Wire, stream: string, bytes: number, urgent: boolean): Promise<void> {
  const known = limits.get(wire) ?? new Map()
  limits.set(wire, known)
  if (!(known.get(stream)?.until > Date.now())) {
    known.set(stream, {
      until: Date.now() + RECHECK_MS,
      limited: wire.manager.streams.info(stream).then(({ config }) => config.max_bytes > 0),
    })
  }
  if (!(await known.get(stream).limited)) return
  const { config, state } = await wire.manager.streams.info(stream)
  const reserve = urgent ? 0 : Math.min(RESERVE_BYTES, config.max_bytes / 10)
  if (config.max_bytes > 0 && state.bytes + bytes + RECORD_BYTES + reserve > config.max_bytes)
    throw new NatsError('maximum bytes exceeded', ErrorCode.ApiError)
}
