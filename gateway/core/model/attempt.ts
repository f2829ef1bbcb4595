import { messageOf } from '@trisoul/problems'
import type { Host } from '../host.ts'
import { type Answer, callsOf, type ModelFailure, type Request, textOf } from '../messages.ts'
import { NO_ANSWER } from './bad-replies.ts'
import { Fuse } from './fuse.ts'
import { Meter, type Spend } from './usage.ts'

export type Stream = Host['stream']

export class CallFailure extends Error {
  readonly failure: ModelFailure

  constructor(failure: ModelFailure) {
    super(failure.message)
    this.failure = failure
  }
}

export function failureFrom(error: unknown): ModelFailure {
  return error instanceof CallFailure ? error.failure : { code: 'UNKNOWN', message: messageOf(error) }
}

/** One that reached the output limit while it reasoned would do so again, at the same cost, so it does not count. */
const isBlank = ({ message, cut }: Answer): boolean =>
  !cut && callsOf(message).length === 0 && !textOf(message.blocks).trim()

/**
 * One request to the model. What it used goes into `spends`, whether it ends in an answer or throws a CallFailure. An
 * `idleMs` of zero leaves silence to the host, which also sees a provider's keep-alive comments.
 */
export async function attempt(
  stream: Stream,
  request: Request,
  limits: { signal: AbortSignal; idleMs: number },
  spends: Spend[],
): Promise<Answer> {
  const stop = new AbortController()
  const signal = AbortSignal.any([limits.signal, stop.signal])
  const silence = { code: 'TIMEOUT', message: `The model sent nothing for ${limits.idleMs / 1000} s.` }
  const idle = limits.idleMs > 0 ? setTimeout(() => stop.abort(new CallFailure(silence)), limits.idleMs) : undefined
  const fuse = new Fuse()
  const meter = new Meter(request)
  try {
    for await (const piece of stream(request, signal)) {
      idle?.refresh()
      meter.hear(piece)
      const runaway = fuse.hear(piece)
      if (runaway) stop.abort(new CallFailure(runaway))
      signal.throwIfAborted()
      if (piece.type === 'failure') throw new CallFailure(piece.failure)
      if (piece.type === 'answer' && isBlank(piece.answer)) throw new CallFailure(NO_ANSWER)
      if (piece.type === 'answer') return piece.answer
    }
    throw new CallFailure({ code: 'STREAM_CLOSED', message: 'The stream ended before the answer did.' })
  } catch (error) {
    throw new CallFailure(failureFrom(signal.aborted ? signal.reason : error))
  } finally {
    clearTimeout(idle)
    spends.push(...meter.spends(signal.aborted))
  }
}
