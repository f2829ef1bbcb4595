// The workspace's repositories at the fork, and what an attempt did to each.
import { existsSync, readFileSync } from 'node:fs'
import { join, relative } from 'node:path'
import { statsAt } from '../checkpoints/disk.ts'
import type { Git } from '../checkpoints/git.ts'
import type { Heads } from '../checkpoints/heads.ts'
import { commonFolderOf, gitFolderOf } from '../checkpoints/repository.ts'
import { isBlocked } from '../checkpoints/restore.ts'
import type { Store } from '../checkpoints/store.ts'
import { isInside, realPathOf } from '../paths.ts'
import { checkoutOf } from '../project.ts'
import type { Work } from '../views/view.ts'
import { haveSameBytes } from './move.ts'
import { entriesIn, overlaying } from './overlay.ts'
import { labelOf } from './plan.ts'
import { movesHead, planRefs, type RefPlan, type Refs, refsMovedBy } from './refs.ts'
import type { Start } from './work.ts'

/** These only grow, so they land whatever the user has done. Git's summaries of them would be out of date. */
const OBJECTS = /^(?:objects\/(?:[\da-f]{2}\/[\da-f]+|pack\/pack-[^/]+)|lfs\/objects\/.+|sharedindex\.\w+)$/
const REFS = /^(?:HEAD|packed-refs|(?:refs|reftable)(?:\/.+)?)$/
const LEFT_OUT = /^(?:objects\/.+|index|gc\.(?:pid|log)|.+\.lock)$/
const SETTINGS = /^(?:config|hooks\/.+|info\/(?:exclude|attributes|sparse-checkout))$/
/** What holds whichever commit is checked out. The rest, such as MERGE_HEAD, goes with HEAD. */
const APART_FROM_HEAD = /^(?:config|shallow|(?:hooks|info|modules|worktrees|logs\/refs)\/.+)$/
/** The only folders whose deletion lands. Any other may hold commits. */
const OPERATIONS = /^(?:rebase-merge|rebase-apply|sequencer)$/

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
  files: { from: string; to: string }[]
  index?: string
  /** When the race forked. */
  since: number
}

interface Places {
  common: string
  upper: string
  since: number
  lens: string
}

export async function readRefs(git: Git, repository: string, within?: string[]): Promise<Refs> {
  const ask = (...args: string[]): Promise<string> => git.line(args, { repository, within })
  const listed = await ask(
    'for-each-ref',
    '--format=%(if)%(symref)%(then)%(else)%(refname) %(objectname) %(HEAD)%(end)',
  )
  const rows = listed
    .split('\n')
    .filter(Boolean)
    .map((line) => line.split(' '))
  const ids = Object.fromEntries(rows)
  // HEAD is among them unless it is detached, or has no commit yet. Then one of these fails.
  const [head = '', commit = ''] =
    rows.find(([, , mark]) => mark === '*') ??
    (await Promise.all([
      ask('symbolic-ref', '--quiet', 'HEAD').catch(() => ''),
      ask('rev-parse', '--quiet', '--verify', 'HEAD').catch(() => ''),
    ]))
  return { head, commit, ids }
}

export function repositoriesIn({ workspace, git }: Store, heads: Heads): Promise<Repository[]> {
  const rootOf = (path: string): string => (path === '.' ? checkoutOf(workspace) : join(workspace, path))
  async function read(path: string): Promise<Repository> {
    const folder = realPathOf(gitFolderOf(rootOf(path)))
    const index = existsSync(join(folder, 'index')) ? readFileSync(join(folder, 'index')) : undefined
    return { folder, common: realPathOf(commonFolderOf(folder)), index, refs: await readRefs(git, folder) }
  }
  return Promise.all(Object.keys(heads).map(read))
}

/** Where an attempt's writes to a git folder are, if it has any. */
export function upperOf(common: string, { workspace, upper, git }: Work): string | undefined {
  const layer = [{ folder: workspace, upper }, git].find((one) => one && isInside(one.folder, common))
  if (!layer) return undefined
  const path = relative(layer.folder, common)
  return !isBlocked(layer.upper, path) && statsAt(join(layer.upper, path))?.isDirectory()
    ? join(layer.upper, path)
    : undefined
}

/** What a path of the common folder would be called in a repository with one worktree. */
function nameOf({ folder, common }: Repository, path: string): string {
  return isInside(folder, join(common, path)) ? relative(folder, join(common, path)) : path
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
  if (!entriesIn(upper).some(({ path }) => REFS.test(nameOf(repository, path)))) return false
  const [ours, theirs] = await sidesOf(start, repository, upper)
  return movesHead(repository.refs, ours, theirs) || refsMovedBy(repository.refs, ours, theirs).length > 0
}

/** Whether a git folder that the attempt made anew is a copy of the user's, as after a rename there and back. */
export function isCopyOf(git: Git, { refs }: Repository, upper: string): Promise<boolean> {
  return git.run(['cat-file', '-e', refs.commit], { repository: upper }).then(
    () => true,
    () => false,
  )
}

/** Where one of the attempt's other files goes: in its place, beside a setting that the user has changed too, or nowhere. */
async function placeOf(
  path: string,
  name: string,
  { common, upper, since, lens }: Places,
): Promise<string | undefined> {
  const [real, own] = [statsAt(join(common, path)), statsAt(join(upper, path))]
  if (real?.isDirectory() && !OPERATIONS.test(name)) return undefined
  if (real?.mode === own?.mode && (await haveSameBytes(join(upper, path), join(common, path)))) return undefined
  if (!real || real.ctimeMs < since) return path
  return SETTINGS.test(name) && own?.isFile() ? `${path}.${labelOf(lens)}` : undefined
}

/** `others` are the git folders that have plans of their own, such as a submodule's. */
export async function planRepository(
  start: Start,
  repository: Repository,
  upper: string,
  { lens, others }: { lens: string; others: string[] },
): Promise<RepositoryPlan> {
  const { folder, common, refs } = repository
  const inner = others.filter((other) => other !== folder && isInside(common, other) && other !== common)
  const entries = entriesIn(upper)
    .filter(({ path }) => !inner.some((other) => isInside(other, join(common, path))))
    .map((entry) => ({ ...entry, name: nameOf(repository, entry.path) }))
  const movesRefs = entries.some(({ name }) => REFS.test(name) || name === 'index')
  const plan = planRefs(refs, ...(movesRefs ? await sidesOf(start, repository, upper) : ([refs, refs] as const)), lens)
  const files: RepositoryPlan['files'] = []
  for (const { path, name } of entries) {
    if ([OBJECTS, REFS, LEFT_OUT].some((pattern) => pattern.test(name))) continue
    const applies = plan.follows || APART_FROM_HEAD.test(name)
    const to = applies && (await placeOf(path, name, { common, upper, since: start.time, lens }))
    if (to) files.push({ from: path, to })
  }
  const written = entries.filter(({ isDeletion }) => !isDeletion)
  // Git finds a pack by its index, so that comes last.
  const objects = written
    .flatMap(({ path, name }) => (OBJECTS.test(name) ? path : []))
    .sort((a, b) => Number(a.endsWith('.idx')) - Number(b.endsWith('.idx')))
  const index = written.find(({ path }) => plan.follows && join(common, path) === join(folder, 'index'))?.path
  return { ...plan, folder, common, objects, files, index, since: start.time }
}
