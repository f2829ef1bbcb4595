import { hash } from 'node:crypto'
import { readdirSync, type Stats } from 'node:fs'
import { dirname, join, posix } from 'node:path'
import { phrase } from '@trisoul/problems'
import { isInside } from '../paths.ts'
import { pacer, plainStampOf, RESTORING, stampOf, statsAt } from './disk.ts'
import {
  isGitData,
  MAX_BYTES,
  MAX_FILE_BYTES,
  MAX_FILES,
  MAX_IGNORED_FILES,
  type Standing,
  standingOf,
  TooLarge,
} from './holding.ts'
import { Ignored } from './ignored.ts'
import { admitted, type Sized } from './quota.ts'
import type { Store } from './store.ts'
import { allSkipped, allUnindexed, type Held, heldAt, ignoredCount, type Skipped } from './tree.ts'
import { foldersAbove } from './version.ts'

/** What is at one path now, and what the store held there. */
export type Sighting = { held: Held | undefined } & (
  | { state: 'missing' }
  | { state: 'skipped'; stats?: Stats }
  | { state: 'holdable'; stats: Stats }
)

/**
 * What is looked at in a folder. `all` of it. Or only what is not held, if the caller names each held path that may have
 * changed: in every folder whose `names` have changed, or only in those whose `times` show that, which is far quicker.
 */
export type Search = 'all' | 'names' | 'times'

/** Whether a folder has the times with which it was last listed. */
export const isListedAs = (held: Held | undefined, stats: Stats): held is Held =>
  held?.stamp.startsWith(`${plainStampOf(stats)} `) ?? false

/** Looks at paths of a workspace, and decides which are to be held. It reads no content, and follows no link. */
export class Survey {
  readonly sightings = new Map<string, Sighting>()
  /** What is not held, or not all of it: now, and at the last checkpoint. */
  readonly skipped = new Map<string, Skipped>()
  readonly skippedBefore: Map<string, Skipped>
  /** A stamp for each folder that was listed, which stays the same while the names in it do. Empty if it is too new. */
  readonly listings = new Map<string, string>()
  readonly #store: Store
  /** Files to hold whatever their standing and the quota. */
  readonly #wanted: Set<string>
  readonly #wantedFolders: Set<string>
  readonly #search: Search
  readonly #unindexed: Map<string, Held>
  readonly #now = Date.now()
  readonly #ignored: Ignored
  /** TriSoul's home, or as much of it as lies in the workspace. */
  readonly #own: string
  readonly #folders = new Map<string, Stats | undefined>([['.', undefined]])
  readonly #entered = new Set<string>()
  /** Ignored folders that wait to be listed, and ignored files that wait for their share of the quota. */
  readonly #ignoredFolders: { path: string; stats: Stats }[] = []
  readonly #candidates: (Sized & { stats: Stats })[] = []
  readonly #pace = pacer()
  readonly #found = { files: 0, bytes: 0 }

  constructor(store: Store, wanted: Set<string>, search: Search) {
    const root = dirname(store.folder)
    this.#store = store
    this.#wanted = wanted
    this.#wantedFolders = new Set([...wanted].flatMap(foldersAbove))
    this.#search = search
    this.#unindexed = search === 'all' ? new Map() : allUnindexed(store)
    this.#ignored = new Ignored(store.workspace)
    this.#own = isInside(dirname(root), store.workspace) ? root : dirname(root)
    this.skippedBefore = allSkipped(store)
  }

  standingOf(path: string, stats: Stats): Standing {
    return standingOf(path, stats, this.#ignored)
  }

  /** Explores all that git's index does not vouch for. Every folder is among that. */
  exploreUnindexed(): Promise<void> {
    return this.explore(['.', ...this.#unindexed.keys(), ...this.skippedBefore.keys()])
  }

  async look(paths: string[]): Promise<void> {
    for (const path of paths) {
      this.#see(path)
      await this.#pace()
    }
  }

  /** Looks into the folders among them too, all the way down. */
  async explore(paths: string[]): Promise<void> {
    for (const path of paths) {
      this.#see(path)
      await this.#pace()
      if (!this.#folders.has(path) || this.skipped.has(path) || this.#entered.has(path)) continue
      this.#entered.add(path)
      const stats = this.#folders.get(path)
      if (stats && this.#isUntouched(path, stats, this.sightings.get(path)?.held)) continue
      if (stats && this.#ignored.folder(path)) this.#ignoredFolders.push({ path, stats })
      else await this.explore(this.#namesIn(path))
    }
  }

  /** Call it last. Ignored folders are listed level by level, so that a huge one crowds out nothing beside or above it. */
  async admitIgnored(): Promise<void> {
    let room: number | undefined
    for (const { path, stats } of this.#ignoredFolders) {
      const stamp = plainStampOf(stats)
      const names = this.skippedBefore.get(path)?.stamp === stamp ? undefined : this.#namesIn(path)
      if (names?.length === 0) continue
      room ??= MAX_IGNORED_FILES - ignoredCount(this.#store)
      const fresh = names?.filter((name) => !this.skippedBefore.has(name) && !heldAt(this.#store, name))
      if (names && fresh && fresh.length <= Math.max(room, 0)) {
        room -= fresh.length
        await this.explore(names)
      } else {
        this.listings.delete(path)
        this.skipped.set(path, { disposable: false, stamp })
      }
    }
    for (const { path, stats } of admitted(this.#store, this.#candidates)) {
      this.skipped.delete(path)
      this.sightings.set(path, { held: undefined, state: 'holdable', stats })
    }
  }

  #isUntouched(folder: string, stats: Stats, held: Held | undefined): boolean {
    return this.#search === 'times' && !this.skippedBefore.has(folder) && isListedAs(held, stats)
  }

  #namesIn(folder: string): string[] {
    let names: string[]
    try {
      names = readdirSync(join(this.#store.workspace, folder))
    } catch (error) {
      if (folder === '.') throw error
      this.skipped.set(folder, { disposable: false, stamp: '' })
      return []
    }
    const stats = this.#folders.get(folder)
    const stamp = stats && stampOf(stats, this.#now)
    const listing = stamp ? `${stamp} ${hash('sha1', names.join('/'))}` : ''
    this.listings.set(folder, listing)
    if (this.#search !== 'all' && listing && listing === this.sightings.get(folder)?.held?.stamp) return []
    const paths = names.map((name) => (folder === '.' ? name : `${folder}/${name}`))
    return this.#search === 'all' ? paths : paths.filter((path) => !heldAt(this.#store, path))
  }

  #see(path: string): void {
    if (path === '.' || this.sightings.has(path)) return
    this.#see(posix.dirname(path))
    this.sightings.set(path, this.#sight(path, this.#unindexed.get(path) ?? heldAt(this.#store, path)))
  }

  #sight(path: string, held: Held | undefined): Sighting {
    /** With `stats`, a change to it is reported. */
    const skip = (disposable: boolean, stats?: Stats): Sighting => {
      this.skipped.set(path, { disposable, stamp: stats ? plainStampOf(stats) : '' })
      return { held, state: 'skipped', stats }
    }
    const parent = posix.dirname(path)
    const file = join(this.#store.workspace, path)
    if (isGitData(parent) || file.startsWith(join(this.#own, '/'))) return skip(false)
    let stats: Stats | undefined
    try {
      stats = this.#folders.has(parent) ? statsAt(file) : undefined
    } catch {
      return skip(false)
    }
    // A name that is not UTF-8 cannot be spelled here, so it only seems to be missing.
    if (!stats) return path.includes('\ufffd') && !held ? skip(false) : { held, state: 'missing' }
    if (isGitData(path) || file === this.#own) return skip(false)
    if (posix.basename(path) === RESTORING) return skip(true)

    const holdable: Sighting = { held, state: 'holdable', stats }
    if (stats.isDirectory()) {
      this.#folders.set(path, stats)
      if (this.#isUntouched(path, stats, held) || this.standingOf(path, stats) !== 'disposable') return holdable
      const skipped = skip(true)
      return held || this.#wantedFolders.has(path) ? holdable : skipped
    }
    if (!stats.isFile() && !stats.isSymbolicLink()) return skip(true)
    const fits = stats.size <= MAX_FILE_BYTES
    // What is held stays held, whatever `.gitignore` says later.
    if (held && fits) return holdable
    const standing = fits && this.#wanted.has(path) ? 'ordinary' : this.standingOf(path, stats)
    if (standing === 'disposable') return skip(true)
    if (!fits) return skip(false, stats)
    if (standing === 'ignored') {
      this.#candidates.push({ path, size: stats.size, stats })
      return skip(false, stats)
    }
    this.#count(stats)
    return holdable
  }

  #count({ size }: Stats): void {
    this.#found.files++
    this.#found.bytes += size
    if (this.#found.files > MAX_FILES)
      throw new TooLarge(phrase('why.manyFiles', { count: MAX_FILES.toLocaleString('en') }))
    if (this.#found.bytes > MAX_BYTES) throw new TooLarge(phrase('why.largeFiles', { size: MAX_BYTES / 1e9 }))
  }
}
