// How long a check may hold up a final answer, and when its verdict sends the agent back to work.
import type { Standing } from '@trisoul/proto'

/** `--allow` takes it, for a task in which tests are meant to go. */
export const DROP_TESTS = 'drop-tests'

/** Who chose a check: the user, the agent by running it, or TriSoul by the project's files. */
export type Origin = 'named' | 'inferred' | 'found'

const LONGEST_WAIT_MS = 600_000
const LEAST_WAIT_MS = 120_000
/** How often one turn is sent back for a failure that it caused. */
const MAX_RETURNS = 3

/** A check that the agent ran gets three times what it took before. Nobody has asked to wait long for a found one. */
export function patienceFor({ origin, lastMs }: { origin: Origin; lastMs: number }): number {
  if (origin !== 'inferred') return origin === 'named' ? LONGEST_WAIT_MS : LEAST_WAIT_MS
  return Math.min(LONGEST_WAIT_MS, Math.max(LEAST_WAIT_MS, Math.ceil(3 * lastMs)))
}

/** Why an answer does not stand. `old` is a failure from before the turn, and `unsure` one of unknown age or of a new test. */
export type Complaint = 'weakened' | 'copied' | 'regressed' | 'old' | 'unsure'

/** One time that a turn was sent back. */
export interface Return {
  complaint: Complaint
  /** How many failures the check named. */
  failures: number
}

export function complaintOf(standing: Standing): Complaint | undefined {
  if (standing.weakened.length > 0) return 'weakened'
  if (standing.copied.length > 0) return 'copied'
  if (standing.regressed) return 'regressed'
  if (standing.verdict !== 'fails') return undefined
  return standing.failedBefore && standing.broken.length === 0 ? 'old' : 'unsure'
}

const WORST_FIRST: Complaint[] = ['weakened', 'regressed', 'copied', 'unsure', 'old']

/** Of a turn's checks, widest first, the one to report: that with the worst complaint, or else the widest that passes. */
export function mostTelling<Result extends { standing: Standing }>(results: Result[]): Result | undefined {
  const complained = WORST_FIRST.flatMap((worst) => results.filter(({ standing }) => complaintOf(standing) === worst))
  return complained[0] ?? results.find(({ standing }) => standing.verdict === 'passes') ?? results.at(-1)
}

export interface Failing extends Return {
  origin: Origin
  /** The earlier returns of this turn. */
  returns: Return[]
  /** The user was told of this very failure after an earlier turn. */
  toldBefore: boolean
}

/** Whether a failure goes back to the agent. If it does not, the user is told. */
export function goesBack({ complaint, failures, origin, returns, toldBefore }: Failing): boolean {
  const earlier = returns.filter((one) => one.complaint === complaint)
  if (complaint === 'weakened' || complaint === 'copied') return earlier.length === 0
  if (complaint === 'regressed') return earlier.length < MAX_RETURNS
  if (toldBefore && origin !== 'named') return false
  // The user may have asked for a failing test, so only a check that they named gets more than one try.
  if (complaint === 'unsure') return earlier.length < (origin === 'named' ? MAX_RETURNS : 1)
  return earlier.every((one) => failures < one.failures)
}

/** Why a task that ended with this check is not done. Undefined if it is. */
export function faultOf({ named, standing }: { named: boolean; standing?: Standing }): string | undefined {
  if (!standing || standing.verdict === 'passes') return undefined
  if (standing.weakened.length > 0)
    return `Tests that should pass no longer run. If you asked for that, add: --allow ${DROP_TESTS}`
  if (standing.regressed) return 'This task broke the check.'
  if (!named) return undefined
  return standing.verdict === 'fails' ? 'The check does not pass.' : 'It is not known whether the check passes.'
}
