// Finds the links to folders that a wildcard or a search would pass through. This reads the disk, as scene.ts does.
import { globSync, readdirSync, statSync } from 'node:fs'
import { join } from 'node:path'

/** Past this many names, where the links lead counts as unknown. */
const MAX_NAMES = 300_000

/** A link that is broken, or a folder that cannot be read, leads no program anywhere. */
function orNothing<Item>(read: () => Item[]): Item[] {
  try {
    return read()
  } catch {
    return []
  }
}

/** The files that a call would meet: this machine's, or those of a view, which are found below `root`. */
export interface Disk {
  root: string
  realPath(path: string): string
}

/**
 * The real places of the folders that match a pattern and are reached by a link. With `deep`, also of the links to
 * folders anywhere below those. Undefined if there is too much to look through.
 */
export function linkedFolders(pattern: string, deep: boolean, { root, realPath }: Disk): string[] | undefined {
  const realFolder = (path: string): string[] =>
    orNothing(() => [realPath(path)].filter((real) => statSync(root + real).isDirectory()))
  const globbed = (): string[] => globSync(root + pattern).map((path) => path.slice(root.length))
  const matched = realFolder(pattern).length > 0 ? [pattern] : globbed()
  const linked = new Set(matched.flatMap((path) => realFolder(path).filter((real) => real !== path)))
  const folders = deep ? matched : []
  let names = 0
  for (const folder of folders) {
    for (const entry of orNothing(() =>
      readdirSync(root ? root + realPath(folder) : folder, { withFileTypes: true }),
    )) {
      if (++names > MAX_NAMES) return undefined
      if (entry.isDirectory()) folders.push(join(folder, entry.name))
      else if (entry.isSymbolicLink()) for (const real of realFolder(join(folder, entry.name))) linked.add(real)
    }
  }
  return [...linked]
}
