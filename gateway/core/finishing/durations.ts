import { createHash } from 'node:crypto'
import { type Home, readText, writePrivate } from '@trisoul/home'
import { type Check, keyOf } from '@trisoul/service-voter/policy'

/** A check that was too slow to try is not run in a view, so only time can give it another chance. */
const KEEP_MS = 7 * 24 * 60 * 60_000
/** Every limit on a check is far above this, so a quicker one is not worth a write. */
const NOTABLE_MS = 5000

type Kept = Record<string, { ms: number; at: number }>

/** How long each project's checks took when they last ran. The file names neither a project nor a command. */
export class Durations {
  readonly #file: string
  #kept: Kept | undefined

  constructor(home: Home) {
    this.#file = home.durations
  }

  /** Zero if it is quick, or not known. */
  of(project: string, check: Check): number {
    this.#kept ??= this.#read()
    return this.#kept[idOf(project, check)]?.ms ?? 0
  }

  /** The file is read again when it is next needed, since other processes write it too. */
  refresh(): void {
    this.#kept = undefined
  }

  note(project: string, check: Check, ms: number): void {
    const { [idOf(project, check)]: earlier, ...kept } = this.#read()
    this.#kept = kept
    if (ms < NOTABLE_MS && !earlier) return
    if (ms >= NOTABLE_MS) kept[idOf(project, check)] = { ms: Math.round(ms), at: Date.now() }
    try {
      writePrivate(this.#file, JSON.stringify(kept))
    } catch {
      // The check is then timed again.
    }
  }

  #read(): Kept {
    try {
      const all: Kept = JSON.parse(readText(this.#file) ?? '{}')
      return Object.fromEntries(Object.entries(all).filter(([, { at }]) => Date.now() - at < KEEP_MS))
    } catch {
      return {}
    }
  }
}

function idOf(project: string, check: Check): string {
  return createHash('sha256')
    .update(`${project}\n${keyOf(check)}`)
    .digest('base64url')
}
