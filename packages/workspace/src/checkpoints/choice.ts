// Which changes an undo or a redo covers, and how it notes those that it has dealt with.
import { hash } from 'node:crypto'
import { type CallChange, changesFromStep, changesOfTurn, changingTurns, type Moment, spansFrom } from './calls.ts'
import type { Author } from './claims.ts'
import { databaseOf, isJournal } from './databases.ts'
import { movesGit, type Span, spanOf } from './moves.ts'
import type { Store } from './store.ts'
import { type Change, netChanges } from './version.ts'

export type Direction = 'undo' | 'redo'

export interface Request {
  direction: Direction
  /** Without it, whichever conversation came last. */
  conversation?: string
  /** Undoes this step and all after it, in place of the last turn. */
  toStep?: number
  /** Also undoes the changes that may be the user's, or `all` that were made while the agent's calls ran. */
  including?: 'unsure' | 'all'
}

/** Its turn and step are the first that it covers. */
export interface Choice extends Moment {
  /** To take back. */
  changes: Change[]
  /** Those that may be the user's, and stay. */
  kept: CallChange[]
  spans: Span[]
  /** When the first of the changes was made. */
  since: number
  key: string
  /** Notes that the reversal `id` deals with them all. `settleUndo` takes that back for some. */
  mark(id: string): void
}

const AUTHORS: Author[] = ['agent', 'unsure', 'user']

/** The changes that may be the user's. `moving` are the calls during which git moved. */
function doubtfulAmong(changes: CallChange[], moving: Set<number>): Set<CallChange> {
  // What `git stash && npm test` takes away, `git stash pop` brings back. To undo one of the two alone would lose it.
  const byGit = changes.filter(({ call }) => moving.has(call))
  const undoneWithGit = new Set(byGit.flatMap(({ author, path }) => (author === 'agent' ? path : [])))
  const doubtful = changes.filter(
    ({ author, call, path }) => author !== 'agent' && !(moving.has(call) && undoneWithGit.has(path)),
  )
  // A database and its journals are asked about together.
  const journalled = new Set(changes.flatMap(({ path }) => (isJournal(path) ? databaseOf(path) : [])))
  const databases = journalled.intersection(new Set(doubtful.map(({ path }) => databaseOf(path))))
  return new Set([...doubtful, ...changes.filter(({ path }) => databases.has(databaseOf(path)))])
}

function undoOf(
  store: Store,
  { conversation, turn, step }: Moment,
  all: CallChange[],
  { including }: Request,
): Choice | undefined {
  if (netChanges(all).size === 0) return undefined
  const spans = spansFrom(store, conversation, all)
  const doubtful = doubtfulAmong(all, new Set(spans.filter(movesGit).map(({ call }) => call)))
  const isKept = (change: CallChange): boolean => doubtful.has(change) && !including
  const changes = all.filter((change) => !isKept(change))
  const mark = (id: string): void => {
    for (const change of changes) store.run('UPDATE changes SET undone = ? WHERE id = ?', id, change.id)
    // The user has chosen, so the next undo goes on to the turn before.
    for (const change of all.filter(isKept)) store.run("UPDATE changes SET author = 'user' WHERE id = ?", change.id)
  }
  const key = hash('sha1', `${all.map(({ id }) => id)} ${changes.length}`)
  const since = spans[0]?.started ?? 0
  return { conversation, turn, step, changes, kept: all.filter(isKept), spans, since, key, mark }
}

function chooseUndo(store: Store, request: Request): Choice | undefined {
  const { conversation, toStep, including } = request
  const authors = including === 'all' ? AUTHORS : undefined
  const turns = changingTurns(store, conversation, authors)
  const [latest] = turns
  if (latest && toStep !== undefined) {
    const changes = changesFromStep(store, latest.conversation, toStep, authors)
    const first = store.get<Moment>('SELECT conversation, turn, step FROM calls WHERE id = ?', changes[0]?.call ?? 0)
    return first && undoOf(store, first, changes, request)
  }
  for (const turn of turns) {
    const choice = undoOf(store, turn, changesOfTurn(store, turn.conversation, turn.turn, authors), request)
    if (choice) return choice
  }
  return undefined
}

function chooseRedo(store: Store, { conversation }: Request): Choice | undefined {
  const undo = store.get<Moment & Record<'id' | 'changes' | 'heads', string> & { time: number }>(
    `SELECT id, conversation, report ->> 'turn' AS turn, report ->> 'step' AS step, changes, heads, time FROM reversals
     WHERE direction = 'undo' AND NOT redone AND conversation = COALESCE(?, conversation) ORDER BY rowid DESC LIMIT 1`,
    conversation ?? null,
  )
  if (!undo) return undefined
  const changes: Change[] = JSON.parse(undo.changes)
  const spans = [spanOf(JSON.parse(undo.heads), changes)]
  const { turn, step, time: since } = undo
  return { conversation: undo.conversation, turn, step, changes, kept: [], spans, since, key: undo.id, mark: () => {} }
}

export function choose(store: Store, request: Request): Choice | undefined {
  return request.direction === 'undo' ? chooseUndo(store, request) : chooseRedo(store, request)
}

/** After the undo `id`: the changes to the `open` paths are still to be undone. */
export function settleUndo(store: Store, id: string, open: Set<string>): void {
  for (const path of open) store.run('UPDATE changes SET undone = NULL WHERE undone = ? AND path = ?', id, path)
}

/** After a redo of the undo `id`: all but the `open` paths are the agent's changes again. */
export function settleRedo(store: Store, id: string, open: Set<string>): void {
  const sql = 'UPDATE changes SET undone = NULL WHERE undone = ? AND path NOT IN (SELECT value FROM json_each(?))'
  store.run(sql, id, JSON.stringify([...open]))
  const undo = store.get<{ changes: string }>('SELECT changes FROM reversals WHERE id = ?', id)
  const left = (JSON.parse(undo?.changes ?? '[]') as Change[]).filter(({ path }) => open.has(path))
  if (left.length > 0) store.run('UPDATE reversals SET changes = ? WHERE id = ?', JSON.stringify(left), id)
  else store.run('UPDATE reversals SET redone = 1 WHERE id = ?', id)
}
