// In adaptive mode, when a step is worth more than the lead's draft.
import { flawOf } from '@trisoul/prompting'
import type { Reply, StepRequested, TrialRun } from '@trisoul/proto'
import { changesFiles, isPartOfTests, type Meaning, meaningOf, plainPath, toolsOf } from '@trisoul/tool-calls'

/** Why the others join whatever a trial of the lead's draft would show. Undefined if nothing does. */
export function reasonToJoinAtOnce(request: StepRequested, lead: Reply | undefined): string | undefined {
  if (!lead || flawOf(lead)) return 'the lead has no sound draft'
  if (request.circling && lead.calls.length > 0) return 'the lead is going in circles'
  const changes = changesIn(request, lead)
  const paths = changes.flatMap((change) => change.paths).map((path) => plainPath(path, request.workspace))
  return paths.some(isPartOfTests) ? 'a change to tests' : undefined
}

function changesIn({ host }: StepRequested, lead: Reply): Meaning[] {
  return lead.calls.map((call) => meaningOf(call, toolsOf(host))).filter(changesFiles)
}

export function hasChanges(request: StepRequested, lead: Reply): boolean {
  return changesIn(request, lead).length > 0
}

/** Why the others join, given the trial of the lead's changes, if it has any. Undefined if the lead goes on alone. */
export function reasonToJoin(request: StepRequested, lead: Reply, trial: TrialRun | undefined): string | undefined {
  if (trial?.flaw) return `the lead's draft ${trial.flaw}`
  if (trial?.touchesTests) return 'a change to tests'
  const standing = trial?.check?.standing
  if (standing?.copied.length) return "a change that copies a test's values"
  if (standing && standing.verdict !== 'unknown') {
    const onlyMends = standing.fixed.length > 0 && standing.broken.length === 0 && standing.weakened.length === 0
    return standing.verdict === 'passes' || onlyMends ? undefined : "the lead's change fails its trial"
  }
  const untried = hasChanges(request, lead)
  return untried && request.failureOpen ? 'a change that cannot be tried, while a failure is open' : undefined
}
