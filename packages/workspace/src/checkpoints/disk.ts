import { lstatSync, readFileSync, readlinkSync, type Stats } from 'node:fs'
import { setImmediate } from 'node:timers/promises'
import { blobFor } from './blobs.ts'
import type { Version } from './version.ts'

/** Some file systems keep times in steps of two seconds, so a file this new can change again without a sign. */
const SETTLED_MS = 2000
const SLICE_MS = 10

/** A restore writes a file under this name first. */
export const RESTORING = '.trisoul-restoring'

/** Undefined if nothing is there. Throws if that cannot be told. */
export function statsAt(file: string): Stats | undefined {
  try {
    return lstatSync(file, { throwIfNoEntry: false })
  } catch (error) {
    if (['ENOTDIR', 'ENAMETOOLONG'].includes((error as NodeJS.ErrnoException).code ?? '')) return undefined
    throw error
  }
}

export const plainStampOf = ({ ino, size, mode, mtimeMs, ctimeMs }: Stats): string =>
  `${ino} ${size} ${mode} ${mtimeMs} ${ctimeMs}`

/** Stays the same while a file does. Empty for one that is too new to tell. */
export function stampOf(stats: Stats, now: number): string {
  return now - stats.ctimeMs < SETTLED_MS ? '' : plainStampOf(stats)
}

/** Reads a folder's mode, a link or a plain file. */
export function readVersion(file: string, stats: Stats): { version: Version; content?: Buffer } {
  const mode = stats.mode & 0o7777
  if (stats.isDirectory()) return { version: { kind: 'folder', mode } }
  const content = stats.isSymbolicLink() ? readlinkSync(file, 'buffer') : readFileSync(file)
  const blob = blobFor(content)
  return { version: stats.isSymbolicLink() ? { kind: 'link', blob } : { kind: 'file', mode, blob }, content }
}

/**
 * Blocking calls are several times quicker for many small files. Awaiting the result of this between them lets the rest
 * of the process, such as the drafts, go on.
 */
export function pacer(): () => Promise<void> | undefined {
  let since = performance.now()
  return () => {
    if (performance.now() - since < SLICE_MS) return undefined
    return setImmediate().then(() => {
      since = performance.now()
    })
  }
}
