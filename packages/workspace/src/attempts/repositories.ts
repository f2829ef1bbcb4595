// The workspace's repositories at the fork, and what an attempt did to each.
import { existsSync, readdirSync, readFileSync } from 'node:fs'
import { join, posix, relative } from 'node:path'
import { statsAt } from '../checkpoints/disk.ts'
import type { Git } from '../checkpoints/git.ts'
import type { Heads } from '../checkpoints/heads.ts'
import { commonFolderOf, foldersOfProject, gitFolderOf } from '../checkpoints/repository.ts'
import type { Store } from '../checkpoints/store.ts'
import { isInside, realPathOf } from '../paths.ts'
import type { Work } from '../views/view.ts'
import { haveSameBytes } from './move.ts'
import { overlaying } from './overlay.ts'
import { movesHead, planRefs, type RefPlan, type Refs, refsMovedBy } from './refs.ts'
import type { Start } from './work.ts'

/** These only grow, so they land whatever the user has done. Git's summaries of them would be out of date. */
const OBJECTS = /^(?:objects\/(?:[\da-f]{2}\/[\da-f]+|pack\/pack-[^/]+)|lfs\/objects\/.+|(?:.+\/)?sharedindex\.\w+)$/
const REFS = /^(?:worktrees\/[^/]+\/)?(?:HEAD|packed-refs|(?:refs|reftable)(?:\/.+)?)$/
const LEFT_OUT = /^objects\/|\.lock$|^gc\.(?:pid|log)$/
/** What holds whichever commit is checked out. The rest, such as MERGE_HEAD, goes with HEAD. */
const APART_FROM_HEAD = /^(?:config|shallow|(?:hooks|info|modules|logs\/refs)\/.+)$/

export interface Repository {
  /** Its own git folder, and the one that it shares with other worktrees. */
  folder: string
  common: string
  refs: Refs
  index: Buffer | undefined
}

export interface RepositoryPlan extends RefPlan {
  folder: string
  common: string
  /** Paths in the common folder. */
  objects: string[]
  files: string[]
  index?: string
}

export async function readRefs(git: Git, repository: string, within?: string[]): Promise<Refs> {
  const ask = (...args: string[]): Promise<string> => git.line(args, { repository, within })
  const [head, commit, listed] = await Promise.all([
    // These two fail if there is nothing to tell.
    ask('symbolic-ref', '--quiet', 'HEAD').catch(() => ''),
    ask('rev-parse', '--quiet', '--verify', 'HEAD').catch(() => ''),
    ask('for-each-ref', '--format=%(if)%(symref)%(then)%(else)%(refname) %(objectname)%(end)'),
  ])
  const lines = listed.split('\n').filter(Boolean)
  return { head, commit, ids: Object.fromEntries(lines.map((line) => line.split(' '))) }
}

export function repositoriesIn({ workspace, git }: Store, heads: Heads): Promise<Repository[]> {
  const rootOf = (path: string): string =>
    path === '.' ? (foldersOfProject(workspace).at(-1) ?? workspace) : join(workspace, path)
  async function read(path: string): Promise<Repository> {
    const folder = realPathOf(gitFolderOf(rootOf(path)))
    const index = existsSync(join(folder, 'index')) ? readFileSync(join(folder, 'index')) : undefined
    return { folder, common: realPathOf(commonFolderOf(folder)), index, refs: await readRefs(git, folder) }
  }
  return Promise.all(Object.keys(heads).map(read))
}

/** Where an attempt's writes to a git folder are, if it has any. */
export function upperOf(
  common: string,
  { workspace, upper, git }: Pick<Work, 'workspace' | 'upper' | 'git'>,
): string | undefined {
  const layer = [{ folder: workspace, upper }, git].find((one) => one && isInside(one.folder, common))
  const found = layer && join(layer.upper, relative(layer.folder, common))
  return found &&
    statsAt(found)?.isDirectory() &&
    realPathOf(found) === join(realPathOf(layer.upper), relative(layer.folder, common))
    ? found
    : undefined
}

/** All but the folders. */
function entriesIn(upper: string, folder = '.'): string[] {
  return readdirSync(join(upper, folder), { withFileTypes: true }).flatMap((entry) => {
    const path = posix.join(folder, entry.name)
    return entry.isDirectory() ? entriesIn(upper, path) : path
  })
}

async function sidesOf(
  { store, bubblewrap }: Start,
  { folder, common, refs }: Repository,
  upper: string,
): Promise<[Refs, Refs]> {
  const within = overlaying(bubblewrap, common, upper)
  const [ours, theirs] = await Promise.all([readRefs(store.git, folder), readRefs(store.git, folder, within)])
  const hasOwnHead = ['HEAD', 'reftable'].some((name) => existsSync(join(upper, relative(common, folder), name)))
  // Otherwise a switch of the user's shows through.
  return [ours, hasOwnHead ? theirs : { ...theirs, head: refs.head, commit: theirs.ids[refs.head] ?? refs.commit }]
}

export async function hasMovedRefs(start: Start, repository: Repository, upper: string): Promise<boolean> {
  if (!entriesIn(upper).some((path) => REFS.test(path))) return false
  const [ours, theirs] = await sidesOf(start, repository, upper)
  return movesHead(repository.refs, ours, theirs) || refsMovedBy(repository.refs, ours, theirs).length > 0
}

/** `others` are the git folders that have plans of their own, such as a submodule's. */
export async function planRepository(
  start: Start,
  repository: Repository,
  upper: string,
  { lens, others }: { lens: string; others: string[] },
): Promise<RepositoryPlan> {
  const { folder, common, refs } = repository
  const inner = others.filter((other) => other !== folder && other !== common && isInside(common, other))
  const entries = entriesIn(upper).filter((path) => !inner.some((other) => isInside(other, join(common, path))))
  const plan = planRefs(refs, ...(await sidesOf(start, repository, upper)), lens)
  const isFile = (path: string): boolean => statsAt(join(upper, path))?.isFile() === true
  const index = relative(common, join(folder, 'index'))
  const files: string[] = []
  for (const path of entries) {
    if (path === index || [OBJECTS, REFS, LEFT_OUT].some((pattern) => pattern.test(path))) continue
    const real = statsAt(join(common, path))
    const isUsers = real !== undefined && real.ctimeMs >= start.time
    if (isUsers || !(plan.follows || APART_FROM_HEAD.test(path))) continue
    const isCopy =
      real?.mode === statsAt(join(upper, path))?.mode && (await haveSameBytes(join(upper, path), join(common, path)))
    if (!isCopy) files.push(path)
  }
  // Git finds a pack by its index, so that comes last.
  const objects = entries
    .filter((path) => OBJECTS.test(path) && isFile(path))
    .sort((a, b) => Number(a.endsWith('.idx')) - Number(b.endsWith('.idx')))
  return { ...plan, folder, common, objects, files, index: plan.follows && isFile(index) ? index : undefined }
}
