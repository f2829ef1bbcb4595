// Carries out a landing. Its plan is stored before the workspace is touched, and each step can be run again, so whoever
// next uses the store finishes one that was killed.
import { existsSync, mkdirSync } from 'node:fs'
import { dirname, join } from 'node:path'
import { messageOf } from '@trisoul/problems'
import { changesOfCall, closeCall, type Moment, recordChange } from '../checkpoints/calls.ts'
import { statsAt } from '../checkpoints/disk.ts'
import { headsIn } from '../checkpoints/heads.ts'
import { isGitData } from '../checkpoints/holding.ts'
import { isBlocked, restore, versionAt } from '../checkpoints/restore.ts'
import type { Store } from '../checkpoints/store.ts'
import { heldAt, hold, release } from '../checkpoints/tree.ts'
import { type Change, changedFiles, isSame } from '../checkpoints/version.ts'
import { removeFolder } from '../views/scratch.ts'
import { landCommits } from './commits.ts'
import { haveSameBytes, Mover } from './move.ts'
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
  /** Dependencies, build output, new repositories, and the files that are too large to copy. */
  moves: { from: string; to: string }[]
  replaced: string[]
  repositories: (RepositoryPlan & { upper: string; forkedIndex: string })[]
  home?: { from: string; to: string }
}

interface Tools {
  store: Store
  mover: Mover
  /** The attempt's folders that take the place of what is there. */
  replaced: Set<string>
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
  also?: () => void,
): Promise<void> {
  const heads = await headsIn(store)
  mkdirSync(landingFolderOf(store), { recursive: true })
  await store.durably(() => {
    const call = addCall(store, race, heads, race.id)
    recordAll(store, call, changes)
    store.run('INSERT INTO landings VALUES (?, ?)', call, JSON.stringify(intent))
    also?.()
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

/** Lays in dependencies, build output or a new repository, where no file of the user's is in the way. */
async function moveOutput({ store, mover, replaced }: Tools, from: string, to: string): Promise<void> {
  const file = join(store.workspace, to)
  if (isBlocked(store.workspace, to) || !statsAt(dirname(file))) return
  if (statsAt(file) && (heldAt(store, to) || isGitData(to))) return
  await mover.lay(from, file, { replaced, keepsMarks: false })
}

/** For a file of which the store has no copy. Throws unless what is there is as it was planned for. */
async function moveLarge({ store, mover }: Tools, from: string, { path, before }: Change): Promise<void> {
  const file = join(store.workspace, path)
  if (!statsAt(from)) return
  if (!isBlocked(store.workspace, path) && isSame(versionAt(store.workspace, path), before))
    return mover.move(from, file)
  if (!(await haveSameBytes(from, file))) throw new Error(`${path} has changed meanwhile`)
}

async function moveHome({ mover, replaced }: Tools, from: string, to: string): Promise<void> {
  mkdirSync(to, { recursive: true, mode: 0o700 })
  await mover.lay(from, to, { replaced, keepsMarks: true })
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

  const tools = { store, mover, replaced }
  const { home, lens } = intent
  if (home) await moveHome(tools, inLanding(home.from), home.to).catch(note)
  // A file may take the place of one of these, so they are never dropped a second time.
  for (const path of intent.dropped.splice(0))
    if (!isBlocked(workspace, path)) await mover.discard(join(workspace, path)).catch(note)
  store.run('UPDATE landings SET intent = ? WHERE call = ?', JSON.stringify(intent), call)
  const failed = new Set(await writeFiles(store, call, intent))
  const planned = new Map(changesOfCall(store, call).map((change) => [change.path, change]))
  const written = [...planned.values()].filter(({ path }) => !failed.has(path))
  store.transaction(() => updateTree(store, written))
  for (const { from, to } of intent.moves) {
    const change = planned.get(to)
    if (change?.after.kind === 'unheld') await moveLarge(tools, inLanding(from), change).catch(() => failed.add(to))
    else await moveOutput(tools, inLanding(from), to).catch(note)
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
