// One attempt of a race, from its view to its arrival.
import { hash } from 'node:crypto'
import { globSync, lstatSync } from 'node:fs'
import { join } from 'node:path'
import { AttemptArrived, Standing } from '@trisoul/proto'
import { DROP_TESTS, faultIn, mostTelling } from '@trisoul/service-voter/policy'
import { isPartOfCheck, testChangesIn } from '@trisoul/verdict'
import type { Fork } from '@trisoul/workspace/attempts'
import { type ChangedFile, LOGGED_PATHS } from '@trisoul/workspace/checkpoints'
import { type Review, reviewOf } from '../finishing/review.ts'
import { shownNames } from '../finishing/standing.ts'
import { textsOf } from '../finishing/start.ts'
import type { Gateway } from '../gateway.ts'
import type { Conversation } from '../host.ts'
import { LOGGED_CHARS, shorter } from '../trials/digest.ts'
import { hashOf } from '../trials/run.ts'
import type { AttemptEnd, RunningAttempt } from './attempt.ts'
import type { Place } from './place.ts'

export type Left = NonNullable<Place['left']>

export interface Runner {
  lens: string
  place: Place
  attempt: RunningAttempt
}

/** A runner that has arrived, with what the choice and the landing need of it. */
export interface Arrived extends Runner {
  arrival: AttemptArrived
  left: Left
  review: Review | undefined
}

/** Stops the view, and keeps the diff for `diff --attempt` and `pick`. */
export async function collect({ lens, place }: Runner, fork: Fork): Promise<Left> {
  const work = await place.view.stop()
  place.left = { work, changes: await fork.changesOf(work) }
  await fork.keep(lens, work)
  return place.left
}

export const testsIn = (changes: ChangedFile[], check: string): ChangedFile[] =>
  changes.filter(({ path, after }) => after !== undefined && isPartOfCheck(path, check))

/**
 * When it last changed a file, or moved HEAD, a branch or a tag. A file that was removed has a mark in its place. One in a
 * folder that was removed has none, and counts as changed now.
 */
export function lastChangeAt({ work, changes }: Left): number {
  const git = work.git?.upper ?? join(work.upper, '.git')
  const refs = globSync(['{.,worktrees/*}/HEAD', 'packed-refs', '{refs,reftable}/**'], { cwd: git })
  const timeOf = (path: string): number => {
    try {
      return lstatSync(path).ctimeMs
    } catch {
      return Date.now()
    }
  }
  const paths = [...changes.map(({ path }) => join(work.upper, path)), ...refs.map((path) => join(git, path))]
  return paths.reduce((latest, path) => Math.max(latest, timeOf(path)), 0)
}

/** Runs the checks that a final answer would face, on what the attempt left. One that knows of none faces a rival's. */
async function reviewed(
  gateway: Gateway,
  { attempt }: Runner,
  { rivals, signal }: Arriving,
): Promise<Review | undefined> {
  const { conversation } = attempt
  gateway.checks.changed(conversation)
  const known = [conversation, ...rivals].map((one) => gateway.checks.toFinish(one))
  const checks = known.find((some) => some.length > 0) ?? []
  return mostTelling(await Promise.all(checks.map((check) => reviewOf(gateway, conversation, check, signal))))
}

/** With no check to run, a test that is skipped or emptied is weakened by the look of it. One may be removed with its code. */
function standingUnrun(gateway: Gateway, { attempt }: Runner, changes: ChangedFile[]): Standing | undefined {
  if (gateway.allowedRules.includes(DROP_TESTS)) return undefined
  const { skipped, emptied, removed, disabling, touchesSource } = testChangesIn(textsOf(changes), '')
  const titles = [...skipped, ...emptied, ...(touchesSource ? [] : removed)].map(({ title }) => title)
  const weakened = shownNames(gateway, attempt.conversation, [...titles, ...disabling])
  return weakened.length > 0 ? Standing.create({ verdict: 'unknown', doubt: 'no-tests', weakened }) : undefined
}

export interface Arriving {
  race: string
  fork: Fork
  end: AttemptEnd
  afterMs: number
  rivals: Conversation[]
  signal: AbortSignal
}

export async function arrive(gateway: Gateway, runner: Runner, arriving: Arriving): Promise<Arrived> {
  const { race, fork, end, afterMs } = arriving
  const { lens, attempt } = runner
  const left = await collect(runner, fork)
  // What a check itself writes, such as a report, is no work of the attempt's.
  const changes = gateway.checks.turn(attempt.conversation).changes > 0 ? left.changes : []
  const review = changes.length > 0 ? await reviewed(gateway, runner, arriving) : undefined
  const hasCommits = await fork.hasCommits(left.work)
  // With the same files, one may still have made the commit or the push that was asked for, and another not.
  const outcome = [hasCommits, end.end, changes.map(({ path, after }) => [path, hashOf(after)])]
  const arrival = AttemptArrived.fromPartial({
    race,
    lens,
    afterMs,
    ...end,
    steps: attempt.steps(),
    changedCount: changes.length,
    changed: changes.slice(0, LOGGED_PATHS).map(({ path }) => path),
    hasCommits,
    fingerprint: hash('sha256', JSON.stringify(outcome)),
    hasTests: review !== undefined && testsIn(changes, review.check.command).length > 0,
    command: review?.check.label,
    standing: review?.standing ?? standingUnrun(gateway, runner, changes),
    output: shorter(review?.output ?? '', LOGGED_CHARS),
  })
  return { ...runner, arrival: { ...arrival, fault: faultIn(arrival) }, left, review }
}
