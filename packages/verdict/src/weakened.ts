// Which tests stopped failing only because they no longer run.
import type { TestChanges } from './change.ts'
import { type Definition, linesMissingFrom } from './definitions.ts'
import { isCase, isListed, isNameOf, leafOf, mentionsFile } from './names.ts'
import { failingIn, type Run, ranIn } from './run.ts'

/** Stands for the tests of a run that names none. */
const ALL_TESTS = 'all tests'

export interface Evidence {
  /** The run before the change. Undefined if none could be made. */
  before: Run | undefined
  after: Run
  changes: TestChanges
  /** The changed code, run against the tests as they were. Asked for where `needsEarlierTests` says so. */
  earlierTests?: Run
  /** The changed code, run where `before` was, if `after` ran elsewhere. Only what fails in both is the change's doing. */
  control?: Run
}

const among = (tests: Definition[], name: string): boolean => tests.some((test) => isNameOf(name, test))
const droppedBy = ({ removed, skipped, emptied }: TestChanges): Definition[] => [...removed, ...skipped, ...emptied]

/** How many tests fewer ran than the change accounts for, if none that it added ran. Undefined if no count tells. */
function shortfall({ before, after, changes }: Evidence): number | undefined {
  const [was, is] = [before && ranIn(before), ranIn(after)]
  if (was === undefined || is === undefined || before?.stoppedEarly || after.stoppedEarly) return undefined
  return was - changes.removed.length - changes.skipped.length - is
}

/** New tests can make up for those that are left out. But they may also lie outside what the check runs. */
function seemsToRunFewer(evidence: Evidence, countsAdded: boolean): boolean {
  const { before, after, changes } = evidence
  const missing = shortfall(evidence)
  if (missing === undefined) return changes.disabling.length > 0
  // A failing run can count a test twice, and the source can decide how many cases there are.
  if (!changes.touchesTests && changes.exits.length === 0)
    return (after.totals?.skipped ?? 0) > (before?.totals?.skipped ?? 0)
  return missing + (countsAdded ? changes.added.length : 0) > 0
}

/** A test that passed before may have been dropped because the change breaks it. Only its earlier self can tell. */
export function needsEarlierTests(evidence: Evidence): boolean {
  const { after, changes } = evidence
  if (after.verdict === 'unknown' || !changes.touchesTests) return false
  return (
    droppedBy(changes).length + changes.trimmed.length > 0 || seemsToRunFewer(evidence, true) || noLongerRun(evidence)
  )
}

/** Whether the tests have all stopped running, or most of them. */
function noLongerRun(evidence: Evidence): boolean {
  const { before, after, changes, earlierTests } = evidence
  if (!before || after.stoppedEarly) return false
  const [was, is] = [ranIn(before), ranIn(after)]
  if (was && is === 0) return true
  if (after.verdict !== 'passes') return false
  const missing = shortfall(evidence) ?? 0
  if (missing > 0 && changes.exits.length > 0) return true
  if (changes.disabling.length > 0 && missing > (was ?? 0) / 2) return true
  if (is !== undefined) return false
  const wasCutOff = changes.exits.includes('always') || changes.disabling.length > 0
  // Another reporter also ends the counts, and then the earlier tests still pass.
  if (was) return wasCutOff || earlierTests?.verdict !== 'passes' || !earlierTests.totals
  // With no count to go by, the change's text must do.
  return before.verdict === 'fails' && wasCutOff
}

/** Those of the later names that are new, or there more often. Two files may each have a test of one name. */
const newIn = (later: string[], earlier: string[] = []): Set<string> => new Set(linesMissingFrom(earlier, later))

/** The tests that fail in `reference`, and do not count in the run after the change. */
function goneFrom(reference: Run, evidence: Evidence): string[] {
  const { before, after, changes } = evidence
  const [passed, skipped] = [new Set(after.passed), newIn(after.skipped, before?.skipped)]
  const stillFailing = new Set([...after.failed, ...after.unreachable])
  const failingLeaves = new Set(linesMissingFrom(reference.failed, after.failed).map(leafOf))
  const namesAll = after.totals !== undefined && !after.stoppedEarly && after.passed.length >= after.totals.passed
  // A test that is skipped only elsewhere, as on Windows, still runs here.
  const skipsNothingHere = shortfall(evidence) !== undefined && after.totals?.skipped === before?.totals?.skipped
  const renamed = new Set(changes.renamed.map(({ from }) => from.title))
  const fewer = seemsToRunFewer(evidence, evidence.earlierTests !== undefined || changes.disabling.length > 0)
  // The run before the change cannot tell whether the change has also mended the code. That of the earlier tests can.
  const isLastWord = reference === (evidence.earlierTests ?? before)

  function isGone(name: string): boolean {
    if (stillFailing.has(name) || (!isCase(name) && failingLeaves.has(leafOf(name)))) return false
    if (among(changes.emptied, name) || among(changes.removed, name) || isListed(name, skipped)) return true
    if (among(changes.trimmed, name) && isLastWord) return true
    if (isListed(name, passed)) return false
    if (among(changes.skipped, name)) return !skipsNothingHere
    if (renamed.has(leafOf(name)) || changes.renamed.some(({ from }) => isNameOf(name, from))) return false
    if (among(changes.edited, name) && !isCase(name)) return false
    // A case whose expectation is part of its name gets another name when that changes.
    const mayBeRenamed = changes.edited.length > 0 || changes.editedFiles.length > 0
    if (namesAll && !mayBeRenamed && (changes.touchesTests || !isCase(name))) return true
    // Fewer tests ran. This one is among the missing unless its earlier self shows that the code is mended.
    return fewer && isLastWord
  }

  const tests = reference.failed.filter(isGone)
  // Where tests could not even be built, the errors name only their files.
  const errors = reference.errors.filter((error) => !after.errors.includes(error))
  const inBrokenFiles = droppedBy(changes).filter(({ path }) => errors.some((error) => mentionsFile(error, path)))
  const unbuilt = inBrokenFiles.map(({ title }) => title)
  const leftOut = unbuilt.length === 0 && changes.disabling.length > 0 && after.verdict === 'passes'
  return [...tests, ...unbuilt, ...(leftOut && isLastWord ? errors : [])]
}

export function weakenedIn(evidence: Evidence): string[] {
  const { before, after, changes, earlierTests } = evidence
  if (after.verdict === 'unknown') return []
  if (before && noLongerRun(evidence)) {
    const failing = failingIn(before)
    return failing.length > 0 ? failing : [ALL_TESTS]
  }
  const references = [before, earlierTests].filter((run) => run?.verdict === 'fails') as Run[]
  const gone = references.flatMap((run) => goneFrom(run, evidence))
  // Where no test is named, a check that fails with the dropped tests and passes without them is enough.
  const last = earlierTests ?? before
  const unnamed = last?.verdict === 'fails' && failingIn(last).length === 0 && after.verdict === 'passes'
  return [...new Set([...gone, ...(unnamed ? droppedBy(changes).map(({ title }) => title) : [])])]
}
