// What happened in one step, from its events.
import type { Said } from '@trisoul/problems'
import type {
  BallotCast,
  DraftFailed,
  DraftWritten,
  Fact,
  Flaw,
  StepDecided,
  StepRequested,
  TrialRun,
} from '@trisoul/proto'
import { identityOf, toolsOf } from '@trisoul/tool-calls'
import { basisOf, type Ending } from './endings.ts'

export interface Step {
  request?: StepRequested
  drafts: DraftWritten[]
  lost: DraftFailed[]
  trials: TrialRun[]
  ballots: BallotCast[]
  decision?: StepDecided
  /** Unset while the step is open. */
  ending?: Ending
  /** Why there was no decision, or why the others joined the lead. */
  reason: Said
}

/** The drafts that would do the same thing. */
export interface Candidate {
  /** In the order of their souls. */
  drafts: DraftWritten[]
  /** The one that stands for them all. */
  shown: DraftWritten
  won: boolean
  flaw: Said
  /** It was sound, and there was a vote, but no ballot compared it. */
  unjudged: boolean
  trial: TrialRun | undefined
}

export const emptyStep = (): Step => ({ drafts: [], lost: [], trials: [], ballots: [], reason: '' })

function addBySoul<Item extends { soul: number }>(list: Item[], item: Item): void {
  list.push(item)
  list.sort((a, b) => a.soul - b.soul)
}

const flawOf = ({ decision }: Step, soul: number): Flaw | undefined =>
  decision?.flaws.find((flaw) => flaw.soul === soul)

export const soundDrafts = (step: Step): DraftWritten[] => step.drafts.filter(({ soul }) => !flawOf(step, soul))

export function lensOf({ drafts, lost }: Step, soul: number): string {
  return [...drafts, ...lost].find((draft) => draft.soul === soul)?.lens ?? `soul ${soul}`
}

function endingOf(step: Step, decision: StepDecided): Ending {
  const basis = basisOf(decision)
  const asked = step.drafts.length + step.lost.length
  const passing = step.trials.filter(({ soul, check }) => soul !== undefined && check?.passed)
  if (basis === 'only' && asked === 1) return 'alone'
  if (basis === 'agreement' && soundDrafts(step).length < asked) return 'rest-agree'
  if (basis === 'trial' && passing.length === 1 && passing[0]?.soul === decision.winner) return 'only-passing'
  if (basis === 'abstained' && decision.basis === 'authors') return 'abstained-authors'
  return basis
}

/** Adds one of a step's own events to it. A step that the souls did not settle may still end as a plain call. */
export function evolveStep(step: Step, { type, data }: Fact): Step {
  switch (type) {
    case 'StepRequested':
      step.request = data
      break
    case 'DraftWritten':
      addBySoul(step.drafts, data)
      break
    case 'DraftFailed':
      addBySoul(step.lost, data)
      break
    case 'DraftingClosed':
      if (step.request?.mode === 'adaptive' && data.souls.length > 1) step.reason ||= data.why ?? data.reason
      break
    case 'TrialRun':
      step.trials.push(data)
      break
    case 'BallotCast':
      addBySoul(step.ballots, data)
      break
    case 'StepDecided':
    case 'StepAbandoned':
      // While the bus is away, the plain call can be logged before the outcome that it replaced.
      if (type === 'StepDecided') step.decision = data
      if (step.ending === 'plain') break
      step.ending = type === 'StepDecided' ? endingOf(step, data) : 'abandoned'
      if (type === 'StepAbandoned') step.reason = data.why ?? data.reason
      break
    case 'StepPassed':
      step.ending = 'plain'
      step.reason = data.why ?? data.reason
  }
  return step
}

export const stepOf = (events: Fact[]): Step => events.reduce(evolveStep, emptyStep())

/** The soul whose draft ran. */
export const winnerOf = ({ ending, decision }: Step): number | undefined =>
  ending === 'plain' ? undefined : decision?.winner

/** The souls whose drafts a trial put out of the running, before ballots chose among the rest. */
export function droppedByTrial(step: Step): number[] {
  if (step.ballots.length === 0) return []
  const candidates = candidatesOf(step)
  // Drafts that make the same change go to the ballot as one.
  const judgedDiffs = candidates.flatMap(({ unjudged, flaw, trial }) => (unjudged || flaw ? [] : trial?.diff || []))
  return candidates
    .filter(({ trial, unjudged }) => trial && (trial.flaw || (unjudged && !judgedDiffs.includes(trial.diff))))
    .flatMap(({ drafts }) => drafts.map(({ soul }) => soul))
}

export function candidatesOf(step: Step): Candidate[] {
  const { request, trials, ballots } = step
  function sameness({ soul, reply }: DraftWritten): string {
    const calls = reply?.calls.map((call) => identityOf(call, toolsOf(request?.host), request?.workspace)) ?? []
    return JSON.stringify([flawOf(step, soul)?.reason, calls.length > 0 ? calls : reply?.text.trim()])
  }
  return Array.from(Map.groupBy(step.drafts, sameness).values(), (drafts) => {
    const isOwn = (soul: number | undefined): boolean => drafts.some((draft) => draft.soul === soul)
    const winner = drafts.find(({ soul }) => soul === winnerOf(step))
    const shown = winner ?? (drafts[0] as DraftWritten)
    const { reason = '', why: flaw = reason } = flawOf(step, shown.soul) ?? {}
    const isCompared = ballots.some(({ first, second }) => isOwn(first) || isOwn(second))
    const unjudged = ballots.length > 0 && !isCompared && !flaw
    return { drafts, shown, won: winner !== undefined, flaw, unjudged, trial: trials.find(({ soul }) => isOwn(soul)) }
  })
}
