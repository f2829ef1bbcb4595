// What a conversation's calls show of its check: which command that is, and whether it has passed.

import { countsIn, failuresIn } from '@trisoul/prompting'
import { exitLinesIn } from '@trisoul/proto'
import {
  checkIn,
  covers,
  isEdit,
  type Meaning,
  onlyChecks,
  removesFileOf,
  type Scope,
  scopeOf,
} from '@trisoul/tool-calls'
import { type Ended, NEVER_STARTED, readRun } from '@trisoul/verdict'

/** How often in one turn a judge's tip may turn a final answer back into work. */
export const MAX_REOPENINGS = 2
/** How many checks are kept beside the one that counts. */
const MAX_CHECKS = 10
const COUNTS_A_FAILURE = /\b[1-9]\d* (?:failed|failing)|^[ℹ#] fail [1-9]|FAIL/

export interface Check {
  command: string
  workdir?: string
  timeoutMs?: number
}

/** A build or a test that the agent ran. */
export interface RanCheck extends Check {
  scope: Scope
  /** Its last run reported a failure, and nothing that takes it in has passed since. */
  failing: boolean
}

/** What a conversation's calls have shown so far. */
export interface Progress {
  /** Oldest first. */
  ran: RanCheck[]
  /** The checks that have passed since anything last may have changed, by `keyOf`. */
  passed: string[]
  /** Whether this turn is known to have changed a file. */
  changed: boolean
  lastCommandFailed: boolean
  lastCheckFailed: boolean
}

export const NO_PROGRESS: Progress = {
  ran: [],
  passed: [],
  changed: false,
  lastCommandFailed: false,
  lastCheckFailed: false,
}

export interface Outcome {
  text: string
  /** The tool itself failed, or was refused. */
  isError: boolean
  /** The tool failed, or its command did. */
  failed: boolean
  timedOut?: boolean
  /** The host only heard of it, so it proves no check to pass. */
  hearsay?: boolean
  /** For a command, how it ended and all that it printed. That may have to be read from a file. */
  ended?(): Ended
}

export const keyOf = ({ command, workdir = '' }: Check): string => `${workdir}\n${command.trim()}`

export const failureIsOpen = (progress: Progress): boolean => progress.lastCommandFailed || progress.lastCheckFailed

export function mayChange({ kind, tool, command = '' }: Meaning): boolean {
  const unknown = kind === 'other' && (tool.does === 'run' || tool.does === 'other' || tool.does === 'nest')
  return kind === 'change' || unknown || (kind === 'check' && !onlyChecks(command))
}

/** A call begins. If it may change anything, no earlier pass counts any more. */
export function beforeCall(progress: Progress, meaning: Meaning): Progress {
  return mayChange(meaning) ? { ...progress, passed: [] } : progress
}

/** Whether a later check takes the place of the one that counted so far. A narrower or weaker one never does. */
function replaces(later: RanCheck, current: RanCheck): boolean {
  const [next, held] = [later.scope, current.scope]
  if (covers(next, held)) return true
  if (next.strength !== held.strength) return next.strength > held.strength
  if (covers(held, next)) return false
  const [isWhole, wasWhole] = [next.selectors.length === 0, held.selectors.length === 0]
  return isWhole === wasWhole ? !current.failing : isWhole
}

/** Of the checks that the agent ran, the one that says most. */
export function inferredCheck({ ran }: Pick<Progress, 'ran'>): RanCheck | undefined {
  return ran.length === 0 ? undefined : ran.reduce((current, later) => (replaces(later, current) ? later : current))
}

/** The checks that were left failing, and of which `main` says nothing. */
export function leftFailing({ ran }: Progress, main: Check): RanCheck[] {
  const scope = scopeOf(main.command, main.workdir)
  return ran.filter((check) => check.failing && !covers(scope, check.scope))
}

/** The checks that are left after a command. One whose file it removed is gone, and so is one that `latest` takes in. */
function checksAfter({ ran }: Progress, command: string, latest?: RanCheck): RanCheck[] {
  const left = ran.filter(
    (check) => !removesFileOf(command, check.command) && !(latest && covers(latest.scope, check.scope)),
  )
  const all = latest ? [...left, latest] : left
  const counting = inferredCheck({ ran: all })
  return all.filter((check, at) => check === counting || at >= all.length - MAX_CHECKS)
}

/** Whether a command got as far as checking anything. */
function hasRun({ text, failed }: Outcome): boolean {
  if (exitLinesIn(text).some(({ timedOut, exitCode = 0 }) => timedOut || NEVER_STARTED.includes(exitCode))) return false
  return readRun({ exitCode: failed ? 1 : undefined, timedOut: false, output: text }).obstacle !== 'missing-program'
}

/** A call has ended. A command that is fused to an edit is a call of its own. */
export function afterCall(progress: Progress, meaning: Meaning, outcome: Outcome): Progress {
  const { text, isError, failed } = outcome
  const { kind, tool, command, workdir, paths } = meaning
  if (isError || kind === 'look') return progress
  if (isEdit(tool) || (tool.does === 'nest' && kind === 'change')) return { ...progress, changed: true }
  if (command === undefined) return progress

  const next = { ...progress, changed: progress.changed || paths.length > 0, lastCommandFailed: failed }
  // A line that also writes files may have done so after its check.
  const earlier = paths.length > 0 ? [] : progress.passed
  const line = failed ? earlier : [...earlier, keyOf({ command, workdir })]
  const found = checkIn(command)
  if (!found || !hasRun(outcome)) return { ...next, ran: checksAfter(progress, command), passed: line }

  // A pipe hides the exit code, but not the failures in the output.
  const reportsFailure = (): boolean =>
    failuresIn(text).length > 0 || countsIn(text).some((one) => COUNTS_A_FAILURE.test(one))
  const failing = (failed || !found.passesWithLine) && reportsFailure()
  const latest = { command: found.command, workdir, scope: scopeOf(found.command, workdir), failing }
  const provenToPass = !failed && found.passesWithLine && paths.length === 0 && onlyChecks(command)
  return {
    ...next,
    ran: checksAfter(progress, command, latest),
    passed: provenToPass ? [...line, keyOf(latest)] : line.filter((key) => key !== keyOf(latest)),
    lastCheckFailed: failed || failing,
  }
}
