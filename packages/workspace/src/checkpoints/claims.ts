// Whose a change is. Nothing on the disk says who wrote a file, so this goes by which calls were running.
import { posix } from 'node:path'
import { databaseOf, isJournal } from './databases.ts'
import { isScratch, isWrittenByTools, mayBeOutput } from './holding.ts'
import type { Change } from './version.ts'

/** While a command runs for longer than this, the user has time to turn to their editor. */
const LONG_MS = 5000

/**
 * How much of what changes while a call runs is taken for its work. `files`: only its targets, as for an edit. `all`:
 * everything, as for a command. `hinted`: its targets, what it mentions, and deletions. That is for a call beside which
 * the user may well be working, such as a background job. To undo a deletion overwrites nothing.
 */
export type Reach = 'files' | 'all' | 'hinted'

/**
 * What is known of a command during which the user may well save a file. `checks`: it only builds, tests and reads.
 * `also-checks`: it does more besides. `waits`: it lets time pass.
 */
export type Purpose = 'checks' | 'also-checks' | 'waits'

/** An undo takes back the agent's changes, asks about those of which it is `unsure`, and keeps the user's. */
export type Author = 'agent' | 'unsure' | 'user'

export interface RunningCall {
  id: number
  reach: Reach
  /** The paths that it is known to write or delete. */
  targets: Set<string>
  /** Its command. */
  mention: string
  purpose?: Purpose
  started: number
  /** If its process died, the last moment at which it may have run. */
  diedAt: number | undefined
}

export interface Seen {
  path: string
  /** Undefined for a deletion. */
  changedAt: number | undefined
}

function aimsAt({ reach, targets }: RunningCall, path: string): boolean {
  if (targets.has(path)) return true
  // An edit makes the folders above its file.
  return reach === 'files' && [...targets].some((target) => target.startsWith(`${path}/`))
}

/** Whether a file's name is in a command, and not merely as a part of another word. */
function mentions({ mention }: RunningCall, path: string): boolean {
  const name = posix.basename(path)
  const [first, ...rest] = mention.split(name)
  return rest.some((after, at) => !/[\w.-]$/.test((at === 0 ? first : rest[at - 1]) ?? '') && !/^[\w.-]/.test(after))
}

const ranAt = ({ diedAt }: RunningCall, time: number | undefined): boolean =>
  diedAt === undefined || time === undefined || time <= diedAt

/** The call that may have made a change, or undefined if none can have. `calls` are in the order in which they began. */
export function claimantOf({ path, changedAt }: Seen, calls: RunningCall[], ending?: number): RunningCall | undefined {
  const able = calls.filter((call) => ranAt(call, changedAt))
  const commands = able.filter(({ reach }) => reach === 'all')
  return (
    able.findLast((call) => aimsAt(call, path)) ??
    able.findLast((call) => mentions(call, path)) ??
    commands.find(({ id }) => id === ending) ??
    commands.at(-1) ??
    able.findLast(({ reach }) => reach === 'hinted') ??
    // A call may have outlived its last sign of life, as on a busy machine or before a power cut.
    calls.findLast((call) => call.reach !== 'files' || aimsAt(call, path))
  )
}

export interface Circumstances extends Change, Seen {
  ignored: boolean
  /** The folder that it is in is new too. */
  inNewFolder: boolean
}

/** Who made a change that `call` may have made. */
export function authorOf(change: Circumstances, call: RunningCall, now: number): Author {
  const { path, before, after, changedAt, ignored, inNewFolder } = change
  const { reach, purpose, started, diedAt = now } = call
  if (!ranAt(call, changedAt)) return aimsAt(call, path) ? 'unsure' : 'user'
  // To undo a deletion overwrites nothing.
  if (aimsAt(call, path) || after.kind === 'absent') return 'agent'
  // A check names the files that it reads.
  if (mentions(call, path)) return purpose === 'checks' ? 'unsure' : 'agent'
  if (reach === 'hinted') return 'user'
  // A program has the database open, and writes to it whenever it likes.
  if (after.kind === 'file' && isJournal(path)) return !purpose && mentions(call, databaseOf(path)) ? 'agent' : 'unsure'
  if (!purpose && diedAt - started < LONG_MS) return 'agent'

  const isNew = before.kind === 'absent'
  const isLeftover = isNew && ignored && (inNewFolder || isScratch(path))
  if (after.kind === 'folder' || isWrittenByTools(path) || isLeftover) return 'agent'
  if (purpose === 'checks') return isNew || ignored || mayBeOutput(path) ? 'unsure' : 'user'
  return inNewFolder && purpose !== 'also-checks' ? 'agent' : 'unsure'
}

/** What is known of a path that the last checkpoint did not hold. */
export interface Newcomer {
  /** The last checkpoint saw it, or a folder above it, and passed over it. */
  wasSkipped: boolean
  /** It is a held file under a new name, or under one more. */
  wasMoved: boolean
  /** Zero where the file system does not keep it. */
  bornAt: number
  changedAt: number
}

/**
 * A file also turns up when `.gitignore` changes, or when it is moved in from a place that is not held. To take it for
 * `created` would have an undo delete it.
 */
export function originOf(newcomer: Newcomer, callStarted: number): 'created' | 'unknown' | 'untouched' {
  const { wasSkipped, wasMoved, bornAt, changedAt } = newcomer
  if (wasMoved && !wasSkipped) return 'created'
  if (changedAt < callStarted) return 'untouched'
  return wasSkipped || (bornAt > 0 && bornAt < callStarted) ? 'unknown' : 'created'
}
