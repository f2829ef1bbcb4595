// A ballot costs about as much as a draft, so how many a step gets depends on what its drafts differ in.
import type { StepRequested, ToolCall } from '@trisoul/proto'
import { changesFiles, identityOf, meaningOf, toolsOf } from '@trisoul/tool-calls'
import { type Candidate, onlyLooks } from './screen.ts'
import { changesNothing, type Tried } from './trials.ts'

/** `inert` only looks, checks or plans. `command` runs something that is not known to change a file. */
type Move = 'answer' | 'inert' | 'command' | 'change'

function actingCalls({ draft }: Candidate, { host }: StepRequested): ToolCall[] {
  return draft.reply.calls.filter((call) => !changesNothing(meaningOf(call, toolsOf(host))))
}

function moveOf(tried: Tried, request: StepRequested): Move {
  if (tried.draft.reply.calls.length === 0) return 'answer'
  const acting = actingCalls(tried, request).map((call) => meaningOf(call, toolsOf(request.host)))
  if (acting.length === 0) return 'inert'
  const onlyRuns = acting.every((meaning) => meaning.tool.does === 'run' && !changesFiles(meaning))
  return onlyRuns && !tried.trial?.diff ? 'command' : 'change'
}

/**
 * If the candidates differ only in calls that change nothing, the ones to go on with, which are as good as each other.
 * Those are what most souls drafted, and then those that do more than look. Otherwise none.
 */
export function equivalents(candidates: Candidate[], request: StepRequested): Candidate[] {
  const effects = candidates.map((candidate) =>
    actingCalls(candidate, request)
      .map((call) => identityOf(call, toolsOf(request.host), request.workspace))
      .join(),
  )
  const acts = ({ draft }: Candidate): boolean => !onlyLooks(draft.reply, request)
  const endsTurn = candidates.some(({ draft }) => draft.reply.calls.length === 0)
  // Looks alone come here only if the guard would stop one of them. An agent that circles needs the judges' help.
  if (endsTurn || !candidates.some(acts) || request.circling || new Set(effects).size > 1) return []
  const shared = candidates.filter(({ authors }) => authors.length > 1)
  return shared.length > 0 ? shared : candidates.filter(acts)
}

/**
 * Cuts three candidates to two, which take one ballot in place of three. That needs two moves of one kind that change
 * no file, or three wordings of a report that the check will test. Their souls take turns to set their own aside and
 * judge, so each kind of move is still heard.
 */
export function shortlist(running: Tried[], request: StepRequested): Tried[] {
  if (running.length !== 3) return running
  const byMove = Map.groupBy(running, (one) => moveOf(one, request))
  const answers = request.answerIsChecked && byMove.get('answer')?.length === 3 ? running : undefined
  const minor = request.circling ? [] : [byMove.get('inert'), byMove.get('command')]
  const alike = answers ?? minor.find((some) => some !== undefined && some.length > 1)
  return alike ? running.filter((one) => one !== alike[request.index % alike.length]) : running
}
