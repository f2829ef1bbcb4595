// What one run of a check shows by itself.
import { stripVTControlCharacters } from 'node:util'
import { type Failure, walkLog } from '@trisoul/prompting'
import { leafOf } from './names.ts'
import { nameBy, RUNNERS, type Runner, type Totals, totalsIn } from './runners.ts'

export type Verdict = 'passes' | 'fails' | 'unknown'
/** Why a run says nothing about the code. */
export type Obstacle = 'timeout' | 'missing-program' | 'network' | 'read-only'

/** How much of a check's output is read: every line of some 50,000 tests. Of a longer one, only the ends. */
export const MAX_LOG_BYTES = 8_000_000

/** How a command ended. */
export interface Ended {
  exitCode: number | undefined
  timedOut: boolean
  output: string
  /** It ran with the network cut, so it could not reach a server on this machine either. */
  offline?: boolean
}

export interface Run {
  verdict: Verdict
  obstacle?: Obstacle
  /** The tests that failed. Empty where the format is unknown. */
  failed: string[]
  /** Errors of a build or a linter, and files of tests that could not be loaded. */
  errors: string[]
  /** The tests that failed for want of a network, and so are in neither list. */
  unreachable: string[]
  /** Most runners name these only if they are asked to. */
  passed: string[]
  skipped: string[]
  totals?: Totals
  /** Some tests may not have had their turn. */
  stoppedEarly: boolean
  /** Nothing passed, and something that the code imports is not there. */
  lacksModule: boolean
}

const NO_NETWORK =
  /\b(?:ENOTFOUND|EAI_AGAIN|ENETUNREACH|ENOTCACHED|UnknownHostException|NameResolutionError|ERR_PNPM_META_FETCH_FAIL)\b|failure in name resolution|Name or service not known|network is unreachable|Could(?: not|n't) resolve (?:host|proxy)|dial (?:tcp|udp)\b.{0,80} lookup |dns error|Unknown host |Could not transfer (?:artifact|metadata)|network (?:was|is|connectivity is) disabled|offline mode|--offline was specified/i
const NO_SERVER = /\bECONNREFUSED\b|Connection refused|(?:Failed to|Could(?: not|n't)) connect to /i
const NO_PROGRAM =
  /^(?:\S*\/)?(?:ba|da|z)?sh: .{1,200}not found$|: command not found$|: No module named \w+$|\bMissing script\b|Failed to spawn: |No rule to make target ['`](?:test|check)'|\] Error 127$|is not recognized as /m
const READ_ONLY = /Read-only file system|\bEROFS\b/i
const NO_MODULE = /ModuleNotFoundError|Cannot find (?:module|package) '[^./]/
/** The shell's exit codes for a program that it could not start or find. */
export const NEVER_STARTED = [126, 127]
/** These only say that something above them failed. */
const SUMMARY = /Failed to execute goal|^\* What went wrong|^error: \d+ targets? failed|^panic: |: Failure$/

/** The lines of a log that tell of tests. */
interface Lines {
  tools: string[]
  failures: Failure[]
  counts: string[]
  passing: string[]
  listed: string[]
  titles: string[]
  /** The titles of the failures that tell of no network. */
  unreachable: Set<string>
}

/** Whether some output tells of no network. With the network cut, a refused connection tells of that too. */
export const lacksNetwork = (text: string, offline: boolean): boolean =>
  NO_NETWORK.test(text) || (offline && NO_SERVER.test(text))

function linesOf(output: string, isCutOff: (text: string) => boolean): Lines {
  const lines = { counts: [] as string[], passing: [] as string[], listed: [] as string[], titles: [] as string[] }
  const unreachable = new Set<Failure>()
  const { tools, failures } = walkLog(output, (role, text, failure) => {
    if (role === 'title') lines.titles.push(text.trim())
    if (role === 'count') lines.counts.push(text)
    else if (role === 'passing') lines.passing.push(text)
    else if (role === 'mention') lines.listed.push(text)
    else if (failure && role !== 'excerpt' && isCutOff(text)) unreachable.add(failure)
  })
  // With no known tool, the reader can only guess at failures.
  const known = tools.length > 0 ? failures : []
  return { ...lines, tools, failures: known, unreachable: new Set([...unreachable].map(({ title }) => title)) }
}

/** An error keeps its name when the lines above it move. */
const withoutPosition = (title: string): string =>
  title.replace(/:\[?\d+(?:[:,]\d+)?\]?(?=[: ]|$)|\(\d+,\d+\)/, '').replace(/^\[ERROR\] /, '')

function errorName({ title, location }: Failure): string {
  const file = location?.replace(/:\d+$/, '')
  return file && !title.includes(file) ? `${file}: ${withoutPosition(title)}` : withoutPosition(title)
}

const unique = (names: (string | undefined)[]): string[] => [...new Set(names)].filter((name) => name !== undefined)

type Failed = Pick<Run, 'failed' | 'errors' | 'unreachable'>

function numbered(names: (string | undefined)[]): string[] {
  const times = new Map<string, number>()
  return names.flatMap((name) => {
    if (name === undefined) return []
    const time = (times.get(name) ?? 0) + 1
    times.set(name, time)
    return time > 1 ? `${name} (${time})` : name
  })
}

function failedIn({ failures, listed, titles, unreachable }: Lines, runners: Runner[]): Failed {
  const isNamed = ({ title }: Failure): boolean =>
    runners.some((runner) => nameBy(runner.failed, title) ?? nameBy(runner.listed, title))
  const found: Failed = { failed: [], errors: [], unreachable: [] }
  for (const runner of runners) {
    const inLists = unique(listed.map((line) => nameBy(runner.listed, line)))
    const repeated = runner.repeats ? numbered(titles.map((title) => nameBy(runner.failed, title))) : []
    const inFull = unique(failures.map(({ title }) => nameBy(runner.failed, title)))
    const names = [inLists, repeated].find(({ length }) => length > 0) ?? inFull
    const cutOff = new Set(unique([...unreachable].map((title) => nameBy(runner.failed, title))).map(leafOf))
    for (const name of names) {
      if (cutOff.has(leafOf(name))) found.unreachable.push(name)
      else if (runner.unloaded?.test(name)) found.errors.push(name)
      else found.failed.push(name)
    }
  }
  const others = failures.filter((one) => !isNamed(one) && !SUMMARY.test(one.title) && !unreachable.has(one.title))
  return { ...found, failed: unique(found.failed), errors: unique([...found.errors, ...others.map(errorName)]) }
}

function testsIn(lines: Lines, output: string): Omit<Run, 'verdict' | 'obstacle' | 'lacksModule'> {
  const all = RUNNERS.filter(({ tool }) => lines.tools.includes(tool))
  const outer = all.filter(({ wraps }) => wraps)
  const runners = outer.length > 0 ? outer : all
  const failed = { ...failedIn(lines, runners), ...(outer.length > 0 && { errors: [] }) }
  const [passed, skipped]: [string[], string[]] = [[], []]
  let totals: Totals | undefined
  for (const runner of runners) {
    const before = { passed: passed.length, skipped: skipped.length }
    for (const line of lines.passing) {
      const skip = nameBy(runner.skipped, line)
      const pass = skip ? undefined : nameBy(runner.passed, line)
      if (skip) skipped.push(skip)
      if (pass) passed.push(pass)
    }
    const byName = {
      passed: passed.length - before.passed,
      failed: failed.failed.length + failed.unreachable.length,
      skipped: skipped.length - before.skipped,
    }
    const own = runner.namesAll?.test(output) ? byName : totalsIn(lines.counts, runner)
    if (!own || runner.verbose?.test(output) === false) continue
    totals = {
      passed: own.passed + (totals?.passed ?? 0),
      failed: own.failed + (totals?.failed ?? 0),
      skipped: own.skipped + (totals?.skipped ?? 0),
    }
  }
  const stoppedEarly = failed.errors.length > 0 || runners.some(({ stopsEarly }) => stopsEarly?.test(output))
  return { ...failed, passed, skipped, totals, stoppedEarly }
}

export function readRun({ exitCode, timedOut, output: raw, offline }: Ended): Run {
  const output = stripVTControlCharacters(raw).replaceAll('\r\n', '\n')
  const isCutOff = (text: string): boolean => lacksNetwork(text, offline === true)
  const tests = testsIn(linesOf(raw, isCutOff), output)
  const run = { ...tests, lacksModule: !tests.totals?.passed && NO_MODULE.test(output) }
  const unknown = (obstacle: Obstacle): Run => ({ ...run, verdict: 'unknown', obstacle })
  if (timedOut) return unknown('timeout')

  // A script can swallow its runner's exit code, as with `|| true`.
  const failedTests = tests.failed.length > 0 && Boolean(tests.totals?.failed)
  if (exitCode === 0 && !failedTests) return { ...run, verdict: 'passes', failed: [], errors: [], stoppedEarly: false }
  if (tests.failed.length > 0) return { ...run, verdict: 'fails' }
  // A build tool words a download that failed like any error of the build.
  if (isCutOff(output) && (tests.errors.length === 0 || !tests.totals)) return unknown('network')
  if (NEVER_STARTED.includes(exitCode ?? 0) || (!tests.totals && NO_PROGRAM.test(output)))
    return unknown('missing-program')
  if (!tests.totals && READ_ONLY.test(output)) return unknown('read-only')
  return { ...run, verdict: 'fails' }
}

/** All that a run reports as wrong, by name. */
export const failingIn = (run: Run): string[] => [...run.errors, ...run.failed]

/** How many tests ran to their end. Undefined if the runner does not say. */
export const ranIn = ({ totals }: Run): number | undefined => totals && totals.passed + totals.failed
