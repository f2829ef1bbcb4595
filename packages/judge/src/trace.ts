import type { FileFact, FileNeed, Scene } from '@trisoul/proto'
import type { Effect, Loss } from './effects.ts'
import { UNKNOWN } from './marks.ts'

export const MAX_DEPTH = 250
const MAX_STEPS = 100_000
const MAX_NEEDS = 1000

/** The command is past a limit of size or nesting. */
export class TooComplex extends Error {}

/** All that one tool call would do, as far as it has been followed. */
export class Trace {
  readonly scene: Scene
  readonly effects: Effect[] = []
  /** What must be looked up before the trace is complete. */
  readonly needs = new Map<string, FileNeed>()
  /** Files and links that the command itself makes before it uses them. */
  readonly written = new Map<string, string>()
  readonly links = new Map<string, string>()
  readonly #facts = new Map<string, FileFact>()
  /** What would be lost with no copy, by each loss and its path. */
  readonly #unsaved = new Map<string, string>()
  /** The folders that links lead to, by the pattern that was asked about. */
  readonly #linked = new Map<string, string[]>()
  #depth = 0
  #steps = 0

  constructor(scene: Scene, facts: FileFact[]) {
    this.scene = scene
    for (const fact of facts) {
      if (fact.loss) this.#unsaved.set(`${fact.loss} ${fact.path}`, fact.unsaved)
      else if (fact.linked) this.#linked.set(fact.path, fact.linked.complete ? fact.linked.folders : [UNKNOWN])
      else if (fact.kind !== 'file' || !this.#facts.has(fact.path)) this.#facts.set(fact.path, fact)
    }
  }

  look(path: string, text: boolean): FileFact | undefined {
    const fact = this.#facts.get(path)
    if (path === UNKNOWN || (fact && !(text && fact.kind === 'file'))) return fact
    this.#need(path, { path, text: text || this.needs.get(path)?.text === true })
    return undefined
  }

  /** A file at or below a path that no checkpoint can bring back. Empty if there is none, or if that is yet to be told. */
  unsavedAt(path: string, loss: Loss): string {
    const key = `${loss} ${path}`
    if (!this.#unsaved.has(key)) this.#need(key, { path, loss })
    return this.#unsaved.get(key) ?? ''
  }

  /** Where the links to folders lead that a pattern matches. Empty if that is yet to be told. */
  linkedFolders(pattern: string): string[] {
    if (!this.#linked.has(pattern)) this.#need(`links ${pattern}`, { path: pattern, links: true })
    return this.#linked.get(pattern) ?? []
  }

  #need(key: string, need: Partial<FileNeed>): void {
    this.needs.set(key, { path: '', text: false, loss: '', links: false, ...need })
    if (this.needs.size > MAX_NEEDS) throw new TooComplex()
  }

  count(steps: number): void {
    this.#steps += steps
    if (this.#steps > MAX_STEPS) throw new TooComplex()
  }

  /** Counts one step of the analysis, one level down. */
  nested<Result>(work: () => Result): Result {
    this.count(1)
    if (++this.#depth > MAX_DEPTH) throw new TooComplex()
    const result = work()
    this.#depth--
    return result
  }
}
