import { existsSync, lstatSync, realpathSync, type Stats } from 'node:fs'
import { basename, dirname, isAbsolute, join, relative, resolve, sep } from 'node:path'

/** Whether `path` is `folder`, or lies below it. */
export function isInside(folder: string, path: string): boolean {
  const way = relative(folder, path)
  return way.split(sep)[0] !== '..' && !isAbsolute(way)
}

/** The entry itself, and not what a link leads to. Undefined if there is none, or it cannot be reached. */
export function entryAt(path: string): Stats | undefined {
  try {
    return lstatSync(path, { throwIfNoEntry: false })
  } catch {
    return undefined
  }
}

export const isFolder = (path: string): boolean => entryAt(path)?.isDirectory() ?? false

/** A path with its links followed, as far as it exists. */
export function realPathOf(path: string): string {
  const full = resolve(path)
  if (existsSync(full)) return realpathSync.native(full)
  return full === dirname(full) ? full : join(realPathOf(dirname(full)), basename(full))
}
