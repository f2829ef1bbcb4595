// The paths that a call would delete or overwrite, and whether a checkpoint can bring them back.
import { readdirSync } from 'node:fs'
import { join, relative, sep } from 'node:path'
import picomatch from 'picomatch'
import { isInside } from '../paths.ts'
import { wasCommandRunning } from './calls.ts'
import { pacer, statsAt } from './disk.ts'
import { isDependency, isGitData, MAX_FILES, standingOf, TooLarge } from './holding.ts'
import { Ignored } from './ignored.ts'
import { snapshot } from './snapshot.ts'
import type { Store } from './store.ts'
import { heldAt } from './tree.ts'
import { foldersAbove } from './version.ts'

function entriesIn(workspace: string, folder: string): { path: string; isFolder: boolean }[] {
  return readdirSync(join(workspace, folder), { withFileTypes: true }).map((entry) => ({
    path: folder ? `${folder}/${entry.name}` : entry.name,
    isFolder: entry.isDirectory(),
  }))
}

const isFolder = (workspace: string, path: string): boolean => statsAt(join(workspace, path))?.isDirectory() ?? false

/** `**` stands for a search, such as `find`, which takes hidden files too, and may take names in any case. */
function shellGlob(pattern: string, searches: boolean): (path: string) => boolean {
  const options = { dot: searches, nocase: searches, posix: true, nobrace: true, noextglob: true, nonegate: true }
  // To picomatch these are a regular expression's, and to a shell they are letters of a name.
  return picomatch(pattern.replace(/[()|+"]/g, '\\$&'), options)
}

/** What an absolute path names in the workspace, by relative paths: itself, and any matches of its wildcards. */
export async function pathsNamedBy(workspace: string, target: string): Promise<string[]> {
  if (!isInside(workspace, target)) return []
  const pattern = relative(workspace, target).split(sep).join('/')
  if (!pattern) return entriesIn(workspace, '').map(({ path }) => path)
  const wildcard = pattern.search(/[*?[]/)
  const start = pattern.slice(0, Math.max(0, pattern.lastIndexOf('/', wildcard)))
  if (wildcard < 0 || !isFolder(workspace, start)) return [pattern]

  const searches = pattern.includes('**')
  const matches = shellGlob(pattern, searches)
  const depth = searches ? Number.POSITIVE_INFINITY : pattern.split('/').length
  const named = new Set([pattern])
  const folders = [start]
  const pace = pacer()
  let seen = 0
  for (const folder of folders) {
    for (const { path, isFolder } of entriesIn(workspace, folder)) {
      if (++seen > MAX_FILES) throw new TooLarge('it has too many files to search')
      if (matches(path)) named.add(path)
      if (isFolder && path.split('/').length < depth && !isDependency(path) && !isGitData(path)) folders.push(path)
    }
    await pace()
  }
  return [...named]
}

/** Those of a command's targets that are ignored, and worth holding even past the quota. */
export function worthHolding(workspace: string, paths: string[]): string[] {
  const ignored = new Ignored(workspace)
  return paths.filter((path) => {
    const stats = statsAt(join(workspace, path))
    return stats?.isFile() && standingOf(path, stats, ignored) === 'ignored'
  })
}

/** The files at or below a path that are neither held, nor disposable, nor the work of the agent's own commands. */
async function* preciousIn(store: Store, start: string, ignored: Ignored): AsyncGenerator<string> {
  const paths = [start]
  const pace = pacer()
  for (const path of paths) {
    await pace()
    const stats = statsAt(join(store.workspace, path))
    if (!stats && path.includes('\ufffd')) yield path
    if (!stats || standingOf(path, stats, ignored) === 'disposable') continue
    if (stats.isDirectory()) for (const entry of entriesIn(store.workspace, path)) paths.push(entry.path)
    if (!stats.isFile()) continue
    const isHeld = heldAt(store, path) !== undefined
    if (!isHeld && !(wasCommandRunning(store, stats.birthtimeMs) && wasCommandRunning(store, stats.ctimeMs))) yield path
  }
}

/**
 * Puts in the store what it can of some paths, and returns a file that would still be lost with them. The `wanted` are
 * held even past the quota. Call it within the store's lock.
 */
export async function secure(store: Store, paths: string[], wanted: string[]): Promise<string | undefined> {
  const { skipped } = await snapshot(store, { over: 'paths', paths, wanted })
  const named = new Set(paths)
  const ignored = new Ignored(store.workspace)
  for (const path of skipped.keys()) {
    if (![...foldersAbove(path), path].some((one) => named.has(one))) continue
    for await (const precious of preciousIn(store, path, ignored)) return precious
  }
  return undefined
}

/** What is there to lose at a target. With `whole`, a folder goes with all that is in it. */
export async function atStake(workspace: string, target: string, whole: boolean): Promise<string[]> {
  const ignored = new Ignored(workspace)
  return (await pathsNamedBy(workspace, target)).filter((path) => {
    const stats = statsAt(join(workspace, path))
    // The guard has rules of its own for the project's `.git`.
    if (!stats || path.startsWith('.git/') || (stats.isDirectory() && !whole)) return false
    return standingOf(path, stats, ignored) !== 'disposable'
  })
}
