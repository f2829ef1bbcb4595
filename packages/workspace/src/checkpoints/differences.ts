// How the workspace differs from the last checkpoint.
import type { Stats } from 'node:fs'
import { join } from 'node:path'
import { BlobWriter } from './blobs.ts'
import { pacer, plainStampOf, readVersion, stampOf, statsAt } from './disk.ts'
import type { Store } from './store.ts'
import { isListedAs, type Sighting, type Survey } from './survey.ts'
import type { Held } from './tree.ts'
import { ABSENT, blobOf, UNHELD, type Version } from './version.ts'

/** A path that is not as the store has it. */
export interface Difference {
  path: string
  held: Held | undefined
  version: Version
  stamp: string
  stats?: Stats
}

export const unheldWith = (stamp: string | undefined): Version => (stamp ? { kind: 'unheld', stamp } : UNHELD)

function readOrSkip(store: Store, survey: Survey, path: string, stats: Stats): ReturnType<typeof readVersion> {
  const file = join(store.workspace, path)
  try {
    return readVersion(file, stats)
  } catch {
    if (!statsAt(file)) return { version: ABSENT }
    const stamp = plainStampOf(stats)
    survey.skipped.set(path, { disposable: false, stamp })
    return { version: unheldWith(stamp) }
  }
}

/** For a path of which no copy can be taken. */
function uncopied(survey: Survey, path: string, sighting: Sighting): Difference[] {
  const { held } = sighting
  const before = survey.skippedBefore.get(path)
  if (sighting.state === 'missing')
    return held || before?.disposable === false ? [{ path, held, version: ABSENT, stamp: '' }] : []
  const stamp = survey.skipped.get(path)?.stamp
  const changed = held || (stamp && stamp !== before?.stamp)
  return changed ? [{ path, held, version: unheldWith(stamp), stamp: '', stats: sighting.stats }] : []
}

/** A folder that was not listed keeps its stamp only if it shows no change. */
function folderStamp(survey: Survey, path: string, stats: Stats, held: Held | undefined): string {
  return survey.listings.get(path) ?? (isListedAs(held, stats) ? held.stamp : '')
}

/** Reads what has changed, and puts its content in the store. */
export async function differencesIn(store: Store, survey: Survey, now: number): Promise<Difference[]> {
  const writer = new BlobWriter(store.git)
  const pace = pacer()
  const differences: Difference[] = []
  for (const [path, sighting] of survey.sightings) {
    if (sighting.state !== 'holdable') {
      differences.push(...uncopied(survey, path, sighting))
      continue
    }
    const { held, stats } = sighting
    const stamp = stats.isDirectory() ? folderStamp(survey, path, stats, held) : stampOf(stats, now)
    if (stamp && stamp === held?.stamp) continue
    const { version, content } = readOrSkip(store, survey, path, stats)
    const blob = blobOf(version)
    if (blob && content && blob.id !== blobOf(held?.version ?? ABSENT)?.id) await writer.add(blob, content)
    differences.push({ path, held, version, stamp, stats })
    await pace()
  }
  await writer.flush()
  return differences
}
