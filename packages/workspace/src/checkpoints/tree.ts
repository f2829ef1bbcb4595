// The tree as the last checkpoint found it.
import type { Store } from './store.ts'
import type { Version } from './version.ts'

export interface Held {
  version: Version
  inode: string
  stamp: string
}

/** Something that is there and is not held. It has a stamp if a change to it is worth reporting. */
export interface Skipped {
  disposable: boolean
  stamp: string
}

export const pathsOf = (rows: { path: string }[]): string[] => rows.map(({ path }) => path)

export function heldAt(store: Store, path: string): Held | undefined {
  const row = store.get<Record<keyof Held, string>>('SELECT version, inode, stamp FROM files WHERE path = ?', path)
  return row && { ...row, version: JSON.parse(row.version) }
}

export function allUnindexed(store: Store): Map<string, Held> {
  const sql = 'SELECT path, version, inode, stamp FROM files WHERE indexed = 0'
  const rows = store.all<Record<keyof Held | 'path', string>>(sql)
  return new Map(rows.map(({ path, version, inode, stamp }) => [path, { version: JSON.parse(version), inode, stamp }]))
}

export function heldBelow(store: Store, folder: string): string[] {
  // The character after a slash is a zero.
  return pathsOf(store.all('SELECT path FROM files WHERE path > ? AND path < ?', `${folder}/`, `${folder}0`))
}

export const allHeld = (store: Store): string[] => pathsOf(store.all('SELECT path FROM files'))

export function isSkipped(store: Store, path: string): boolean {
  return store.get('SELECT 1 FROM skipped WHERE path = ?', path) !== undefined
}

export function allSkipped(store: Store): Map<string, Skipped> {
  const rows = store.all<{ path: string; disposable: number; stamp: string }>('SELECT * FROM skipped')
  return new Map(rows.map(({ path, disposable, stamp }) => [path, { disposable: disposable === 1, stamp }]))
}

/** How many files a checkpoint looks at that are ignored or not held. */
export function ignoredCount(store: Store): number {
  const sql = `SELECT (SELECT COUNT(*) FROM files WHERE ignored_bytes IS NOT NULL)
    + (SELECT COUNT(*) FROM skipped WHERE NOT disposable) AS count`
  return store.get<{ count: number }>(sql)?.count ?? 0
}

export function skip(store: Store, path: string, { disposable, stamp }: Skipped): void {
  store.run('REPLACE INTO skipped VALUES (?, ?, ?)', path, Number(disposable), stamp)
}

export function hold(store: Store, path: string, { version, inode, stamp }: Held, ignoredBytes: number | null): void {
  store.run('REPLACE INTO files VALUES (?, ?, ?, ?, 0, ?)', path, JSON.stringify(version), inode, stamp, ignoredBytes)
}

export function release(store: Store, path: string): void {
  store.run('DELETE FROM files WHERE path = ?', path)
  store.run('REPLACE INTO gone VALUES (?)', path)
}
