import { secretsAt, secretsOfDiff } from './contents.ts'
import { KnownValues } from './known.ts'
import { literalsIn } from './literals.ts'
import { ANY_MASK, fingerprintOf, maskOf, withMasksBlanked } from './mask.ts'
import { piecesOf } from './pieces.ts'
import { isCode, keyLines, passwordsIn, tokensIn } from './shapes.ts'
import { mergedSpans, replaceSpans, type Span, spansOf } from './spans.ts'
import { isMadeUp, isWorthMasking, MIN_SECRET_CHARS } from './values.ts'
import type { Secret } from './variables.ts'

/** A text with its secrets back, or else the first mask in it that stands for nothing in the file. */
export type Restored = { text: string } | { stranger: string }

/** Past this many values, a literal is still masked beside its name, but is not remembered. */
const MAX_KNOWN_VALUES = 50_000
/** UTF-16, when it is read as UTF-8, has a NUL beside each character of ASCII. */
const WIDE_TEXT = /(?:[^\0]\0){8}[^\0]?(?:\0[^\0]){0,50000}/dg
/** A line of a secret, without the blanks around it or the backslash that continues it. */
const LINE = /[^\s\\](?:.*[^\s\\])?/dg

/** How programs print a value: as it is, with either line end, inside JSON once or twice, inside an address, in UTF-16. */
function spellingsOf(value: string): string[] {
  const inJson = (text: string): string => JSON.stringify(text).slice(1, -1)
  const lines = value.split(/\r?\n/)
  const plain = [value, lines.join('\n'), lines.join('\r\n')]
  const wide = /[^ -~\s]/.test(value) ? [Buffer.from(value, 'utf16le').toString().replace(/\0$/, '')] : []
  const longLines = lines
    .map((line) => line.replace(/\\$/, '').trim())
    .filter((line) => line.length >= 2 * MIN_SECRET_CHARS)
  return [
    ...plain,
    ...longLines,
    ...wide,
    inJson(value),
    inJson(inJson(value)),
    encodeURIComponent(value.toWellFormed()),
  ]
}

/** A span for each line of a secret, so that a text keeps its lines when it is masked. */
function linesOf(text: string, span: Span): Span[] {
  const secret = text.slice(span.start, span.end)
  return secret.includes('\n') ? spansOf(secret, LINE, span.name).map((line) => moved(line, span.start)) : [span]
}

const isPassword = (value: string): boolean => isWorthMasking(value) && !isCode(value) && !isMadeUp(value)

const moved = ({ start, end, name }: Span, by: number): Span => ({ start: start + by, end: end + by, name })

function mapStrings(value: unknown, change: (text: string) => string): unknown {
  if (typeof value === 'string') return change(value)
  if (Array.isArray(value)) return value.map((item) => mapStrings(item, change))
  if (typeof value !== 'object' || value === null) return value
  return Object.fromEntries(Object.entries(value).map(([name, item]) => [name, mapStrings(item, change)]))
}

/** Masks the secrets that it has been told of, and any whose shape is certain. It reads no file. */
export class Masker {
  readonly #readKey: () => string
  #key: string | undefined
  readonly #known = new KnownValues()

  /** `readKey` is called only once there is something to mask. */
  constructor(readKey: () => string) {
    this.#readKey = readKey
  }

  learn(secrets: Secret[]): void {
    for (const { name, value } of secrets) for (const spelling of spellingsOf(value)) this.#known.add(spelling, name)
  }

  /** `found` hears each mask with the secret that it stands for. */
  mask(text: string, found?: (mask: string, secret: string) => void): string {
    return this.#replace(text, this.#secretsIn(text), found)
  }

  /** Masks every string in a JSON value. If there is nothing to mask, the result is the very same value. */
  maskJson<Value>(value: Value): Value {
    const strings: string[] = []
    mapStrings(value, (text) => {
      strings.push(text)
      return text
    })
    // A file may come as a list of lines, and some secrets are known only by the lines around them.
    const all = strings.join('\n')
    this.learn(secretsOfDiff(all))
    this.learn(secretsAt(all, keyLines(all)))
    const spans = this.#secretsIn(all).reverse()
    if (spans.length === 0) return value
    let start = 0
    return mapStrings(value, (text) => {
      const own: Span[] = []
      const later = spans.findLastIndex((span) => span.start > start + text.length)
      for (const span of spans.splice(later + 1)) own.push(moved(span, -start))
      start += text.length + 1
      return this.#replace(text, own)
    }) as Value
  }

  /** Masks a diff as git writes one. With no secret in it, the result is the very same bytes. */
  maskDiff(diff: Buffer): Buffer {
    const text = diff.toString()
    const masked = this.maskJson(text)
    return masked === text ? diff : Buffer.from(masked)
  }

  /** Masks output of any size. A piece with no secret keeps its bytes, whether or not they are text. */
  async *maskStream(chunks: AsyncIterable<Uint8Array> | Iterable<Uint8Array>): AsyncGenerator<Uint8Array> {
    for await (const piece of piecesOf(chunks)) {
      const text = piece.toString()
      const masked = this.mask(text)
      yield masked === text ? piece : Buffer.from(masked)
    }
  }

  /** Puts back the secrets in text that is bound for a file, if that file holds them now. */
  restore(text: string, file: string): Restored {
    const secrets = new Map<string, string>()
    this.mask(file, (mask, secret) => secrets.set(fingerprintOf(mask), secret))
    // What the file itself spells out, as a manual might, is no mask.
    const meaningOf = (mask: string): string | undefined =>
      secrets.get(fingerprintOf(mask)) ?? (file.includes(mask) ? mask : undefined)
    const stranger = text.match(ANY_MASK)?.find((mask) => meaningOf(mask) === undefined)
    return stranger ? { stranger } : { text: text.replace(ANY_MASK, (mask) => meaningOf(mask) ?? mask) }
  }

  #replace(text: string, spans: Span[], found?: (mask: string, secret: string) => void): string {
    return replaceSpans(text, spans, (spelled, name) => {
      this.#key ??= this.#readKey()
      const secret = spelled.replaceAll('\0', '')
      const mask = maskOf(secret, name, this.#key)
      found?.(mask, secret)
      return mask
    })
  }

  /** The secrets between the masks that a text has already, in the order of the text. */
  #secretsIn(text: string): Span[] {
    const blanked = withMasksBlanked(text)
    const wide = text.includes('\0')
      ? spansOf(blanked, WIDE_TEXT, '').flatMap((run) => this.#secretsInWide(text, run))
      : []
    return mergedSpans([...this.#secretsInPlain(blanked), ...wide]).flatMap((span) => linesOf(text, span))
  }

  #secretsInWide(text: string, run: Span): Span[] {
    return this.#secretsInPlain(text.slice(run.start, run.end).replaceAll('\0', '')).map(({ start, end, name }) =>
      moved({ start: 2 * start, end: 2 * end - 1, name }, run.start),
    )
  }

  /** Known values come first, so that a mask takes its variable's name and not its kind's. */
  #secretsInPlain(text: string): Span[] {
    const valueAt = ({ start, end }: Span): string => text.slice(start, end)
    const literals = literalsIn(text)
    // A program may print the same value later, with no name beside it.
    this.learn(secretsAt(text, literals.slice(0, Math.max(0, MAX_KNOWN_VALUES - this.#known.size))))
    const passwords = passwordsIn(text).filter((span) => isPassword(valueAt(span)))
    return [...this.#known.spansIn(text), ...literals, ...tokensIn(text), ...passwords]
  }
}
