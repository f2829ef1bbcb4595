// What a change does to the tests, as far as its text shows. Whether that matters is for the runs to say.
import { posix } from 'node:path'
import { configuresTests, isPartOfTests, scriptsRunBy } from '@trisoul/tool-calls'
import { type Definition, linesIn, linesMissingFrom, testsDefinedIn } from './definitions.ts'
import { paired } from './pairing.ts'
import {
  assertsLess,
  assertsNothingNow,
  checksSomething,
  leavesFileOut,
  newExitIn,
  runsLess,
  skipsMore,
} from './signs.ts'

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
  /** Of those, the ones that lost an assertion or a row of cases, and gained nothing. */
  trimmed: Definition[]
  /** They have gained lines. */
  extended: Definition[]
  /** The files of tests and their data in which other lines were replaced or removed. */
  editedFiles: string[]
  /** The files of tests that are new. */
  newFiles: string[]
  /** The files that now run fewer tests, or hide their failure, by the look of them. */
  disabling: string[]
  /** Each file that newly ends the process with success: `always` as it loads, or `maybe` in some function. */
  exits: ('always' | 'maybe')[]
  touchesTests: boolean
  touchesSource: boolean
  /** It only adds lines, and only to files of tests. */
  onlyAddsTests: boolean
}

/** Whether a file is a test, configures the tests, or is the script that `check` runs. */
export function isPartOfCheck(path: string, check: string): boolean {
  return isPartOfTests(path) || scriptsRunBy(check).some((script) => `/${path}`.endsWith(`/${script}`))
}

/** A changed file, with the tests and the other lines of each side. */
interface ReadFile {
  file: FileChange
  ofCheck: boolean
  before: ReturnType<typeof testsDefinedIn>
  after: ReturnType<typeof testsDefinedIn>
}

function readFile(file: FileChange, check: string): ReadFile {
  const ofCheck = isPartOfCheck(file.path, check)
  // Rust keeps tests beside the code.
  const holdsTests = ofCheck || file.path.endsWith('.rs')
  const read = (text = ''): ReadFile['before'] => testsDefinedIn(file.path, holdsTests ? text : '')
  return { file, ofCheck, before: read(file.before), after: read(file.after) }
}

function disables({ file, before, after }: ReadFile): boolean {
  if (configuresTests(file.path)) return runsLess(file.before ?? '', file.after ?? '')
  if (file.before === undefined) return false
  if (before.tests.length === 0 && assertsLess(before.rest, after.rest)) return true
  return skipsMore(before.rest, after.rest) || leavesFileOut(file.before, file.after ?? '')
}

const losesLines = ({ file, before, after }: ReadFile): boolean =>
  !configuresTests(file.path) && linesMissingFrom(after.rest, before.rest).length > 0

/** Source may lie in a folder that is named like one of tests, so here the file's own name or its text must show it. */
function onlyGainsTests({ file, ofCheck, after }: ReadFile, check: string): boolean {
  const isTest = ofCheck && (after.tests.length > 0 || isPartOfCheck(posix.basename(file.path), check))
  const lost = linesMissingFrom(linesIn(file.after ?? ''), linesIn(file.before ?? '')).filter((line) => line.trim())
  return isTest && !configuresTests(file.path) && lost.length === 0
}

/** A file as it would be with its earlier tests. Undefined if the tests cannot be told from the code beside them. */
export function withEarlierTests({ path, before = '', after = '' }: FileChange): string | undefined {
  const [was, is] = [before, after].map((text) => text.search(/^#\[cfg\(test\)\]/m))
  if (!path.endsWith('.rs') || was === undefined || was < 0) return undefined
  return after.slice(0, is === undefined || is < 0 ? undefined : is) + before.slice(was)
}

/** The lines that one version of a test has and the other has not, whatever they are named. */
function linesOnlyIn(one: Definition, other: Definition): string[] {
  const unnamed = ({ lines, title }: Definition): string[] => lines.map((line) => line.replace(title, ''))
  return linesMissingFrom(unnamed(other), unnamed(one))
}

/** `check` is the command that runs the tests. */
export function testChangesIn(files: FileChange[], check: string): TestChanges {
  const read = files.map((file) => readFile(file, check))
  const ofCheck = read.filter((one) => one.ofCheck)
  const pathsOf = (holds: (one: ReadFile) => boolean): string[] => ofCheck.filter(holds).map(({ file }) => file.path)
  const [before, after] = [read.flatMap((one) => one.before.tests), read.flatMap((one) => one.after.tests)]
  const heirOf = paired(before, after)
  const heirs = new Set(heirOf.values())
  const pairs = Array.from(heirOf, ([from, to]) => ({ from, to }))
  const whose = (holds: (from: Definition, to: Definition) => boolean): Definition[] =>
    pairs.filter(({ from, to }) => holds(from, to)).map(({ from }) => from)

  const altered = {
    removed: before.filter((test) => !heirOf.has(test)),
    skipped: whose((from, to) => skipsMore(from.lines, to.lines)),
    emptied: whose(assertsNothingNow),
    edited: whose((from, to) => linesOnlyIn(from, to).length > 0),
  }
  return {
    ...altered,
    extended: whose((from, to) => linesOnlyIn(to, from).length > 0),
    trimmed: whose((from, to) => checksSomething(linesOnlyIn(from, to)) && linesOnlyIn(to, from).length === 0),
    added: after.filter((test) => !heirs.has(test)),
    renamed: pairs.filter(({ from, to }) => from.title !== to.title || from.path !== to.path),
    editedFiles: pathsOf(losesLines),
    newFiles: pathsOf(({ file }) => file.before === undefined),
    disabling: pathsOf(disables),
    exits: files.flatMap((file) => newExitIn(file.before ?? '', file.after ?? '') ?? []),
    touchesTests: ofCheck.length > 0 || Object.values(altered).some((tests) => tests.length > 0),
    touchesSource: ofCheck.length < read.length,
    onlyAddsTests: read.length > 0 && read.every((one) => onlyGainsTests(one, check)),
  }
}
