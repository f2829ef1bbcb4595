import { DatabaseSync } from 'node:sqlite'

const SQLITE_BUSY = 5

/**
 * Takes a lock, or returns undefined if another process has it. SQLite is used only for its file lock, which
 * the system frees when the holder dies, so that no lock is ever stale. Every lock in a home is one of these. The
 * launcher alone has another kind, since it runs on Node 20, which has no SQLite, and fetches the Node that has.
 */
export function takeLock(file: string, waitMs = 0): { close(): void } | undefined {
  const database = new DatabaseSync(file, { timeout: waitMs })
  try {
    // A journal on the disk would fail when that is full, and Node does not let it be switched off.
    database.exec('PRAGMA journal_mode = MEMORY; BEGIN EXCLUSIVE')
    return database
  } catch (error) {
    database.close()
    if ((error as { errcode?: number }).errcode === SQLITE_BUSY) return undefined
    throw error
  }
}

/** Takes a lock that any number of holders may have at once. While one does, `takeLock` gets nothing. */
export function shareLock(file: string, waitMs: number): { close(): void } {
  const database = new DatabaseSync(file, { timeout: waitMs })
  try {
    database.exec('BEGIN; SELECT * FROM sqlite_master')
    return database
  } catch (error) {
    database.close()
    throw error
  }
}

export function isLocked(file: string): boolean {
  const lock = takeLock(file)
  lock?.close()
  return lock === undefined
}
