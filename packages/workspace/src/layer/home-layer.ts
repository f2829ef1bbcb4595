import { existsSync, lstatSync, mkdirSync, readdirSync } from 'node:fs'
import { homedir, tmpdir } from 'node:os'
import { join } from 'node:path'
import type { Home } from '@trisoul/home'
import { isInside, realPathOf } from '../paths.ts'
import { checkoutOf, projectOf } from '../project.ts'
import { removeFolder } from '../views/scratch.ts'
import { type Cache, lackingFolders, makeStandIn, standInOf, usersCaches, wasDenied } from './caches.ts'
import { dropStale, foldersHiding, placesWritten } from './files.ts'
import { type Layer, takeLayer } from './folders.ts'
import { mountOverlay, type Overlay, usersOwn } from './overlay.ts'

/** What a sandbox needs so that its command can write caches. */
export interface Setting {
  /** The folders that it must let the command write. */
  writable: string[]
  variables: Record<string, string>
  overlay: Overlay | undefined
}

/** Lets a project's commands write in the user's home without changing it. This process has it until `close`. */
export class HomeLayer {
  readonly #home: Home
  readonly #workspace: string
  readonly #layer: Layer & { close(): void }
  readonly #userHome = realPathOf(homedir())
  readonly #caches = usersCaches()
  #overlay: Overlay | undefined
  #readOnly: string[] = []
  /** The home's top is not among them. Work under a new name there, such as a worktree, would be in the layer alone. */
  #writable: string[] = []

  constructor(home: Home, workspace: string) {
    this.#home = home
    this.#workspace = realPathOf(workspace)
    this.#layer = takeLayer(home, workspace)
  }

  /** Throws where there can be no overlay. `program` is the sandbox's, which no command may replace. */
  async mount(bubblewrap: string, program: string): Promise<void> {
    const userHome = this.#userHome
    if (userHome === '/' || isInside(this.#workspace, userHome)) return
    const caches = this.#caches.map(({ folder }) => realPathOf(folder))
    const ours = [this.#home.root, program, join(program, '..', '..', 'lib')]
    // In the layer, a commit would be lost, and `git stash` would take the real files' changes with it.
    const repository = [checkoutOf(this.#workspace), projectOf(this.#workspace)]
    const closed = [...ours, ...repository]
      .map(realPathOf)
      .filter((path) => path !== userHome && isInside(userHome, path) && !isInside(this.#workspace, path))
    this.#readOnly = [...usersOwn(userHome, caches), ...closed]
    const places = { userHome, workspace: this.#workspace, readOnly: this.#readOnly }
    const shared = await dropStale(this.#layer.files, userHome)
    this.#writable = this.#toolsFolders(caches)
    this.#overlay = await mountOverlay(bubblewrap, this.#layer, places)
    const hiding = await foldersHiding(shared, this.#overlay.root)
    if (hiding.length === 0) return
    await this.unmount()
    for (const folder of hiding) await removeFolder(folder).catch(() => {})
    this.#overlay = await mountOverlay(bubblewrap, this.#layer, places)
  }

  async unmount(): Promise<void> {
    const overlay = this.#overlay
    this.#overlay = undefined
    await overlay?.unmount()
  }

  async close(): Promise<void> {
    await this.unmount()
    this.#layer.close()
  }

  /** For the next command. A cache that the overlay does not cover is moved, unless it can serve as it is. */
  setting(): Setting {
    const overlay = this.#overlay?.isMounted() ? this.#overlay : undefined
    const moved = this.#closedCaches().filter(
      (cache) => cache.mustWrite || !existsSync(cache.folder) || this.#hasStandIn(cache),
    )
    for (const cache of moved) if (!this.#hasStandIn(cache)) makeStandIn(this.#layer, cache)
    return {
      writable: [...(overlay ? this.#writable : []), this.#layer.caches],
      variables: Object.assign({}, ...moved.map((cache) => cache.moved(standInOf(this.#layer, cache)))),
      overlay,
    }
  }

  /** Moves the caches that a command was not let write, for the later ones. Returns where they were. */
  moveDenied(output: string): string[] {
    const denied = this.#closedCaches().filter((cache) => !this.#hasStandIn(cache) && wasDenied(output, cache))
    for (const cache of denied) makeStandIn(this.#layer, cache)
    return denied
      .filter((cache) => Object.keys(cache.moved(standInOf(this.#layer, cache))).length > 0)
      .map(({ folder }) => folder)
  }

  /** Where in the home commands have written since a time, other than in a known cache or in the places given. */
  async written(since: number, known: ReadonlySet<string>): Promise<string[]> {
    if (!this.#overlay) return []
    const caches = this.#caches.map((cache) => ({ ...cache, folder: realPathOf(cache.folder) }))
    const isCache = (path: string): boolean =>
      caches.some(
        ({ folder, users = [] }) => isInside(folder, path) && !users.some((name) => join(folder, name) === path),
      )
    const matters = (place: string): boolean => !known.has(place) && !isCache(join(this.#userHome, place))
    return placesWritten(this.#layer.files, since, matters)
  }

  /** The folders at the top of the home that the layer takes. The usual ones that the user lacks are made in it. */
  #toolsFolders(caches: string[]): string[] {
    const home = this.#userHome
    const entries = readdirSync(home, { withFileTypes: true })
    const lacking = lackingFolders(home, caches)
    for (const name of lacking) mkdirSync(join(this.#layer.files, name), { recursive: true })
    const present = entries.filter((entry) => entry.isDirectory()).map(({ name }) => name)
    return [...present, ...lacking].map((name) => join(home, name)).filter((path) => !this.#readOnly.includes(path))
  }

  #hasStandIn(cache: Cache): boolean {
    return lstatSync(standInOf(this.#layer, cache), { throwIfNoEntry: false }) !== undefined
  }

  #closedCaches(): Cache[] {
    const open = [this.#workspace, '/tmp', tmpdir()].map(realPathOf)
    const isLayered = (path: string): boolean =>
      this.#overlay?.isMounted() === true &&
      isInside(this.#userHome, path) &&
      !this.#readOnly.some((folder) => isInside(folder, path))
    return this.#caches.filter(({ folder }) => {
      const path = realPathOf(folder)
      return !isLayered(path) && !open.some((one) => isInside(one, path))
    })
  }
}
