import { stem } from 'porter2'
import { STOP_WORDS } from './stop-words.ts'

/** Scripts whose words are not set apart by spaces, or that join endings to them. */
const UNSPACED = String.raw`\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}ー\p{sc=Hangul}\p{sc=Thai}\p{sc=Lao}\p{sc=Khmer}`
const LETTER = String.raw`[[\p{L}\p{N}\p{M}_]--[${UNSPACED}]]`
const TOKEN = new RegExp(`[${UNSPACED}]+|${LETTER}+(?:[.\\-]${LETTER}+){0,12}`, 'gv')
const STARTS_UNSPACED = new RegExp(`^[${UNSPACED}]`, 'v')
const JOINT = /[_-]+|(?<=[\p{Ll}\d])(?=\p{Lu}\p{Ll})|(?<=\p{Ll})(?=\p{Lu})|(?<=\p{Lu})(?=\p{Lu}\p{Ll}{2})/u
/** A name with a number, such as `vue3`, `E1042` or `s3bucket`. One with more runs than this is a hash. */
const NUMBERED = /^(?:\p{L}+\d+\p{L}*|\d+\p{L}+\d*)$/u
const NUMBERED_RUNS = /\p{L}{2,}|\d{2,}/gu
const ACCENT = /[\u0300-\u036f]/g
/** Anything longer is data, such as base64. */
const MAX_TOKEN_CHARS = 128
const MAX_CACHED_TOKENS = 50_000
/** One slip in a shorter word makes another word too often. */
const MISSPELT = /^[a-z]{4,24}$/
/** Fewer letters begin too many words. */
const STUB = /^[\p{sc=Latin}\p{sc=Cyrillic}\p{sc=Greek}]{4}/u
const ALPHABET = [...'abcdefghijklmnopqrstuvwxyz']

const cache = new Map<string, string[]>()

/** Each character and each pair, which finds Chinese words with no dictionary. */
function grams(run: string): string[] {
  const characters = [...run]
  return characters.flatMap((one, index) => (index > 0 ? [characters[index - 1] + one, one] : [one]))
}

const runsOf = (part: string): string[] => (NUMBERED.test(part) && part.match(NUMBERED_RUNS)) || []

/** An identifier's parts, and the whole with its joints closed, so that `parseArgs` meets `parse_args`. */
function partsOf(token: string): string[] {
  const segments = token.normalize('NFD').replace(ACCENT, '').split('.')
  const words = segments.flatMap((segment) => {
    const parts = segment.split(JOINT).filter(Boolean)
    const whole = parts.length > 1 ? [parts.join('')] : []
    return [...parts.flatMap(runsOf), ...parts, ...whole]
  })
  if (segments.length > 1) words.push(segments.join('.').replace(/[_-]/g, ''))
  return words.map((word) => word.toLowerCase())
}

export const isUnspaced = (token: string): boolean => STARTS_UNSPACED.test(token)

function wordsIn(token: string): string[] {
  const unspaced = isUnspaced(token)
  if (!unspaced && token.length > MAX_TOKEN_CHARS) return []
  const words = unspaced ? grams(token) : partsOf(token)
  return words.filter((word) => !STOP_WORDS.has(word))
}

/** A text's words and identifiers as they are written. */
export const tokensOf = (text: string): string[] => text.normalize('NFKC').match(TOKEN) ?? []

export const termOf = (word: string): string => (/^[a-z]+$/.test(word) ? stem(word) : word)

/** A text's words in lower case, before stemming. */
export function wordsOf(text: string): string[] {
  return tokensOf(text).flatMap(wordsIn)
}

/** What a text is found by, with repeats. */
export function termsOf(text: string): string[] {
  if (cache.size > MAX_CACHED_TOKENS) cache.clear()
  const all: string[] = []
  for (const token of tokensOf(text)) {
    let terms = cache.get(token)
    if (!terms) {
      terms = wordsIn(token).map(termOf)
      // The token may be a view of the whole text, which the cache would then keep alive.
      if (token.length <= MAX_TOKEN_CHARS) cache.set(Buffer.from(token).toString(), terms)
    }
    for (const term of terms) all.push(term)
  }
  return all
}

/** The first letters of a word, under which the longer words that it may begin are filed. Undefined if it is too short. */
export const stubOf = (word: string): string | undefined => STUB.exec(word)?.[0]

const folded = (text: string): string => text.normalize('NFKD').replace(ACCENT, '').toLowerCase()

/**
 * Tells which texts have a word that begins as a query ends. Undefined if its last word is finished: a blank follows it,
 * or it is a word such as "to" after others.
 */
export function goesOnFrom(query: string): ((text: string) => boolean) | undefined {
  const words = folded(query)
    .trimStart()
    .split(/[^\p{L}\p{N}]+/u)
  const start = words.at(-1)
  if (!start || (words.length > 1 && STOP_WORDS.has(start))) return undefined
  return (text) => folded(text).includes(start) && wordsOf(text).some((word) => word.startsWith(start))
}

/** The terms of every word that is one slip away: a letter missing, added, changed, or swapped with the next. */
export function nearTerms(word: string): string[] {
  if (!MISSPELT.test(word)) return []
  const near = new Set<string>()
  for (let at = 0; at <= word.length; at++) {
    const [head, tail] = [word.slice(0, at), word.slice(at)]
    near.add(head + tail.slice(1)).add(head + tail.slice(1, 2) + tail.slice(0, 1) + tail.slice(2))
    for (const letter of ALPHABET) near.add(head + letter + tail).add(head + letter + tail.slice(1))
  }
  return [...new Set([...near].map(termOf))]
}

/** The share of one text's terms that another holds. Zero for a text with none. */
export function overlap(terms: ReadonlySet<string>, other: ReadonlySet<string>): number {
  return terms.intersection(other).size / Math.max(1, terms.size)
}
