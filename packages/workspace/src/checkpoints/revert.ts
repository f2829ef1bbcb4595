import { type Blob, type Change, type FileVersion, isSame, type Version } from './version.ts'

/** Makes in `current` the changes that lead from `base` to `other`. Undefined if they clash with its own. */
export type Merge = (current: Blob, base: Blob, other: Blob) => Promise<Blob | undefined>

/** `edited`: someone has changed it since, in a way that cannot be merged. `not-held`: there is no copy of it. */
export type Obstacle = 'edited' | 'not-held'

export type Reverted = { version: Version; merged: boolean } | { obstacle: Obstacle }

async function revertFile(
  current: FileVersion,
  before: FileVersion,
  after: FileVersion,
  merge: Merge,
): Promise<Version | undefined> {
  const mode = current.mode === after.mode ? before.mode : current.mode
  if (current.blob.id === after.blob.id) return { kind: 'file', mode, blob: before.blob }
  if (before.blob.id === after.blob.id) return { kind: 'file', mode, blob: current.blob }
  const blob = await merge(current.blob, after.blob, before.blob)
  return blob && { kind: 'file', mode, blob }
}

/** What a path would be without some changes, given in the order they were made, and with all others kept. */
export async function revert(current: Version, changes: Change[], merge: Merge): Promise<Reverted> {
  let version = current
  let merged = false
  for (const { before, after } of changes.toReversed()) {
    if (isSame(version, before)) continue
    if (before.kind === 'unheld' || version.kind === 'unheld') return { obstacle: 'not-held' }
    if (isSame(version, after)) version = before
    else if (version.kind === 'file' && before.kind === 'file' && after.kind === 'file') {
      const both = await revertFile(version, before, after, merge)
      if (!both) return { obstacle: 'edited' }
      version = both
      merged = true
    } else if (version.kind !== 'folder' || before.kind !== 'folder') return { obstacle: 'edited' }
  }
  return { version, merged }
}
