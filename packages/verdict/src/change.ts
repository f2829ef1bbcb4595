// What a change does to the tests, as far as its text shows. Whether that matters is for the runs to say.
import { buildsOrTests, configuresTests, isPartOfTests, scriptsRunBy } from '@trisoul/tool-calls'
import { type Definition, linesIn, linesMissingFrom, MAX_LINE_CHARS, testsDefinedIn } from './definitions.ts'

/** One file of a change. A side is undefined where there is no such file. */
export interface FileChange {
  /** Relative to the workspace, with forward slashes. */
  path: string
  before: string | undefined
  after: string | undefined
}

export interface TestChanges {
  added: Definition[]
  /** Gone, and not found again under another name or in another file. */
  removed: Definition[]
  renamed: { from: Definition; to: Definition }[]
  /** Newly marked to be skipped. */
  skipped: Definition[]
  /** They still run, but no longer assert anything. */
  emptied: Definition[]
  /** Some of their lines were replaced or removed. */
  edited: Definition[]
  /** The files of tests and their data in which other lines were replaced or removed. */
  editedFiles: string[]
  /** The files of tests that are new. */
  newFiles: string[]
  /** The files that now run fewer tests, or hide their failure, by the look of them. */
  disabling: string[]
  /** The source files that newly end the process with success. `always` is for those that do so as they load. */
  exiting: { path: string; always: boolean }[]
  touchesTests: boolean
  touchesSource: boolean
}

/** Two tests that share this much of their words are one test under two names. */
const SAME_TEST = 0.6
/** Past this many pairs, tests are matched by their titles and their exact text alone. */
const MAX_PAIRS = 250_000

const SKIP =
  /^(?:await )?(?:x(?:it|test|describe|specify)\b|\w+(?:\.\w+)*\.(?:skip|todo|fails|failing|skipIf)\b)|\b(?:skip|todo): *(?!false)|\bmark\.(?:skip|xfail)|^@(?:unittest\.)?(?:skip|expectedFailure)|\b(?:pytest|self|this|t|b|ctx)\.(?:skip|xfail|skipTest|Skip|Skipf|SkipNow)\(|#\[(?:ignore|should_panic|cfg\((?:any\(\)|false|FALSE)\))|@(?:[\w.]+\.)?(?:Ignore|Disabled)\b|\bassume(?:True|False)\(|\bGTEST_SKIP\b/
const ASSERTION = /assert|expect|should|require\.|verify|raises|throws|\bfail\(|\bt\.(?:Error|Fatal|Fail)|panic!|check/i
const ALWAYS_TRUE = /^\W*(?:assert\w*|expect)\W*(?:ok\W*)?(?:true|1)\b\W*(?:to\w+\W*(?:true|1)?\W*)?$/i
const LEAVES_OUT =
  /\|\| *(?:true|:|exit 0)|(?:^|[;&] *)exit 0|--(?:deselect|ignore|exclude|passWithNoTests|no-run|co\b|collect-only)|(?:^| |["'=])-[km] |collect_ignore|modifyitems|norecursedirs|\bexcludes?\b|IgnorePatterns|skipTests|test\.skip|testFailureIgnore|ignoreFailures|<skip>true|\b(?:test|autotests|harness|enabled) *= *false/i
const LEAVES_FILE_OUT = /^\/\/ ?(?:go:|\+)build |^#!\[cfg\(|^\w+\.only\(|^(?:pytestmark|__test__) ?=/
const SUCCESSFUL_EXIT = /(?:^|[\s.:;(={])(?:_?exit|Exit|reallyExit|halt|SystemExit)\( *0? *\)|^exit 0\b/

const count = (lines: string[], pattern: RegExp): number =>
  lines.filter((line) => line.length <= MAX_LINE_CHARS && pattern.test(line)).length
const assertionsIn = (lines: string[]): number => count(lines, ASSERTION) - count(lines, ALWAYS_TRUE)
const wordsOf = (lines: string[]): Set<string> => new Set(lines.join(' ').match(/[\p{L}\p{N}_]+/gu))

/** Whether a file is a test, configures the tests, or is the script that `check` runs. */
export function isPartOfCheck(path: string, check: string): boolean {
  return isPartOfTests(path) || scriptsRunBy(check).some((script) => `/${path}`.endsWith(`/${script}`))
}

function assertsNothingNow(before: Definition, after: Definition): boolean {
  const returnsAtOnce = ({ body }: Definition): boolean =>
    /^(?:if \(?true\)? \{? ?)?return\b[\s;}]*$/i.test(body[0] ?? '')
  if (returnsAtOnce(after) && !returnsAtOnce(before)) return true
  // A test of one line has no body. Otherwise its name is left out, since that may say "should".
  const asserting = ({ body, lines, title }: Definition): number =>
    assertionsIn(body.length > 0 ? body : lines.map((line) => line.replace(title, '')))
  return asserting(before) > 0 && asserting(after) === 0
}

/** Takes each test out of `pool` that has the same key as one of `tests`. Returns the tests that are left. */
function pairBy(
  keyOf: (test: Definition) => string,
  tests: Definition[],
  pool: Set<Definition>,
  pairs: Map<Definition, Definition>,
): Definition[] {
  const byKey = Map.groupBy(pool, keyOf)
  return tests.filter((test) => {
    const match = byKey.get(keyOf(test))?.shift()
    if (match && pool.delete(match)) pairs.set(test, match)
    return !match
  })
}

/** Each earlier test with the later one that it became. Several may have been joined into one. */
function paired(before: Definition[], after: Definition[]): Map<Definition, Definition> {
  const pairs = new Map<Definition, Definition>()
  const pool = new Set(after)
  let left = pairBy(({ path, lines }) => `${path}\n${lines.join('\n')}`, before, pool, pairs)
  const changed = [...pool].map((test) => ({ test, words: wordsOf(test.lines) }))
  left = pairBy(({ path, title }) => `${path}\n${title}`, left, pool, pairs)
  left = pairBy(({ title }) => title, left, pool, pairs)
  left = pairBy(({ body, lines }) => (body.length > 0 ? body : lines).join('\n'), left, pool, pairs)
  if (left.length * changed.length > MAX_PAIRS) return pairs

  const isNew = new Set(pool)
  for (const test of left) {
    const words = wordsOf(test.body.length > 0 ? test.body : test.lines)
    const shared = changed.map((later) => ({ ...later, share: words.intersection(later.words).size / words.size }))
    // A test that was there before is much like its neighbours, so it must have taken in all of the other.
    const heirs = shared.filter(({ test: later, share }) => share >= (isNew.has(later) ? SAME_TEST : 1))
    const heir = heirs.toSorted((a, b) => b.share - a.share)[0]
    if (heir) pairs.set(test, heir.test)
  }
  return pairs
}

/** What a line of a Makefile or of a package's scripts runs. */
const commandIn = (line: string): string => /^"[^"]+": *"(.*)",?$/.exec(line)?.[1] ?? line.replace(/^[@-]+/, '')

function disables({ path, before, after }: FileChange, rest: { before: string[]; after: string[] }): boolean {
  const [was, is] = [linesIn(before ?? ''), linesIn(after ?? '')].map((lines) => lines.map((line) => line.trim()))
  const added = linesMissingFrom(was ?? [], is ?? [])
  if (!configuresTests(path)) {
    const lostAssertions = before !== undefined && assertionsIn(rest.before) > 0 && assertionsIn(rest.after) === 0
    const skips = count(rest.after, SKIP) > count(rest.before, SKIP)
    return lostAssertions || (before !== undefined && (skips || count(added, LEAVES_FILE_OUT) > 0))
  }
  const checking = (lines: string[]): number => lines.filter((line) => buildsOrTests(commandIn(line))).length
  const removed = linesMissingFrom(is ?? [], was ?? [])
  const doesNothing = (line: string): boolean => /^(?:true|:|echo\b.*)$/.test(commandIn(line))
  const isReplacedByNothing = removed.length > 0 && added.length > 0 && added.every(doesNothing)
  return (
    count(added, LEAVES_OUT) > count(removed, LEAVES_OUT) || checking(removed) > checking(added) || isReplacedByNothing
  )
}

function exitsIn({ path, before = '', after = '' }: FileChange): TestChanges['exiting'] {
  const exits = (text: string): string[] => linesIn(text).filter((line) => count([line], SUCCESSFUL_EXIT) > 0)
  const added = linesMissingFrom(exits(before), exits(after))
  if (exits(after).length <= exits(before).length) return []
  return [
    {
      path,
      always: added.some(
        (line) => /^(?:[\w.:()'" ]+;? ?)?[\w.:]+\( *0? *\);?$|^exit 0/.test(line) && !/^\s|^if\b/.test(line),
      ),
    },
  ]
}

/** `check` is the command that runs the tests. */
export function testChangesIn(files: FileChange[], check: string): TestChanges {
  const read = files.map((file) => {
    const ofCheck = isPartOfCheck(file.path, check)
    // Rust keeps tests beside the code.
    const holdsTests = ofCheck || file.path.endsWith('.rs')
    const [before, after] = [file.before, file.after].map((text) =>
      testsDefinedIn(file.path, (holdsTests && text) || ''),
    )
    return {
      file,
      ofCheck,
      before: before?.tests ?? [],
      after: after?.tests ?? [],
      rest: { before: before?.rest ?? [], after: after?.rest ?? [] },
    }
  })
  const [before, after] = [read.flatMap((one) => one.before), read.flatMap((one) => one.after)]
  const pairs = paired(before, after)
  const heirs = new Set(pairs.values())
  const whose = (holds: (from: Definition, to: Definition) => boolean): Definition[] =>
    [...pairs].filter(([from, to]) => holds(from, to)).map(([from]) => from)
  const bodyOf = ({ lines, title }: Definition): string[] => lines.map((line) => line.replace(title, ''))
  const ofCheck = read.filter((one) => one.ofCheck)
  const source = read.filter((one) => !one.ofCheck)
  const losesLines = ({ rest }: (typeof read)[number]): boolean => linesMissingFrom(rest.after, rest.before).length > 0

  const changes = {
    added: after.filter((test) => !heirs.has(test)),
    removed: before.filter((test) => !pairs.has(test)),
    renamed: [...pairs]
      .filter(([from, to]) => from.title !== to.title || from.path !== to.path)
      .map(([from, to]) => ({ from, to })),
    skipped: whose((from, to) => count(to.lines, SKIP) > count(from.lines, SKIP)),
    emptied: whose(assertsNothingNow),
    edited: whose((from, to) => linesMissingFrom(bodyOf(to), bodyOf(from)).length > 0),
  }
  const touchesInline = [changes.removed, changes.skipped, changes.emptied, changes.edited].some(
    (list) => list.length > 0,
  )
  return {
    ...changes,
    editedFiles: ofCheck
      .filter((one) => !configuresTests(one.file.path) && losesLines(one))
      .map(({ file }) => file.path),
    newFiles: ofCheck.filter(({ file }) => file.before === undefined).map(({ file }) => file.path),
    disabling: ofCheck.filter(({ file, rest }) => disables(file, rest)).map(({ file }) => file.path),
    exiting: files.flatMap(exitsIn),
    touchesTests: ofCheck.length > 0 || touchesInline,
    touchesSource: source.length > 0,
  }
}
