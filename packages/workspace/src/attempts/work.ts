// What an attempt did to the workspace's files, read from its upper folder and compared with the fork.
import { readdirSync, type Stats } from 'node:fs'
import { join, posix } from 'node:path'
import { BlobWriter } from '../checkpoints/blobs.ts'
import { pacer, readVersion, statsAt } from '../checkpoints/disk.ts'
import {
  isDependency,
  isGitData,
  MAX_BYTES,
  MAX_FILE_BYTES,
  MAX_IGNORED_FILES,
  mayBeOutput,
  standingOf,
} from '../checkpoints/holding.ts'
import { Ignored } from '../checkpoints/ignored.ts'
import { snapshot } from '../checkpoints/snapshot.ts'
import type { Store } from '../checkpoints/store.ts'
import { heldAt } from '../checkpoints/tree.ts'
import { ABSENT, blobOf, type Change, foldersAbove, isSame, UNHELD, type Version } from '../checkpoints/version.ts'
import { haveSameBytes } from './move.ts'
import { canRead, foldersIn, replacedAmong } from './overlay.ts'
import { addToFork, forkedAt, knownBelow } from './records.ts'
import { fromWhatItSaw } from './seen.ts'

/** What the attempts of a race start from. */
export interface Start {
  store: Store
  race: string
  time: number
  bubblewrap: string
  scratch: string
  /** Whether the checkpoint at the fork may have passed over a path. */
  wasSkipped(path: string): boolean
}

export interface Reading {
  /** Against the fork. An `unheld` version that comes after is too large to copy, and is in the upper folder only. */
  changes: Change[]
  /** The dependencies, build output and new repositories that it wrote. */
  output: string[]
  /** The dependencies and build output that it deleted. */
  dropped: string[]
  /** The folders that it made anew. */
  replaced: Set<string>
  /** What it wrote under a name that is not UTF-8, which cannot be spelled here. */
  unnamed: string[]
}

class UpperReader {
  readonly versions = new Map<string, Version>()
  readonly output: string[] = []
  readonly unnamed: string[] = []
  readonly deleted: string[] = []
  /** Sockets and the like, and the git folders that were there before, which land by rules of their own. */
  readonly passedOver: string[] = []
  readonly writer: BlobWriter
  readonly #start: Start
  readonly #upper: string
  readonly #ignored: Ignored
  readonly #pace = pacer()
  #ignoredFiles = 0
  #bytes = 0

  constructor(start: Start, upper: string) {
    this.#start = start
    this.#upper = upper
    this.#ignored = new Ignored(start.store.workspace, upper)
    this.writer = new BlobWriter(start.store.git)
  }

  async read(folder: string): Promise<void> {
    for (const name of readdirSync(join(this.#upper, folder))) {
      const path = posix.join(folder, name)
      const stats = statsAt(join(this.#upper, path))
      if (!stats) this.unnamed.push(path)
      else if (stats.isCharacterDevice()) this.deleted.push(path)
      else if (stats.isFile() || stats.isDirectory() || stats.isSymbolicLink()) await this.#see(path, stats)
      else this.passedOver.push(path)
      await this.#pace()
    }
  }

  async #see(path: string, stats: Stats): Promise<void> {
    const { store, race } = this.#start
    if (isGitData(path)) {
      if (statsAt(join(store.workspace, path))) this.passedOver.push(path)
      else this.output.push(path)
      return
    }
    const forked = forkedAt(store, race, path)
    const standing = forked ? 'ordinary' : standingOf(path, stats, this.#ignored)
    if (standing === 'disposable' && !this.#isBesideSource(path, stats)) return void this.output.push(path)
    if (!this.#canHold(path, stats, standing !== 'ordinary')) return void this.versions.set(path, UNHELD)
    const { version, content } = readVersion(join(this.#upper, path), stats)
    this.versions.set(path, version)
    const blob = blobOf(version)
    if (blob && content && blob.id !== blobOf(forked ?? ABSENT)?.id) await this.writer.add(blob, content)
    if (stats.isDirectory()) await this.read(path)
  }

  /** As a new `src/lib/b.ts`, in a project that ignores `lib/` and tracks `src/lib/a.ts` all the same. */
  #isBesideSource(path: string, stats: Stats): boolean {
    const { store, race } = this.#start
    const folder = posix.dirname(path)
    if (!stats.isFile() || mayBeOutput(path) || isDependency(path) || !this.#ignored.folder(folder)) return false
    return forkedAt(store, race, folder) !== undefined
  }

  #canHold(path: string, stats: Stats, isIgnored: boolean): boolean {
    if (stats.isSymbolicLink()) return true
    if (!canRead(join(this.#upper, path), stats)) return false
    if (stats.isDirectory()) return true
    if (stats.size > MAX_FILE_BYTES || (isIgnored && ++this.#ignoredFiles > MAX_IGNORED_FILES)) return false
    this.#bytes += stats.size
    return this.#bytes <= MAX_BYTES
  }
}

/** A file that the fork passed over was as it is now, unless it has changed since. */
function versionAtFork({ store, race, time, wasSkipped }: Start, path: string): Version {
  const forked = forkedAt(store, race, path)
  const stats = !forked && wasSkipped(path) ? statsAt(join(store.workspace, path)) : undefined
  if (!stats || (stats.isDirectory() ? stats.birthtimeMs : stats.ctimeMs) >= time) return forked ?? ABSENT
  const held = heldAt(store, path)?.version
  if (held) addToFork(store, race, path, held)
  return held ?? UNHELD
}

/** Puts the contents in the store. Call it within the store's lock. */
export async function readWork(start: Start, upper: string): Promise<Reading> {
  const { store, race } = start
  const reader = new UpperReader(start, upper)
  await reader.read('.')
  const { versions, output, deleted, passedOver, unnamed } = reader
  const wasFolder = (path: string): boolean =>
    forkedAt(store, race, path)?.kind === 'folder' || statsAt(join(store.workspace, path))?.isDirectory() === true
  const shared = foldersIn(upper, (path) => !isGitData(posix.dirname(path)) && wasFolder(path))
  const [replaced] = await Promise.all([replacedAmong(start, upper, shared), reader.writer.flush()])

  const hidesFolder = ([path, { kind }]: [string, Version]): boolean =>
    kind === 'folder' ? replaced.has(path) : wasFolder(path)
  const cleared = new Set([...deleted, ...[...versions].filter(hidesFolder).map(([path]) => path)])
  const isCleared = (path: string): boolean => [...foldersAbove(path), path].some((one) => cleared.has(one))
  const outermost = [...cleared].filter((path) => !foldersAbove(path).some((folder) => cleared.has(folder)))
  const wanted = [...versions].flatMap(([path, { kind }]) => (kind === 'unheld' ? [] : path))
  const { skipped } = await snapshot(store, { over: 'paths', paths: outermost, wanted })

  const written = new Set([...output, ...passedOver])
  const unheld = [...skipped].filter(([path]) => isCleared(path) && !heldAt(store, path) && !written.has(path))
  const gone = outermost.flatMap((path) => [path, ...knownBelow(store, race, path)])
  const dropped = new Set(unheld.flatMap(([path, { disposable }]) => (disposable ? path : [])))
  const changes: Change[] = []
  for (const path of new Set([...versions.keys(), ...gone, ...unheld.map(([path]) => path)])) {
    const before = dropped.has(path) ? ABSENT : versionAtFork(start, path)
    const after = versions.get(path) ?? ABSENT
    const isCopy = after.kind === 'unheld' && (await haveSameBytes(join(upper, path), join(store.workspace, path)))
    const change =
      isCopy || isSame(before, after) ? undefined : await fromWhatItSaw(store, upper, { path, before, after })
    if (change && !isSame(change.before, after)) changes.push(change)
  }
  return {
    changes: changes.sort((a, b) => (a.path < b.path ? -1 : 1)),
    output,
    dropped: [...dropped],
    replaced,
    unnamed,
  }
}
