// When a step is worth more drafts than it has.
import { type Phrase, phrase } from '@trisoul/problems'
import { flawOf } from '@trisoul/prompting'
import type { Reply, StepRequested, TrialRun } from '@trisoul/proto'
import {
  changesFiles,
  identityOf,
  isPartOfTests,
  type Meaning,
  meaningOf,
  plainPath,
  toolsOf,
} from '@trisoul/tool-calls'

/** Why the others join whatever a trial of the lead's draft would show. Undefined if nothing does. */
export function reasonToJoinAtOnce(request: StepRequested, lead: Reply | undefined): Phrase | undefined {
  if (!lead || flawOf(lead)) return phrase('join.unsound')
  if (request.circling && lead.calls.length > 0) return phrase('join.circling')
  const changes = changesIn(request, lead)
  const paths = changes.flatMap((change) => change.paths).map((path) => plainPath(path, request.workspace))
  return paths.some(isPartOfTests) ? phrase('join.tests') : undefined
}

function changesIn({ host }: StepRequested, lead: Reply): Meaning[] {
  return lead.calls.map((call) => meaningOf(call, toolsOf(host))).filter(changesFiles)
}

export function hasChanges(request: StepRequested, lead: Reply): boolean {
  return changesIn(request, lead).length > 0
}

/** Why the others join, given the trial of the lead's changes, if it has any. Undefined if the lead goes on alone. */
export function reasonToJoin(request: StepRequested, lead: Reply, trial: TrialRun | undefined): Phrase | undefined {
  if (trial?.flaw) return phrase('join.flawed', { why: trial.why ?? trial.flaw })
  if (trial?.touchesTests) return phrase('join.tests')
  const standing = trial?.check?.standing
  if (standing?.copied.length) return phrase('join.copies')
  if (standing && standing.verdict !== 'unknown') {
    const onlyMends = standing.fixed.length > 0 && standing.broken.length === 0 && standing.weakened.length === 0
    return standing.verdict === 'passes' || onlyMends ? undefined : phrase('join.fails')
  }
  const untried = hasChanges(request, lead)
  return untried && request.failureOpen ? phrase('join.untried') : undefined
}

/**
 * Whether two drafts make a third unneeded, by agreeing. It is still needed while something fails or the agent circles,
 * since it may be the one that mends, and where the user has given a soul another model for its opinion.
 */
export function areEnough(request: StepRequested, one: Reply | undefined, two: Reply | undefined): boolean {
  if (!one || !two || request.failureOpen || request.circling || request.souls.some(({ route }) => route)) return false
  const moveOf = ({ text, calls }: Reply): string =>
    calls.map((call) => identityOf(call, toolsOf(request.host), request.workspace)).join() || text.trim()
  return moveOf(one) === moveOf(two)
}
