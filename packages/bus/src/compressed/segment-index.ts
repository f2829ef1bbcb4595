// For each conversation, the index has an entry for every segment that holds its events, with checksums of their slots.
// So an append learns that its slot is free without opening a segment, and a read opens only those that it needs.
import { crc32 } from 'node:zlib'
import { SegmentIndexEntry, type StoredEvent } from '@trisoul/proto'
import { LRUCache } from 'lru-cache'
import { scan } from '../scan.ts'
import { storedAt } from '../streams.ts'
import { INDEX_STREAM, partsOf } from '../subjects.ts'
import type { Wire } from '../wire.ts'

/** How old a process's copy of the index may be. An event stays live for longer than this after it was indexed. */
export const INDEX_FRESH_MS = 1000
const CACHED_CONVERSATIONS = 500

interface ConversationIndex {
  entries: { segment: number; keys: Int32Array }[]
  /** The number of the last entry in its stream. */
  last: number
}

/** The subject is part of the stored format. */
const indexSubject = (conversation: string): string => `index.cards.${conversation}`

/** The checksums of a subject's `flow`, `flow.unit` and `flow.unit.name`, as far as they hold no wildcard. */
function keysOf(subject: string): number[] {
  const { flow, unit, name } = partsOf(subject)
  const prefixes = [flow, `${flow}.${unit}`, `${flow}.${unit}.${name}`]
  return prefixes.filter((prefix) => !prefix.includes('*')).map((prefix) => crc32(prefix) | 0)
}

export class SegmentIndex {
  readonly #wire: Wire
  readonly #cache = new LRUCache<string, { askedAt: number; index: Promise<ConversationIndex> }>({
    max: CACHED_CONVERSATIONS,
  })

  constructor(wire: Wire) {
    this.#wire = wire
  }

  /** The segments that may hold a match for a filter that names a conversation, in order. */
  async segmentsFor(filter: string, freshMs = INDEX_FRESH_MS): Promise<number[]> {
    const { entries } = await this.#indexOf(partsOf(filter).conversation, freshMs)
    const key = keysOf(filter).at(-1)
    const matching = entries.filter(({ keys }) => key === undefined || keys.includes(key))
    return [...new Set(matching.map(({ segment }) => segment))].sort((a, b) => a - b)
  }

  /** Writes the entries that a segment's events lack. */
  async add(segment: number, events: StoredEvent[]): Promise<void> {
    for (const [conversation, own] of Map.groupBy(events, ({ subject }) => partsOf(subject).conversation)) {
      const keys = new Set(own.flatMap(({ subject }) => keysOf(subject)))
      for (const entry of (await this.#indexOf(conversation, 0)).entries)
        if (entry.segment === segment) for (const key of entry.keys) keys.delete(key)
      if (keys.size === 0) continue
      await this.#wire.client.publish(
        indexSubject(conversation),
        SegmentIndexEntry.encode({ segment, keys: [...keys] }).finish(),
      )
    }
  }

  #indexOf(conversation: string, freshMs: number): Promise<ConversationIndex> {
    const known = this.#cache.get(conversation)
    const askedAt = Date.now()
    if (known && Math.abs(askedAt - known.askedAt) < freshMs) return known.index
    const index = this.#load(conversation, known?.index)
    this.#cache.set(conversation, { askedAt, index })
    index.catch(() => this.#cache.delete(conversation))
    return index
  }

  async #load(conversation: string, earlier: Promise<ConversationIndex> | undefined): Promise<ConversationIndex> {
    const subject = indexSubject(conversation)
    const newest = (await storedAt(this.#wire, INDEX_STREAM, subject))?.seq ?? 0
    const known = await earlier?.catch(() => undefined)
    // Fewer entries than before means that the server lost some.
    const index: ConversationIndex =
      known && known.last <= newest ? { ...known, entries: [...known.entries] } : { entries: [], last: 0 }
    if (index.last === newest) return index
    for await (const { data, seq } of scan(this.#wire, INDEX_STREAM, subject, index.last)) {
      const { segment, keys } = SegmentIndexEntry.decode(data)
      index.entries.push({ segment, keys: Int32Array.from(keys) })
      index.last = seq
    }
    return index
  }
}
