// Two runs of a check, before and after a change, to one verdict.
import type { TestChanges } from './change.ts'
import { fileIn, isListed, isNameOf, leafOf, mentionsFile } from './names.ts'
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
  /** The user chose it, and it may do more than run tests. */
  named?: boolean
}

const NO_LISTS = { fixed: [], broken: [], stillFailing: [], weakened: [] }

/** Whether a failure is that of a test which the change wrote, or of a row that it added to a table of cases. */
function isOwn(name: string, { added, newFiles, onlyAddsTests }: TestChanges): boolean {
  return (
    onlyAddsTests || added.some((test) => isNameOf(name, test)) || newFiles.some((path) => mentionsFile(name, path))
  )
}

/** Tells the tests that the earlier run did not get to, so that nobody knows how they stood. */
function unreachedIn(before: Run, after: Run): (name: string) => boolean {
  if (before.verdict !== 'fails') return () => false
  if (failingIn(before).length === 0) return () => true
  const stopped = before.stoppedEarly || before.totals === undefined
  if (!stopped || (ranIn(after) ?? 0) <= (ranIn(before) ?? 0)) return () => false
  const unloaded = new Set(before.errors.map(fileIn))
  const ranOtherFiles = Boolean(before.totals?.passed) && unloaded.size > 0 && !unloaded.has(undefined)
  return (name) => !ranOtherFiles || unloaded.has(fileIn(name))
}

/** The later names of the failures that only have another name, by their earlier ones. */
function renamedFailures(gone: string[], fresh: string[], { renamed, touchesTests }: TestChanges): Map<string, string> {
  const titles = new Map(renamed.map(({ from, to }) => [from.title, to.title]))
  const byLeaf = Map.groupBy(touchesTests ? fresh : [], leafOf)
  const pairs = gone.map((name) => [name, byLeaf.get(titles.get(leafOf(name)) ?? leafOf(name))?.shift()])
  return new Map(pairs.filter((pair): pair is [string, string] => pair[1] !== undefined))
}

function sorted(evidence: Evidence, dropped: string[]): Pick<Comparison, 'fixed' | 'broken' | 'stillFailing'> {
  const { before, after, changes, control = after } = evidence
  if (!before || before.verdict === 'unknown') return { fixed: [], broken: [], stillFailing: [] }
  const [earlier, failing] = [failingIn(before), failingIn(after)]
  const wasFailing = new Set([...earlier, ...before.unreachable])
  const accountedFor = new Set([...failing, ...after.unreachable, ...dropped])
  const gone = earlier.filter((name) => !accountedFor.has(name))
  const fresh = failing.filter((name) => !wasFailing.has(name))
  const renamed = renamedFailures(gone, fresh, changes)
  const old = wasFailing.union(new Set(renamed.values()))

  const [hadPassed, hasPassed] = [new Set(before.passed), new Set(after.passed)]
  const [tests, errors, confirmed] = [new Set(after.failed), new Set(before.errors), new Set(failingIn(control))]
  const wasUnreached = unreachedIn(before, after)
  const isOfUnknownAge = (name: string): boolean => tests.has(name) && wasUnreached(name) && !isListed(name, hadPassed)
  // A run that ended early, or that failed with no word of any test, says nothing of those that it does not name.
  const isSilent = after.verdict === 'fails' && (after.stoppedEarly || failing.length === 0)
  const ranAsMany = (ranIn(after) ?? -1) >= (ranIn(before) ?? Number.POSITIVE_INFINITY)
  const hadItsTurn = (name: string): boolean =>
    !isSilent || ranAsMany || isListed(name, hasPassed) || (errors.has(name) && failing.length > 0)

  const mended = gone.filter((name) => !renamed.has(name))
  return {
    fixed: mended.filter(hadItsTurn),
    broken: fresh.filter((name) => !old.has(name) && confirmed.has(name) && !isOfUnknownAge(name)),
    stillFailing: [...failing.filter((name) => old.has(name)), ...mended.filter((name) => !hadItsTurn(name))],
  }
}

function doubtAbout({ before, after, changes }: Evidence, { guessed, named }: Leniency): Doubt | undefined {
  if (after.obstacle) return after.obstacle
  if (guessed && after.verdict === 'fails' && after.lacksModule && before?.lacksModule !== false)
    return 'missing-module'
  if (ranIn(after) === 0 && !after.stoppedEarly && (!named || after.verdict === 'fails')) return 'no-tests'
  const passesUnseen = after.verdict === 'passes' && !after.totals && before?.verdict === 'fails'
  return passesUnseen && changes.exits.length > 0 ? 'early-exit' : undefined
}

/** Whether a run names no failure, but used to pass, or at least to get as far as its tests. */
function failsSooner(run: Run, before: Run | undefined): boolean {
  const gotFurther = before?.verdict === 'passes' || (before?.totals !== undefined && !run.totals)
  return gotFurther && run.verdict === 'fails' && failingIn(run).length === 0
}

/** A check that could be run before the change, and now hangs or lacks a program, was broken by it. */
function isStopped({ before, after, control = after }: Evidence): boolean {
  const isOwnDoing = after.obstacle === 'timeout' || after.obstacle === 'missing-program'
  return isOwnDoing && control.obstacle === after.obstacle && before !== undefined && before.verdict !== 'unknown'
}

/** A test that gained lines and then passed may have had its failure swallowed, so it is listed too. */
function changedIn(changes: TestChanges, fixed: string[], weakened: string[]): string[] {
  const fixedLeaves = new Set(fixed.map(leafOf))
  const extended = changes.extended.filter(({ title }) => fixedLeaves.has(title))
  const altered = [...changes.edited, ...changes.removed, ...changes.skipped, ...changes.emptied, ...extended]
  const [named, paths] = [new Set(weakened.map(leafOf)), new Set(altered.map(({ path }) => path))]
  const titles = altered.map(({ title }) => title).filter((title) => !named.has(title))
  return [...new Set([...titles, ...changes.editedFiles.filter((path) => !paths.has(path))])]
}

export function compare(evidence: Evidence, leniency: Leniency = {}): Comparison {
  const { before, after, changes, control = after } = evidence
  const dropped = weakenedIn(evidence)
  const weakened = leniency.mayDropTests ? [] : dropped
  const doubt = dropped.length > 0 ? undefined : doubtAbout(evidence, leniency)
  const lists = doubt ? NO_LISTS : { ...sorted(evidence, dropped), weakened }
  const facts = {
    ...lists,
    changedExpectations: changedIn(changes, lists.fixed, weakened),
    failedBefore: before?.verdict === 'fails',
  }
  if (doubt) return { ...facts, verdict: 'unknown', doubt, regressed: isStopped(evidence) }
  const failsUnread = [after, control].every((run) => failsSooner(run, before)) && dropped.length === 0
  const regressed = lists.broken.some((name) => !isOwn(name, changes)) || (failsUnread && !changes.onlyAddsTests)
  return { ...facts, verdict: weakened.length > 0 ? 'fails' : after.verdict, regressed }
}

/** A pass that rests on a test's own literals shows nothing about the code. */
export function withCopiedLiterals(comparison: Comparison): Comparison {
  return comparison.verdict === 'passes' ? { ...comparison, verdict: 'unknown', doubt: 'copied-literals' } : comparison
}
