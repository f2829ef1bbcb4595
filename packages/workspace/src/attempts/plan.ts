// Lays an attempt's changes over the workspace as it is now. Where both changed a path, the user's side keeps its place.
import { databaseOf, JOURNALS } from '../checkpoints/databases.ts'
import { type Merge, revert } from '../checkpoints/revert.ts'
import { ABSENT, type Change, foldersAbove, isSame, type Version } from '../checkpoints/version.ts'

const NEW_FOLDER: Version = { kind: 'folder', mode: 0o755 }
/** Leaves room for the ending within the 255 bytes of a name. */
const LONG_NAME = /(?<=(?:^|\/)[^/]{50})[^/]+$/u

export interface Clash {
  /** The user's side is here, as it was. */
  path: string
  /** `unsaved`: the attempt deleted or overwrote something of which no checkpoint can hold a copy. */
  reason: 'edited' | 'unsaved' | 'failed'
  /** Where the attempt's side is. Undefined if it deleted the path, or if that could not be written. */
  attemptAt?: string
}

export interface Present {
  at(path: string): Version
  /** The paths directly in a folder, but for build output that goes with it. */
  within(folder: string): string[]
  merge: Merge
}

export interface Plan {
  /** From the present. */
  changes: Change[]
  merged: string[]
  clashes: Clash[]
  /** Where each of the attempt's paths goes. */
  places: Map<string, string>
}

/** For the name of a file or a branch. */
export const labelOf = (lens: string): string => `attempt-${lens.replace(/[^\w-]/g, '_')}`

function contestedDatabases(present: Present, changes: Change[]): Set<string> {
  const befores = new Map(changes.map(({ path, before }) => [path, before]))
  const isContested = (database: string): boolean => {
    const [file, ...journals] = [database, ...JOURNALS.map((ending) => database + ending)].map((path) => {
      const [now, before] = [present.at(path), befores.get(path)]
      return {
        exists: now.kind !== 'absent' || before !== undefined,
        isUsers: !isSame(now, before ?? ABSENT) && (before !== undefined || path !== database),
      }
    })
    return journals.some(({ exists }) => exists) && [file, ...journals].some((one) => one?.isUsers)
  }
  const files = changes.filter(({ before, after }) => before.kind !== 'folder' && after.kind !== 'folder')
  return new Set([...new Set(files.map(({ path }) => databaseOf(path)))].filter(isContested))
}

class Planner {
  readonly versions = new Map<string, Version>()
  readonly merged: string[] = []
  readonly clashes = new Map<string, Clash>()
  readonly places = new Map<string, string>()
  readonly #present: Present
  readonly #lens: string
  readonly #changed: Set<string>
  /** The SQLite databases that both sides have written. One side's journal would damage the other's file. */
  readonly #contested: Set<string>

  constructor(present: Present, lens: string, changes: Change[]) {
    this.#present = present
    this.#lens = lens
    this.#changed = new Set(changes.map(({ path }) => path))
    this.#contested = contestedDatabases(present, changes)
  }

  /** Call it for what is in a folder before the folder. */
  remove({ path, before }: Change): void {
    const current = this.#at(path)
    if (current.kind === 'absent') return
    if (current.kind === 'folder' && before.kind === 'folder') {
      const left = this.#leftIn(path)
      for (const one of left) if (!this.#changed.has(one)) this.#clash(one)
      if (left.length === 0) this.versions.set(path, ABSENT)
    } else if (isSame(current, before) && !this.#contested.has(databaseOf(path))) this.versions.set(path, ABSENT)
    else this.#clash(path)
  }

  /** Call it for a folder before what is in it. */
  async write(change: Change): Promise<void> {
    const place = this.#placeOf(change.path)
    const version = place === change.path ? await this.#together(change) : change.after
    if (version) this.#put(change.path, place, version)
    else this.#putAside(change.path, change.after)
  }

  /** Undefined if the two sides cannot share the path. */
  async #together({ path, before, after }: Change): Promise<Version | undefined> {
    if (this.#contested.has(databaseOf(path))) return undefined
    const current = this.#at(path)
    if (current.kind === 'folder' && after.kind !== 'folder')
      return before.kind === 'folder' && after.kind !== 'unheld' && this.#leftIn(path).length === 0 ? after : undefined
    if (isSame(current, before) || isSame(current, after)) return after
    if (after.kind === 'folder' && current.kind === 'absent') return after
    if (after.kind === 'folder') return current.kind === 'folder' ? current : undefined
    const both = await revert(current, [{ path, before: after, after: before }], this.#present.merge)
    if ('obstacle' in both) return undefined
    this.merged.push(path)
    return both.version
  }

  /** Makes the folders above a path that the user has deleted, and goes round whatever else has taken their place. */
  #placeOf(path: string): string {
    const parent = foldersAbove(path).at(-1)
    if (parent === undefined) return path
    if (!this.places.has(parent)) {
      const place = this.#placeOf(parent)
      const current = this.#at(place)
      if (current.kind === 'folder') this.places.set(parent, place)
      else if (current.kind === 'absent') this.#put(parent, place, NEW_FOLDER)
      else this.#putAside(parent, NEW_FOLDER)
    }
    return this.places.get(parent) + path.slice(parent.length)
  }

  #putAside(path: string, version: Version): void {
    const stem = databaseOf(path)
    const name = `${stem.replace(LONG_NAME, '')}.${labelOf(this.#lens)}${path.slice(stem.length)}`
    const isFree = (place: string): boolean =>
      this.#at(place).kind === 'absent' || (version.kind !== 'folder' && isSame(this.#at(place), version))
    let place = name
    for (let number = 2; !isFree(place) || this.#changed.has(place); number++) place = `${name}-${number}`
    this.#clash(path, place)
    this.#put(path, place, version)
  }

  #put(path: string, place: string, version: Version): void {
    this.places.set(path, place)
    this.versions.set(place, version)
  }

  #clash(path: string, attemptAt?: string): void {
    const reason = this.#at(path).kind === 'unheld' ? 'unsaved' : 'edited'
    this.clashes.set(path, { path, reason, ...(attemptAt && { attemptAt }) })
  }

  #at(path: string): Version {
    return this.versions.get(path) ?? this.#present.at(path)
  }

  #leftIn(folder: string): string[] {
    return this.#present.within(folder).filter((path) => this.#at(path).kind !== 'absent')
  }
}

/** Three-way: each change's `before` is what both sides started from. */
export async function planOver(present: Present, lens: string, changes: Change[]): Promise<Plan> {
  const planner = new Planner(present, lens, changes)
  const outerFirst = changes.toSorted((a, b) => (a.path < b.path ? -1 : 1))
  for (const change of outerFirst.toReversed()) if (change.after.kind === 'absent') planner.remove(change)
  for (const change of outerFirst) if (change.after.kind !== 'absent') await planner.write(change)
  const planned = [...planner.versions].map(([path, after]) => ({ path, before: present.at(path), after }))
  return {
    changes: planned.filter(({ before, after }) => !isSame(before, after)),
    merged: planner.merged,
    clashes: [...planner.clashes.values()],
    places: planner.places,
  }
}
