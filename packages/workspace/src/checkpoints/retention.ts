import { rmSync, statSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { messageOf } from '@trisoul/problems'
import { finishIntended } from '../attempts/landing.ts'
import { missingAmong } from './blobs.ts'
import { knowsConversation, runningCalls } from './calls.ts'
import { Store } from './store.ts'
import { indexFileOf } from './suspects.ts'

const DAY_MS = 24 * 60 * 60_000
/** Contents that only the user replaced are in no record. They are cleared out at this size, or after this long. */
const GARBAGE_BYTES = 100_000_000
const GARBAGE_MS = 7 * DAY_MS

export interface Retention {
  keepDays: number
  /** For the changes in one workspace. */
  quotaBytes: number
}

export interface TurnSize {
  conversation: string
  turn: number
  time: number
  bytes: number
}

/** Of turns given latest first, those past the age or the quota. The latest with changes is kept whatever its size. */
export function turnsToDrop(turns: TurnSize[], { keepDays, quotaBytes }: Retention, now: number): TurnSize[] {
  let total = 0
  return turns.filter(({ time, bytes }) => {
    const isLatest = total === 0
    total += bytes
    return now - time > keepDays * DAY_MS || (total > quotaBytes && !isLatest)
  })
}

const NEEDED_BLOBS = `
  SELECT version ->> '$.blob.id' AS id FROM files
  UNION SELECT before ->> '$.blob.id' FROM changes
  UNION SELECT after ->> '$.blob.id' FROM changes
  UNION SELECT value ->> '$.before.blob.id' FROM reversals, json_each(reversals.changes)
  UNION SELECT value ->> '$.after.blob.id' FROM reversals, json_each(reversals.changes)
  UNION SELECT value ->> '$.before.blob.id' FROM attempts, json_each(attempts.changes)
  UNION SELECT value ->> '$.after.blob.id' FROM attempts, json_each(attempts.changes)
  UNION SELECT version ->> '$.blob.id' FROM forked_files`

/** Deletes every content that nothing refers to. */
async function collectGarbage(store: Store): Promise<void> {
  const ids = store.all<{ id: string }>(`SELECT id FROM (${NEEDED_BLOBS}) WHERE id IS NOT NULL`).map(({ id }) => id)
  const missing = await missingAmong(store.git, ids)
  const input = ids.flatMap((id) => (missing.has(id) ? [] : `100644 blob ${id}\t${id}\n`)).join('')
  // A power cut must not bring back a record whose contents are gone.
  await store.durably(() => store.setMark('collected', Date.now()))
  for (const name of ['needed', 'needed.lock']) rmSync(join(store.git.folder, 'refs', name), { force: true })
  await store.git.run(['update-ref', 'refs/needed', await store.git.line(['mktree'], { input })])
  await store.git.run(['repack', '-a', '-d', '-q', '-n', '--window=0', '--no-write-bitmap-index'])
  await store.git.run(['prune', '--expire=now'])
  store.setMark('replaced', 0)
}

const TURN_SIZES = `
  SELECT conversation, turn, MAX(alive) AS time,
    TOTAL(before ->> '$.blob.size') + TOTAL(after ->> '$.blob.size') + TOTAL(kept.bytes) AS bytes
  FROM calls LEFT JOIN changes ON calls.id = changes.call
  LEFT JOIN (SELECT call, SUM(bytes) AS bytes FROM races JOIN attempts ON race = id GROUP BY call) AS kept
    ON calls.id = kept.call
  GROUP BY conversation, turn HAVING COUNT(running) = 0 ORDER BY MAX(calls.id) DESC`

/** Drops a workspace's old checkpoints. */
export function prune(store: Store, retention: Retention, now: number = Date.now()): Promise<void> {
  return store.locked(async () => {
    const dropped = turnsToDrop(store.all<TurnSize>(TURN_SIZES), retention, now)
    store.transaction(() => {
      for (const { conversation, turn } of dropped) {
        store.run("DELETE FROM reversals WHERE conversation = ? AND report ->> 'turn' = ?", conversation, turn)
        store.run('DELETE FROM calls WHERE conversation = ? AND turn = ?', conversation, turn)
      }
      const oldest = now - retention.keepDays * DAY_MS
      for (const table of ['reversals', 'visitors']) store.run(`DELETE FROM ${table} WHERE time < ?`, oldest)
    })
    const replaced = store.mark('replaced')
    const isDue = replaced > GARBAGE_BYTES || (replaced > 0 && now - store.mark('collected') > GARBAGE_MS)
    if (isDue || dropped.some(({ bytes }) => bytes > 0)) await collectGarbage(store)
  })
}

/** Runs `work` on each workspace's store for which `applies`. One that fails does not keep the rest from their turn. */
async function inEachStore(
  root: string,
  applies: (store: Store) => boolean,
  work: (store: Store) => Promise<void>,
): Promise<void> {
  const failures: unknown[] = []
  for (const store of Store.allIn(root)) {
    try {
      if (store.connect() && applies(store)) await store.locked(() => work(store))
    } catch (error) {
      failures.push(new Error(`The checkpoints in ${store.folder} could not be removed: ${messageOf(error)}`))
    } finally {
      store.close()
    }
  }
  if (failures.length > 0) throw failures[0]
}

/** Removes the stores of workspaces in which no agent has worked for longer than checkpoints are kept. Once a day. */
export async function removeUnused(root: string, keepDays: number, now: number = Date.now()): Promise<void> {
  const swept = join(root, 'swept')
  if (now - (statSync(swept, { throwIfNoEntry: false })?.mtimeMs ?? 0) < DAY_MS) return
  writeFileSync(swept, '')
  const isUnused = (store: Store): boolean => {
    const sql = 'SELECT 1 FROM calls WHERE alive > ?1 UNION SELECT 1 FROM visitors WHERE time > ?1'
    return store.get(sql, now - keepDays * DAY_MS) === undefined
  }
  await inEachStore(root, isUnused, async (store) => {
    if (isUnused(store)) store.remove()
  })
}

/** Erases all that the checkpoints hold of a conversation. The workspace's own files stay as they are. */
export function forgetCheckpoints(root: string, conversation: string): Promise<void> {
  const hasOthers = (store: Store): boolean => store.get('SELECT 1 FROM calls') !== undefined
  const knows = (store: Store): boolean => knowsConversation(store, conversation)
  return inEachStore(root, knows, async (store) => {
    await finishIntended(store)
    store.transaction(() => {
      for (const table of ['calls', 'reversals', 'visitors'])
        store.run(`DELETE FROM ${table} WHERE conversation = ?`, conversation)
      // The last tree holds what the conversation wrote. A call that is running still needs it.
      if (runningCalls(store).length > 0) return
      for (const table of ['files', 'skipped', 'gone', 'clashes']) store.run(`DELETE FROM ${table}`)
      rmSync(indexFileOf(store), { force: true })
    })
    if (!hasOthers(store)) return store.remove()
    await collectGarbage(store)
    store.run('VACUUM')
    store.all('PRAGMA wal_checkpoint(TRUNCATE)')
  })
}
