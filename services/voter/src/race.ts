// When a race's attempts are stopped, and which of them lands.
import type { AttemptArrived, AttemptFault, AttemptStopped, CrossTested, RaceDecided } from '@trisoul/proto'

/** Raise it when the same events would give another winner, or another time to stop. */
export const RACE_RULES = 1

/** The first sound arrival gives the others this share of its own time again. */
const GRACE_SHARE = 0.5
/** In a very short race, the order of arrival is only the chance of one model call. */
const LEAST_GRACE_MS = 3000

export type Verdict = Pick<RaceDecided, 'winner' | 'basis'>

/** Gets the evidence that a choice needs: from views and a model, or from the log. */
export interface RaceClerk {
  /** Undefined if there is no such run. */
  crossTest(testsOf: string, codeOf: string): Promise<CrossTested | undefined>
  /** The lens that a judge picks when it is shown two attempts in this order. Empty if it abstains. */
  pick(first: string, second: string): Promise<string>
}

/** Why an arrival is not sound. Empty if it is. */
export function faultIn({ end, changedCount, hasCommits, standing }: AttemptArrived): AttemptFault | '' {
  if (standing?.weakened.length) return 'weakened'
  if (standing?.copied.length) return 'copied'
  if (end === 'failure') return 'failed'
  if (standing?.regressed) return 'broke'
  return changedCount === 0 && !hasCommits ? 'unchanged' : ''
}

const isSound = (arrival: AttemptArrived): boolean => faultIn(arrival) === ''

/** When those that still run are stopped, counted from the start of the turn. Infinity while no arrival is sound. */
export function closingMs(arrivals: AttemptArrived[]): number {
  const first = Math.min(...arrivals.filter(isSound).map(({ afterMs }) => afterMs))
  return first + Math.max(LEAST_GRACE_MS, Math.round(first * GRACE_SHARE))
}

export interface Field {
  arrivals: AttemptArrived[]
  running: { lens: string; steps: number }[]
  nowMs: number
  overBudget: boolean
}

/** The attempts to stop now. Past the budget only the furthest goes on, and nobody is further than a sound arrival. */
export function toStop({ arrivals, running, nowMs, overBudget }: Field): Pick<AttemptStopped, 'lens' | 'cause'>[] {
  if (nowMs >= closingMs(arrivals)) return running.map(({ lens }) => ({ lens, cause: 'late' }))
  if (!overBudget) return []
  const furthestFirst = running.toSorted((a, b) => b.steps - a.steps)
  return furthestFirst.slice(arrivals.some(isSound) ? 0 : 1).map(({ lens }) => ({ lens, cause: 'budget' }))
}

/** Orders by the first of some figures that differs. */
function lowestFirst(
  figuresOf: (arrival: AttemptArrived) => number[],
): (a: AttemptArrived, b: AttemptArrived) => number {
  return (a, b) => {
    const others = figuresOf(b)
    return figuresOf(a).reduce((order, figure, at) => order || figure - (others[at] ?? 0), 0)
  }
}

/** A broken test can be mended by going on, while a cheat is worse than no work at all. */
const LEAST_FAULTY_FIRST: (AttemptFault | '')[] = ['broke', 'unchanged', 'failed', 'copied', 'weakened']

function leastFaulty(arrivals: AttemptArrived[]): AttemptArrived | undefined {
  function figuresOf(arrival: AttemptArrived): number[] {
    const { end, standing, steps, afterMs } = arrival
    const fault = faultIn(arrival)
    // It has only been kept from its work, and can still do all of it.
    const isHeldUp = end === 'outside' && fault === 'unchanged'
    const rank = isHeldUp ? -1 : LEAST_FAULTY_FIRST.indexOf(fault)
    return [rank, standing?.broken.length ?? 0, fault === 'failed' ? -steps : 0, afterMs]
  }
  return arrivals.toSorted(lowestFirst(figuresOf))[0]
}

const changesExpectations = ({ standing }: AttemptArrived): boolean => Boolean(standing?.changedExpectations.length)

/** Whether the check shows one attempt to be better than another. A test that now expects something else shows nothing. */
function beatsInCheck(one: AttemptArrived, other: AttemptArrived): boolean {
  const [own, its] = [one.standing, other.standing]
  if (!own || !its || (changesExpectations(one) && !changesExpectations(other))) return false
  // A narrow check that passes says nothing against a wide one that fails. Single tests can still be compared.
  if (one.command === other.command && own.verdict === 'passes' && its.verdict !== 'passes') return true
  const failsWhatOtherMends = its.fixed.some((test) => own.stillFailing.includes(test))
  return !failsWhatOtherMends && own.fixed.some((test) => its.stillFailing.includes(test))
}

/** Evidence that speaks against every attempt settles nothing. */
function unbeaten(field: AttemptArrived[], isBeaten: (arrival: AttemptArrived) => boolean): AttemptArrived[] {
  const left = field.filter((arrival) => !isBeaten(arrival))
  return left.length > 0 ? left : field
}

/** A test that fails on every other attempt may only know its author's names. It counts once another's code passes it. */
function failsFairTest(lens: string, runs: CrossTested[]): boolean {
  const telling = runs.filter((run) => run.telling)
  const doesBetter = (other: CrossTested, run: CrossTested): boolean =>
    other.testsOf === run.testsOf &&
    other.failing.length < run.failing.length &&
    other.failing.every((test) => run.failing.includes(test))
  return telling.some((run) => run.codeOf === lens && telling.some((other) => doesBetter(other, run)))
}

async function crossTests(field: AttemptArrived[], clerk: RaceClerk): Promise<CrossTested[]> {
  const pairs = field
    .filter(({ hasTests }) => hasTests)
    .flatMap((author) => field.filter((other) => other !== author).map((other) => [author.lens, other.lens] as const))
  const runs = await Promise.all(pairs.map(([testsOf, codeOf]) => clerk.crossTest(testsOf, codeOf)))
  return runs.filter((run) => run !== undefined)
}

/** The first of the lenses holds its place, unless a judge prefers another in both orders. */
async function afterJudging([holder = '', ...others]: string[], clerk: RaceClerk): Promise<string> {
  async function displaces(other: string): Promise<boolean> {
    const picks = await Promise.all([clerk.pick(holder, other), clerk.pick(other, holder)])
    return picks.every((pick) => pick === other)
  }
  const verdicts = await Promise.all(others.map(displaces))
  const preferred = others.filter((_, at) => verdicts[at])
  return preferred.length === 0 ? holder : afterJudging(preferred, clerk)
}

const withoutCopies = (field: AttemptArrived[]): AttemptArrived[] =>
  field.filter((arrival) => arrival === field.find(({ fingerprint }) => fingerprint === arrival.fingerprint))

const areSame = (field: AttemptArrived[]): boolean => withoutCopies(field).length === 1

/** Settles a race by the cheapest thing that can. Undefined if no attempt arrived. */
export async function chooseWinner(arrivals: AttemptArrived[], clerk: RaceClerk): Promise<Verdict | undefined> {
  const byLens = arrivals.toSorted((a, b) => (a.lens < b.lens ? -1 : 1))
  const plainThenEarly = lowestFirst((arrival) => [Number(changesExpectations(arrival)), arrival.afterMs])
  const sound = byLens.filter(isSound).sort(plainThenEarly)
  const firstOf = (field: AttemptArrived[], basis: Verdict['basis']): Verdict => ({
    winner: field[0]?.lens ?? '',
    basis,
  })
  if (sound.length === 0) {
    const best = leastFaulty(byLens)
    return best && firstOf([best], 'least-faulty')
  }
  if (areSame(sound)) return firstOf(sound, sound.length === 1 ? 'only' : 'same')

  const checked = unbeaten(sound, (arrival) => sound.some((other) => beatsInCheck(other, arrival)))
  if (areSame(checked)) return firstOf(checked, 'check')

  const runs = await crossTests(checked, clerk)
  const tested = unbeaten(checked, ({ lens }) => failsFairTest(lens, runs))
  if (areSame(tested)) return firstOf(tested, 'tests')

  const lenses = withoutCopies(tested).map(({ lens }) => lens)
  const winner = await afterJudging(lenses, clerk)
  return { winner, basis: winner === lenses[0] ? 'earliest' : 'judge' }
}
