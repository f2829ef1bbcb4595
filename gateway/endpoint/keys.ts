// A client resends its history and names no conversation, so each message gets a key from what it says and follows.
import { hash } from 'node:crypto'
import { argumentsOf } from '@trisoul/tool-calls'
import { callsOf, type Message, resultsOf, textOf } from '../core/messages.ts'

/** A long run of letters and digits, with a digit in it. Some servers only count: `call_0`, `functions.bash:12`. */
const RANDOM = /(?=[a-z]*\d)[a-z\d]{12}/i
const MIN_SUMMARY_LINE_CHARS = 20

export const digestOf = (text: string): string => hash('sha1', text, 'base64url')

/** Clients replace the signs in an id that some provider refuses. */
const plainId = (id: string): string => id.replace(/[^a-z\d]/gi, '')

/** Clients trim a text and join its blocks in their own ways. */
const wordsOf = ({ blocks }: Message): string => textOf(blocks).replace(/\s+/g, '')

/** A reply with a random id is known by that alone, so it is still known when a compaction has cut what came before. */
export function replyKey(reply: Message, after: string): string {
  const calls = callsOf(reply)
  const ids = calls.map(({ id }) => plainId(id)).join(' ')
  if (calls.some(({ id }) => RANDOM.test(id))) return digestOf(ids)
  if (calls.length === 0) return digestOf(`${after} says ${wordsOf(reply)}`)
  return digestOf(`${after} calls ${ids} ${JSON.stringify(calls.map((call) => [call.name, argumentsOf(call)]))}`)
}

export interface Keys {
  /** One for each message, and no two the same. */
  keys: string[]
  /** What the key of the next reply follows from. */
  last: string
}

function keyOf(message: Message, after: string): string {
  const [result] = resultsOf(message)
  if (message.author === 'model') return replyKey(message, after)
  return digestOf(
    result ? `${after} answers ${plainId(result.call)}` : `${after} ${message.author} ${textOf(message.blocks)}`,
  )
}

const known = new WeakMap<Message, { after: string; key: string }>()

/** A result's text and the host's own messages have no part in later keys, since clients shorten and drop those. */
export function keysOf(messages: readonly Message[]): Keys {
  const keys = new Set<string>()
  let last = ''
  for (const message of messages) {
    const before = known.get(message)
    let key = before?.after === last ? before.key : keyOf(message, last)
    if (key !== before?.key) known.set(message, { after: last, key })
    if (message.author === 'model' || message.author === 'user') last = key
    while (keys.has(key)) key = digestOf(key)
    keys.add(key)
  }
  return { keys: [...keys], last }
}

/** A client puts its own words around a summary, so a summary is known by a line. The longest comes first. */
export function lineKeysOf(text: string): string[] {
  const lines = text.split('\n').map((line) => line.trim())
  const long = lines.filter((line) => line.length >= MIN_SUMMARY_LINE_CHARS)
  return long.sort((a, b) => b.length - a.length).map((line) => digestOf(`summary ${line}`))
}
