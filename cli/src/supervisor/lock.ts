import { join } from 'node:path'
import { DatabaseSync } from 'node:sqlite'
import type { Home } from '@trisoul/home'

const SQLITE_BUSY = 5

/**
 * Takes the home's lock, or returns undefined if another process has it. SQLite is used only for its file lock, which
 * the system frees when the holder dies, so that no lock is ever stale.
 */
export function takeLock(home: Home, waitMs = 0): { close(): void } | undefined {
  const database = new DatabaseSync(join(home.run, 'supervisor.lock'), { timeout: waitMs })
  try {
    database.exec('PRAGMA journal_mode = OFF; BEGIN EXCLUSIVE')
    return database
  } catch (error) {
    database.close()
    if ((error as { errcode?: number }).errcode === SQLITE_BUSY) return undefined
    throw error
  }
}

export function isLocked(home: Home): boolean {
  const lock = takeLock(home)
  lock?.close()
  return lock === undefined
}
