// What a report counts. Each count rests on one event and on earlier ones, so it never changes once it is made.
import type { Fact, ModelCalled, Saving, StepDecided, TrialRun } from '@trisoul/proto'
import { basisOf, type Settled } from './endings.ts'
import { type Step, soundDrafts, stepOf } from './step.ts'

const LEAD = 0
/** These begin the names that go on with a step's basis, and with a mechanism. */
export const SETTLED = 'settled '
const SAVED = 'saved '
export const SURGERY_CALLS = ['rewrite', 'probe', 'answer']

export interface Count {
  name: string
  times: number
  tokens: number
}

const counted = (name: string, times = 1, tokens = 0): Count[] => (times > 0 ? [{ name, times, tokens }] : [])

/** Whether an event gives its step to a draft, or to a plain call. */
export const isSettling = ({ type, data }: Fact): boolean =>
  type === 'StepPassed' || (type === 'StepDecided' && basisOf(data) !== 'failure')

/**
 * What settled a step, if this is the event that counts it. Every count of steps is a count of these, so a step that
 * failed or was stopped is in none, and one that was tried again is counted once. A step may have both a decision and
 * a plain call. `first` is the type of its first settling event before this one, which says which of them counts.
 */
function settledBy({ type, data }: Fact, first: Fact['type'] | undefined): Settled | undefined {
  if (type === 'ModelCalled')
    return data.purpose === 'plain' && !data.failure && first !== 'StepDecided' ? 'plain' : undefined
  const basis = type === 'StepDecided' && first !== 'StepPassed' ? basisOf(data) : undefined
  return basis === 'failure' ? undefined : basis
}

/** The steps that a race's winner adds to the conversation that forked. Its first takes the place of the fork's. */
const landedSteps = ({ type, data }: Fact): number => (type === 'RaceLanded' ? Math.max(0, data.steps - 1) : 0)

/** Tells how many steps each of a conversation's events counts. It is given them in order. */
export class StepCounter {
  readonly #first = new Map<string, Fact['type']>()

  stepsIn(event: Fact): number {
    const { step = '' } = event.data as { step?: string }
    const first = this.#first.get(step)
    if (!first && isSettling(event)) this.#first.set(step, event.type)
    return settledBy(event, first) ? 1 : landedSteps(event)
  }
}

/** Whether a call was made only because more souls than the lead took part. */
export function isExtra({ purpose, soul }: ModelCalled): boolean {
  if (purpose === 'draft') return soul !== LEAD
  return purpose === 'ballot' || purpose === 'revise'
}

export const hasSoundWinner = ({ winner, basis }: StepDecided): boolean =>
  winner !== undefined && basis !== 'least-flawed'

const hasPassed = (trial: TrialRun | undefined): boolean => !trial?.flaw && trial?.check?.passed === true

/**
 * Why another draft ran than the lead's. Undefined where nothing chose against the lead: the drafts agreed, a tie went
 * by rotation, the judges abstained, or it was the lead's turn to judge the other two answers.
 */
function whyNotTheLead(step: Step, decided: StepDecided, winnerPassed: boolean): string | undefined {
  const basis = basisOf(decided)
  if (!soundDrafts(step).some(({ soul }) => soul === LEAD)) return 'leadReplaced'
  if (basis === 'trial') return 'overruledByTrial'
  if (step.ballots.length === 0) return undefined
  const leadWasJudged = step.ballots.some(({ first, second }) => first === LEAD || second === LEAD)
  if (leadWasJudged) return basis === 'rotation' || basis === 'abstained' ? undefined : 'overruledByVote'
  return winnerPassed ? 'overruledByTrial' : undefined
}

function contestCounts(step: Step, decided: StepDecided): Count[] {
  const trials = step.trials.filter(({ soul }) => soul !== undefined)
  const winnerPassed = hasPassed(trials.find(({ soul }) => soul === decided.winner))
  const lost = trials.filter(({ soul }) => soul !== decided.winner)
  // A check that the winner fails too says nothing against an edit.
  const failing = lost.filter(({ flaw, check }) => flaw || (winnerPassed && check?.standing?.verdict === 'fails'))
  const reason = decided.winner === LEAD ? undefined : whyNotTheLead(step, decided, winnerPassed)
  return [
    ...(reason ? counted(reason) : []),
    ...counted('failingEdits', failing.length),
    ...counted('leadFailingEdits', failing.filter(({ soul }) => soul === LEAD).length),
  ]
}

/** What an event saved, if anything. */
export function savedBy({ type, data }: Fact): Count[] {
  if (type !== 'TokensSaved' && type !== 'SurgeryApplied') return []
  const mechanism = type === 'TokensSaved' ? data.mechanism : 'surgery'
  return counted(SAVED + mechanism, 1, data.tokensBefore - data.tokensAfter)
}

/** `earlier` is what came before it in its step, the verdicts on its proposal so far, or the start of its race. */
export function countsOf(event: Fact, earlier: Fact[]): Count[] {
  const { type, data } = event
  const settled = settledBy(event, earlier.find(isSettling)?.type)
  const steps = settled ? counted(SETTLED + settled) : []
  switch (type) {
    case 'MessageLogged':
      return counted('messages')
    case 'ModelCalled':
      return steps
    case 'StepDecided':
      return [
        ...steps,
        ...(data.reopened ? counted('reopened') : []),
        ...(hasSoundWinner(data) ? contestCounts(stepOf([...earlier, event]), data) : []),
      ]
    case 'RaceStarted':
      return counted('races')
    case 'RaceLanded': {
      const lead = earlier.find((other) => other.type === 'RaceStarted')?.data.attempts[0]?.lens
      const wonByOther = lead !== undefined && lead !== data.winner
      return [...counted(`${SETTLED}race`, landedSteps(event)), ...counted('racesWonByOthers', Number(wonByOther))]
    }
    case 'CheckFinished':
      return data.ranHere && data.standing?.verdict === 'fails' ? counted('falseFinishes') : []
    case 'ToolJudged':
      // A slow service and the gateway may both have judged one call.
      return data.verdict !== 'allow' && earlier.length === 0 ? counted('held') : []
    case 'ApprovalAnswered': {
      // The host also asks by itself, about calls that the guard allows.
      const guardAsked = earlier.some((other) => other.type === 'ToolJudged' && other.data.verdict === 'ask')
      return data.answer === 'approved' && guardAsked ? counted('approved') : []
    }
    default:
      return savedBy(event)
  }
}

/** The counts whose names begin in one way, without that beginning. */
export function named(start: string, counts: Count[]): Count[] {
  const matching = counts.filter(({ name }) => name.startsWith(start))
  return matching.map((count) => ({ ...count, name: count.name.slice(start.length) }))
}

/** `operating` is the tokens that surgery's own model calls took, and is set against what it saved. */
export function savingsOf(counts: Count[], operating: number): Saving[] {
  const saved = named(SAVED, counts).map(({ name, ...figures }) => ({ mechanism: name, ...figures }))
  const pruned = saved.filter(({ mechanism }) => mechanism !== 'surgery')
  const { times = 0, tokens = 0 } = saved.find(({ mechanism }) => mechanism === 'surgery') ?? {}
  return times || operating ? [...pruned, { mechanism: 'surgery', times, tokens: tokens - operating }] : pruned
}
