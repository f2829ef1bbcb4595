import {
  type Definition,
  decodeEvent,
  Envelope,
  type Event,
  type EventType,
  events,
  type Fact,
  FORMAT,
  fact,
  type Slot,
  type StoredEvent,
  tombstoneSlot,
} from '@trisoul/proto'
import { LRUCache } from 'lru-cache'
import type { Msg } from 'nats'
import type { Blobs } from './blobs.ts'
import { type CompressOptions, compress } from './compressed/compress.ts'
import { CompressedLog } from './compressed/compressed-log.ts'
import { markPasser } from './compressed/pass-mark.ts'
import { reindex } from './compressed/reindex.ts'
import { wholeLog } from './compressed/whole-log.ts'
import { shred } from './scan.ts'
import { overwrite, publishOnce, storedAs, storedAt } from './streams.ts'
import { EVENT_STREAM, type Filter, filterSubject, partsOf, slotSubject } from './subjects.ts'
import { listen, type Wire } from './wire.ts'

const FOLLOW_POLL_MS = 2000
const TOMBSTONE_CACHE_MS = 5000
/** A server that syncs each write must get through these before the first times out. */
const WRITES_AT_ONCE = 64

/** Thrown by an append to a conversation that was erased. */
export class Forgotten extends Error {}

/** The event log: the one source of truth. Its newest events are in the live stream, and the rest are compressed. */
export class Log {
  readonly #wire: Wire
  readonly #blobs: Blobs
  readonly #compressed: CompressedLog
  /** New tombstones arrive by `watch`. Entries expire in case one was missed while the connection was down. */
  readonly #forgotten = new LRUCache<string, boolean>({ max: 10_000, ttl: TOMBSTONE_CACHE_MS })
  readonly #pastTheMark: () => Promise<void>

  constructor(wire: Wire, blobs: Blobs) {
    this.#wire = wire
    this.#blobs = blobs
    this.#compressed = new CompressedLog(wire)
    this.#pastTheMark = markPasser(wire, this.#compressed, async (report) => {
      const subject = subjectOf(report)
      return publishOnce(wire, subject, await this.#encode(report, subject, false))
    })
    this.watch(tombstoneSlot, (event) => this.#forgotten.set(event.conversation, true))
  }

  /** Stores the event unless its slot is taken. Returns whichever event holds the slot, which may be of another type. */
  async append(event: Fact): Promise<Event> {
    const { conversation, type } = event
    const subject = subjectOf(event)
    if (await this.isForgotten(conversation)) throw new Forgotten(`Conversation ${conversation} was erased.`)
    const isCompressed = await this.#compressed.at(subject)
    const seq = isCompressed ? undefined : await this.#publish(subject, await this.#encode(event, subject, false))
    if (type !== 'ConversationForgotten' && this.#forgotten.get(conversation)) await this.#shredAll(conversation)
    const holder = seq === undefined ? await this.#eventAt(subject) : { ...event, seq }
    if (!holder) throw new Forgotten(`Conversation ${conversation} was erased.`)
    return holder
  }

  /** Stores events from another log, in order. They wake no service. */
  async appendImported(facts: Fact[]): Promise<void> {
    const messages = await Promise.all(
      facts.map(async (event) => {
        const subject = subjectOf(event)
        return (await this.#compressed.at(subject)) ? [] : { subject, bytes: await this.#encode(event, subject, true) }
      }),
    )
    const fresh = messages.flat()
    for (let at = 0; at < fresh.length; at += WRITES_AT_ONCE)
      await Promise.all(fresh.slice(at, at + WRITES_AT_ONCE).map(({ subject, bytes }) => this.#publish(subject, bytes)))
  }

  async #encode(event: Fact, subject: string, imported: boolean): Promise<Uint8Array> {
    const { codec } = events[event.type] as Definition<unknown>
    const payload = await this.#blobs.pack(event.conversation, codec.encode(event.data).finish(), subject)
    return Envelope.encode({ ...event, format: FORMAT, payload, imported }).finish()
  }

  /** Undefined if the slot is taken. NATS knows only the live ones, and one may have been compressed since the caller looked. */
  async #publish(subject: string, bytes: Uint8Array): Promise<number | undefined> {
    await this.#pastTheMark()
    const seq = await publishOnce(this.#wire, subject, bytes)
    if (seq === undefined) return undefined
    const compressed = await this.#compressed.at(subject)
    if (!compressed || compressed.seq === seq) return seq
    await overwrite(this.#wire, EVENT_STREAM, seq)
    return undefined
  }

  /** The event in a slot. If it is empty, `make` is asked for one, and that is appended. */
  async settle<Type extends EventType>(
    conversation: string,
    slot: Slot<Type>,
    make: () => Promise<Fact<NoInfer<Type>>>,
  ): Promise<Event<Type>> {
    return (await this.get(conversation, slot)) ?? ((await this.append((await make()) as Fact)) as Event<Type>)
  }

  get<Type extends EventType>(conversation: string, slot: Slot<Type>): Promise<Event<Type> | undefined> {
    return this.#eventAt(slotSubject(conversation, slot)) as Promise<Event<Type> | undefined>
  }

  async #eventAt(subject: string): Promise<Event | undefined> {
    const stored = await this.#storedAt(subject)
    return stored && this.decode(stored.envelope, stored.seq)
  }

  /** The live stream comes first, since an event leaves it only after it was compressed. */
  async #storedAt(subject: string): Promise<StoredEvent | undefined> {
    const message = await storedAt(this.#wire, EVENT_STREAM, subject)
    return message ? { seq: message.seq, subject, envelope: message.data } : this.#compressed.at(subject)
  }

  /**
   * The matching events after sequence number `after`, in order, up to the end of the log. It reads no more than the
   * filter's conversation, if it names one. Without one, only the kinds in `compressed/extracts.ts` are quick to find.
   */
  async *read(filter: Filter, after = 0): AsyncGenerator<Event> {
    for await (const { envelope, seq } of wholeLog(this.#wire, this.#compressed, filterSubject(filter), after)) {
      const event = await this.decode(envelope, seq)
      if (event) yield event
    }
  }

  /** Like `read`, and then waits for more until `signal` aborts. It misses nothing. */
  async *follow(filter: Filter, after: number, signal: AbortSignal): AsyncGenerator<Event> {
    let woken = Promise.withResolvers<void>()
    const wake = (): void => woken.resolve()
    const stopHearing = this.#hear(filter, wake)
    const poll = setInterval(wake, FOLLOW_POLL_MS)
    signal.addEventListener('abort', wake)
    try {
      for (let last = after; !signal.aborted; await woken.promise) {
        woken = Promise.withResolvers()
        for await (const event of this.read(filter, last)) {
          last = event.seq
          yield event
        }
      }
    } finally {
      stopHearing()
      clearInterval(poll)
      signal.removeEventListener('abort', wake)
    }
  }

  /** Hears matching events as they are stored. It is quick, but deaf while disconnected. Returns how to stop. */
  watch(filter: Filter, listener: (event: Event) => void): () => void {
    return this.#hear(filter, (seq, { data }) =>
      this.decode(data, seq).then(
        (event) => event && listener(event),
        () => {}, // Whoever needs the event reads the log, and meets the error there.
      ),
    )
  }

  /** Like `watch` for the whole log, for a listener that wants only to know where something happened. */
  watchSubjects(listener: (conversation: string, seq: number) => void): () => void {
    return this.#hear({}, (seq, { subject }) => listener(partsOf(subject).conversation, seq))
  }

  #hear(filter: Filter, listener: (seq: number, message: Msg) => void): () => void {
    return listen(this.#wire, filterSubject(filter, 'live'), (message) =>
      listener(Number(message.headers?.get('Nats-Sequence')), message),
    )
  }

  /** A live stream that was deleted or restored may end below the mark, until the next append. */
  async lastSeq(): Promise<number> {
    const [{ state }, mark] = await Promise.all([this.#wire.manager.streams.info(EVENT_STREAM), this.compressedSeq()])
    return Math.max(state.last_seq, mark)
  }

  /** The id of the event with this sequence number, if there is one. A log that was restored gives numbers out again. */
  async idAt(seq: number): Promise<string | undefined> {
    const live = await storedAs(this.#wire, EVENT_STREAM, seq)
    const envelope = live?.data ?? (await this.#compressed.numbered(seq))?.envelope
    return envelope && Envelope.decode(envelope).id
  }

  async isForgotten(conversation: string): Promise<boolean> {
    const known = this.#forgotten.get(conversation)
    if (known !== undefined) return known
    const tombstone = await this.#storedAt(slotSubject(conversation, tombstoneSlot))
    const forgotten = tombstone !== undefined || this.#forgotten.get(conversation) === true
    this.#forgotten.set(conversation, forgotten)
    return forgotten
  }

  /** A conversation's subagents, at any depth. */
  async subagentsOf(conversation: string): Promise<string[]> {
    const started = await Array.fromAsync(this.read({ conversation, flow: 'talk', unit: 'subagent' }))
    return started.flatMap(({ type, data }) => (type === 'SubagentStarted' ? data.subagent : []))
  }

  /** Whether any event matches. */
  async has(filter: Filter): Promise<boolean> {
    const subject = filterSubject(filter)
    return (await storedAt(this.#wire, EVENT_STREAM, subject)) !== undefined || this.#compressed.has(subject)
  }

  /** False only if no match is later than `after`. It is far cheaper than a read that finds nothing. */
  async mayHaveAfter(filter: Filter, after: number): Promise<boolean> {
    const newest = await storedAt(this.#wire, EVENT_STREAM, filterSubject(filter))
    return (newest?.seq ?? 0) > after || (await this.compressedSeq()) > after
  }

  /** Writes a conversation's tombstone, then overwrites its events and blobs. It can be run again after a crash. */
  async erase(conversation: string): Promise<void> {
    const tombstone = (): Promise<Event> => this.append(fact(conversation, 'ConversationForgotten', {}))
    // A full stream has no room for the tombstone until the events are gone.
    if (!(await this.isForgotten(conversation)))
      await tombstone().catch(() => this.#shredAll(conversation).then(tombstone))
    this.#forgotten.set(conversation, true)
    await this.#shredAll(conversation)
  }

  async #shredAll(conversation: string): Promise<void> {
    await this.#shred(filterSubject({ conversation }), slotSubject(conversation, tombstoneSlot))
    await this.#blobs.shred(conversation)
  }

  /** Overwrites and removes the events of one unit of work, but for the one in slot `kept`. */
  async shred(conversation: string, kept: Slot): Promise<void> {
    const unit = filterSubject({ conversation, flow: kept.flow, unit: kept.unit })
    await this.#shred(unit, slotSubject(conversation, kept))
  }

  async #shred(filter: string, kept: string): Promise<void> {
    await shred(this.#wire, EVENT_STREAM, filter, kept)
    await this.#compressed.shred(filter, kept)
  }

  /** The sequence number up to which the log is compressed. */
  compressedSeq(): Promise<number> {
    return this.#compressed.segments.mark()
  }

  /** Compresses all but the newest events. It may be killed at any point, and may run beside anything, itself included. */
  compress(options: CompressOptions): Promise<void> {
    return compress({ wire: this.#wire, blobs: this.#blobs, compressed: this.#compressed }, options)
  }

  /** Adds what is missing from the index of the compressed events, as after damage, and finishes any forgetting that missed them. */
  reindex(): Promise<void> {
    return reindex({ wire: this.#wire, blobs: this.#blobs, compressed: this.#compressed })
  }

  /** Undefined for a type that this release does not know, and for an event whose content is gone. */
  async decode(bytes: Uint8Array, seq: number): Promise<Event | undefined> {
    const { id, time, format, conversation, cause, type, payload } = Envelope.decode(bytes)
    if (format > FORMAT)
      throw new Error(`Event ${seq} is in format ${format}, from a newer TriSoul. Upgrade to read it.`)
    if (!Object.hasOwn(events, type)) return undefined
    const content =
      (await this.#blobs.unpack(conversation, payload)) ?? (await this.#compressedContent(conversation, seq))
    if (!content) return undefined
    return { seq, type, conversation, time, data: decodeEvent(type as EventType, content), id, cause } as Event
  }

  /** Compression moves an event's blob into its segment, and may have done so since the event was read. */
  async #compressedContent(conversation: string, seq: number): Promise<Uint8Array | undefined> {
    const stored = await this.#compressed.numbered(seq)
    const payload = stored && Envelope.decode(stored.envelope).payload
    if (payload && !payload.blob) return payload.inline
    if (!(await this.isForgotten(conversation))) this.#compressed.reportLoss(`The content of event ${seq} is lost`)
    return undefined
  }
}

function subjectOf({ conversation, type, data }: Fact): string {
  return slotSubject(conversation, (events[type] as Definition<unknown>).slot(data))
}
