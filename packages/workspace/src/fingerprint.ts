// Whether a workspace is as it was, with no copy of it and no program run.

import { createHash, hash } from 'node:crypto'
import type { Stats } from 'node:fs'
import { lstat, readdir, readFile } from 'node:fs/promises'
import { join, posix } from 'node:path'
import { Ignored } from './checkpoints/ignored.ts'
import { commonFolderOf, gitFolderOf } from './checkpoints/repository.ts'
import { checkoutOf } from './project.ts'

/** Nearer files come first, and the rest of a larger workspace is not looked at. */
const MAX_ENTRIES = 100_000
const MAX_READ_BYTES = 4_000_000
/** Some file systems keep times no finer than this. */
const CLOCK_STEP_MS = 2000
const NEVER_ENTERED = ['.git', 'node_modules']
/** Where HEAD, the branches and the stash stand, and how far a rebase or the like has come. */
const OWN_GIT_STATE = ['HEAD', 'rebase-merge', 'rebase-apply', 'sequencer', 'BISECT_LOG']
const SHARED_GIT_STATE = ['refs', 'packed-refs', 'reftable', 'logs/refs/stash']

const statsOf = (path: string): Promise<Stats | undefined> => lstat(path).catch(() => undefined)

/** A file that was written lately goes by its content, so one that is put back counts as unchanged. */
async function versionOf(path: string, stats: Stats, since: number): Promise<string> {
  const isRecent = stats.isFile() && stats.ctimeMs > since - CLOCK_STEP_MS && stats.size <= MAX_READ_BYTES
  const content = isRecent ? await readFile(path).catch(() => undefined) : undefined
  return `${stats.mode} ${content ? hash('sha1', content) : `${stats.size} ${stats.mtimeMs}`}`
}

/** A line for each file at or below `paths`, which are relative to `root`. */
async function* versionsIn(root: string, paths: string[], since: number, ignored?: Ignored): AsyncGenerator<string> {
  const groups = [paths]
  let entries = 0
  for (const group of groups) {
    entries += group.length
    const found = await Promise.all(group.map((path) => statsOf(join(root, path))))
    for (const [at, path] of group.entries()) {
      const stats = found[at]
      if (!stats || (stats.isDirectory() ? ignored?.folder(path) : ignored?.file(path))) continue
      if (stats.isDirectory()) {
        const names = await readdir(join(root, path)).catch(() => [])
        const entered = names.filter((name) => !NEVER_ENTERED.includes(name))
        groups.push(entered.sort().map((name) => posix.join(path, name)))
      } else yield `${path}\0${await versionOf(join(root, path), stats, since)}\0`
    }
    if (entries > MAX_ENTRIES) return
  }
}

async function* gitStateOf(workspace: string, since: number): AsyncGenerator<string> {
  const root = checkoutOf(workspace)
  if (!(await statsOf(join(root, '.git')))) return
  const folder = gitFolderOf(root)
  yield* versionsIn(folder, OWN_GIT_STATE, since)
  yield* versionsIn(commonFolderOf(folder), SHARED_GIT_STATE, since)
  // Even `git status` writes the index anew, so only its size says anything.
  yield String((await statsOf(join(folder, 'index')))?.size)
}

/**
 * Equal for two moments at which git and the files that it does not ignore were the same. Both must be given the same
 * `since`, a time before either.
 */
export async function fingerprintOf(workspace: string, since: number): Promise<string> {
  const digest = createHash('sha1')
  for await (const line of versionsIn(workspace, ['.'], since, new Ignored(workspace))) digest.update(line)
  for await (const line of gitStateOf(workspace, since)) digest.update(line)
  return digest.digest('hex')
}
