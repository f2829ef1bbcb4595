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

/**
 * Removes what would hide the real home: the marks of deleted files, whatever has taken the place of another kind of
 * file, and copies of files that have changed since.
 */
export async function dropStale(files: string, real: string): Promise<void> {
  const [ours, theirs] = await Promise.all([entriesOf(files), entriesOf(real)])
  const originals = new Map(theirs.map((entry) => [entry.name, entry]))
  for (const entry of ours) {
    const original = originals.get(entry.name)
    if (!original && !entry.isCharacterDevice()) continue
    const [copy, path] = [join(files, entry.name), join(real, entry.name)]
    if (entry.isDirectory() && original?.isDirectory()) await dropStale(copy, path)
    else if (!isAlike(entry, original) || (await changedAt(path)) > (await changedAt(copy)))
      await removeFolder(copy).catch(() => {})
  }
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
    const places = below.length > 0 ? below.map(({ name }) => join(top.name, name)) : [top.name]
    for (const place of places.filter(matters).slice(0, MAX_LOOKS))
      if (await hasChanged(join(files, place), since)) written.push(place)
  }
  return written
}
