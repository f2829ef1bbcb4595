// Undo and redo. An undo is itself a list of changes, and a redo reverts those.
import { randomUUID } from 'node:crypto'
import { Problem, phrase } from '@trisoul/problems'
import { type Moment, runningCalls } from './calls.ts'
import { type Choice, choose, type Direction, type Request, settleRedo, settleUndo } from './choice.ts'
import { reasonToStay } from './databases.ts'
import { unheldWith } from './differences.ts'
import { type Heads, headsIn } from './heads.ts'
import { verify } from './mend.ts'
import { mergeIn } from './merge.ts'
import { refusalFor, spanOf } from './moves.ts'
import { settleDeadCalls } from './recorder.ts'
import { restore } from './restore.ts'
import { isLeftAlone, type Result } from './results.ts'
import { type Reverted, revert } from './revert.ts'
import { snapshot } from './snapshot.ts'
import type { Store } from './store.ts'
import { heldAt, isSkipped } from './tree.ts'
import { ABSENT, type Change, changedFiles, foldersAbove, isSame, netChanges, type Version } from './version.ts'

/** An undo or a redo, planned or done. Its turn and step are the first that it covers. */
export interface Report extends Moment {
  id: string
  direction: Direction
  /** Names what it takes back, so that what the user confirmed is what is done. */
  key: string
  files: { path: string; result: Result }[]
  /** The files with a change that may be the user's, which stays. */
  unsure?: string[]
  /** The files that it has to leave alone for now. The next undo or redo tries them again. */
  open?: string[]
  /** The lens of an attempt that was swapped in for the one that had landed. */
  picked?: string
}

interface Plan {
  report: Report
  changes: Change[]
  /** Undefined for a plan that is stored already, because it was interrupted. */
  fresh?: { mark: Choice['mark']; heads: Heads }
}

/** A file that was in the way, and that the user has since moved away, is simply put back. */
async function reverted(store: Store, path: string, current: Version, changes: Change[]): Promise<Reverted> {
  const earliest = changes[0]?.before
  const wasInTheWay = current.kind === 'absent' && store.get('SELECT 1 FROM clashes WHERE path = ?', path)
  if (wasInTheWay && earliest && earliest.kind !== 'unheld') return { version: earliest, merged: false }
  return revert(current, changes, mergeIn(store.git))
}

async function planFor(store: Store, direction: Direction, choice: Choice): Promise<Plan> {
  const { changes, kept, spans, since, mark, ...named } = choice
  const net = netChanges(changes)
  const paths = [...net.keys()]
  // What is there now goes into the store first, so that this can be taken back too.
  const { sightings, skipped } = await snapshot(store, { over: 'paths', wanted: paths })
  await verify(store, paths)
  const unsure = new Set(changedFiles(kept))
  const results = new Map<string, Result>([...unsure].map((path) => [path, 'kept']))
  const planned: Change[] = []
  const open: string[] = []
  for (const [path, own] of net) {
    const other = sightings.get(path)?.state === 'missing' ? ABSENT : unheldWith(skipped.get(path)?.stamp)
    const current = heldAt(store, path)?.version ?? other
    const outcome = await reverted(store, path, current, own)
    if ('obstacle' in outcome) {
      const earliest = own[0]?.before.kind
      // A new file goes as a whole or not at all, so it is kept with the change that may be the user's.
      results.set(path, earliest === 'absent' && unsure.has(path) ? 'kept' : outcome.obstacle)
      // Nothing that the user can do brings a copy of what was never held.
      const isHopeless = earliest === 'unheld' || (earliest === 'absent' && current.kind === 'unheld')
      if (results.get(path) !== 'kept' && !isHopeless) open.push(path)
    } else if (!isSame(current, outcome.version)) {
      planned.push({ path, before: current, after: outcome.version })
      const plain = outcome.version.kind === 'absent' ? 'removed' : 'restored'
      results.set(path, outcome.merged ? 'merged' : plain)
    }
  }
  const reversal = { workspace: store.workspace, since, covered: net, results: new Map(results) }
  const possible = planned.filter(({ path }) => {
    const reason = reasonToStay(path, reversal)
    if (reason) results.set(path, reason)
    if (reason === 'edited') open.push(path)
    return !reason
  })

  const heads = await headsIn(store)
  const refusal = refusalFor(spans, heads, results.size === 0)
  if (refusal) throw new Problem(refusal)
  const files = [...results].map(([path, result]) => ({ path, result })).sort((a, b) => (a.path < b.path ? -1 : 1))
  const report = { ...named, id: randomUUID(), direction, files, unsure: [...unsure], open }
  return { report, changes: possible, fresh: { mark, heads } }
}

/** A folder that comes or goes with the files in it needs no line of its own. */
function brief(report: Report): Report {
  const folders = new Set(report.files.flatMap(({ path }) => foldersAbove(path)))
  return { ...report, files: report.files.filter(({ path, result }) => isLeftAlone(result) || !folders.has(path)) }
}

/** Notes what a reversal has dealt with. `made` are the changes that it made. */
function finish(store: Store, report: Report, made: Change[]): void {
  const { id, direction, key } = report
  const open = new Set(report.open)
  if (direction === 'undo') settleUndo(store, id, open)
  else settleRedo(store, key, open)
  for (const { path } of made) store.run('DELETE FROM clashes WHERE path = ?', path)
  for (const path of open)
    if (heldAt(store, path) || isSkipped(store, path)) store.run('REPLACE INTO clashes VALUES (?)', path)
  // One that changed no file leaves nothing to redo, and nothing to tell the agent.
  const sql = 'UPDATE reversals SET finished = 1, redone = ?1, told = ?1, report = ?2, changes = ?3 WHERE id = ?4'
  store.run(sql, Number(made.length === 0), JSON.stringify(report), JSON.stringify(made), id)
}

async function carryOut(store: Store, { report, changes, fresh }: Plan): Promise<Report> {
  const { id, direction, conversation } = report
  // The plan is stored before any file is touched, so that a kill leaves it to be finished.
  if (fresh)
    await store.durably(() => {
      const sql = `INSERT INTO reversals (id, direction, conversation, time, report, changes, heads)
        VALUES (?, ?, ?, ?, ?, ?, ?)`
      const texts = [report, changes, fresh.heads].map((value) => JSON.stringify(value))
      store.run(sql, id, direction, conversation, Date.now(), ...texts)
      fresh.mark(id)
    })
  const failures = await restore(store, changes)
  const files = report.files.map(({ path, result }) => ({ path, result: failures.get(path) ?? result }))
  const failed = [...failures].flatMap(([path, failure]) => (failure === 'edited' || failure === 'failed' ? path : []))
  const inTheWay = [...(report.open ?? []), ...failed]
  // A folder stays to be removed with the file that stays in it.
  const folders = new Set(inTheWay.flatMap(foldersAbove))
  const open = [...inTheWay, ...[...failures.keys()].filter((path) => folders.has(path))]
  const done = brief({ ...report, files, open })
  const made = changes.filter(({ path }) => !failures.has(path))
  store.transaction(() => finish(store, done, made))
  return done
}

/** An undo or a redo that was killed halfway. It is finished only where it was begun. */
async function interruptedPlan(store: Store): Promise<Plan | undefined> {
  const sql = 'SELECT report, changes, heads FROM reversals WHERE NOT finished ORDER BY rowid DESC LIMIT 1'
  const row = store.get<Record<'report' | 'changes' | 'heads', string>>(sql)
  if (!row) return undefined
  const plan: Plan = { report: JSON.parse(row.report), changes: JSON.parse(row.changes) }
  const refusal = refusalFor([spanOf(JSON.parse(row.heads), plan.changes)], await headsIn(store), false)
  if (refusal) throw new Problem(refusal)
  return plan
}

/** Throws while an agent is at work. Finishes a reversal that was interrupted, unless it is the one `wanted`, which it returns. */
export async function readyToChange(store: Store, wanted?: Direction): Promise<Plan | undefined> {
  if (store.hasRunningTurn() || runningCalls(store).length > 0)
    throw new Problem(phrase('undo.busy', { folder: store.workspace }))
  store.git.mend()
  const interrupted = await interruptedPlan(store)
  if (!interrupted || interrupted.report.direction === wanted) return interrupted
  await carryOut(store, interrupted)
  return undefined
}

async function planOf(store: Store, request: Request): Promise<Plan | undefined> {
  const interrupted = await readyToChange(store, request.direction)
  if (interrupted) return interrupted
  const choice = choose(store, request)
  return choice && planFor(store, request.direction, choice)
}

/** What `reverse` would do. Undefined if there is nothing to take back. */
export async function preview(store: Store, request: Request): Promise<Report | undefined> {
  await settleDeadCalls(store)
  const plan = store.connect() ? await store.locked(() => planOf(store, request)) : undefined
  return plan && brief(plan.report)
}

/** Undoes or redoes what a preview with this `key` showed. One that was interrupted is finished instead. */
export function reverse(store: Store, request: Request, key: string): Promise<Report> {
  return store.locked(async () => {
    const plan = await planOf(store, request)
    if (plan?.report.key !== key) throw new Problem(phrase('undo.stale'))
    return carryOut(store, plan)
  })
}

/** The undos and redos of which a conversation's agent has not heard. Each is given once. It takes no lock. */
export function takeUntold(store: Store, conversation: string): Report[] {
  if (!store.connect()) return []
  const sql = 'SELECT id, report FROM reversals WHERE conversation = ? AND finished AND NOT told ORDER BY rowid'
  return store.all<{ id: string; report: string }>(sql, conversation).map(({ id, report }) => {
    store.run('UPDATE reversals SET told = 1 WHERE id = ?', id)
    return JSON.parse(report)
  })
}
