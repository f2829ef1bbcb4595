import { readdirSync } from 'node:fs'
import { join } from 'node:path'
import { isGitData } from '../checkpoints/holding.ts'
import { verify } from '../checkpoints/mend.ts'
import { mergeIn } from '../checkpoints/merge.ts'
import { versionAt } from '../checkpoints/restore.ts'
import { snapshot } from '../checkpoints/snapshot.ts'
import type { Store } from '../checkpoints/store.ts'
import { heldAt } from '../checkpoints/tree.ts'
import { ABSENT, UNHELD, type Version } from '../checkpoints/version.ts'
import type { Present } from './plan.ts'

/**
 * The workspace as it is, less what is to be `dropped`. The store gets a copy of each of `paths`, so that a change to
 * them can be undone. Use it within the store's lock.
 */
export async function presentOf(store: Store, paths: string[], dropped: string[] = []): Promise<Present> {
  const { workspace, git } = store
  const { sightings } = await snapshot(store, { over: 'paths', wanted: paths })
  await verify(store, paths)
  const going = new Set(dropped)
  function at(path: string): Version {
    if (going.has(path)) return ABSENT
    const seen = sightings.has(path)
    const held = seen ? heldAt(store, path) : undefined
    if (held) return held.version
    const version = versionAt(workspace, path)
    const isUnheld = isGitData(path) || (seen && version.kind !== 'folder')
    return isUnheld && version.kind !== 'absent' ? UNHELD : version
  }
  const within = (folder: string): string[] =>
    at(folder).kind === 'folder' ? readdirSync(join(workspace, folder)).map((name) => `${folder}/${name}`) : []
  return { at, within, merge: mergeIn(git) }
}
