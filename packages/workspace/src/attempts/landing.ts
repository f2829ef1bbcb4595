// Carries out a landing. Its plan is stored before the workspace is touched, and each step can be run again, so whoever
// next uses the store finishes one that was killed.
import { existsSync, mkdirSync, readdirSync } from 'node:fs'
import { join } from 'node:path'
import { messageOf } from '@trisoul/problems'
import { changesOfCall, closeCall, type Moment, recordChange } from '../checkpoints/calls.ts'
import { statsAt } from '../checkpoints/disk.ts'
import { headsIn } from '../checkpoints/heads.ts'
import { isBlocked, restore, versionAt } from '../checkpoints/restore.ts'
import type { Store } from '../checkpoints/store.ts'
import { heldAt, hold, release } from '../checkpoints/tree.ts'
import { type Change, changedFiles, foldersAbove, isSame } from '../checkpoints/version.ts'
import { removeFolder } from '../views/scratch.ts'
import { landCommits } from './commits.ts'
import { Mover } from './move.ts'
import { type Clash, planOver } from './plan.ts'
import { presentOf } from './present.ts'
import { addCall } from './records.ts'
import type { KeptCommits } from './refs.ts'
import type { RepositoryPlan } from './repositories.ts'

export interface Landed {
  /** The files that it wrote or deleted, but for dependencies and build output. */
  changed: string[]
  /** Those of them that hold the user's edits too. */
  merged: string[]
  clashes: Clash[]
  /** Empty if the attempt's commits landed as they were, or if it made none. */
  commits: KeptCommits[]
  /** What the system said of each other part that could not land, such as a folder of dependencies. */
  failures: string[]
}

/** Its paths lead from the landing's folder to what is moved from there. */
export interface Intent {
  lens: string
  merged: string[]
  clashes: Clash[]
  dropped: string[]
  /** Dependencies, build output, and the files that are too large to copy. */
  moves: { from: string; to: string }[]
  replaced: string[]
  repositories: (RepositoryPlan & { upper: string; forkedIndex: string })[]
  home?: { from: string; to: string }
}

/** It is there while a landing is under way, and holds the attempt's upper folders. */
export const landingFolderOf = (store: Store): string => join(store.folder, 'landing')

function recordAll(store: Store, call: number, changes: Change[]): void {
  for (const change of changes) recordChange(store, call, change, 'agent')
}

/** Once this returns, the landing will be finished. `also` is stored with it. */
export async function intend(
  store: Store,
  race: Moment & { id: string },
  { changes, ...intent }: Intent & { changes: Change[] },
  also: (call: number) => void,
): Promise<void> {
  const heads = await headsIn(store)
  mkdirSync(landingFolderOf(store), { recursive: true })
  await store.durably(() => {
    const call = addCall(store, race, heads, race.id)
    recordAll(store, call, changes)
    store.run('INSERT INTO landings VALUES (?, ?)', call, JSON.stringify(intent))
    also(call)
  })
}

/** Plans again for the paths that the user has changed since the plan was made. */
async function planAgain(store: Store, call: number, intent: Intent, overtaken: Change[]): Promise<Change[]> {
  const paths = overtaken.map(({ path }) => path)
  const { changes, merged, clashes } = await planOver(await presentOf(store, paths), intent.lens, overtaken)
  // A file that had landed before the user edited it needs nothing more.
  const replanned = new Set([...changes, ...clashes].map(({ path }) => path))
  intent.merged = [...new Set([...intent.merged, ...merged])]
  intent.clashes.push(...clashes)
  await store.durably(() => {
    for (const path of replanned) store.run('DELETE FROM changes WHERE call = ? AND path = ?', call, path)
    recordAll(store, call, changes)
    store.run('UPDATE landings SET intent = ? WHERE call = ?', JSON.stringify(intent), call)
  })
  return changes
}

/** Returns the paths that stay as they were. */
async function writeFiles(store: Store, call: number, intent: Intent): Promise<string[]> {
  const changes = changesOfCall(store, call).filter(({ after }) => after.kind !== 'unheld')
  const failures = await restore(store, changes)
  const overtaken = changes.filter(({ path }) => ['edited', 'not-empty'].includes(failures.get(path) ?? ''))
  if (overtaken.length === 0) return [...failures.keys()]
  for (const { path } of overtaken) failures.delete(path)
  const again = await restore(store, await planAgain(store, call, intent, overtaken))
  return [...failures.keys(), ...again.keys()]
}

/** Only a file that is as it was planned for gives way to one that is moved in. */
function hasRoom(store: Store, path: string, planned: Change | undefined): boolean {
  const { workspace } = store
  const parent = foldersAbove(path).at(-1) ?? '.'
  if (isBlocked(workspace, path) || !statsAt(join(workspace, parent))) return false
  if (planned) return isSame(versionAt(workspace, path), planned.before)
  return !statsAt(join(workspace, path)) || !heldAt(store, path)
}

/** So that no command that is running for another conversation is taken to have made these changes. */
function updateTree(store: Store, changes: Change[]): void {
  for (const { path, after: version } of changes) {
    if (version.kind === 'absent' || version.kind === 'unheld') release(store, path)
    else hold(store, path, { version, inode: '', stamp: '' }, null)
  }
}

async function carryOut(store: Store, call: number, intent: Intent): Promise<Landed> {
  const { workspace, git } = store
  const inLanding = (path: string): string => join(landingFolderOf(store), path)
  const mover = new Mover(inLanding('trash'))
  const replaced = new Set(intent.replaced.map(inLanding))
  const failures: string[] = []
  const commits: KeptCommits[] = []
  const note = (error: unknown): void => void failures.push(messageOf(error))

  const { home, lens } = intent
  if (home) {
    mkdirSync(home.to, { recursive: true, mode: 0o700 })
    for (const name of readdirSync(inLanding(home.from)))
      await mover.lay(inLanding(join(home.from, name)), join(home.to, name), { replaced, keepsMarks: true }).catch(note)
  }
  if (intent.dropped.length > 0) {
    for (const path of intent.dropped)
      if (!isBlocked(workspace, path)) await mover.discard(join(workspace, path)).catch(note)
    // A file may be about to take the place of one of them.
    store.run('UPDATE landings SET intent = ? WHERE call = ?', JSON.stringify({ ...intent, dropped: [] }), call)
    intent.dropped = []
  }
  const failed = new Set(await writeFiles(store, call, intent))
  const planned = new Map(changesOfCall(store, call).map((change) => [change.path, change]))
  store.transaction(() =>
    updateTree(
      store,
      [...planned.values()].filter(({ path }) => !failed.has(path)),
    ),
  )
  for (const { from, to } of intent.moves.filter(({ from }) => statsAt(inLanding(from)))) {
    const large = planned.get(to)?.after.kind === 'unheld' ? planned.get(to) : undefined
    if (!hasRoom(store, to, large)) failed.add(to)
    else await mover.lay(inLanding(from), join(workspace, to), { replaced, keepsMarks: false }).catch(note)
  }
  for (const plan of intent.repositories) {
    const source = { upper: inLanding(plan.upper), forkedIndex: inLanding(plan.forkedIndex), lens }
    await landCommits(git, mover, plan, source).then((kept) => commits.push(...kept), note)
  }

  const heads = await headsIn(store)
  await store.durably(() => {
    for (const path of failed) store.run('DELETE FROM changes WHERE call = ? AND path = ?', call, path)
    closeCall(store, call, heads)
    store.run('DELETE FROM landings WHERE call = ?', call)
  })
  const clashes = [...intent.clashes, ...[...failed].map((path): Clash => ({ path, reason: 'failed' }))]
  return { changed: changedFiles(changesOfCall(store, call)), merged: intent.merged, clashes, commits, failures }
}

/** Call it within the store's lock. */
export async function finishIntended(store: Store): Promise<Landed | undefined> {
  if (!existsSync(landingFolderOf(store))) return undefined
  const row = store.get<{ call: number; intent: string }>('SELECT call, intent FROM landings')
  const landed = row && (await carryOut(store, row.call, JSON.parse(row.intent)))
  await removeFolder(landingFolderOf(store))
  return landed
}

/** Finishes a landing that a kill cut short. Cheap when there is none. */
export async function finishLanding(store: Store): Promise<Landed | undefined> {
  return existsSync(landingFolderOf(store)) ? store.locked(() => finishIntended(store)) : undefined
}
