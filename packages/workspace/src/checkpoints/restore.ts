// Writes to the workspace. Each step first checks that the path is as it was planned for, so that it can be run again
// after a kill, and so that an edit made meanwhile is not overwritten.
import { chmodSync, mkdirSync, renameSync, rmdirSync, rmSync, symlinkSync, unlinkSync, writeFileSync } from 'node:fs'
import { dirname, join } from 'node:path'
import { inBatches, readBlobs } from './blobs.ts'
import { pacer, RESTORING, readVersion, statsAt } from './disk.ts'
import { MAX_FILE_BYTES } from './holding.ts'
import type { Obstacle } from './revert.ts'
import type { Store } from './store.ts'
import { ABSENT, blobOf, type Change, foldersAbove, isSame, UNHELD, type Version } from './version.ts'

export type Failure = Obstacle | 'not-empty' | 'failed'

/** Through a link, a path would lead somewhere else. */
export function isBlocked(workspace: string, path: string): boolean {
  return foldersAbove(path).some((folder) => statsAt(join(workspace, folder))?.isDirectory() === false)
}

export function versionAt(workspace: string, path: string): Version {
  const file = join(workspace, path)
  const stats = isBlocked(workspace, path) ? undefined : statsAt(file)
  if (!stats) return ABSENT
  const readable = stats.isDirectory() || stats.isSymbolicLink() || (stats.isFile() && stats.size <= MAX_FILE_BYTES)
  return readable ? readVersion(file, stats).version : UNHELD
}

/** Whether what is there must go first. A file or a link takes another's place in one step. */
function needsRoom({ before, after }: Change): boolean {
  if (before.kind === 'absent') return false
  return after.kind === 'absent' || (before.kind === 'folder') !== (after.kind === 'folder')
}

function clear(workspace: string, { path, before, after }: Change): Failure | undefined {
  const current = versionAt(workspace, path)
  if (current.kind === 'absent' || current.kind === after.kind) return undefined
  if (!isSame(current, before)) return 'edited'
  if (current.kind === 'folder') rmdirSync(join(workspace, path))
  else unlinkSync(join(workspace, path))
  return undefined
}

function write(workspace: string, change: Change, content: Buffer | undefined): Failure | undefined {
  const { path, before, after } = change
  const file = join(workspace, path)
  if (isBlocked(workspace, path)) return 'edited'
  const current = versionAt(workspace, path)
  if (isSame(current, after) || (current.kind === 'folder' && after.kind === 'folder')) return undefined
  if (!isSame(current, needsRoom(change) ? ABSENT : before)) return 'edited'
  mkdirSync(dirname(file), { recursive: true })
  if (after.kind === 'folder') return void mkdirSync(file, { mode: 0o700 })
  if (!content) return 'not-held'

  const fresh = join(dirname(file), RESTORING)
  rmSync(fresh, { force: true })
  try {
    if (after.kind === 'file') {
      writeFileSync(fresh, content, { mode: 0o600, flag: 'wx', flush: true })
      chmodSync(fresh, after.mode)
    } else symlinkSync(content, fresh)
    renameSync(fresh, file)
  } finally {
    rmSync(fresh, { force: true })
  }
  return undefined
}

/** A folder that was to go, and stays, gets its old mode back. */
function setFolderMode(workspace: string, { path, before, after }: Change, added: number): undefined {
  const folder = after.kind === 'folder' ? after : before
  if (folder.kind === 'folder' && versionAt(workspace, path).kind === 'folder')
    chmodSync(join(workspace, path), folder.mode | added)
}

/** Makes the changes. Returns why, for each path that stays as it was. */
export async function restore({ workspace, git }: Store, changes: Change[]): Promise<Map<string, Failure>> {
  const failures = new Map<string, Failure>()
  const pace = pacer()
  async function forEach(some: Change[], act: (change: Change) => Failure | undefined): Promise<void> {
    for (const change of some) {
      try {
        const failure = act(change)
        if (failure) failures.set(change.path, failure)
      } catch (error) {
        failures.set(change.path, (error as NodeJS.ErrnoException).code === 'ENOTEMPTY' ? 'not-empty' : 'failed')
      }
      await pace()
    }
  }

  const outerFirst = changes.toSorted((a, b) => (a.path < b.path ? -1 : 1))
  const folders = outerFirst.filter(({ before, after }) => before.kind === 'folder' || after.kind === 'folder')
  // A folder is open to its owner until all that belongs in it is there.
  await forEach(folders, (change) => setFolderMode(workspace, change, 0o700))
  await forEach(outerFirst.filter(needsRoom).toReversed(), (change) => clear(workspace, change))
  const written = outerFirst.filter(({ after }) => after.kind !== 'absent')
  for (const batch of inBatches(written, ({ after }) => blobOf(after)?.size ?? 0)) {
    const blobs = batch.flatMap(({ after }) => blobOf(after) ?? [])
    const contents = await readBlobs(git, blobs)
    const possible = batch.filter(({ path }) => !failures.has(path))
    await forEach(possible, (change) => write(workspace, change, contents.get(blobOf(change.after)?.id ?? '')))
  }
  await forEach(folders.toReversed(), (change) => setFolderMode(workspace, change, 0))
  return failures
}
