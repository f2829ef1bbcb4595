import { setTimeout as sleep } from 'node:timers/promises'
import type { Settings } from '@trisoul/settings'
import pRetry from 'p-retry'
import type { Patience } from '../host.ts'
import type { Answer, ModelFailure, Request } from '../messages.ts'
import { attempt, CallFailure, failureFrom, type Stream } from './attempt.ts'
import { BAD_REPLY_RETRIES } from './bad-replies.ts'
import type { Throttle } from './throttle.ts'
import type { Spend } from './usage.ts'

/** For a call that the task can go on without, such as a ballot or a receipt. */
const BRIEF: Patience = { retries: 2, firstPauseMs: 500, maxPauseMs: 10_000 }
/** A limit by the minute is waited out. A wait of an hour would look like a hang, so the call fails and says why. */
const MAX_RETRY_AFTER_MS = 120_000
/** Faults of the server or the network, which may pass. A bad key or a bad request will be the same next time. */
const OUTAGES = new Set([
  'RATE_LIMIT',
  'SERVER',
  'TIMEOUT',
  'TRANSPORT',
  'STREAM_CLOSED',
  'INSUFFICIENT_SYSTEM_RESOURCE',
  'HTTP_408',
])
/** Replies with nothing for the voter to screen. */
const NO_REPLIES = new Set(['EMPTY_RESPONSE', 'MALFORMED_RESPONSE'])

/** Whether the host's own request might succeed where a soul's failed: it has no lens, no other route and no mask. */
export const mayBeOurDoing = ({ code }: ModelFailure): boolean =>
  /^(?:INVALID_REQUEST|HTTP_422|UNSUPPORTED_\w+|MASKED)$/.test(code)

/** A local server that shares its time among three requests may be too slow for each, yet quick enough for one. */
function overloaded(error: unknown, callsAtOnce: number): boolean {
  const { code } = failureFrom(error)
  return code === 'RATE_LIMIT' || (code === 'TIMEOUT' && callsAtOnce > 1)
}

export interface Outcome {
  answer?: Answer
  failure?: ModelFailure
  spends: Spend[]
  attempts: number
}

/** Calls the model, with the one layer of retries that there is. Never throws. */
export async function callWithRetries(
  stream: Stream,
  request: Request,
  cancel: AbortSignal,
  throttle: Throttle,
  settings: Settings,
  patience: Patience = BRIEF,
): Promise<Outcome> {
  const seconds = settings['limits.totalSeconds']
  const deadline = Date.now() + seconds * 1000
  const overdue = new AbortController()
  const tooLong = { code: 'TIMEOUT', message: `The model did not finish within ${seconds} s.` }
  const timer = setTimeout(() => overdue.abort(new CallFailure(tooLong)), seconds * 1000)
  const signal = AbortSignal.any([cancel, overdue.signal])
  const outcome: Outcome = { spends: [], attempts: 0 }

  // A call that is stopped while it waits in the throttle's queue ends at once, not when its turn comes.
  const once = (): Promise<Answer> =>
    new Promise((resolve, reject) => {
      const leave = (): void => reject(signal.reason)
      signal.addEventListener('abort', leave)
      const task = (): Promise<Answer> => {
        signal.removeEventListener('abort', leave)
        signal.throwIfAborted()
        outcome.attempts++
        return attempt(stream, request, { signal, idleMs: settings['limits.idleSeconds'] * 1000 }, outcome.spends)
      }
      throttle.run(settings['limits.concurrency'], task, overloaded).then(resolve, reject)
    })

  let badReplies = 0
  let lastOutage: ModelFailure | undefined
  async function shouldRetry({ error }: { error: Error }): Promise<boolean> {
    const { code, retryAfterMs = 0 } = failureFrom(error)
    if (NO_REPLIES.has(code)) return ++badReplies <= BAD_REPLY_RETRIES
    if (!OUTAGES.has(code) || retryAfterMs > MAX_RETRY_AFTER_MS || Date.now() + retryAfterMs > deadline) return false
    if (!signal.aborted) lastOutage = failureFrom(error)
    await sleep(retryAfterMs, undefined, { signal })
    return true
  }

  try {
    outcome.answer = await pRetry(once, {
      retries: patience.retries,
      minTimeout: patience.firstPauseMs,
      maxTimeout: patience.maxPauseMs,
      randomize: true,
      signal,
      shouldRetry,
    })
  } catch (error) {
    // A call that is given up while it is being tried again was lost to the outage, and was not merely slow.
    outcome.failure = (cancel.aborted && lastOutage) || failureFrom(signal.aborted ? signal.reason : error)
  } finally {
    clearTimeout(timer)
  }
  return outcome
}
