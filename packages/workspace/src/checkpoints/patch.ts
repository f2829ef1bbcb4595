import { rmSync } from 'node:fs'
import { join } from 'node:path'
import { changesFromStep, changingTurns } from './calls.ts'
import { type Git, nulEnded } from './git.ts'
import { mergeIn } from './merge.ts'
import { settleDeadCalls } from './recorder.ts'
import { revert } from './revert.ts'
import type { Store } from './store.ts'
import { type Change, changedFiles, netChanges, type Version } from './version.ts'

const INDEX = 'patching'

export interface Patch {
  /** A unified diff, as git writes one. */
  text: Buffer
  /** What changed besides, and has no copy to compare with. */
  unheld: string[]
}

function indexLine(path: string, version: Version): string[] {
  if (version.kind === 'link') return [`120000 ${version.blob.id}\t${path}`]
  if (version.kind !== 'file') return []
  return [`${version.mode & 0o100 ? '100755' : '100644'} ${version.blob.id}\t${path}`]
}

async function treeOf(git: Git, changes: Change[], side: 'before' | 'after'): Promise<string> {
  for (const name of [INDEX, `${INDEX}.lock`]) rmSync(join(git.folder, name), { force: true })
  const input = nulEnded(changes.flatMap((change) => indexLine(change.path, change[side])))
  await git.run(['update-index', '-z', '--index-info'], { index: INDEX, input })
  return git.line(['write-tree'], { index: INDEX })
}

/** One change that leaves out what the user did between several. If their lines clash, they stay several. */
export async function joined(git: Git, changes: Change[]): Promise<Change[]> {
  const last = changes.at(-1)
  if (!last || changes.length === 1) return changes
  const reverted = await revert(last.after, changes, mergeIn(git))
  return 'version' in reverted ? [{ ...last, before: reverted.version }] : changes
}

export async function patchOf(git: Git, changes: Change[]): Promise<Patch> {
  const unheld: string[] = []
  // A tree holds one version of a path, so a path's second change goes in a second diff.
  const rounds: Change[][] = []
  for (const [path, own] of netChanges(changes)) {
    const shown = own.filter(({ before, after }) => before.kind !== 'unheld' && after.kind !== 'unheld')
    if (shown.length < own.length) unheld.push(path)
    for (const [number, change] of (await joined(git, shown)).entries()) {
      rounds[number] ??= []
      rounds[number].push(change)
    }
  }
  const parts: Buffer[] = []
  for (const round of rounds) {
    const trees = [await treeOf(git, round, 'before'), await treeOf(git, round, 'after')]
    parts.push(await git.run(['diff-tree', '-r', '--patch', ...trees]))
  }
  rmSync(join(git.folder, INDEX), { force: true })
  return { text: Buffer.concat(parts), unheld: unheld.sort() }
}

/** The files that a conversation leaves otherwise than they were before one of its steps. */
export async function filesChangedFrom(store: Store, conversation: string, step: number): Promise<string[]> {
  await settleDeadCalls(store)
  return store.connect() ? changedFiles(changesFromStep(store, conversation, step)) : []
}

/** What the agent changed in a conversation, or else in the last that changed anything, less what was undone. */
export async function diffOf(store: Store, conversation?: string): Promise<Patch> {
  await settleDeadCalls(store)
  const [latest] = store.connect() ? changingTurns(store, conversation) : []
  if (!latest) return { text: Buffer.alloc(0), unheld: [] }
  return store.locked(() => patchOf(store.git, changesFromStep(store, latest.conversation, 0)))
}
