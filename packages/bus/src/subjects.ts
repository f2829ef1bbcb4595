import { createHash } from 'node:crypto'
import type { Slot } from '@trisoul/proto'

/** The newest events, and those that a service has yet to finish. Older ones are compressed into segments. */
export const EVENT_STREAM = 'TRISOUL'
export const BLOB_STREAM = 'TRISOUL_BLOBS'
export const SEGMENT_STREAM = 'TRISOUL_SEGMENTS'
export const INDEX_STREAM = 'TRISOUL_INDEX'
export const EXTRACT_STREAM = 'TRISOUL_EXTRACTS'

/** Each stream, by the first part of its subjects. */
export const STREAMS = {
  trisoul: EVENT_STREAM,
  blob: BLOB_STREAM,
  segment: SEGMENT_STREAM,
  index: INDEX_STREAM,
  extract: EXTRACT_STREAM,
}

export const streamOf = (subject: string): string => STREAMS[subject.slice(0, subject.indexOf('.')) as 'trisoul']

const PLAIN_TOKEN = /^[\w-]{1,100}$/

/** Selects events. A part that is left out matches everything. */
export interface Filter {
  conversation?: string
  flow?: string
  unit?: string
  name?: string
}

/** Any text as one part of a subject. Text that NATS would read as syntax, or that is long, goes in as its hash. */
export function token(text: string): string {
  return PLAIN_TOKEN.test(text) ? text : `=${createHash('sha256').update(text).digest('base64url')}`
}

/** `trisoul` is the stored log. `live` repeats each event to plain subscribers once it is stored. */
export function filterSubject(filter: Filter, root: 'trisoul' | 'live' = 'trisoul'): string {
  const parts = [filter.flow, filter.conversation, filter.unit, filter.name]
  return [root, ...parts.map((part) => (part === undefined ? '*' : token(part)))].join('.')
}

/** Tests subjects as NATS would against a filter whose only wildcard is `*`. Tokens hold nothing special to a RegExp. */
export function matcherOf(filter: string): (subject: string) => boolean {
  const pattern = new RegExp(`^${filter.replaceAll('.', '\\.').replaceAll('*', '[^.]+')}$`)
  return (subject) => pattern.test(subject)
}

/** The tokens of an event's subject. */
export function partsOf(subject: string): Required<Filter> {
  const [, flow = '', conversation = '', unit = '', name = ''] = subject.split('.')
  return { flow, conversation, unit, name }
}

export function slotSubject(conversation: string, slot: Slot): string {
  return filterSubject({ conversation, ...slot })
}

/** Whether a subject says that a conversation or a memory was forgotten. */
export const isTombstone = (subject: string): boolean => subject.endsWith('.forgotten')
