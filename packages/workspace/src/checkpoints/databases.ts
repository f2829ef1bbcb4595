// An SQLite database is one thing in several files. Beside a journal from another moment, it loses rows or is corrupt.
import { join } from 'node:path'
import { statsAt } from './disk.ts'
import { isLeftAlone, type Result } from './results.ts'

export const JOURNALS = ['-wal', '-shm', '-journal']
const JOURNAL = new RegExp(`(?<=[^/])(?:${JOURNALS.join('|')})$`)

export const isJournal = (path: string): boolean => JOURNAL.test(path)
/** For any file but a journal, the file itself. */
export const databaseOf = (path: string): string => path.replace(JOURNAL, '')

function hasChangedSince(file: string, time: number): boolean {
  try {
    const stats = statsAt(file)
    return stats?.isFile() === true && stats.ctimeMs > time
  } catch {
    return false // No program has a database behind a loop of links, or in a folder that cannot be entered.
  }
}

export interface Reversal {
  workspace: string
  /** When the first of its changes was made. */
  since: number
  /** The paths that it takes back. */
  covered: { has(path: string): boolean }
  results: Map<string, Result>
}

/** Why a file must stay as it is for the sake of the rest of its database. Undefined if it need not. */
export function reasonToStay(path: string, { workspace, since, covered, results }: Reversal): Result | undefined {
  const database = databaseOf(path)
  function stays(part: string): boolean {
    const result = results.get(part)
    if (result) return isLeftAlone(result)
    return !covered.has(part) && hasChangedSince(join(workspace, part), since)
  }
  const others = [database, ...JOURNALS.map((ending) => database + ending)].filter((part) => part !== path)
  if (!others.some(stays)) return undefined
  if (!covered.has(database)) return 'kept'
  return results.get(database) === 'not-held' ? 'not-held' : 'edited'
}
