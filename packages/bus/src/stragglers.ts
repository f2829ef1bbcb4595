const MAX_EXTRA_WAIT_MS = 120_000
const GAPS = 1.5
/** A result that is not needed is still worth having if it is about to come, since it is nearly paid for. */
const UNNEEDED_SHARE = 0.2

/** The reason of a `late` signal that aborts because the other two results were enough. */
export const UNNEEDED = 'unneeded'

/**
 * How long two answers that took these times wait for the last. A hard step takes every soul longer, so the wait grows
 * with it. A local server may answer one request at a time, and then needs about the gap between the two once more.
 */
export function patience(firstMs: number, secondMs: number, leastMs: number): number {
  return Math.max(leastMs, Math.min(secondMs / 2, MAX_EXTRA_WAIT_MS), (secondMs - firstMs) * GAPS)
}

/**
 * Runs tasks together. Once two have a result that `counts`, the rest have only so long before their signal aborts.
 * A task must end soon after that, with a result that says so. If the two `settle` the matter, that is a short time.
 */
export async function withoutStragglers<Result>(
  tasks: ((late: AbortSignal) => Promise<Result>)[],
  counts: (result: Result) => boolean,
  leastMs: number,
  settle: (first: Result, second: Result) => boolean = () => false,
): Promise<Result[]> {
  const started = Date.now()
  const late = new AbortController()
  let first: { result: Result; ms: number } | undefined
  let timer: NodeJS.Timeout | undefined
  try {
    return await Promise.all(
      tasks.map(async (task) => {
        const result = await task(late.signal)
        if (!counts(result) || timer) return result
        const ms = Date.now() - started
        if (!first) first = { result, ms }
        else if (settle(first.result, result)) timer = setTimeout(() => late.abort(UNNEEDED), leastMs * UNNEEDED_SHARE)
        else timer = setTimeout(() => late.abort(), patience(first.ms, ms, leastMs))
        timer?.unref()
        return result
      }),
    )
  } finally {
    clearTimeout(timer)
  }
}
