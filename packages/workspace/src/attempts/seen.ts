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

/** Of the fork's, the user's and the attempt's content: whether the last has each line that the user added, and none that they took away. */
function includesEdit(contents: (Buffer | undefined)[]): boolean {
  const counts = contents.map(linesIn)
  const lines = new Set(counts.slice(0, 2).flatMap((one) => [...one.keys()]))
  const edited = [...lines].map((line) => counts.map((one) => one.get(line) ?? 0)).filter(([was, is]) => was !== is)
  // If the user only moved lines, counting them tells nothing.
  return edited.length > 0 && edited.every(([was = 0, is = 0, got = 0]) => (is > was ? got >= is : got <= is))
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
  const losesMode = before.kind === 'file' && before.mode !== current.mode && after.mode !== current.mode
  if (!saved || !copied || saved > copied || losesMode) return change
  if (isSame(current, after)) return { path, before: current, after }
  const blobs = [blobOf(before), current.blob, after.blob]
  const contents = await readBlobs(
    store.git,
    blobs.filter((blob) => blob !== undefined),
  )
  if (blobs.some((blob) => blob && !contents.has(blob.id))) return change
  return includesEdit(blobs.map((blob) => contents.get(blob?.id ?? ''))) ? { path, before: current, after } : change
}
