// What the checkpoints' database holds of a race.
import type { Moment } from '../checkpoints/calls.ts'
import type { Heads } from '../checkpoints/heads.ts'
import type { Store } from '../checkpoints/store.ts'
import { heldAt, heldBelow, pathsOf } from '../checkpoints/tree.ts'
import { blobOf, type Change, type Version } from '../checkpoints/version.ts'

export interface Race extends Moment {
  id: string
  /** The attempts whose changes are kept. */
  lenses: string[]
}

/** A call that TriSoul makes itself, within the store's lock. It is never seen running. */
export function addCall(store: Store, { conversation, turn, step }: Moment, heads: Heads, race: string): number {
  const sql = `INSERT INTO calls (conversation, turn, step, reach, started, alive, heads_before, heads_after, race)
    VALUES (?1, ?2, ?3, 'files', ?4, ?4, ?5, ?5, ?6) RETURNING id`
  const [{ id }] = store.all(sql, conversation, turn, step, Date.now(), JSON.stringify(heads), race) as [{ id: number }]
  return id
}

/** From now on the tree of the last checkpoint can be read with `forkedAt`, whatever later ones find. */
export function openRace(store: Store, moment: Moment, race: string): void {
  store.transaction(() => {
    store.run('INSERT INTO races (id, call) VALUES (?, ?)', race, addCall(store, moment, {}, race))
    store.run('INSERT INTO forks VALUES (?)', race)
  })
}

export const isOpen = (store: Store, race: string): boolean =>
  store.get('SELECT 1 FROM forks WHERE race = ?', race) !== undefined

/** What the checkpoint at the fork held at a path. */
export function forkedAt(store: Store, race: string, path: string): Version | undefined {
  const sql = 'SELECT version FROM forked_files WHERE race = ? AND path = ?'
  const row = store.get<{ version: string | null }>(sql, race, path)
  return row ? (JSON.parse(row.version ?? 'null') ?? undefined) : heldAt(store, path)?.version
}

/** The paths in a folder that are held now, or were at the fork. */
export function knownBelow(store: Store, race: string, folder: string): string[] {
  const sql = 'SELECT path FROM forked_files WHERE race = ? AND path > ? AND path < ?'
  return [...heldBelow(store, folder), ...pathsOf(store.all(sql, race, `${folder}/`, `${folder}0`))]
}

/** For a file that was there at the fork, and of which a copy was taken only later. */
export function addToFork(store: Store, race: string, path: string, version: Version): void {
  store.run('REPLACE INTO forked_files VALUES (?, ?, ?)', race, path, JSON.stringify(version))
}

export function keepAttempt(store: Store, race: string, lens: string, changes: Change[]): void {
  const sizes = changes.flatMap(({ before, after }) => [before, after]).map((version) => blobOf(version)?.size ?? 0)
  const bytes = sizes.reduce((sum, size) => sum + size, 0)
  store.run('REPLACE INTO attempts VALUES (?, ?, ?, ?)', race, lens, JSON.stringify(changes), bytes)
}

export function keptChanges(store: Store, race: string, lens: string): Change[] | undefined {
  const row = store.get<{ changes: string }>('SELECT changes FROM attempts WHERE race = ? AND lens = ?', race, lens)
  return row && JSON.parse(row.changes)
}

/** That race, or else the workspace's last, if any of its attempts is kept. */
export function raceIn(store: Store, id?: string): Race | undefined {
  if (!store.connect()) return undefined
  const row = store.get<Moment & { id: string; lenses: string }>(
    `SELECT races.id, conversation, turn, step, json_group_array(lens) AS lenses
     FROM races JOIN calls ON calls.id = call JOIN attempts ON attempts.race = races.id
     WHERE races.id = COALESCE(?, races.id) GROUP BY races.id ORDER BY call DESC LIMIT 1`,
    id ?? null,
  )
  return row && { ...row, lenses: JSON.parse(row.lenses) }
}
