// An overlay's upper folder. A device in it marks what was deleted, and an attribute marks a folder that was made anew.
import { execFile } from 'node:child_process'
import { accessSync, constants, mkdirSync, readdirSync, type Stats } from 'node:fs'
import { join, posix } from 'node:path'
import { promisify } from 'node:util'
import { statsAt } from '../checkpoints/disk.ts'
import { SYSTEM_PATH } from '../layer/system.ts'
import { claimFolder, removeFolder } from '../views/scratch.ts'

const MARK = '.trisoul-mark'

/** The start of a command that sees `upper` laid over `lower`, and can write nothing. */
export function overlaying(bubblewrap: string, lower: string, upper: string): string[] {
  const overlay = ['--overlay-src', lower, '--overlay-src', upper, '--ro-overlay', lower]
  return [bubblewrap, '--ro-bind', '/', '/', '--dev', '/dev', ...overlay]
}

export function canRead(path: string, stats: Pick<Stats, 'isDirectory'>): boolean {
  try {
    accessSync(path, constants.R_OK | (stats.isDirectory() ? constants.X_OK : 0))
    return true
  } catch {
    return false
  }
}

/** All in an upper but the folders, each with whether it marks a deletion. */
export function entriesIn(upper: string, folder = '.'): { path: string; isDeletion: boolean }[] {
  return readdirSync(join(upper, folder), { withFileTypes: true }).flatMap((entry) => {
    const path = posix.join(folder, entry.name)
    if (!entry.isDirectory()) return { path, isDeletion: entry.isCharacterDevice() }
    return canRead(join(upper, path), entry) ? entriesIn(upper, path) : []
  })
}

/** The folders in `upper` that `matter`, of those whose parents do. */
export function foldersIn(upper: string, matters: (folder: string) => boolean): string[] {
  const folders = statsAt(upper) ? ['.'] : []
  for (const folder of folders) {
    for (const entry of readdirSync(join(upper, folder), { withFileTypes: true })) {
      const path = posix.join(folder, entry.name)
      if (entry.isDirectory() && matters(path) && canRead(join(upper, path), entry)) folders.push(path)
    }
  }
  return folders.slice(1)
}

/**
 * Those of an upper's folders that hide all that lay beneath them. Node cannot read the attribute, so the upper is laid
 * over a tree with a mark in each folder, to see which marks show through.
 */
export async function replacedAmong(
  { bubblewrap, scratch }: { bubblewrap: string; scratch: string },
  upper: string,
  folders: string[],
): Promise<Set<string>> {
  if (folders.length === 0) return new Set()
  const marks = await claimFolder(scratch)
  try {
    for (const folder of folders) mkdirSync(join(marks, folder, MARK), { recursive: true })
    const script = `while IFS= read -rd '' folder; do [ -e "$1/$folder/${MARK}" ] || printf '%s\\0' "$folder"; done`
    const [, ...args] = [...overlaying(bubblewrap, marks, upper), '/bin/bash', '-p', '-c', script, 'bash', marks]
    const probe = promisify(execFile)(bubblewrap, args, { cwd: '/', env: { PATH: SYSTEM_PATH }, maxBuffer: Infinity })
    probe.child.stdin?.on('error', () => {}).end(folders.map((folder) => `${folder}\0`).join(''))
    return new Set((await probe).stdout.split('\0').slice(0, -1))
  } finally {
    await removeFolder(marks)
  }
}
