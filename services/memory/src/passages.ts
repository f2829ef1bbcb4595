import { stripVTControlCharacters } from 'node:util'
import type { Bus } from '@trisoul/bus'
import { clip } from '@trisoul/prompting'
import { type Event, type MessageLogged, messageSlot, type Passage } from '@trisoul/proto'
import { redact } from '@trisoul/redact'
import { termsOf } from './search/index.ts'

const SEARCHED_CHARS = 4000
const PASSAGE_CHARS = 600

/** The part of a message that a search can find: the ends of a long one, and no note from DSH or a plugin. */
export function searchableText({ role, text, calls }: MessageLogged): string {
  return role === 'note' ? '' : clip([text, ...calls.map((call) => call.arguments)].join('\n').trim(), SEARCHED_CHARS)
}

/** The stretch of a text that holds most of a query's words. */
function excerpt(text: string, query: string): string {
  if (text.length <= PASSAGE_CHARS) return text
  const wanted = new Set(termsOf(query))
  const stretches = Array.from({ length: Math.ceil((2 * text.length) / PASSAGE_CHARS) }, (_, at) =>
    text.slice((at * PASSAGE_CHARS) / 2).slice(0, PASSAGE_CHARS),
  )
  const scores = stretches.map((stretch) => wanted.intersection(new Set(termsOf(stretch))).size)
  return `…${stretches[scores.indexOf(Math.max(...scores))]}…`.toWellFormed()
}

export function passageOf({ conversation, id, time, data }: Event<'MessageLogged'>, query: string): Passage {
  return {
    conversation,
    event: id,
    entry: data.entry,
    role: data.role,
    time,
    text: excerpt(redact(stripVTControlCharacters(searchableText(data))), query),
  }
}

export async function readMessages(
  { log }: Bus,
  places: { conversation: string; entry: number }[],
): Promise<Event<'MessageLogged'>[]> {
  const events = await Promise.all(places.map(({ conversation, entry }) => log.get(conversation, messageSlot(entry))))
  return events.filter((event) => event !== undefined)
}

export async function* messagesOf(
  { log }: Bus,
  conversation: string,
  after = 0,
): AsyncGenerator<Event<'MessageLogged'>> {
  for await (const event of log.read({ conversation, flow: 'talk', unit: 'message' }, after))
    if (event.type === 'MessageLogged') yield event
}
