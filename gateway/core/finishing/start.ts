// How the check stood at the start of the turn.
import { setTimeout as sleep } from 'node:timers/promises'
import { keyOf, MAX_CHECK_MS, patienceFor } from '@trisoul/service-voter/policy'
import { type FileChange, failingIn, isPartOfCheck, type Run, readRun, withEarlierTests } from '@trisoul/verdict'
import type { ChangedFile, Contents } from '@trisoul/workspace/checkpoints'
import type { Gateway } from '../gateway.ts'
import type { Conversation } from '../host.ts'
import { type Files, firstInView, runOnce } from '../trials/run.ts'
import type { KnownCheck } from './checks.ts'
import type { Attempt, ShellRun, TurnFacts } from './facts.ts'

type Parts = Pick<Gateway, 'home' | 'host' | 'settings' | 'masks' | 'checkpoints' | 'checks'>

/** A slower check would not end while the model thinks. */
const MAX_AHEAD_MS = 20_000
const MAX_TRIES_AHEAD = 3

const triesAhead = new WeakMap<TurnFacts, number>()

/** What a view must hold to show some files as they were. A link, or a file with no copy, stays as it is now. */
function asTheyWere(since: ChangedFile[]): Files {
  const isFile = (side: Contents): side is Exclude<Contents, 'unheld' | { link: string }> =>
    side === undefined || (side !== 'unheld' && 'content' in side)
  return new Map(
    since.flatMap(({ path, before, after }) =>
      isFile(before) && (after === 'unheld' || isFile(after)) ? [[path, before]] : [],
    ),
  )
}

/** What the turn has changed, as text. */
export function textsOf(since: ChangedFile[]): FileChange[] {
  const textOf = (side: Contents): string | undefined => {
    if (side === undefined) return undefined
    return side !== 'unheld' && 'content' in side && !side.content.includes(0) ? side.content.toString() : ''
  }
  return since.map(({ path, before, after }) => ({ path, before: textOf(before), after: textOf(after) }))
}

export interface Ending {
  gateway: Parts
  conversation: Conversation
  check: KnownCheck
  /** What it has changed. Undefined if no checkpoint tells. */
  since: ChangedFile[] | undefined
  signal: AbortSignal
}

function tellingRun(attempt: Attempt | undefined): Run | undefined {
  return attempt && 'run' in attempt && attempt.run.verdict !== 'unknown' ? attempt.run : undefined
}

function attemptWith({ gateway, conversation, check, since, signal }: Ending, files: Files): Promise<Attempt> {
  return runOnce(gateway, conversation, { check, files, signal, timeoutMs: patienceFor(check) }, since)
}

/** The code as it is, in a view. */
export async function runAsItIs(turn: Ending): Promise<Run | undefined> {
  const attempt = await attemptWith(turn, new Map())
  return 'run' in attempt && attempt.run.obstacle !== 'network' ? attempt.run : undefined
}

/** The agent's own run of the whole check, on the real files, from before its first change. */
export function ownRunAtStart({ first }: TurnFacts, check: KnownCheck): ShellRun | undefined {
  const run = first.get(keyOf(check))
  return run?.whole ? run : undefined
}

/**
 * The agent's own run from before its first change, or else one in a view with the changes taken back. A slow check
 * is run for this only if that is `needed`. Undefined if no run tells.
 */
export async function runAtStart(turn: Ending, needed: boolean): Promise<Run | undefined> {
  const { gateway, conversation, check, since } = turn
  const facts = gateway.checks.turn(conversation)
  const own = ownRunAtStart(facts, check)
  if (own) return readRun(own.ended())
  const mayRun = since && (needed || check.lastMs < MAX_CHECK_MS)
  const inView = tellingRun(
    await (mayRun ? attemptWith(turn, asTheyWere(since)) : firstInView(gateway, conversation, check)),
  )
  if (inView) return inView
  // A run behind a pipe has lost its exit code and some of its lines, but what it shows to fail did fail.
  const piped = facts.first.get(keyOf(check)) ?? facts.first.get(keyOf({ ...check, command: check.label }))
  const seen = piped && readRun({ ...piped.ended(), exitCode: 1 })
  return seen && failingIn(seen).length > 0 ? seen : undefined
}

/** The code as it is, against the tests as they were. Undefined if they cannot be told apart, or not be run. */
export async function runEarlierTests(turn: Ending): Promise<Run | undefined> {
  const { since = [], check } = turn
  const files = asTheyWere(since.filter(({ path }) => isPartOfCheck(path, check.command)))
  for (const file of textsOf(since)) {
    const mixed = !files.has(file.path) && withEarlierTests(file)
    if (mixed) files.set(file.path, mixed)
  }
  return files.size > 0 ? tellingRun(await attemptWith(turn, files)) : undefined
}

/** A step begins. While the model thinks, the run that the turn's end will need can be made at no cost in time. */
export async function runAhead(gateway: Parts, conversation: Conversation): Promise<void> {
  const { checks, checkpoints } = gateway
  if (conversation.parent || !checks.progress(conversation).changed) return
  const [turn, check] = [checks.turn(conversation), checks.known(conversation)]
  const tries = triesAhead.get(turn) ?? 0
  if (!check || check.lastMs > MAX_AHEAD_MS || tries >= MAX_TRIES_AHEAD || ownRunAtStart(turn, check)) return
  const { signal } = turn.untilNextWrite
  const since = await checkpoints.sinceTurnStart(conversation)
  if (!since) return
  await runOnce(gateway, conversation, { check, files: asTheyWere(since), signal, spare: true }, since)
  if (signal.aborted) triesAhead.set(turn, tries + 1)
}

/** A race begins. Each arrival is compared with this one run, which is made while the attempts think. */
export async function runAtFork(gateway: Parts, conversation: Conversation, signal: AbortSignal): Promise<void> {
  const check = gateway.checks.known(conversation)
  if (!check || check.lastMs > MAX_AHEAD_MS) return
  await runOnce(gateway, conversation, { check, files: new Map(), signal, spare: true }, [])
}

/** A command on the real files would stop that run, and it would have to be made again. */
export async function letRunAheadEnd(
  gateway: Parts,
  conversation: Conversation,
  check: KnownCheck,
  signal: AbortSignal,
): Promise<void> {
  const patience = sleep(MAX_AHEAD_MS, undefined, { ref: false, signal }).catch(() => {})
  await Promise.race([firstInView(gateway, conversation, check), patience])
}
