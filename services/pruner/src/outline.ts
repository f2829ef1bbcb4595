import { ends, kept, looksLikeError } from './lines.ts'

const LINE_CHARS = 300

export interface OutlineSize {
  headChars: number
  tailChars: number
  errors: number
}

/** The two ends of a text, and the lines between them that look like errors. Feed it one line at a time. */
export class Outline {
  readonly #size: OutlineSize
  readonly #head: string[] = []
  #tail: string[] = []
  readonly #errors = new Map<string, number>()
  #headChars = 0
  #errorCount = 0
  lines = 0

  constructor(size: OutlineSize) {
    this.#size = size
  }

  hear(line: string): void {
    this.lines++
    if (this.#headChars < this.#size.headChars) {
      this.#head.push(ends(line, Math.max(LINE_CHARS, this.#size.headChars - this.#headChars)))
      this.#headChars += line.length + 1
      return
    }
    if (this.#tail.push(line) > 1000) this.#tail = this.#tail.slice(-500)
    if (!looksLikeError(line)) return
    this.#errorCount++
    const text = this.#errors.size < this.#size.errors && kept(line, LINE_CHARS)
    if (text && !this.#errors.has(text)) this.#errors.set(text, this.lines)
  }

  text(): string {
    const tail: string[] = []
    for (
      let left = this.#size.tailChars;
      left > 0 && tail.length < this.#tail.length;
      left -= (tail[0]?.length ?? 0) + 1
    ) {
      tail.unshift(ends(this.#tail.at(-1 - tail.length) ?? '', LINE_CHARS))
    }
    const hidden = this.lines - this.#head.length - tail.length
    const errors = [...this.#errors].filter(([, number]) => number <= this.lines - tail.length)
    const more = this.#errorCount - tail.filter(looksLikeError).length - errors.length
    const middle = [
      `[… ${hidden} lines left out${errors.length > 0 ? '. These among them look like errors:' : ' …'}]`,
      ...errors.map(([text, number]) => `${number}: ${text}`),
      ...(errors.length > 0 ? [more > 0 ? `[… and ${more} more like them]` : '[…]'] : []),
    ]
    return [...this.#head, ...(hidden > 0 ? middle : []), ...tail].join('\n')
  }
}
