// Which ignored files are held: the smallest, as far as the quota goes.
import { MAX_IGNORED_FILES } from './holding.ts'
import type { Store } from './store.ts'
import { release, skip } from './tree.ts'

/** Until a turn has given the user's setting. */
const DEFAULT_QUOTA_BYTES = 1_000_000_000

export interface Sized {
  path: string
  size: number
}

/** Of files of one size, the earlier comes first. */
export function smallestWithin<File extends Sized>(files: File[], quotaBytes: number): Set<File> {
  let total = 0
  const fitting = files
    .toSorted((a, b) => a.size - b.size)
    .filter(({ size }) => {
      total += size
      return total <= quotaBytes
    })
  return new Set(fitting.slice(0, MAX_IGNORED_FILES))
}

const quotaOf = (store: Store): number => store.mark('quota') || DEFAULT_QUOTA_BYTES

const heldIgnored = (store: Store): Sized[] =>
  store.all('SELECT path, ignored_bytes AS size FROM files WHERE ignored_bytes IS NOT NULL')

/** The ignored files that are to be held from now on. A small one gets in at once, and `evict` makes room later. */
export function admitted<File extends Sized>(store: Store, candidates: File[]): File[] {
  if (candidates.length === 0) return []
  const fitting = smallestWithin([...heldIgnored(store), ...candidates], quotaOf(store))
  return candidates.filter((file) => fitting.has(file))
}

/** Lets go of the largest ignored files, until the rest fit. Call it only while no call can be relying on them. */
export function evict(store: Store): void {
  const held = heldIgnored(store)
  const fitting = smallestWithin(held, quotaOf(store))
  store.transaction(() => {
    for (const { path, size } of held.filter((file) => !fitting.has(file))) {
      release(store, path)
      skip(store, path, { disposable: false, stamp: '' })
      store.setMark('replaced', store.mark('replaced') + size)
    }
  })
}
