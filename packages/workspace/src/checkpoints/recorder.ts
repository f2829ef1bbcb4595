import { homedir } from 'node:os'
import { join } from 'node:path'
import { phrase, type Said, saidOf } from '@trisoul/problems'
import { finishIntended, finishLanding } from '../attempts/landing.ts'
import { lateNotices } from '../attempts/notices.ts'
import { isInside, realPathOf } from '../paths.ts'
import {
  changesOfCall,
  closeCall,
  HEARTBEAT_MS,
  keepAlive,
  letGo,
  type Moment,
  noteVisit,
  openCall,
  runningCalls,
} from './calls.ts'
import type { Purpose, Reach } from './claims.ts'
import { headsIn } from './heads.ts'
import { TooLarge } from './holding.ts'
import { mendAll, verify } from './mend.ts'
import { evict } from './quota.ts'
import { type Scope, snapshot } from './snapshot.ts'
import type { Store } from './store.ts'
import { reindexIfDue } from './suspects.ts'
import { atStake, pathsNamedBy, secure, worthHolding } from './targets.ts'
import { trackedButIgnored } from './tracked.ts'
import { heldBelow } from './tree.ts'
import { changedFiles } from './version.ts'

/** A workspace that was too large is not counted again for this long. */
const RECOUNT_MS = 10 * 60_000

export interface CallToRecord extends Moment {
  reach: Reach
  /** Absolute paths that it is known to write or delete. But for an edit's, they may hold wildcards. */
  targets: string[]
  /** Text in which it may name other files. */
  mention: string
  purpose?: Purpose
}

export interface Turn {
  conversation: string
  quotaBytes: number
}

export interface Taken {
  /** Why the checkpoint covers only the files that calls have named. Empty if it covers all that the call can reach. */
  gap: Said
  /** What to tell the user of a race's landing that had to be finished first. */
  notices?: Said[]
}

export interface Recording extends Taken {
  /** Takes the checkpoint after the call. If the user has `shared` the time, the call's reach is only `hinted`. */
  end(shared?: boolean): Promise<Taken & { changed: string[] }>
}

export interface Protection {
  /** False if nothing is there, or only build output and dependencies. */
  needed: boolean
  /** A file that would be lost all the same, by its path in the workspace. */
  unsaved?: string
}

/** Takes the checkpoints around an agent's calls in one workspace. */
export class Recorder {
  readonly store: Store
  /** Whether no other turn was running when the latest hold was taken. */
  #alone = true
  #tooLarge: { reason: Said; until: number } | undefined

  constructor(store: Store) {
    this.store = store
    if (isInside(store.workspace, realPathOf(homedir())))
      this.#tooLarge = { reason: phrase('why.homeFolder'), until: Number.POSITIVE_INFINITY }
  }

  /** Keeps any undo from starting, until it is closed or this process ends. */
  holdForTurn(): { close(): void } {
    this.#alone = !this.store.hasRunningTurn()
    return this.store.holdForTurn()
  }

  /** Takes a checkpoint ahead of need, so that the next has little to do. Before a `turn`, it looks after the store too. */
  warm(turn?: Turn): Promise<Taken> {
    const { store } = this
    return store.locked(async () => {
      store.git.mend()
      const notices = lateNotices(await finishIntended(store))
      if (turn) {
        noteVisit(store, turn.conversation)
        store.setMark('quota', turn.quotaBytes)
        // If git fails, the checkpoint says so.
        await mendAll(store).catch(() => {})
      }
      const taken = await this.#takeWhole({ wanted: await trackedButIgnored(store), thorough: true })
      if (turn && this.#alone) {
        // No race can be running.
        store.run('DELETE FROM forks')
        evict(store)
      }
      return notices.length > 0 ? { ...taken, notices } : taken
    })
  }

  /** Takes the checkpoint before a call. Throws if it cannot hold even the call's targets. */
  begin({ reach, targets: given, mention, purpose, ...moment }: CallToRecord): Promise<Recording> {
    const { store } = this
    return store.locked(async () => {
      const targets = await this.#pathsOf(given, reach)
      const wanted = reach === 'files' ? targets : worthHolding(store.workspace, this.#byName(targets, given))
      const take = async (ending?: number): Promise<Taken> => {
        if (reach !== 'files') return this.#takeWhole({ paths: targets, wanted, ending })
        // An edit can change nothing but its file, so the rest of the tree stands as it was last seen.
        await snapshot(store, { over: 'paths', wanted, ending })
        return { gap: '' }
      }
      const started = Date.now()
      const { gap } = await take()
      const atRisk = new Set(targets.flatMap((path) => [path, ...heldBelow(store, path)]))
      const [heads] = await Promise.all([headsIn(store), verify(store, [...atRisk])])
      const id = await openCall(store, { ...moment, started, heads }, { reach, targets, wanted, mention, purpose })
      return { gap, end: this.#watch(id, take) }
    })
  }

  /**
   * Makes sure of a copy of what a call would delete or overwrite. With `whole`, a folder goes with all that is in it. A
   * file that the call gives by name is held even past the quota.
   */
  async protect(target: string, whole: boolean): Promise<Protection> {
    let paths = [target]
    try {
      paths = await atStake(this.store.workspace, target, whole)
      if (paths.length === 0) return { needed: false }
      const wanted = this.#byName(paths, [target])
      return { needed: true, unsaved: await this.store.locked(() => secure(this.store, paths, wanted)) }
    } catch {
      return { needed: true, unsaved: paths[0] }
    }
  }

  /** The paths that a target spells out, with no wildcard. */
  #byName(paths: string[], targets: string[]): string[] {
    const spelt = new Set(targets)
    return paths.filter((path) => spelt.has(join(this.store.workspace, path)))
  }

  async #pathsOf(targets: string[], reach: Reach): Promise<string[]> {
    const paths = new Set<string>()
    for (const target of targets) {
      // The guard has asked about a target that cannot be listed.
      const named = await pathsNamedBy(this.store.workspace, target).catch(() => [])
      for (const path of reach === 'files' ? named.slice(0, 1) : named) paths.add(path)
    }
    return [...paths]
  }

  /** Keeps a call alive, and returns how to end it. */
  #watch(id: number, take: (ending: number) => Promise<Taken>): Recording['end'] {
    const { store } = this
    const beat = (): void => {
      try {
        keepAlive(store, id)
      } catch {
        // The checkpoint after the call will meet the same fault, and report it.
      }
    }
    const heartbeat = setInterval(beat, HEARTBEAT_MS).unref()
    return (shared) => {
      beat()
      const ended = store.locked(async () => {
        if (shared) store.run("UPDATE calls SET reach = 'hinted' WHERE id = ? AND reach = 'all'", id)
        const { gap } = await take(id)
        closeCall(store, id, await headsIn(store))
        return { gap, changed: changedFiles(changesOfCall(store, id)) }
      })
      return ended.finally(() => {
        clearInterval(heartbeat)
        letGo(store, id)
      })
    }
  }

  async #takeWhole(scope: Omit<Scope, 'over'>): Promise<Taken> {
    let gap = this.#tooLarge && Date.now() < this.#tooLarge.until ? this.#tooLarge.reason : ''
    try {
      if (!gap) await snapshot(this.store, { ...scope, over: 'tree' })
    } catch (error) {
      gap = saidOf(error)
      if (error instanceof TooLarge) this.#tooLarge = { reason: gap, until: Date.now() + RECOUNT_MS }
    }
    if (gap) await snapshot(this.store, { ...scope, over: 'held' })
    // If this fails, as when a file changes under it, the next checkpoint is slower and no less right.
    else await reindexIfDue(this.store).catch(() => {})
    return { gap }
  }
}

/** Records what a call had changed when its process died, and finishes a landing that was killed. */
export async function settleDeadCalls(store: Store): Promise<void> {
  await finishLanding(store)
  if (store.connect() && runningCalls(store).some(({ diedAt }) => diedAt !== undefined))
    await new Recorder(store).warm()
}
