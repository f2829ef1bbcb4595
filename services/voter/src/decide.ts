import type { BallotCast, DraftFailed, Failure, LookFact, StepDecided, StepRequested, TrialRun } from '@trisoul/proto'
import { changesFiles, meaningOf, toolsOf } from '@trisoul/tool-calls'
import { type Pairing, pairings } from './ballot.ts'
import { callsToAdd } from './merge.ts'
import { deadEnd } from './prompts.ts'
import { candidatesOf, type Draft, onlyLooks, screen } from './screen.ts'
import { equivalents, shortlist } from './stakes.ts'
import { tally } from './tally.ts'
import { helps, inTheRunning, type Tried, triableIn, withTwinsJoined } from './trials.ts'

/** Raise it whenever the same drafts, trials and ballots could decide a step in another way. */
export const RULES = 4

export interface Step {
  request: StepRequested
  written: Draft[]
  failed: DraftFailed[]
}

/** What a step's judges are shown. */
export interface Hearing {
  candidates: Tried[]
  /** The trial of the workspace as it is. */
  unchanged: TrialRun | undefined
}

/** Gets the facts that a decision rests on: from the gateway when a step is decided, and from the log in a replay. */
export interface Clerk {
  vet(drafts: Draft[]): Promise<LookFact[]>
  /** With no draft, tries the workspace as it is. */
  trial(draft?: Draft): Promise<TrialRun | undefined>
  ballots(pairings: Pairing[], hearing: Hearing): Promise<BallotCast[]>
}

export type Decision = Partial<StepDecided> & Pick<StepDecided, 'basis'>

const goesOn = ({ soul, call, evidence }: Draft): Partial<StepDecided> => ({ winner: soul, call, evidence })

/** An overflow comes first, because the host can recover from it by compacting. */
function tellingFailure(failed: DraftFailed[]): Failure | undefined {
  const failures = failed.map((draft) => draft.failure)
  return failures.find((failure) => failure?.code === 'CONTEXT_WINDOW_EXCEEDED') ?? failures[0]
}

/** Of drafts that are as good as each other, one on the conversation's own route, where its signatures hold. */
function handiest(drafts: Draft[], { souls }: StepRequested): Draft {
  return drafts.find(({ soul }) => !souls[soul]?.route) ?? (drafts[0] as Draft)
}

/** Settles a step on which the sound drafts do not conflict. Undefined if they do. */
async function withoutContest(sound: Draft[], request: StepRequested, clerk: Clerk): Promise<Decision | undefined> {
  const base = handiest(sound, request)
  if (sound.length === 1) return { ...goesOn(base), basis: 'only' }
  const looking = sound.every(({ reply }) => onlyLooks(reply, request))
  const agreed = { ...goesOn(base), evidence: looking ? sound.flatMap((draft) => draft.evidence) : base.evidence }
  const candidates = candidatesOf(sound, request)
  if (candidates.length === 1) return { ...agreed, basis: 'agreement' }
  const equal = equivalents(candidates, request).map(({ draft }) => draft)
  if (equal.length > 0) return { ...goesOn(handiest(equal, request)), basis: 'equivalent' }
  if (!looking) return undefined
  const looks = await clerk.vet(sound)
  if (looks.length === 0 || looks.some(({ allowed }) => !allowed)) return undefined
  return { ...agreed, basis: 'merged', merged: callsToAdd(base, sound, looks, request) }
}

async function tryAll(sound: Draft[], request: StepRequested, clerk: Clerk): Promise<Hearing> {
  const candidates = candidatesOf(sound, request)
  const table = toolsOf(request.host)
  // Any command may change files, so where one draft is known to, they all get their trial.
  const changes = sound.some(({ reply }) => reply.calls.some((call) => changesFiles(meaningOf(call, table))))
  const triable = changes ? candidates.filter(({ draft }) => triableIn(draft.reply.calls, table)) : []
  const [unchanged, ...trials] = await Promise.all([
    triable.length > 0 ? clerk.trial() : undefined,
    ...candidates.map((candidate) => (triable.includes(candidate) ? clerk.trial(candidate.draft) : undefined)),
  ])
  return { unchanged, candidates: candidates.map((candidate, at) => ({ ...candidate, trial: trials[at] })) }
}

/** A judge that knows nothing must do no harm, so it takes every ballot, in both orders, to beat a proven candidate. */
function isBeaten({ draft }: Tried, ballots: BallotCast[]): boolean {
  const cast = ballots.filter(({ pick }) => pick !== undefined)
  return new Set(cast.map(({ first }) => first)).size === 2 && cast.every(({ pick }) => pick !== draft.soul)
}

/** What the losers tried and how it failed, if no change did any good. */
function deadEndsIn(tried: Tried[], winner: number): string[] {
  if (tried.some((one) => helps(one) || one.trial?.check?.passed)) return []
  const losers = tried.filter(({ draft }) => draft.soul !== winner)
  return losers.flatMap(({ trial }) =>
    trial?.diff && trial.check?.standing?.verdict === 'fails' ? deadEnd(trial.diff, trial.check) : [],
  )
}

/** Settles a step among drafts that conflict: by their trials if those tell them apart, and else by ballots. */
async function contest({ request, written }: Step, sound: Draft[], clerk: Clerk): Promise<Decision> {
  const { candidates, unchanged } = await tryAll(sound, request, clerk)
  const flaws = candidates.flatMap(({ authors, trial }) =>
    trial?.flaw ? authors.map((soul) => ({ soul, reason: trial.flaw, why: trial.why })) : [],
  )
  const unflawed = sound.filter((draft) => !flaws.some(({ soul }) => soul === draft.soul))
  if (unflawed.length === 0) return { ...goesOn(handiest(sound, request)), basis: 'least-flawed', flaws }
  const uncontested = flaws.length > 0 ? await withoutContest(unflawed, request, clerk) : undefined
  if (uncontested) return { ...uncontested, flaws }

  const table = toolsOf(request.host)
  const applicable = candidates.filter(({ trial }) => !trial?.flaw)
  const standing = withTwinsJoined(applicable, table)
  const { candidates: left, proven } = inTheRunning(standing, table)
  const running = shortlist(left, request)
  const [first] = running as [Tried]
  if (running.length === 1)
    return { ...goesOn(first.draft), basis: standing.length === 1 ? 'agreement' : 'trial', flaws }

  const judges = written.map(({ soul }) => soul)
  const pairs = pairings(running, judges, request.index, proven !== undefined)
  const ballots = await clerk.ballots(pairs, { candidates: running, unchanged })
  const authors = running.map((candidate) => candidate.authors)
  const result = tally(authors, ballots, request.index)
  if (proven && result.winner !== proven.draft.soul && !isBeaten(proven, ballots))
    return { ...goesOn(proven.draft), basis: 'trial', votes: result.votes, flaws }
  const winner = sound.find(({ soul }) => soul === result.winner) as Draft
  return { ...goesOn(winner), ...result, flaws, deadEnds: deadEndsIn(standing, winner.soul) }
}

/** Settles a step by the cheapest thing that can: screening, agreement, merging, trials, and last of all ballots. */
export async function decide(step: Step, clerk: Clerk): Promise<Decision> {
  const { flaws, sound, leastFlawed } = screen(step.written)
  if (sound.length === 0) {
    if (leastFlawed) return { ...goesOn(leastFlawed), basis: 'least-flawed', flaws }
    return { basis: 'failure', failure: tellingFailure(step.failed) }
  }
  const decision = (await withoutContest(sound, step.request, clerk)) ?? (await contest(step, sound, clerk))
  return { ...decision, flaws: [...flaws, ...(decision.flaws ?? [])] }
}
