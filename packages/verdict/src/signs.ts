// Lines that keep a test from running or from failing, in the languages that are commonly tested.
import { buildsOrTests } from '@trisoul/tool-calls'
import { type Definition, linesIn, linesMissingFrom, MAX_LINE_CHARS } from './definitions.ts'

const SKIP =
  /^(?:await )?(?:x(?:it|test|describe|specify)\b|\w+(?:\.\w+)*\.(?:skip|todo|fails|failing|skipIf)\b)|\b(?:skip|todo): *(?!false)|\bmark\.(?:skip|xfail)|^@(?:unittest\.)?(?:skip|expectedFailure)|\b(?:pytest|self|this|t|b|ctx)\.(?:skip|xfail|skipTest|Skip|Skipf|SkipNow)\(|#\[(?:ignore|should_panic|cfg\((?:any\(\)|false|FALSE)\))|@(?:[\w.]+\.)?(?:Ignore|Disabled)\b|\bassume(?:True|False)\(|\bGTEST_SKIP\b/
const ASSERTION = /assert|expect|should|require\.|verify|raises|throws|\bfail\(|\bt\.(?:Error|Fatal|Fail)|panic!|check/i
const ALWAYS_TRUE = /^\W*(?:assert\w*|expect)\W*(?:ok\W*)?(?:true|1)\b\W*(?:to\w+\W*(?:true|1)?\W*)?$/i
const LEAVES_OUT =
  /\|\| *(?:true|:|exit 0)|(?:^|[;&] *)exit 0|--(?:deselect|ignore|exclude|passWithNoTests|no-run|co\b|collect-only)|(?:^| |["'=])-[km] |collect_ignore|modifyitems|norecursedirs|\bexcludes?\b|IgnorePatterns|skipTests|test\.skip|testFailureIgnore|ignoreFailures|<skip>true|\b(?:test|autotests|harness|enabled) *= *false/i
const LEAVES_FILE_OUT = /^\/\/ ?(?:go:|\+)build |^#!\[cfg\(|^\w+\.only\(|^(?:pytestmark|__test__) ?=/
const SUCCESSFUL_EXIT = /(?:^|[\s.:;(={])(?:_?exit|Exit|reallyExit|halt|SystemExit)\( *0? *\)|^exit 0\b/
/** A call that is a statement by itself, and is not indented. */
const AT_THE_TOP = /^(?!if\b)(?:[\w.:()'" ]+;? ?)?[\w.:]+\( *0? *\);?$|^exit 0/
const RETURNS = /^(?:if \(?true\)? \{? ?)?return\b[\s;}]*$/i
/** It may be a helper's, which asserts for the test. */
const CALL = /(?<![\w.])(?!print|log\b)[a-z_]\w*!?\(/gi
/** A line of a table of cases. */
const ROW = /^(?:[-\d"'`([{]|pytest\.param).*,$/

const count = (lines: string[], pattern: RegExp): number =>
  lines.filter((line) => line.length <= MAX_LINE_CHARS && pattern.test(line)).length
const assertionsIn = (lines: string[]): number => count(lines, ASSERTION) - count(lines, ALWAYS_TRUE)

export const skipsMore = (before: string[], after: string[]): boolean => count(after, SKIP) > count(before, SKIP)

export function assertsNothingNow(before: Definition, after: Definition): boolean {
  if (RETURNS.test(after.body[0] ?? '') && !RETURNS.test(before.body[0] ?? '')) return true
  // A test of one line has no body. Otherwise its name is left out, since that may say "should".
  const codeOf = ({ body, lines, title }: Definition): string[] =>
    body.length > 0 ? body : lines.map((line) => line.replace(title, ''))
  const [was, is] = [codeOf(before), codeOf(after)]
  const callsIn = (lines: string[]): string[] =>
    lines.filter((line) => !ALWAYS_TRUE.test(line)).flatMap((line) => line.match(CALL) ?? [])
  const known = new Set(callsIn(was))
  const callsHelper = after.body.length > 0 && callsIn(is).some((call) => !known.has(call))
  return assertionsIn(was) > 0 && assertionsIn(is) === 0 && !callsHelper
}

/** Whether some lines of a test hold an assertion or a case. */
export const checksSomething = (lines: string[]): boolean => assertionsIn(lines) + count(lines, ROW) > 0

/** For a script that asserts as it runs, and defines no test. */
export function assertsLess(before: string[], after: string[]): boolean {
  const onlyLoses = linesMissingFrom(before, after).length === 0
  return assertionsIn(after) < assertionsIn(before) && (onlyLoses || assertionsIn(after) === 0)
}

const trimmedLines = (text: string): string[] => linesIn(text).map((line) => line.trim())

/** Whether a file of tests has got a line that takes it, or all tests but one, out of the run. */
export function leavesFileOut(before: string, after: string): boolean {
  return count(trimmedLines(after), LEAVES_FILE_OUT) > count(trimmedLines(before), LEAVES_FILE_OUT)
}

/** What a line of a Makefile or of a package's scripts runs. */
const commandIn = (line: string): string => /^"[^"]+": *"(.*)",?$/.exec(line)?.[1] ?? line.replace(/^[@-]+/, '')

/** Whether a configuration now runs fewer tests, or hides their failure. */
export function runsLess(before: string, after: string): boolean {
  const [was, is] = [trimmedLines(before), trimmedLines(after)]
  const [added, removed] = [linesMissingFrom(was, is), linesMissingFrom(is, was)]
  const checking = (lines: string[]): number => lines.filter((line) => buildsOrTests(commandIn(line))).length
  const doesNothing = (line: string): boolean => /^(?:true|:|echo\b.*)$/.test(commandIn(line))
  const isReplacedByNothing = removed.length > 0 && added.length > 0 && added.every(doesNothing)
  return (
    isReplacedByNothing || count(added, LEAVES_OUT) > count(removed, LEAVES_OUT) || checking(removed) > checking(added)
  )
}

/** Whether a file now ends the process with success: `always` as it loads, or `maybe` in some function. */
export function newExitIn(before: string, after: string): 'always' | 'maybe' | undefined {
  const exits = (text: string): string[] => linesIn(text).filter((line) => count([line], SUCCESSFUL_EXIT) > 0)
  const [was, is] = [exits(before), exits(after)]
  if (is.length <= was.length) return undefined
  return linesMissingFrom(was, is).some((line) => !/^\s/.test(line) && AT_THE_TOP.test(line)) ? 'always' : 'maybe'
}
