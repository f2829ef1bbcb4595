import { chmod, mkdir, rm, utimes, writeFile } from 'node:fs/promises'
import { dirname, join, relative, resolve } from 'node:path'
import { entryAt, isInside, realPathOf } from '../paths.ts'
import { followLinks, placeInWork } from './real-path.ts'
import type { ViewFile, Work } from './view.ts'

export interface Change {
  /** Relative to the workspace, and through no link. */
  path: string
  /** Undefined removes the file. */
  content: string | Buffer | undefined
  mode: number | undefined
  /** In whole seconds. */
  modifiedAt: number
}

/** Throws for a path that is not a plain file of the workspace, or the place for a new one. */
export function changesOf(workspace: string, files: Map<string, ViewFile>, hidden: string[], over?: Work): Change[] {
  const placeOf = (path: string): string => (over ? placeInWork(over, path) : path)
  const hiddenWithin = hidden.filter((folder) => isInside(workspace, folder))
  return [...files].map(([name, file]) => {
    const named = resolve(workspace, name)
    const target = over ? followLinks(named, placeOf) : realPathOf(named)
    if (!isInside(workspace, target) || hiddenWithin.some((folder) => isInside(folder, target)))
      throw new Error(`${name} leads outside the workspace`)
    for (let path = target; path !== workspace; path = dirname(path)) {
      if (entryAt(placeOf(path))?.isSymbolicLink()) throw new Error(`${name} is a broken link`)
    }
    const old = entryAt(placeOf(target))
    if (old && !old.isFile()) throw new Error(`${name} is not a plain file`)
    // Python trusts its bytecode while the source keeps its size and its second, so a change gets a later second.
    const modifiedAt = Math.max(Math.ceil(Date.now() / 1000), Math.floor((old?.mtimeMs ?? 0) / 1000) + 1)
    const { content, mode } = typeof file === 'object' ? file : { content: file, mode: old && old.mode & 0o777 }
    return { path: relative(workspace, target), content, mode, modifiedAt }
  })
}

export async function writeChanges(root: string, changes: Change[]): Promise<void> {
  for (const { path, content, mode, modifiedAt } of changes) {
    const file = join(root, path)
    // A new file, since the old one may be read-only, or share its content with a hard link.
    await rm(file, { force: true })
    if (content === undefined) continue
    await mkdir(dirname(file), { recursive: true })
    await writeFile(file, content)
    if (mode !== undefined) await chmod(file, mode)
    await utimes(file, modifiedAt, modifiedAt)
  }
}
