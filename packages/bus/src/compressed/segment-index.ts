// Each conversation has a card for every segment that holds events of its own, with checksums of their slots. So an append
// learns that its slot is free without opening a segment, and a read opens only those that it needs.
import { crc32 } from 'node:zlib'
import { SegmentCard, type StoredEvent } from '@trisoul/proto'
import { LRUCache } from 'lru-cache'
import { scan } from '../scan.ts'
import { INDEX_STREAM, storedAt } from '../streams.ts'
import { partsOf } from '../subjects.ts'
import type { Wire } from '../wire.ts'

/** How old a process's knowledge of the cards may be. An event stays live for longer than this after it got its card. */
export const CARDS_FRESH_MS = 1000
const CACHED_CONVERSATIONS = 500

interface Deck {
  cards: { segment: number; keys: Int32Array }[]
  /** The number of the last card in its stream. */
  last: number
}

const deckSubject = (conversation: string): string => `index.cards.${conversation}`

/** The checksums of a subject's `flow`, `flow.unit` and `flow.unit.name`, as far as they hold no wildcard. */
function keysOf(subject: string): number[] {
  const { flow, unit, name } = partsOf(subject)
  const prefixes = [flow, `${flow}.${unit}`, `${flow}.${unit}.${name}`]
  return prefixes.filter((prefix) => !prefix.includes('*')).map((prefix) => crc32(prefix) | 0)
}

export class Cards {
  readonly #wire: Wire
  readonly #decks = new LRUCache<string, { askedAt: number; deck: Promise<Deck> }>({ max: CACHED_CONVERSATIONS })

  constructor(wire: Wire) {
    this.#wire = wire
  }

  /** The segments that may hold a match for a filter that names a conversation, in order. */
  async segmentsFor(filter: string, freshMs = CARDS_FRESH_MS): Promise<number[]> {
    const { cards } = await this.#deck(partsOf(filter).conversation, freshMs)
    const key = keysOf(filter).at(-1)
    const matching = cards.filter(({ keys }) => key === undefined || keys.includes(key))
    return [...new Set(matching.map(({ segment }) => segment))].sort((a, b) => a - b)
  }

  /** Writes the cards that a segment's events lack. */
  async add(segment: number, events: StoredEvent[]): Promise<void> {
    for (const [conversation, own] of Map.groupBy(events, ({ subject }) => partsOf(subject).conversation)) {
      const keys = new Set(own.flatMap(({ subject }) => keysOf(subject)))
      for (const card of (await this.#deck(conversation, 0)).cards)
        if (card.segment === segment) for (const key of card.keys) keys.delete(key)
      if (keys.size === 0) continue
      await this.#wire.client.publish(
        deckSubject(conversation),
        SegmentCard.encode({ segment, keys: [...keys] }).finish(),
      )
    }
  }

  #deck(conversation: string, freshMs: number): Promise<Deck> {
    const known = this.#decks.get(conversation)
    const askedAt = Date.now()
    if (known && Math.abs(askedAt - known.askedAt) < freshMs) return known.deck
    const deck = this.#load(conversation, known?.deck)
    this.#decks.set(conversation, { askedAt, deck })
    deck.catch(() => this.#decks.delete(conversation))
    return deck
  }

  async #load(conversation: string, earlier: Promise<Deck> | undefined): Promise<Deck> {
    const subject = deckSubject(conversation)
    const newest = (await storedAt(this.#wire, INDEX_STREAM, subject))?.seq ?? 0
    const known = await earlier?.catch(() => undefined)
    // Fewer cards than before means that the server lost some.
    const deck: Deck = known && known.last <= newest ? { ...known, cards: [...known.cards] } : { cards: [], last: 0 }
    if (deck.last === newest) return deck
    for await (const { data, seq } of scan(this.#wire, INDEX_STREAM, subject, deck.last)) {
      const { segment, keys } = SegmentCard.decode(data)
      deck.cards.push({ segment, keys: Int32Array.from(keys) })
      deck.last = seq
    }
    return deck
  }
}
