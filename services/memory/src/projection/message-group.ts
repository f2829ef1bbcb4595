// A message is found by checksums of its words. Messages that follow each other share most of their words, so they are
// stored together, as a group: each checksum once, and beside it which messages hold it.
import { crc32 } from 'node:zlib'
import type { Event } from '@trisoul/proto'
import { searchableText } from '../passages.ts'
import { stubOf, termsOf } from '../search/index.ts'
import { asKey, storable } from './rows.ts'
import type { groups } from './tables.ts'

const MAX_TERMS = 600
/** A place is one byte, and a start two. */
const MAX_MESSAGES = 256
const MAX_CODES = 2 ** 15 - 1

export type MessageGroup = typeof groups.$inferSelect

/** A message as a search knows it. */
export interface Indexed {
  seq: number
  conversation: string
  entry: number
  /** Its event's id. */
  event: string
  /** The same for two messages with the same text. */
  print: number
  /** The checksums of its terms, with repeats, in ascending order. */
  codes: number[]
}

/** What a group's `messages` has of each. */
export type Listed = [seq: number, entry: number, print: number, length: number]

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
    const place = { seq, conversation: asKey(conversation), entry: data.entry, event: storable(id) }
    return { ...place, print: crc32(text), codes }
  })
}

function groupOf(messages: Indexed[]): MessageGroup {
  const holdersOf = new Map<number, number[]>()
  for (const [place, { codes }] of messages.entries()) {
    for (const code of codes) {
      const holders = holdersOf.get(code)
      if (holders) holders.push(place)
      else holdersOf.set(code, [place])
    }
  }
  const terms = Array.from(Int32Array.from(holdersOf.keys()).sort())
  const holders: number[] = []
  const starts = [0]
  for (const code of terms) {
    for (const place of holdersOf.get(code) ?? []) holders.push(place)
    starts.push(holders.length)
  }
  const listed = messages.map(({ seq, entry, print, codes }): Listed => [seq, entry, print, codes.length])
  const { seq, conversation } = messages[0] as Indexed
  return {
    seq,
    last: (messages.at(-1) as Indexed).seq,
    conversation,
    size: messages.length,
    events: messages.map(({ event }) => event),
    messages: JSON.stringify(listed),
    terms,
    starts,
    holders: Buffer.from(holders),
  }
}

/** As few groups as hold some messages, which are of one conversation and in order. */
export function grouped(messages: Indexed[]): MessageGroup[] {
  const runs: Indexed[][] = []
  let codes = 0
  for (const message of messages) {
    const open = runs.at(-1)
    codes += message.codes.length
    if (open && open.length < MAX_MESSAGES && codes <= MAX_CODES) {
      open.push(message)
      continue
    }
    runs.push([message])
    codes = message.codes.length
  }
  return runs.map(groupOf)
}

export function ungrouped({ conversation, events, messages, terms, starts, holders }: MessageGroup): Indexed[] {
  const all = (JSON.parse(messages) as Listed[]).map(([seq, entry, print], place): Indexed => {
    return { seq, conversation, entry, event: events[place] as string, print, codes: [] }
  })
  for (const [at, code] of terms.entries())
    for (const place of holders.subarray(starts[at], starts[at + 1])) all[place]?.codes.push(code)
  return all
}
