import { attribute } from './attribution.ts'
import { closeCall, runningCalls } from './calls.ts'
import { type Difference, differencesIn } from './differences.ts'
import { headsIn } from './heads.ts'
import type { Store } from './store.ts'
import { Survey } from './survey.ts'
import { changedInIndex } from './suspects.ts'
import { allHeld, heldBelow, hold, release, skip } from './tree.ts'
import { blobOf, isSame } from './version.ts'

export interface Scope {
  /** `tree`: the whole workspace. `held`: all that is held already, and `paths`. `paths`: those alone. */
  over: 'tree' | 'held' | 'paths'
  /** A folder among them stands for all that is in it. */
  paths?: string[]
  /** Paths to look at, but not into, and to hold even if they are build output or past the quota. */
  wanted?: string[]
  /** Lists every folder of the tree, since a few file systems do not keep a folder's times. */
  thorough?: boolean
  /** The call that has just ended. */
  ending?: number
}

async function surveyOf(store: Store, { over, paths = [], thorough }: Scope, wanted: Set<string>): Promise<Survey> {
  const search = thorough ? 'names' : 'times'
  const survey = new Survey(store, wanted, over === 'tree' ? search : 'all')
  if (over === 'tree') {
    // Git checks the files that it knows, while the folders are searched here.
    const [changed] = await Promise.all([changedInIndex(store), survey.exploreUnindexed()])
    await survey.explore(changed)
  } else {
    await survey.explore(paths)
    await survey.look(over === 'held' ? allHeld(store) : paths.flatMap((path) => heldBelow(store, path)))
  }
  await survey.look([...wanted])
  await survey.admitIgnored()
  return survey
}

function updateTree(store: Store, survey: Survey, differences: Difference[]): void {
  let replaced = 0
  for (const { path, held, version, stamp, stats } of differences) {
    if (stats && version.kind !== 'absent' && version.kind !== 'unheld') {
      const isIgnored = version.kind !== 'folder' && survey.standingOf(path, stats) === 'ignored'
      hold(store, path, { version, inode: String(stats.ino), stamp }, isIgnored ? stats.size : null)
    } else if (held) release(store, path)
    if (held && !isSame(held.version, version)) replaced += blobOf(held.version)?.size ?? 0
  }
  if (replaced > 0) store.setMark('replaced', store.mark('replaced') + replaced)

  for (const path of survey.skippedBefore.keys()) {
    // A folder that was only passed through may be as crowded as it was.
    const sighting = survey.sightings.get(path)
    const unlisted = sighting?.state === 'holdable' && sighting.stats.isDirectory() && !survey.listings.has(path)
    if (sighting && !unlisted && !survey.skipped.has(path)) store.run('DELETE FROM skipped WHERE path = ?', path)
  }
  for (const [path, now] of survey.skipped) {
    const before = survey.skippedBefore.get(path)
    if (before?.stamp !== now.stamp || before.disposable !== now.disposable) skip(store, path, now)
  }
}

/**
 * Takes a checkpoint: brings the store up to date with the workspace, and records what the running calls changed. It
 * takes effect whole or not at all. Call it within the store's lock.
 */
export async function snapshot(store: Store, scope: Scope): Promise<Survey> {
  const now = Date.now()
  const calls = runningCalls(store)
  const wanted = new Set([...(scope.wanted ?? []), ...calls.flatMap((call) => call.wanted)])
  const survey = await surveyOf(store, scope, wanted)
  const differences = await differencesIn(store, survey, now)
  const dead = scope.over === 'paths' ? [] : calls.filter(({ diedAt }) => diedAt !== undefined)
  const heads = dead.length > 0 ? await headsIn(store) : {}
  store.transaction(() => {
    if (calls.length > 0) attribute(store, survey, differences, calls, scope.ending)
    updateTree(store, survey, differences)
    for (const { id } of dead) closeCall(store, id, heads)
  })
  return survey
}
