// One step, laid out for the Monitor.
import type { BallotCast, Evidence, Failure, Reply, ToolCall, TrialRun } from '@trisoul/proto'
import { type Candidate, candidatesOf, droppedByTrial, type Ending, type Step } from '@trisoul/story'
import {
  argumentsOf,
  isEdit,
  meaningOf,
  newTextOf,
  subjectOf,
  type ToolTable,
  textIn,
  toolsOf,
} from '@trisoul/tool-calls'
import { diffOf } from '../trials/change.ts'
import { withoutCodes } from './printed.ts'

/** One tool call, as a person reads it. */
export interface Move {
  tool: string
  subject: string
  /** For an edit, a diff of its own text, without the file around it. */
  diff: string
  /** The command that follows an edit. */
  thenRun: string
  /** Its other arguments, one a line. */
  rest: string
}

export interface Deed {
  text: string
  moves: Move[]
}

export interface CandidateView extends Deed, Omit<Candidate, 'drafts' | 'shown'> {
  souls: number[]
  evidence: Evidence[]
}

export interface Loss {
  soul: number
  failure: Failure
  provider: string | undefined
}

export interface StepView extends Pick<Step, 'decision' | 'reason'> {
  ending: Ending
  candidates: CandidateView[]
  lost: Loss[]
  /** The souls that their trials kept from the vote. */
  dropped: number[]
  /** The trial of the workspace as it was. */
  unchanged: TrialRun | undefined
  ballots: BallotCast[]
  /** The other drafts' looks that ran with the winner's. */
  merged: (Move & { soul: number })[]
  /** What the host got, where that is no draft: a revision, or a plain call's reply. */
  given: Deed | undefined
}

/** What the step's own events do not say. */
export interface Extras {
  /** Whose model failed, by soul. */
  providers: Map<number, string | undefined>
  given?: Pick<Reply, 'text' | 'calls'>
}

function moveOf(call: ToolCall, table: ToolTable): Move {
  const args = argumentsOf(call)
  const { tool, command = '' } = meaningOf(call, table)
  const subject = subjectOf(call, table)
  const named = { tool: call.name, subject, diff: '', thenRun: '', rest: '' }
  if (isEdit(tool) && tool.does !== 'patch') {
    const before = tool.does === 'replace' ? textIn(args, tool.old) : ''
    const after = textIn(args, newTextOf(tool))
    const asLines = (text = ''): string => (text === '' || text.endsWith('\n') ? text : `${text}\n`)
    const diff = diffOf([{ path: subject, before: asLines(before), after: asLines(after) }])
    return { ...named, diff, thenRun: command }
  }
  const others = Object.entries(args).filter(([name, value]) => name !== tool.caption && value !== subject)
  const lines = others.map(([name, value]) => `${name}: ${typeof value === 'string' ? value : JSON.stringify(value)}`)
  return { ...named, rest: call.problem ? call.arguments : lines.join('\n') }
}

function deedOf(reply: Extras['given'], table: ToolTable): Deed {
  return { text: reply?.text.trim() ?? '', moves: (reply?.calls ?? []).map((call) => moveOf(call, table)) }
}

export function viewOf(step: Step, { providers, given }: Extras): StepView {
  const { request, drafts, lost, trials, ballots, decision, ending = 'abandoned', reason } = step
  const table = toolsOf(request?.host)
  const candidates = candidatesOf(step).map(({ drafts: twins, shown, ...facts }) => ({
    ...facts,
    ...deedOf(shown.reply, table),
    souls: twins.map(({ soul }) => soul),
    evidence: twins.flatMap(({ evidence }) => evidence.map((one) => ({ ...one, result: withoutCodes(one.result) }))),
  }))
  const merged = (decision?.merged ?? []).flatMap(({ call, index }) => {
    const draft = drafts.find((one) => one.call === call)
    const look = draft?.reply?.calls[index]
    return draft && look ? { soul: draft.soul, ...moveOf(look, table) } : []
  })
  return {
    ending,
    decision,
    reason,
    candidates,
    lost: lost.flatMap(({ soul, failure }) => (failure ? { soul, failure, provider: providers.get(soul) } : [])),
    dropped: droppedByTrial(step),
    unchanged: trials.find(({ soul }) => soul === undefined),
    ballots,
    merged,
    given: given && deedOf(given, table),
  }
}
