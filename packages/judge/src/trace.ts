import type { FileFact, FileNeed, Scene } from '@trisoul/proto'
import type { Effect } from './effects.ts'
import { UNKNOWN } from './marks.ts'

const MAX_DEPTH = 250
const MAX_STEPS = 100_000
const MAX_NEEDS = 500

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
  #depth = 0
  #steps = 0

  constructor(scene: Scene, facts: FileFact[]) {
    this.scene = scene
    for (const fact of facts) if (fact.kind !== 'file' || !this.#facts.has(fact.path)) this.#facts.set(fact.path, fact)
  }

  look(path: string, text: boolean): FileFact | undefined {
    const fact = this.#facts.get(path)
    if (path === UNKNOWN || (fact && !(text && fact.kind === 'file'))) return fact
    this.needs.set(path, { path, text: text || this.needs.get(path)?.text === true })
    if (this.needs.size > MAX_NEEDS) throw new TooComplex()
    return undefined
  }

  /** Counts one step of the analysis, one level down. */
  nested<Result>(work: () => Result): Result {
    if (++this.#depth > MAX_DEPTH || ++this.#steps > MAX_STEPS) throw new TooComplex()
    const result = work()
    this.#depth--
    return result
  }
}
