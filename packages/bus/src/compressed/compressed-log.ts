import type { StoredEvent } from '@trisoul/proto'
import { matcherOf, partsOf } from '../subjects.ts'
import type { Wire } from '../wire.ts'
import { Extracts, extractFor } from './extracts.ts'
import { endOf, SEGMENT_EVENTS, segmentOf } from './numbers.ts'
import { SegmentIndex } from './segment-index.ts'
import { Segments } from './segments.ts'

const FEW_SEGMENTS = 8

/** The compressed part of the log: its segments, and the index and extracts that find things in them. Filters are subjects. */
export class CompressedLog {
  readonly segments: Segments
  index: SegmentIndex
  readonly extracts: Extracts
  readonly #reported = new Set<string>()

  constructor(wire: Wire) {
    this.segments = new Segments(wire)
    this.index = new SegmentIndex(wire)
    this.extracts = new Extracts(wire)
  }

  /** A read goes on past what damage took, and says so once in each process. */
  reportLoss(what: string): void {
    if (!this.#reported.has(what)) console.error(`trisoul: ${what}, because the log was damaged.`)
    this.#reported.add(what)
  }

  async #eventsIn(segment: number): Promise<StoredEvent[]> {
    const { events } = await this.segments.read(segment)
    if (events) return events
    const end = endOf(segment)
    if (end > (await this.segments.mark())) return []
    // It may have been written and marked since the first look.
    const again = await this.segments.read(segment)
    if (again.events) return again.events
    this.reportLoss(`Events ${end - SEGMENT_EVENTS + 1} to ${end} cannot be read, but for any memories among them`)
    return this.remainsOf(segment)
  }

  /** What the extracts have of a segment that is lost. */
  async remainsOf(segment: number): Promise<StoredEvent[]> {
    return this.extracts.readAll(({ seq, envelope }) => segmentOf(seq) === segment && envelope.length > 0)
  }

  /** The event in a slot. */
  async at(subject: string): Promise<StoredEvent | undefined> {
    for (const segment of await this.index.segmentsFor(subject)) {
      const found = (await this.#eventsIn(segment)).find((event) => event.subject === subject)
      if (found) return found
    }
    return undefined
  }

  async numbered(seq: number): Promise<StoredEvent | undefined> {
    return (await this.#eventsIn(segmentOf(seq))).find((event) => event.seq === seq)
  }

  /** The matching events with sequence numbers above `after` and up to `last`, in order. */
  async *read(filter: string, after: number, last: number): AsyncGenerator<StoredEvent> {
    const matches = matcherOf(filter)
    const wanted = ({ seq, subject }: StoredEvent): boolean => seq > after && seq <= last && matches(subject)
    const [first, final] = [segmentOf(after + 1), segmentOf(last)]
    const { conversation } = partsOf(filter)
    // An extract is read from its start, so for the latest events a few segments are the shorter way.
    const isNarrow = conversation !== '*' || (after > 0 && final - first < FEW_SEGMENTS)
    const extract = isNarrow ? undefined : extractFor(filter)
    if (extract) {
      for (const copy of await this.extracts.read(extract, wanted)) {
        const event = copy.envelope.length > 0 ? copy : await this.numbered(copy.seq)
        if (event) yield event
      }
      return
    }
    const segments =
      conversation === '*'
        ? Array.from({ length: final - first + 1 }, (_, at) => first + at)
        : (await this.index.segmentsFor(filter)).filter((segment) => segment >= first && segment <= final)
    for (const segment of segments) yield* (await this.#eventsIn(segment)).filter(wanted)
  }

  async has(filter: string): Promise<boolean> {
    const extract = extractFor(filter)
    if (extract && partsOf(filter).conversation === '*') {
      const newest = await this.extracts.newest(extract)
      if (!newest) return false
      if (matcherOf(filter)(newest.subject)) return true
    }
    const isSlot = !filter.includes('*')
    if (isSlot) return (await this.at(filter)) !== undefined
    for await (const _ of this.read(filter, 0, await this.segments.mark())) return true
    return false
  }

  /** Overwrites and removes the matches for a filter that names a conversation, but for the event on subject `kept`. */
  async shred(filter: string, kept: string): Promise<void> {
    const matches = matcherOf(filter)
    const doomed = ({ subject }: StoredEvent): boolean => subject !== kept && matches(subject)
    // Index entries are written first and never removed, so they also lead to what a kill left half done.
    const segments = await this.index.segmentsFor(filter, 0)
    if (segments.length === 0) return
    for (const segment of segments) await this.#rewrite(segment, doomed)
    await this.extracts.shred(filter, doomed)
  }

  async #rewrite(segment: number, doomed: (event: StoredEvent) => boolean): Promise<void> {
    const { events, revision } = await this.segments.read(segment)
    // A segment that is being written gets an empty version. Its compressor then starts again, and finds the tombstone.
    if (!events || events.some(doomed)) {
      const spared = (events ?? (await this.remainsOf(segment))).filter((event) => !doomed(event))
      if (!(await this.segments.write(segment, spared, revision))) return this.#rewrite(segment, doomed)
    }
    await this.segments.sweep(segment)
  }
}
