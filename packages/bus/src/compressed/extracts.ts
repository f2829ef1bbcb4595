// A few rare kinds of event are read across all conversations, some of them at every start. When they are compressed, a copy
// goes on a subject of their kind, so that such a read opens no segment.
import { StoredEvent } from '@trisoul/proto'
import { MAX_INLINE_BYTES } from '../blobs.ts'
import { scan } from '../scan.ts'
import { overwrite, storedAt } from '../streams.ts'
import { type Filter, filterSubject, matcherOf, streamOf } from '../subjects.ts'
import type { Wire } from '../wire.ts'

/** Part of the stored format. Archives are many, and are kept out of the stream that every start reads. */
const KINDS: Record<string, Filter> = {
  'extract.memory': { flow: 'memory' },
  'extract.parked': { flow: 'parked' },
  'extract.conversations': { flow: 'talk', unit: 'conversation' },
  'index.archives': { flow: 'archive' },
}
const EXTRACTS = Object.entries(KINDS).map(([subject, kind]) => ({ subject, covers: matcherOf(filterSubject(kind)) }))

/** The subject of the extract that has every compressed match for a filter, if there is one. */
export const extractFor = (filter: string): string | undefined => EXTRACTS.find(({ covers }) => covers(filter))?.subject

export class Extracts {
  readonly #wire: Wire

  constructor(wire: Wire) {
    this.#wire = wire
  }

  async *#copies(extract: string): AsyncGenerator<{ event: StoredEvent; copy: number }> {
    for await (const { data, seq } of scan(this.#wire, streamOf(extract), extract, 0))
      yield { event: StoredEvent.decode(data), copy: seq }
  }

  /** In order and once each, though two compressors may both have copied one, and a repair copies out of order. */
  async read(extract: string, wanted: (event: StoredEvent) => boolean): Promise<StoredEvent[]> {
    const bySeq = new Map<number, StoredEvent>()
    for await (const { event } of this.#copies(extract)) if (wanted(event)) bySeq.set(event.seq, event)
    return [...bySeq.values()].sort((a, b) => a.seq - b.seq)
  }

  /** Like `read`, from every extract. */
  async readAll(wanted: (event: StoredEvent) => boolean): Promise<StoredEvent[]> {
    const each = await Promise.all(EXTRACTS.map(({ subject }) => this.read(subject, wanted)))
    return each.flat().sort((a, b) => a.seq - b.seq)
  }

  async newest(extract: string): Promise<StoredEvent | undefined> {
    const stored = await storedAt(this.#wire, streamOf(extract), extract)
    return stored && StoredEvent.decode(stored.data)
  }

  /** The sequence numbers of all events that have a copy. */
  async copied(): Promise<Set<number>> {
    const seqs = new Set<number>()
    for (const { subject } of EXTRACTS) for await (const { event } of this.#copies(subject)) seqs.add(event.seq)
    return seqs
  }

  /** Copies the events of a segment that are not in `copied`, or else that are newer than their extract's last. */
  async add(events: StoredEvent[], copied?: ReadonlySet<number>): Promise<void> {
    for (const { subject, covers } of EXTRACTS) {
      const own = events.filter((event) => covers(event.subject))
      if (own.length === 0) continue
      const newest = (await this.newest(subject))?.seq ?? 0
      for (const event of own.filter(({ seq }) => (copied ? !copied.has(seq) : seq > newest))) {
        const envelope = event.envelope.length > 2 * MAX_INLINE_BYTES ? new Uint8Array() : event.envelope
        await this.#wire.client.publish(subject, StoredEvent.encode({ ...event, envelope }).finish())
      }
    }
  }

  /** Overwrites and removes the copies of `doomed` events, all of which match `filter`. */
  async shred(filter: string, doomed: (event: StoredEvent) => boolean): Promise<void> {
    const only = extractFor(filter)
    for (const extract of only ? [only] : Object.keys(KINDS)) {
      const copies: number[] = []
      for await (const { event, copy } of this.#copies(extract)) if (doomed(event)) copies.push(copy)
      for (const copy of copies) await overwrite(this.#wire, streamOf(extract), copy)
    }
  }
}
