const DEFAULT_BYTES = 64_000
const HEAD_SHARE = 0.25

/** Keeps the two ends of a stream of any length. */
export class BoundedOutput {
  readonly #headBytes: number
  readonly #tailBytes: number
  readonly #head: Buffer[] = []
  #tail: Buffer[] = []
  #inTail = 0
  #total = 0

  constructor(maxBytes: number = DEFAULT_BYTES) {
    this.#headBytes = Math.floor(maxBytes * HEAD_SHARE)
    this.#tailBytes = maxBytes - this.#headBytes
  }

  add(chunk: Buffer): void {
    const room = Math.max(0, this.#headBytes - this.#total)
    if (room > 0) this.#head.push(chunk.subarray(0, room))
    const rest = chunk.subarray(room)
    this.#total += chunk.length
    this.#tail.push(rest)
    this.#inTail += rest.length
    // Cutting only at twice the limit keeps the copying in proportion to the stream.
    if (this.#inTail <= 2 * this.#tailBytes) return
    this.#tail = [Buffer.concat(this.#tail).subarray(-this.#tailBytes)]
    this.#inTail = this.#tailBytes
  }

  text(): string {
    const [head, tail] = [Buffer.concat(this.#head), Buffer.concat(this.#tail).subarray(-this.#tailBytes)]
    const omitted = this.#total - head.length - tail.length
    if (omitted === 0) return Buffer.concat([head, tail]).toString()
    return `${head}\n[… ${omitted} bytes …]\n${tail}`
  }
}
