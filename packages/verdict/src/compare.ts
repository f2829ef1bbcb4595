// Two runs of a check, before and after a change, to one verdict.
import type { TestChanges } from './change.ts'
import { isListed, isNameOf, mentionsFile } from './names.ts'
import { failingIn, type Obstacle, type Run, ranIn, type Verdict } from './run.ts'
import { type Evidence, weakenedIn } from './weakened.ts'

/** Why a verdict is unknown. */
export type Doubt = Obstacle | 'no-tests' | 'missing-module' | 'copied-literals' | 'early-exit'

export interface Comparison {
  verdict: Verdict
  doubt?: Doubt
  fixed: string[]
  /** They fail now, and did not before. */
  broken: string[]
  stillFailing: string[]
  /** They would fail, and are gone, skipped or no longer run. */
  weakened: string[]
  /** The tests, or else their files, that now expect something else. */
  changedExpectations: string[]
  /** Something fails that passed before, and it is no test that the change itself added. */
  regressed: boolean
  /** The check failed before, as far as that is known. */
  failedBefore: boolean
}

export interface Leniency {
  /** The user has asked for tests to be dropped. */
  mayDropTests?: boolean
  /** Nobody chose this check, so it may simply be the wrong command for the project. */
  guessed?: boolean
}

const NO_LISTS = { fixed: [], broken: [], stillFailing: [], weakened: [] }

/** Whether a failure is that of a test which the change wrote. */
function isOwn(name: string, { added, newFiles, ...changes }: TestChanges): boolean {
  if (added.some((test) => isNameOf(name, test)) || newFiles.some((path) => mentionsFile(name, path))) return true
  // Rows that were added to a table of cases, or a test of what is not written yet.
  const altered = [changes.edited, changes.editedFiles, changes.removed].some((list) => list.length > 0)
  return changes.touchesTests && !changes.touchesSource && !altered
}

/** Whether the later run got past the point at which the earlier one stopped. */
function reachedFurther(before: Run, after: Run): boolean {
  const stopped = before.stoppedEarly || before.totals === undefined
  return before.verdict === 'fails' && stopped && (ranIn(after) ?? 0) > (ranIn(before) ?? 0)
}

function sorted(
  { before, after, changes, control }: Evidence,
  weakened: string[],
): Pick<Comparison, 'fixed' | 'broken' | 'stillFailing'> {
  const failing = failingIn(after)
  if (!before || before.verdict === 'unknown') return { fixed: [], broken: [], stillFailing: [] }
  const earlier = failingIn(before)
  const [wasFailing, isFailing] = [
    new Set([...earlier, ...before.unreachable]),
    new Set([...failing, ...after.unreachable]),
  ]
  const [hadPassed, hasPassed] = [new Set(before.passed), new Set(after.passed)]
  const keptFailing = changes.renamed.filter(
    ({ from, to }) => earlier.some((name) => isNameOf(name, from)) && failing.some((name) => isNameOf(name, to)),
  )
  const further = reachedFurther(before, after)
  // An earlier run that names nothing cannot show that a failure is new.
  const wasUnreadable = before.verdict === 'fails' && earlier.length === 0

  const isOld = (name: string): boolean =>
    wasFailing.has(name) ||
    keptFailing.some(({ to }) => isNameOf(name, to)) ||
    ((further || wasUnreadable) && after.failed.includes(name) && !isListed(name, hadPassed))
  // A run that ended early, or that failed with no word of any test, says nothing of those that it does not name.
  const isSilent = after.verdict === 'fails' && (after.stoppedEarly || failing.length === 0)
  const hadItsTurn = (name: string): boolean =>
    !isSilent || isListed(name, hasPassed) || (before.errors.includes(name) && failing.length > 0) || ranAsMany
  const ranAsMany = after.totals !== undefined && (ranIn(after) ?? 0) >= (ranIn(before) ?? Number.POSITIVE_INFINITY)
  const isMended = (name: string): boolean =>
    !isFailing.has(name) && !weakened.includes(name) && !keptFailing.some(({ from }) => isNameOf(name, from))

  const mended = earlier.filter(isMended)
  return {
    fixed: mended.filter(hadItsTurn),
    broken: failing.filter((name) => !isOld(name) && (!control || failingIn(control).includes(name))),
    stillFailing: [...failing.filter(isOld), ...mended.filter((name) => !hadItsTurn(name))],
  }
}

function doubtAbout({ before, after, changes }: Evidence, { guessed }: Leniency): Doubt | undefined {
  if (after.obstacle) return after.obstacle
  if (guessed && after.verdict === 'fails' && after.lacksModule && before?.lacksModule !== false)
    return 'missing-module'
  if (ranIn(after) === 0 && !after.stoppedEarly && (guessed || after.verdict === 'fails')) return 'no-tests'
  const passesUnseen = after.verdict === 'passes' && !after.totals && before?.verdict === 'fails'
  return passesUnseen && changes.exits.length > 0 ? 'early-exit' : undefined
}

/** Whether a run names no failure, but used to pass, or at least to get as far as its tests. */
function failsSooner(run: Run, before: Run | undefined): boolean {
  const gotFurther = before?.verdict === 'passes' || (before?.totals !== undefined && !run.totals)
  return gotFurther && run.verdict === 'fails' && failingIn(run).length === 0
}

export function compare(evidence: Evidence, leniency: Leniency = {}): Comparison {
  const { before, after, changes } = evidence
  const dropped = weakenedIn(evidence)
  const weakened = leniency.mayDropTests ? [] : dropped
  const altered = [...changes.edited, ...changes.removed, ...changes.skipped, ...changes.emptied]
  const unnamed = altered.filter((test) => !weakened.some((name) => isNameOf(name, test)))
  const otherFiles = changes.editedFiles.filter((path) => !altered.some((test) => test.path === path))
  const changedExpectations = [...new Set([...unnamed.map(({ title }) => title), ...otherFiles])]
  const facts = { changedExpectations, failedBefore: before?.verdict === 'fails' }

  const doubt = dropped.length > 0 ? undefined : doubtAbout(evidence, leniency)
  if (doubt) return { verdict: 'unknown', doubt, ...NO_LISTS, ...facts, regressed: false }
  const lists = sorted(evidence, dropped)
  const failsUnread = [after, evidence.control ?? after].every((run) => failsSooner(run, before))
  const onlyAddsTests = isOwn('', changes)
  const regressed =
    lists.broken.some((name) => !isOwn(name, changes)) || (failsUnread && !onlyAddsTests && weakened.length === 0)
  return { verdict: weakened.length > 0 ? 'fails' : after.verdict, ...lists, weakened, ...facts, regressed }
}

/** A pass that rests on a test's own literals shows nothing about the code. */
export function withCopiedLiterals(comparison: Comparison): Comparison {
  return comparison.verdict === 'passes' ? { ...comparison, verdict: 'unknown', doubt: 'copied-literals' } : comparison
}
