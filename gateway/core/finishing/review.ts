// Runs a check on what a turn leaves, and compares it with the start of the turn.

import { randomUUID } from 'node:crypto'
import { worded } from '@trisoul/problems'
import { clip } from '@trisoul/prompting'
import { Standing } from '@trisoul/proto'
import { keyOf, patienceFor } from '@trisoul/service-voter/policy'
import { compare, type Evidence, needsEarlierTests, type Run, readRun, testChangesIn } from '@trisoul/verdict'
import type { NotRun } from '@trisoul/verdict/words'
import type { Gateway } from '../gateway.ts'
import type { Conversation } from '../host.ts'
import { DIGEST_CHARS, digestFor } from '../trials/digest.ts'
import { runInView } from '../trials/run.ts'
import type { KnownCheck } from './checks.ts'
import type { ShellRun } from './facts.ts'
import { standingOf } from './standing.ts'
import { type Ending, letRunAheadEnd, ownRunAtStart, runAsItIs, runAtStart, runEarlierTests, textsOf } from './start.ts'

type Parts = Pick<Gateway, 'home' | 'host' | 'settings' | 'allowedRules' | 'masks' | 'checkpoints' | 'checks'>

export interface Review {
  check: KnownCheck
  standing: Standing
  /** TriSoul ran it. Otherwise the agent had seen it pass, or it could not be run. */
  ranHere: boolean
  /** A digest of its output, masked. Empty if the command passed. */
  output: string
}

type Result = Pick<Review, 'ranHere' | 'output'> & ({ run: Run } | { doubt: NotRun | 'timeout' })

/** A check that nobody asked for never runs on the real files. Nor does any in a host that has no sandbox of its own. */
async function runApart(
  gateway: Parts,
  conversation: Conversation,
  check: KnownCheck,
  signal: AbortSignal,
): Promise<Result> {
  const timeoutMs = patienceFor(check)
  if (check.lastMs >= timeoutMs) return { doubt: 'timeout', ranHere: false, output: '' }
  const inPlaceOfShell = gateway.host.blind && check.origin === 'named'
  const attempt = await runInView(gateway, conversation, { check, files: new Map(), signal, timeoutMs, inPlaceOfShell })
  if ('skipped' in attempt) return { doubt: 'no-view', ranHere: false, output: worded(attempt.skipped) }
  return { run: attempt.run, ranHere: true, output: attempt.digest }
}

function hasSeenPass({ checks }: Parts, conversation: Conversation, check: KnownCheck): boolean {
  const key = keyOf(check)
  return checks.progress(conversation).passed.includes(key) && checks.turn(conversation).latest.has(key)
}

async function runInShell(
  gateway: Parts,
  conversation: Conversation,
  check: KnownCheck,
  signal: AbortSignal,
): Promise<Result> {
  const { latest } = gateway.checks.turn(conversation)
  const seen = hasSeenPass(gateway, conversation, check)
  if (!seen) {
    await letRunAheadEnd(gateway, conversation, check, signal)
    latest.delete(keyOf(check))
    const call = conversation.callFor({ ...check, timeoutMs: patienceFor(check) })
    const { text } = await conversation.runTool({ id: `check-${randomUUID()}`, ...call }, signal)
    if (!latest.has(keyOf(check))) return { doubt: 'refused', ranHere: false, output: clip(text, DIGEST_CHARS) }
  }
  // The call's own result may have been shortened for the model.
  const ended = (latest.get(keyOf(check)) as ShellRun).ended()
  const run = readRun(ended)
  return { run, ranHere: !seen, output: digestFor(gateway, conversation, run, ended.output) }
}

export async function reviewOf(
  gateway: Parts,
  conversation: Conversation,
  check: KnownCheck,
  signal: AbortSignal,
): Promise<Review> {
  const since = await gateway.checkpoints.sinceTurnStart(conversation)
  const turn: Ending = { gateway, conversation, check, since, signal }
  const files = textsOf(since ?? [])
  const changes = testChangesIn(files, check.command)
  // An attempt's shell has ended with its view.
  const hasNoShell = conversation.attempt !== undefined && !hasSeenPass(gateway, conversation, check)
  const isApart = check.origin === 'found' || hasNoShell || gateway.host.blind === true
  // Two views can run side by side. A view cannot run beside a command on the real files.
  const early = isApart && since?.length ? runAtStart(turn, false) : undefined
  const { ranHere, output, ...result } = await (isApart ? runApart : runInShell)(gateway, conversation, check, signal)
  if ('doubt' in result)
    return { check, standing: Standing.create({ verdict: 'unknown', doubt: result.doubt }), ranHere, output }

  const after = result.run
  const needed =
    after.verdict === 'fails' ||
    after.obstacle === 'missing-program' ||
    changes.touchesTests ||
    changes.exits.length > 0
  const timed = { ...turn, check: { ...check, lastMs: gateway.checks.lastMs(conversation, check) } }
  const isUnchanged = since?.length === 0 || !gateway.checks.progress(conversation).changed
  const before = isUnchanged ? after : ((await early) ?? (await runAtStart(timed, needed)))
  const evidence: Evidence = { before, after, changes }
  if (needsEarlierTests(evidence)) evidence.earlierTests = changes.touchesSource ? await runEarlierTests(timed) : before
  const startWasApart = !ownRunAtStart(gateway.checks.turn(conversation), check)
  // A second timeout would only double the wait.
  if (!isApart && startWasApart && after.obstacle !== 'timeout' && compare(evidence).regressed)
    evidence.control = await runAsItIs(timed)
  return { check, standing: await standingOf(gateway, conversation, { check, evidence, files }), ranHere, output }
}
