import type { Span } from './spans.ts'

/** Values are indexed by this many characters at their start. A shorter one is not kept. */
const HEAD_CHARS = 8
const SLOT_BITS = 18
/** A step shifts by an eighth of the hash, so only the last eight characters count. */
const nextHash = (hash: number, code: number): number => (hash << 4) ^ code
const slotOf = (hash: number): number => Math.imul(hash, 0x9e3779b1) >>> (32 - SLOT_BITS)

/** Finds any of a set of values in one pass over a text, however many they are. */
export class KnownValues {
  /** The name of each value. The first one stays, and no value is dropped, so that a mask does not change. */
  readonly #names = new Map<string, string>()
  /** The lengths of the values that start alike, longest first. */
  readonly #lengths = new Map<string, number[]>()
  readonly #headHashes = new Uint8Array(2 ** SLOT_BITS)

  get size(): number {
    return this.#names.size
  }

  add(value: string, name: string): void {
    if (value.length < HEAD_CHARS || this.#names.has(value)) return
    // A slice would keep alive all the text that it was cut from.
    this.#names.set(structuredClone(value), structuredClone(name))
    const head = value.slice(0, HEAD_CHARS)
    const lengths = new Set(this.#lengths.get(head)).add(value.length)
    this.#lengths.set(
      head,
      [...lengths].sort((a, b) => b - a),
    )
    let hash = 0
    for (let at = 0; at < HEAD_CHARS; at++) hash = nextHash(hash, value.charCodeAt(at))
    this.#headHashes[slotOf(hash)] = 1
  }

  spansIn(text: string): Span[] {
    const spans: Span[] = []
    if (this.size === 0) return spans
    const headHashes = this.#headHashes
    for (let at = 0, hash = 0, done = 0; at < text.length; at++) {
      hash = nextHash(hash, text.charCodeAt(at))
      const start = at + 1 - HEAD_CHARS
      const span = headHashes[slotOf(hash)] && start >= done ? this.#longestAt(text, start) : undefined
      if (!span) continue
      spans.push(span)
      done = span.end
    }
    return spans
  }

  #longestAt(text: string, start: number): Span | undefined {
    for (const length of this.#lengths.get(text.slice(start, start + HEAD_CHARS)) ?? []) {
      const name = start + length <= text.length ? this.#names.get(text.slice(start, start + length)) : undefined
      if (name !== undefined) return { start, end: start + length, name }
    }
    return undefined
  }
}
