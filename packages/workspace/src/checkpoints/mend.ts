// Finds the copies that the store has lost, as to a power cut, and takes them again from the workspace.
import { join } from 'node:path'
import { BlobWriter, inBatches, missingAmong, readBlobs } from './blobs.ts'
import { pacer, readVersion, statsAt } from './disk.ts'
import type { Store } from './store.ts'
import { heldAt } from './tree.ts'
import { ABSENT, type Blob, blobOf } from './version.ts'

/** For up to this many small files, it is quicker to write each copy again, unless it is right, than to start git. */
const FEW_FILES = 10
const SMALL_BYTES = 100_000

type Copy = Blob & { path: string }

/** A file that has changed since is left to the next checkpoint. */
async function copyAgain(store: Store, copies: Copy[]): Promise<void> {
  const writer = new BlobWriter(store.git)
  const pace = pacer()
  for (const { path, id, size } of copies) {
    const file = join(store.workspace, path)
    const stats = statsAt(file)
    if (stats?.size !== size || !(stats.isFile() || stats.isSymbolicLink())) continue
    const { version, content } = readVersion(file, stats)
    if (content && blobOf(version)?.id === id) writer.mend({ id, size }, content)
    await pace()
  }
}

/** Makes sure of the copies of these files, byte for byte. Call it within the store's lock, after a checkpoint. */
export async function verify(store: Store, paths: string[]): Promise<void> {
  const copies = paths.flatMap((path): Copy[] => {
    const blob = blobOf(heldAt(store, path)?.version ?? ABSENT)
    return blob ? [{ ...blob, path }] : []
  })
  if (copies.length <= FEW_FILES && copies.every(({ size }) => size <= SMALL_BYTES)) return copyAgain(store, copies)
  for (const batch of inBatches(copies, ({ size }) => size)) {
    // If git fails, nothing is known to be sound, and a copy can be written without it.
    const sound = await readBlobs(store.git, batch).catch(() => new Map())
    await copyAgain(
      store,
      batch.filter(({ id }) => !sound.has(id)),
    )
  }
}

/** Looks for the copy of every file, without reading it through. Call it within the store's lock. */
export async function mendAll(store: Store): Promise<void> {
  const copies = store.all<Copy>(
    `SELECT path, version ->> '$.blob.id' AS id, version ->> '$.blob.size' AS size FROM files WHERE id IS NOT NULL`,
  )
  const missing = await missingAmong(
    store.git,
    copies.map(({ id }) => id),
  )
  await copyAgain(
    store,
    copies.filter(({ id }) => missing.has(id)),
  )
}
