// The embedded database's files.

import { hash } from 'node:crypto'
import { existsSync, mkdirSync, readFileSync, rmSync, statSync } from 'node:fs'
import { open, readdir, stat } from 'node:fs/promises'
import { uptime } from 'node:os'
import { join } from 'node:path'
import { type Home, prepareHome, readText, writePrivate } from '@trisoul/home'
import { takeLock } from '@trisoul/home/lock'
import pLimit from 'p-limit'

export const MIGRATIONS_FOLDER = join(import.meta.dirname, '..', '..', 'migrations')
/** The system has long since written what is older than this. */
const RECENT_MS = 10 * 60_000
/** A new database has a thousand files, and the file system commits syncs that wait together as one. */
const SYNCS_AT_ONCE = 16

/** Tells, without opening the database, whether this release's migrations can apply to it. */
const designFile = (home: Home): string => join(home.database, 'design')
const currentDesign = (): string => hash('sha256', readFileSync(join(MIGRATIONS_FOLDER, '0000_tables.sql')))

/** Undefined if another process has the files. */
export const lockFiles = (home: Home): ReturnType<typeof takeLock> => takeLock(join(home.run, 'database.lock'))

export const discardFiles = (home: Home): void => rmSync(home.database, { recursive: true, force: true })

async function syncFiles(folder: string): Promise<void> {
  if (!existsSync(folder)) return
  await pLimit(SYNCS_AT_ONCE).map([...(await readdir(folder, { recursive: true })), '.'], async (name) => {
    const stats = await stat(join(folder, name))
    // Windows cannot open a folder, and syncs only a file that is open for writing.
    if (stats.mtimeMs < Date.now() - RECENT_MS || (stats.isDirectory() && process.platform === 'win32')) return
    await using file = await open(join(folder, name), stats.isDirectory() ? 'r' : 'r+')
    await file.sync()
  })
}

/**
 * The embedded database never syncs its files, so a power cut can leave any mix of old and new pages, which may still
 * answer. Files that were unsynced when the machine went down are thrown away. Returns how to sync them, once closed.
 */
export function takeFiles(home: Home): () => Promise<void> {
  const mark = join(home.database, 'unsynced')
  const bootTime = Date.now() - 1000 * uptime()
  if ((statSync(mark, { throwIfNoEntry: false })?.mtimeMs ?? Infinity) < bootTime) discardFiles(home)
  mkdirSync(home.database, { recursive: true, mode: 0o700 })
  writePrivate(mark, '')
  writePrivate(designFile(home), currentDesign())
  return async () => {
    await syncFiles(home.database)
    rmSync(mark, { force: true })
  }
}

/** An earlier release's tables hold the text of commands, which forgetting would not reach while they stay closed. */
export function discardOutdated(home: Home): void {
  if (!existsSync(home.database) || readText(designFile(home)) === currentDesign()) return
  prepareHome(home)
  const lock = lockFiles(home)
  if (!lock) return
  try {
    discardFiles(home)
  } finally {
    lock.close()
  }
}
