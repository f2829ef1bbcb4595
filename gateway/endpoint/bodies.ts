// A client sends its whole history with every request. What it sent before is neither parsed nor written out again.
import { type Body, isObject } from './formats/format.ts'

/** As many conversations as this may take turns, as subagents do. */
const MAX_REMEMBERED = 4
/** How many of the earlier request's messages may be gone at one place, as after a client has pruned some. */
const MAX_SKIPPED = 16
const [QUOTE, BACKSLASH, COMMA, COLON, OPEN_LIST, CLOSE_LIST, OPEN_OBJECT, CLOSE_OBJECT] = Buffer.from('"\\,:[]{}')
const SEPARATOR = Buffer.from(',')
const BOM = Buffer.from('\ufeff')

/** The JSON of each object and list that has been read. None of them is ever changed. */
const sources = new WeakMap<object, Buffer>()

/** The value whose JSON lies in `bytes`, from where the reader stands. */
class Reader {
  readonly #bytes: Buffer
  #at: number

  constructor(bytes: Buffer) {
    this.#bytes = bytes
    this.#at = BOM.equals(bytes.subarray(0, BOM.length)) ? BOM.length : 0
  }

  /** `path` leads to the list of messages. Each of those, and each other field, is taken from `earlier` if it is the same. */
  read(path: string[], earlier: unknown): unknown {
    const [name, ...deeper] = path
    if (name === undefined)
      return this.#takes(OPEN_LIST) ? this.#list(Array.isArray(earlier) ? earlier : []) : this.#value([])
    if (!this.#takes(OPEN_OBJECT)) return this.#value([])
    const fields: [string, unknown][] = []
    this.#each(CLOSE_OBJECT, () => {
      const key = this.#value([])
      if (typeof key !== 'string' || !this.#takes(COLON)) this.#fail()
      const before = Object(earlier)[key]
      fields.push([key, key === name ? this.read(deeper, before) : this.#value([before])])
    })
    return Object.fromEntries(fields)
  }

  end(): void {
    if (this.#next() !== undefined) this.#fail()
  }

  #list(earlier: unknown[]): unknown[] {
    const items: unknown[] = []
    let from = 0
    this.#each(CLOSE_LIST, () => {
      const likely = earlier.slice(from, from + MAX_SKIPPED)
      const item = this.#value(likely)
      from += likely.indexOf(item) + 1
      items.push(item)
    })
    return items
  }

  #each(close: number | undefined, read: () => void): void {
    if (this.#takes(close)) return
    do read()
    while (this.#takes(COMMA))
    if (!this.#takes(close)) this.#fail()
  }

  #has(value: unknown): boolean {
    const source = sources.get(value as object)
    const end = this.#at + (source?.length ?? 0)
    return source !== undefined && end <= this.#bytes.length && source.compare(this.#bytes, this.#at, end) === 0
  }

  #value(likely: unknown[]): unknown {
    this.#next()
    const known = likely.find((one) => this.#has(one))
    const start = this.#at
    this.#at = known ? start + (sources.get(known) as Buffer).length : this.#endOfValue()
    if (known) return known
    const source = this.#bytes.subarray(start, this.#at)
    const value: unknown = JSON.parse(source.toString())
    // A copy, since a slice would keep the whole request alive.
    if (typeof value === 'object' && value !== null) sources.set(value, Buffer.copyBytesFrom(source))
    return value
  }

  /** It only finds the end. Whether what lies before that is JSON is for the parser to say. */
  #endOfValue(): number {
    const bytes = this.#bytes
    let depth = 0
    for (let at = this.#at; at < bytes.length; at++) {
      const byte = bytes[at]
      if (byte === QUOTE)
        for (at++; at < bytes.length && bytes[at] !== QUOTE; at++) at += bytes[at] === BACKSLASH ? 1 : 0
      else if (byte === OPEN_LIST || byte === OPEN_OBJECT) depth++
      else if (byte === CLOSE_LIST || byte === CLOSE_OBJECT) {
        if (depth === 0) return at
        if (--depth === 0) return at + 1
      } else if (depth === 0 && (byte === COMMA || byte === COLON)) return at
    }
    return bytes.length
  }

  /** The next byte that is not white space. */
  #next(): number | undefined {
    for (; ; this.#at++) {
      const byte = this.#bytes[this.#at]
      if (byte !== 0x20 && byte !== 0x0a && byte !== 0x0d && byte !== 0x09) return byte
    }
  }

  #takes(byte: number | undefined): boolean {
    if (this.#next() !== byte) return false
    this.#at++
    return true
  }

  #fail(): never {
    throw new SyntaxError(`It is not JSON at byte ${this.#at}.`)
  }
}

export class Bodies {
  /** The latest comes last. */
  #recent: { body: Body; size: number }[] = []

  /** Throws unless it is a JSON object. `history` leads to its list of messages. */
  parse(bytes: Buffer, history: string[]): Body {
    // A conversation's next request is about as large as its last.
    const distance = ({ size }: { size: number }): number => Math.abs(bytes.length - size)
    const [earlier] = this.#recent.toReversed().sort((a, b) => distance(a) - distance(b))
    const reader = new Reader(bytes)
    const body = reader.read(history, earlier?.body)
    reader.end()
    if (!isObject(body)) throw new SyntaxError('It is not a JSON object.')
    const isSuperseded = earlier && distance(earlier) < bytes.length / 4
    const others = this.#recent.filter((one) => !isSuperseded || one !== earlier)
    this.#recent = [...others, { body, size: bytes.length }].slice(-MAX_REMEMBERED)
    return body
  }
}

/** A body's JSON. What is unchanged in it keeps the bytes with which it came. */
export function bytesOfBody(body: Body, history: string[]): Buffer {
  const pieces: Buffer[] = []
  let text = ''
  function write(value: unknown, depth: number): void {
    const source = sources.get(value as object)
    if (source) {
      pieces.push(text === ',' ? SEPARATOR : Buffer.from(text), source)
      text = ''
    } else if (depth === 0 || typeof value !== 'object' || value === null) text += JSON.stringify(value) ?? 'null'
    else {
      const isList = Array.isArray(value)
      const members = isList ? value.entries() : Object.entries(value).filter(([, inner]) => inner !== undefined)
      let separator = ''
      text += isList ? '[' : '{'
      for (const [name, inner] of members) {
        text += isList ? separator : `${separator}${JSON.stringify(name)}:`
        separator = ','
        write(inner, depth - 1)
      }
      text += isList ? ']' : '}'
    }
  }
  write(body, history.length + 1)
  return Buffer.concat([...pieces, Buffer.from(text)])
}
