// Where the workspace's repositories stand: HEAD, the stash, and a merge or the like that is under way.

import { existsSync } from 'node:fs'
import { join, posix } from 'node:path'
import { checkoutOf } from '../project.ts'
import { plainStampOf, statsAt } from './disk.ts'
import type { Git } from './git.ts'
import { commonFolderOf, gitFolderOf } from './repository.ts'
import type { Store } from './store.ts'
import { pathsOf } from './tree.ts'

const REFLOG_ENTRIES = 1000
const OPERATIONS = {
  'rebase-merge': 'rebase',
  'rebase-apply/applying': 'am',
  'rebase-apply': 'rebase',
  MERGE_HEAD: 'merge',
  CHERRY_PICK_HEAD: 'cherry-pick',
  REVERT_HEAD: 'revert',
}

export interface Head {
  /** Empty if HEAD is detached. */
  branch: string
  /** Empty before the first commit. */
  commit: string
  /** Changes whenever HEAD goes to another commit, except by committing, which leaves the files as they are. */
  arrival: string
  /** The ids of its entries. */
  stash: string[]
  /** The git command that has stopped halfway, or empty. */
  operation: string
}

/** By each repository's folder in the workspace. The project's own is `.`, even if it lies above. */
export type Heads = Record<string, Head>

/** The last answer for each repository, with a stamp of the files that it came from. */
const known = new Map<string, { stamp: string; head: Head }>()

/** `reflog` has a line `ID ENTRY MESSAGE` for each move of HEAD, the latest first. */
export function arrivalIn(reflog: string[], commit: string): string {
  if (reflog.length === 0) return commit
  const isArrival = (line: string, at: number): boolean => {
    const stayed = reflog[at + 1]?.startsWith(line.slice(0, line.indexOf(' ')))
    return !stayed && !/^\S+ \S+ commit(?: \((?:initial|amend)\))?:/.test(line)
  }
  return reflog.find(isArrival) ?? ''
}

async function readHead(git: Git, repository: string): Promise<Head> {
  // Each of these fails if there is nothing to tell, as on a branch without a commit.
  const ask = (...args: string[]): Promise<string> => git.line(args, { repository }).catch(() => '')
  const log = ['log', '--walk-reflogs', '--no-show-signature', '--date=unix', '--format=%H %gd %gs']
  const [ref, commit, reflog, stash] = await Promise.all([
    ask('symbolic-ref', '--quiet', 'HEAD'),
    ask('rev-parse', '--quiet', '--verify', 'HEAD'),
    ask(...log, `--max-count=${REFLOG_ENTRIES}`, 'HEAD', '--'),
    ask('rev-list', '--walk-reflogs', 'refs/stash', '--'),
  ])
  const linesOf = (text: string): string[] => (text ? text.split('\n') : [])
  const branch = ref.replace(/^refs\/heads\//, '')
  return { branch, commit, arrival: arrivalIn(linesOf(reflog), commit), stash: linesOf(stash), operation: '' }
}

/** Git replaces one of these files whenever HEAD or the stash moves. */
function stampOfRefs(repository: string, branch: string): string {
  const common = commonFolderOf(repository)
  const own = ['HEAD', 'logs/HEAD', 'reftable/tables.list'].map((name) => join(repository, name))
  const shared = ['packed-refs', 'reftable/tables.list', 'logs/refs/stash', `refs/heads/${branch}`]
  const all = [...own, ...shared.map((name) => join(common, name))].map(statsAt)
  return all.map((stats) => stats && plainStampOf(stats)).join()
}

async function headOf(git: Git, root: string): Promise<Head> {
  const repository = gitFolderOf(root)
  let last = known.get(repository)
  const stamp = stampOfRefs(repository, last?.head.branch ?? '')
  if (last?.stamp !== stamp) last = { stamp, head: await readHead(git, repository) }
  known.set(repository, last)
  const [, operation = ''] = Object.entries(OPERATIONS).find(([name]) => existsSync(join(repository, name))) ?? []
  return { ...last.head, operation }
}

/** Of the project's repository, and of those that the last checkpoint found in it. */
export async function headsIn(store: Store): Promise<Heads> {
  const { workspace, git } = store
  const nested = pathsOf(store.all("SELECT path FROM skipped WHERE path GLOB '*/.git'")).map(posix.dirname)
  const heads: Heads = {}
  for (const folder of ['.', ...nested]) {
    const root = folder === '.' ? checkoutOf(workspace) : join(workspace, folder)
    // It may be no repository.
    const head = await headOf(git, root).catch(() => undefined)
    if (head?.branch || head?.commit) heads[folder] = head
  }
  return heads
}
