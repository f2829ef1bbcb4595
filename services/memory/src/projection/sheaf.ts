// A message is found by checksums of its words. Messages that follow each other share most of their words, so they are
// stored together, as a sheaf: each checksum once, and beside it which messages hold it.
import { crc32, zstdCompressSync, zstdDecompressSync } from 'node:zlib'
import type { Event } from '@trisoul/proto'
import { searchableText } from '../passages.ts'
import { stubOf, termsOf } from '../search/index.ts'
import { storable } from './rows.ts'
import type { sheaves } from './tables.ts'

const MAX_TERMS = 600

export type Sheaf = typeof sheaves.$inferSelect

/** A message as a search knows it. */
export interface Indexed {
  seq: number
  conversation: string
  entry: number
  /** Its event's id. */
  event: string
  /** The same for two messages with the same text. */
  print: number
  /** How many terms it has in all. */
  length: number
  /** Their checksums, with repeats, in ascending order. */
  codes: number[]
}

interface Packed {
  messages: [seq: number, entry: number, print: number, length: number][]
  /** For each of the sheaf's terms, the place of a message once for each time that it holds the term. */
  holders: number[][]
}

export const termCode = (term: string): number => crc32(term) | 0

/** Marks a term as the start of a longer one. No word holds this character. */
export const begun = (start: string): string => `${start}*`

/** The checksums of a text's terms, and of the stubs by which a shortened word finds them. */
function codesOf(text: string): number[] {
  const terms = termsOf(text).slice(0, MAX_TERMS)
  const stubs = new Set<string>()
  for (const term of terms) {
    const stub = stubOf(term)
    if (stub !== undefined && stub !== term) stubs.add(begun(stub))
  }
  return Array.from(Int32Array.from([...terms, ...stubs], termCode).sort())
}

/** Those of some events that are messages with a word in them. */
export function indexedOf(events: Event[]): Indexed[] {
  return events.flatMap(({ type, seq, conversation, id, data }) => {
    if (type !== 'MessageLogged') return []
    const text = searchableText(data)
    const codes = codesOf(text)
    if (codes.length === 0) return []
    const place = { seq, conversation: storable(conversation), entry: data.entry, event: storable(id) }
    return { ...place, print: crc32(text), length: codes.length, codes }
  })
}

/** `messages` are at least one, of one conversation, in order. */
export function bind(messages: Indexed[]): Sheaf {
  const holdersOf = new Map<number, number[]>()
  for (const [place, { codes }] of messages.entries()) {
    for (const code of codes) {
      const holders = holdersOf.get(code)
      if (holders) holders.push(place)
      else holdersOf.set(code, [place])
    }
  }
  const terms = Array.from(Int32Array.from(holdersOf.keys()).sort())
  const packed: Packed = {
    messages: messages.map(({ seq, entry, print, length }) => [seq, entry, print, length]),
    holders: terms.map((code) => holdersOf.get(code) as number[]),
  }
  const { seq, conversation } = messages[0] as Indexed
  return {
    seq,
    last: (messages.at(-1) as Indexed).seq,
    conversation,
    size: messages.length,
    events: messages.map(({ event }) => event),
    terms,
    packed: zstdCompressSync(JSON.stringify(packed)),
  }
}

/** A sheaf's messages. With `wanted`, they are given only those of their codes. */
export function unbind(
  { conversation, events, terms, packed }: Sheaf,
  wanted?: { has(code: number): boolean },
): Indexed[] {
  const stored: Packed = JSON.parse(zstdDecompressSync(packed).toString())
  const messages = stored.messages.map(([seq, entry, print, length], place): Indexed => {
    return { seq, conversation, entry, event: events[place] as string, print, length, codes: [] }
  })
  for (const [at, code] of terms.entries()) {
    if (wanted && !wanted.has(code)) continue
    for (const place of stored.holders[at] ?? []) messages[place]?.codes.push(code)
  }
  return messages
}
