// What a layer holds, read from its folder.
import type { Dirent } from 'node:fs'
import { lstat, readdir } from 'node:fs/promises'
import { join } from 'node:path'
import { removeFolder } from '../views/scratch.ts'

/** Settings lie near the top of their folder, and a cache may hold a million files. */
const MAX_LOOKS = 200

const entriesOf = (folder: string): Promise<Dirent[]> => readdir(folder, { withFileTypes: true }).catch(() => [])
const changedAt = (path: string): Promise<number> =>
  lstat(path).then(
    ({ ctimeMs }) => ctimeMs,
    () => 0,
  )

const isAlike = (a: Dirent, b: Dirent | undefined): boolean =>
  a.isFile() === b?.isFile() && a.isSymbolicLink() === b.isSymbolicLink() && a.isDirectory() === b.isDirectory()

/** A folder that both the layer and the real home have, with a name in it that only the real one has. */
export interface SharedFolder {
  copy: string
  path: string
  name: string
}

async function isStale(entry: Dirent, original: Dirent | undefined, copy: string, path: string): Promise<boolean> {
  // This marks a deleted file. All such marks are links to one node, whose ctime moves with each of them.
  if (entry.isCharacterDevice()) return !original || hasChanged(path, (await lstat(copy)).mtimeMs)
  return original !== undefined && (!isAlike(entry, original) || (await changedAt(path)) > (await changedAt(copy)))
}

/**
 * Removes what would hide the user's later changes, and whatever has taken the place of another kind of file. A deletion
 * lasts like any other change, or else an upgraded package would get its old files back beside the new.
 */
export async function dropStale(files: string, real: string): Promise<SharedFolder[]> {
  const [ours, theirs] = await Promise.all([entriesOf(files), entriesOf(real)])
  const originals = new Map(theirs.map((entry) => [entry.name, entry]))
  const shared: SharedFolder[][] = []
  for (const entry of ours) {
    const original = originals.get(entry.name)
    if (!original && !entry.isCharacterDevice()) continue
    const [copy, path] = [join(files, entry.name), join(real, entry.name)]
    if (entry.isDirectory() && original?.isDirectory()) shared.push(await dropStale(copy, path))
    else if (await isStale(entry, original, copy, path)) {
      await removeFolder(copy).catch(() => {})
      continue
    }
    originals.delete(entry.name)
  }
  const [name] = originals.keys()
  return [...(name === undefined ? [] : [{ copy: files, path: real, name }]), ...shared.flat()]
}

/**
 * The layer's folders that hide a real one which has changed since. A folder that a command has made anew hides all of
 * the real one, and only the mounted overlay, whose files are under `root`, tells which those are.
 */
export async function foldersHiding(shared: SharedFolder[], root: string): Promise<string[]> {
  const hiding = []
  for (const { copy, path, name } of shared) {
    const isHidden = (await changedAt(join(root, path, name))) === 0 && (await changedAt(join(path, name))) > 0
    if (isHidden && (await hasChanged(path, (await lstat(copy)).birthtimeMs))) hiding.push(copy)
  }
  return hiding
}

async function hasChanged(place: string, since: number): Promise<boolean> {
  const paths = [place]
  for (const path of paths) {
    const stat = await lstat(path).catch(() => undefined)
    if (stat && stat.ctimeMs >= since) return true
    const below = stat?.isDirectory() && paths.length < MAX_LOOKS ? await entriesOf(path) : []
    paths.push(...below.slice(0, MAX_LOOKS).map(({ name }) => join(path, name)))
  }
  return false
}

/** The places that were written since a time, as paths of one or two names, such as `.config/git`. */
export async function placesWritten(
  files: string,
  since: number,
  matters: (place: string) => boolean,
): Promise<string[]> {
  const written = []
  for (const top of await entriesOf(files)) {
    const below = top.isDirectory() ? await entriesOf(join(files, top.name)) : []
    const places = below.map(({ name }) => join(top.name, name))
    for (const place of places.filter(matters).slice(0, MAX_LOOKS))
      if (await hasChanged(join(files, place), since)) written.push(place)
  }
  return written
}
