// Gives each change to the call during which it was made.
import { posix } from 'node:path'
import { hasChanged, recordChange, wasMadeByAgent } from './calls.ts'
import { authorOf, claimantOf, originOf, type RunningCall, type Seen } from './claims.ts'
import { type Difference, unheldWith } from './differences.ts'
import { isLog } from './holding.ts'
import type { Store } from './store.ts'
import type { Survey } from './survey.ts'
import { ABSENT, blobOf, type Change, foldersAbove, isSame, UNHELD, type Version } from './version.ts'

/** A file's times come from a clock that can be this far behind. */
const CLOCK_LAG_MS = 20

/** What a call found at a path that the store did not hold. Undefined if the call did not change it. */
function formerVersion(
  { skippedBefore }: Survey,
  { path, stats }: Difference,
  call: RunningCall,
  leftInodes: Set<string>,
): Version | undefined {
  const stamp = skippedBefore.get(path)?.stamp
  if (!stats) return unheldWith(stamp)
  // An edit's own path was looked at when it began, even in a folder that is passed over.
  const places = call.reach === 'files' || call.targets.has(path) ? [path] : [...foldersAbove(path), path]
  const origin = originOf(
    {
      wasSkipped: places.some((place) => skippedBefore.has(place)),
      wasMoved:
        leftInodes.has(String(stats.ino)) || (stats.isFile() && stats.nlink > 1 && stats.ctimeMs > call.started),
      bornAt: stats.birthtimeMs,
      changedAt: stats.ctimeMs,
    },
    call.started - CLOCK_LAG_MS,
  )
  return { created: ABSENT, unknown: unheldWith(stamp), untouched: undefined }[origin]
}

/** An edit writes its file once. If it goes on to run a command, a further change to that file is not the edit's. */
function stillWriting(store: Store, calls: RunningCall[]): RunningCall[] {
  return calls.map((call, at) => {
    if (call.reach !== 'files' || !calls.slice(at).some(({ reach }) => reach === 'all')) return call
    return { ...call, targets: new Set([...call.targets].filter((path) => !hasChanged(store, call.id, path))) }
  })
}

/** A server that the user started adds to its log all day. */
function isLogOfOthers(store: Store, { path, before, after }: Change): boolean {
  const [from, to] = [blobOf(before), blobOf(after)]
  const grew = from && to ? to.size > from.size : before.kind !== 'absent' && after.kind === 'unheld'
  return grew && isLog(path) && !wasMadeByAgent(store, path)
}

/** An ignored folder with too many files to look at shows only that some came or went. */
function crowdedChanges({ skipped, skippedBefore, sightings }: Survey): Seen[] {
  return [...new Set([...skippedBefore.keys(), ...skipped.keys()])].flatMap((path): Seen[] => {
    const [before, now, sighting] = [skippedBefore.get(path)?.stamp, skipped.get(path)?.stamp, sightings.get(path)]
    if (sighting?.state === 'holdable')
      return now && now !== before ? [{ path, changedAt: sighting.stats.ctimeMs }] : []
    const isGone = sighting?.state === 'missing' && sighting.held?.version.kind === 'folder'
    return before && isGone ? [{ path, changedAt: undefined }] : []
  })
}

/** Records the changes that were made while `running` ran. Of any other, no record is kept. */
export function attribute(
  store: Store,
  survey: Survey,
  differences: Difference[],
  running: RunningCall[],
  ending?: number,
): void {
  const calls = stillWriting(store, running)
  const hasLeft = ({ held, stats }: Difference): boolean => held?.inode !== String(stats?.ino)
  const leftInodes = new Set(differences.filter(hasLeft).flatMap(({ held }) => held?.inode ?? []))
  const newFolders = new Set(
    differences.flatMap(({ path, held, stats }) => (!held && stats?.isDirectory() ? path : [])),
  )
  const now = Date.now()
  for (const difference of differences) {
    const { path, held, version: after, stats } = difference
    const changedAt = stats?.ctimeMs
    const call = claimantOf({ path, changedAt }, calls, ending)
    const before = call && (held?.version ?? formerVersion(survey, difference, call, leftInodes))
    if (!call || !before || isSame(before, after)) continue
    const change = { path, before, after }
    const ignored = stats !== undefined && survey.standingOf(path, stats) !== 'ordinary'
    if (ignored && !call.targets.has(path) && isLogOfOthers(store, change)) continue
    const author = authorOf(
      { ...change, changedAt, ignored, inNewFolder: newFolders.has(posix.dirname(path)) },
      call,
      now,
    )
    recordChange(store, call.id, change, author)
  }
  for (const seen of crowdedChanges(survey)) {
    const call = claimantOf(seen, calls, ending)
    if (call?.reach === 'all') recordChange(store, call.id, { path: seen.path, before: UNHELD, after: UNHELD }, 'agent')
  }
}
