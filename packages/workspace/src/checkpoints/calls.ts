// The agent's calls, and what each changed.
import { isRunning } from '../running.ts'
import type { Author, Purpose, Reach, RunningCall } from './claims.ts'
import type { Heads } from './heads.ts'
import type { Span } from './moves.ts'
import type { Store } from './store.ts'
import type { Change } from './version.ts'

/** How often a running call says that it still is. After a crash, what changed later is taken for the user's. */
export const HEARTBEAT_MS = 250
/** A process id may be given out again, so a call that is silent for this long is dead too. */
const SILENT_MS = 60_000
/** The calls that this process is running, by store and number. */
const own = new Set<string>()

/** Where in which conversation a call is made. A subagent's calls count as its root's. */
export interface Moment {
  conversation: string
  turn: number
  /** Counted through the whole conversation, from 1. */
  step: number
}

export interface Intent {
  reach: Reach
  targets: string[]
  /** Those of the targets that are held even if they are past the quota. */
  wanted: string[]
  mention: string
  purpose?: Purpose
}

type Running = Omit<Intent, 'reach'> & { pid: number }

/** Resolves once the call and all that it relies on are on the disk. */
export async function openCall(
  store: Store,
  { conversation, turn, step, started, heads }: Moment & { started: number; heads: Heads },
  { reach, ...intent }: Intent,
): Promise<number> {
  const running: Running = { ...intent, pid: process.pid }
  const sql = `INSERT INTO calls (conversation, turn, step, reach, started, alive, running, heads_before)
    VALUES (?, ?, ?, ?, ?, ?, ?, ?) RETURNING id`
  const texts = [JSON.stringify(running), JSON.stringify(heads)]
  let id = 0
  await store.durably(() => {
    ;[{ id }] = store.all(sql, conversation, turn, step, reach, started, Date.now(), ...texts) as [{ id: number }]
  })
  own.add(`${store.folder} ${id}`)
  return id
}

export function keepAlive(store: Store, call: number): void {
  store.run('UPDATE calls SET alive = ? WHERE id = ? AND running IS NOT NULL', Date.now(), call)
}

/** Unless the call was closed, the next checkpoint takes it for dead, and records what it changed. */
export function letGo(store: Store, call: number): void {
  own.delete(`${store.folder} ${call}`)
}

export function closeCall(store: Store, call: number, heads: Heads): void {
  store.run('UPDATE calls SET running = NULL, heads_after = ? WHERE id = ?', JSON.stringify(heads), call)
}

/** The calls that have begun and not ended, in any process. */
export function runningCalls(store: Store): (RunningCall & { wanted: string[] })[] {
  const rows = store.all<{ id: number; reach: Reach; started: number; alive: number; running: string }>(
    'SELECT id, reach, started, alive, running FROM calls WHERE running IS NOT NULL ORDER BY id',
  )
  return rows.map(({ id, reach, started, alive, running }) => {
    const { targets, pid, ...intent }: Running = JSON.parse(running)
    const lives =
      pid === process.pid ? own.has(`${store.folder} ${id}`) : isRunning(pid) && Date.now() - alive < SILENT_MS
    const diedAt = lives ? undefined : alive + HEARTBEAT_MS
    return { id, reach, targets: new Set(targets), ...intent, started, diedAt }
  })
}

export function recordChange(store: Store, call: number, { path, before, after }: Change, author: Author): void {
  const sql = 'INSERT INTO changes (call, path, before, after, author) VALUES (?, ?, ?, ?, ?)'
  store.run(sql, call, path, JSON.stringify(before), JSON.stringify(after), author)
}

export function hasChanged(store: Store, call: number, path: string): boolean {
  return store.get('SELECT 1 FROM changes WHERE path = ? AND call = ?', path, call) !== undefined
}

export function wasMadeByAgent(store: Store, path: string): boolean {
  const sql = "SELECT 1 FROM changes WHERE path = ? AND author = 'agent' AND before ->> 'kind' = 'absent'"
  return store.get(sql, path) !== undefined
}

export type CallChange = Change & { id: number; call: number; author: Author }

/** Whose changes are shown and undone, unless the user asks for more. */
const SHOWN: Author[] = ['agent', 'unsure']
const OPEN_CHANGES = `changes JOIN calls ON calls.id = call
  WHERE undone IS NULL AND author IN (SELECT value FROM json_each(?))`

function changesWhere(
  store: Store,
  authors: Author[],
  condition: string,
  ...values: (string | number)[]
): CallChange[] {
  const rows = store.all<Omit<CallChange, 'before' | 'after'> & { before: string; after: string }>(
    `SELECT changes.id, call, author, path, before, after FROM ${OPEN_CHANGES} AND ${condition} ORDER BY changes.id`,
    JSON.stringify(authors),
    ...values,
  )
  return rows.map((row) => ({ ...row, before: JSON.parse(row.before), after: JSON.parse(row.after) }))
}

export const changesOfCall = (store: Store, call: number): CallChange[] => changesWhere(store, SHOWN, 'call = ?', call)

export const changesOfTurn = (store: Store, conversation: string, turn: number, authors = SHOWN): CallChange[] =>
  changesWhere(store, authors, 'conversation = ? AND turn = ?', conversation, turn)

export const changesFromStep = (store: Store, conversation: string, step: number, authors = SHOWN): CallChange[] =>
  changesWhere(store, authors, 'conversation = ? AND step >= ?', conversation, step)

/** What a race's landing and its picks changed. */
export const changesOfRace = (store: Store, race: string): CallChange[] => changesWhere(store, SHOWN, 'race = ?', race)

/** A turn with changes that are not undone. `step` made the first of them, and `mark` differs whenever they do. */
export interface ChangedTurn extends Moment {
  mark: string
}

/** The latest first. */
export function changingTurns(store: Store, conversation: string | undefined, authors = SHOWN): ChangedTurn[] {
  return store.all<ChangedTurn>(
    `SELECT conversation, turn, MIN(step) AS step, COUNT(*) || ' ' || MAX(changes.id) AS mark FROM ${OPEN_CHANGES}
     AND conversation = COALESCE(?, conversation) GROUP BY conversation, turn ORDER BY MAX(changes.id) DESC`,
    JSON.stringify(authors),
    conversation ?? null,
  )
}

type CallSpan = Span & { call: number; started: number }

/** A conversation's calls, from the first that made one of these changes on. */
export function spansFrom(store: Store, conversation: string, changes: CallChange[]): CallSpan[] {
  const byCall = Map.groupBy(changes, ({ call }) => call)
  const rows = store.all<{ id: number; started: number; before: string; after: string }>(
    `SELECT id, started, heads_before AS before, heads_after AS after FROM calls
     WHERE conversation = ? AND id >= ? ORDER BY id`,
    conversation,
    Math.min(...byCall.keys()),
  )
  return rows.map(({ id, started, before, after }) => ({
    call: id,
    started,
    before: JSON.parse(before),
    after: JSON.parse(after),
    paths: (byCall.get(id) ?? []).map(({ path }) => path),
  }))
}

/** Whether one of the agent's commands was running at that time. */
export function wasCommandRunning(store: Store, time: number): boolean {
  return store.get("SELECT 1 FROM calls WHERE reach = 'all' AND started < ?1 AND ?1 <= alive + 1", time) !== undefined
}

export function noteVisit(store: Store, conversation: string): void {
  store.run('REPLACE INTO visitors VALUES (?, ?)', conversation, Date.now())
}

export function knowsConversation(store: Store, conversation: string): boolean {
  const sql = 'SELECT 1 FROM calls WHERE conversation = ?1 UNION SELECT 1 FROM visitors WHERE conversation = ?1'
  return store.get(sql, conversation) !== undefined
}

export function knownConversations(store: Store): string[] {
  const sql = 'SELECT conversation FROM calls UNION SELECT conversation FROM visitors'
  return store.all<{ conversation: string }>(sql).map(({ conversation }) => conversation)
}
