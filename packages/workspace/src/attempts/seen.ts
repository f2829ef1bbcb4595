// An attempt sees a file that the user saves during the race, unless it has a copy of its own by then.
import { join } from 'node:path'
import { readBlobs } from '../checkpoints/blobs.ts'
import { statsAt } from '../checkpoints/disk.ts'
import type { Store } from '../checkpoints/store.ts'
import { heldAt } from '../checkpoints/tree.ts'
import { blobOf, type Change, isSame } from '../checkpoints/version.ts'

function linesIn(content: Buffer | undefined): Map<string, number> {
  const counts = new Map<string, number>()
  for (const line of content?.toString('latin1').split('\n') ?? []) counts.set(line, (counts.get(line) ?? 0) + 1)
  return counts
}

/** Whether `theirs` has each line that `ours` added to `base`, and none that it took away. */
function includesEdit(contents: (Buffer | undefined)[]): boolean {
  const [base, ours, theirs] = contents.map(linesIn) as [Map<string, number>, Map<string, number>, Map<string, number>]
  return [...base.keys(), ...ours.keys()].every((line) => {
    const [was = 0, is = 0, got = 0] = [base.get(line), ours.get(line), theirs.get(line)]
    return is > was ? got >= is : is === was || got <= is
  })
}

/**
 * A change that starts from the user's version, if the attempt went on from that. Its copy must be the newer, and hold the
 * user's edit, since an attempt may write a whole file from what it read earlier. Call it after a checkpoint of the path.
 */
export async function fromWhatItSaw(store: Store, upper: string, change: Change): Promise<Change> {
  const { path, before, after } = change
  const current = heldAt(store, path)?.version
  if (current?.kind !== 'file' || after.kind !== 'file' || before.kind === 'unheld' || isSame(current, before))
    return change
  const [saved, copied] = [statsAt(join(store.workspace, path))?.ctimeMs, statsAt(join(upper, path))?.birthtimeMs]
  if (
    !saved ||
    !copied ||
    saved > copied ||
    (before.kind === 'file' && before.mode !== current.mode && after.mode !== current.mode)
  )
    return change
  const blobs = [blobOf(before), current.blob, after.blob]
  const contents = await readBlobs(
    store.git,
    blobs.filter((blob) => blob !== undefined),
  )
  if (blobs.some((blob) => blob && !contents.has(blob.id))) return change
  return includesEdit(blobs.map((blob) => contents.get(blob?.id ?? ''))) ? { path, before: current, after } : change
}
