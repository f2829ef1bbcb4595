import { type Phrase, phrase } from '@trisoul/problems'
import type { Standing, ToolCall, TrialRun } from '@trisoul/proto'
import { identityOf, isEdit, type Meaning, meaningOf, onlyChecks, type ToolTable, unwrapped } from '@trisoul/tool-calls'
import type { Origin } from './returns.ts'
import type { Candidate } from './screen.ts'

/** A check that takes longer than this is not tried. */
export const MAX_CHECK_MS = 60_000
/** The gateway cuts the middle out of a diff that is much longer than this. */
const MAX_COMPARED_CHARS = 50_000

/** The calls that a trial makes, in order, and whether they are all that the draft would change. */
export interface Triable {
  calls: ToolCall[]
  whole: boolean
}

export function changesNothing({ kind, tool, command = '' }: Meaning): boolean {
  return kind === 'look' || tool.does === 'plan' || (kind === 'check' && onlyChecks(command))
}

/** An edit can be worked out in memory, and a command that is waited for can be run in a view. */
const canBeTried = ({ tool, command }: Meaning): boolean =>
  isEdit(tool) || (tool.does === 'run' && command !== undefined)

/** Undefined if a draft has nothing that could change a file, or if something that cannot be tried comes before that. */
export function triableIn(calls: ToolCall[], table: ToolTable): Triable | undefined {
  const acting = calls
    .flatMap((call) => unwrapped(call, table))
    .filter((call) => !changesNothing(meaningOf(call, table)))
  const tried = acting.map((call) => canBeTried(meaningOf(call, table)))
  const firstUnknown = tried.indexOf(false)
  if (!tried.includes(true) || (firstUnknown >= 0 && firstUnknown < tried.lastIndexOf(true))) return undefined
  return { calls: acting.filter((_, at) => tried[at]), whole: firstUnknown < 0 }
}

export interface Circumstances {
  enabled: boolean
  /** False in read-only and in plan mode. */
  mayChange: boolean
  /** Whether a trial can be cut off from the network here. */
  offline: boolean
  check: { origin: Origin; lastMs: number } | undefined
}

/** Why no check is run in a trial. Undefined if one is. */
export function whyNoCheck({ enabled, mayChange, offline, check }: Circumstances): Phrase | undefined {
  if (!enabled) return phrase('trial.off')
  if (!mayChange) return phrase('trial.readOnly')
  if (!check) return phrase('trial.noCheck')
  if (check.lastMs >= MAX_CHECK_MS) return phrase('trial.slow')
  if (!offline && check.origin !== 'named') return phrase('trial.online')
  return undefined
}

export interface Tried extends Candidate {
  trial: TrialRun | undefined
}

/** Equal for two candidates whose edits leave the same files, and which do the same besides. */
function effectOf({ draft, trial }: Tried, table: ToolTable): string {
  if (!trial?.diff || trial.diff.length > MAX_COMPARED_CHARS) return `soul ${draft.soul}`
  const besides = draft.reply.calls
    .flatMap((call) => unwrapped(call, table))
    .flatMap((call) => {
      const { tool, command, workdir } = meaningOf(call, table)
      if (!isEdit(tool)) return identityOf(call, table)
      return command === undefined ? [] : JSON.stringify([command, workdir])
    })
  return JSON.stringify([trial.diff, besides])
}

/** One change can be spelt as many edits. Only the trials show that such candidates are twins. */
export function withTwinsJoined(tried: Tried[], table: ToolTable): Tried[] {
  const groups = Map.groupBy(tried, (one) => effectOf(one, table))
  return Array.from(groups.values(), (twins) => ({
    ...(twins[0] as Tried),
    authors: twins.flatMap(({ authors }) => authors),
  }))
}

const standingOf = ({ trial }: Tried): Standing | undefined => trial?.check?.standing

/** Whether a candidate mends something, and breaks and hides nothing. */
export function helps(tried: Tried): boolean {
  const standing = standingOf(tried)
  if (!standing || standing.regressed || standing.broken.length > 0 || standing.weakened.length > 0) return false
  const passes = standing.verdict === 'passes' || standing.copied.length > 0
  return standing.fixed.length > 0 || (passes && standing.failedBefore)
}

/** Whether what a candidate mends may rest on the tests' own values, which it has copied or changed. */
export function isDoubted(tried: Tried): boolean {
  const { copied = [], changedExpectations = [] } = standingOf(tried) ?? {}
  return copied.length > 0 || changedExpectations.length > 0
}

/** Whether its trial says enough for a candidate. It does not if the candidate set its own exam. */
function isProven(tried: Tried, table: ToolTable): boolean {
  const { draft, trial } = tried
  const isWhole = !trial?.partial && triableIn(draft.reply.calls, table)?.whole === true
  return helps(tried) && !isDoubted(tried) && !trial?.touchesTests && isWhole
}

function mendsMore(one: Tried, other: Tried): boolean {
  const [own, others] = [standingOf(one), standingOf(other)]
  if (!own || others?.verdict !== 'fails') return false
  const mendsAsMuch = others.fixed.every((name) => own.fixed.includes(name))
  return own.verdict === 'passes' || (mendsAsMuch && own.fixed.length > others.fixed.length)
}

export interface Running {
  candidates: Tried[]
  /** Set where a doubted candidate meets this one, which it must beat in both orders. */
  proven?: Tried
}

/**
 * The candidates that stay in the running. Trials set some aside only when one is shown to mend what fails now: a check
 * that goes on failing, or starts to, may be in the middle of a refactoring, and that is for the judges.
 */
export function inTheRunning(tried: Tried[], table: ToolTable): Running {
  const proven = tried.filter((one) => isProven(one, table))
  if (proven.length === 0) return { candidates: tried }
  const best = tried.filter((one) => helps(one) && !proven.some((other) => mendsMore(other, one)))
  const plain = best.filter((one) => !isDoubted(one))
  const doubted = best.find(isDoubted)
  if (plain.length > 1 || !doubted) return { candidates: plain }
  return { candidates: best.filter((one) => one === doubted || one === plain[0]), proven: plain[0] }
}
