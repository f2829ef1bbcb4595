// Finds the links to folders that a wildcard or a search would pass through. This reads the disk, as scene.ts does.
import { globSync, readdirSync, realpathSync, statSync } from 'node:fs'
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

const realFolder = (path: string): string[] =>
  orNothing(() => (statSync(path).isDirectory() ? [realpathSync.native(path)] : []))

/**
 * The real places of the folders that match a pattern and are reached by a link. With `deep`, also of the links to
 * folders anywhere below those. Undefined if there is too much to look through.
 */
export function linkedFolders(pattern: string, deep: boolean): string[] | undefined {
  const matched = realFolder(pattern).length > 0 ? [pattern] : globSync(pattern)
  const linked = new Set(matched.flatMap((path) => realFolder(path).filter((real) => real !== path)))
  const folders = deep ? matched : []
  let names = 0
  for (const folder of folders) {
    for (const entry of orNothing(() => readdirSync(folder, { withFileTypes: true }))) {
      if (++names > MAX_NAMES) return undefined
      if (entry.isDirectory()) folders.push(join(folder, entry.name))
      else if (entry.isSymbolicLink()) for (const real of realFolder(join(folder, entry.name))) linked.add(real)
    }
  }
  return [...linked]
}
