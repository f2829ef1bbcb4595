import type { Log } from '@trisoul/bus'
import { Refusal } from '@trisoul/bus/rpc'
import {
  type Event,
  type ListRowsRequest,
  type ListRowsResponse,
  type SummariseResponse,
  THE_LOG,
} from '@trisoul/proto'
import { Story } from '@trisoul/story'
import { LRUCache } from 'lru-cache'
import pLimit, { type LimitFunction } from 'p-limit'
import { summaryOf } from './summary.ts'

const KEPT_CONVERSATIONS = 1000
const KEPT_MS = 30 * 60_000
const READS_AT_ONCE = 8
const USUAL_ROWS = 1000
const MAX_ROWS = 5000

interface Reading {
  story: Story
  /** The story holds all of the conversation's events up to this one. */
  upTo: number
  inTurn: LimitFunction
}

/** Answers about one conversation from the log, with no database. One that was asked about lately is only read on. */
export class Readings {
  readonly #log: Log
  readonly #kept = new LRUCache<string, Reading>({
    max: KEPT_CONVERSATIONS,
    ttl: KEPT_MS,
    ttlAutopurge: true,
    updateAgeOnGet: true,
  })
  /** How far the log has been searched for reports of damage. */
  #soundUpTo = 0

  constructor(log: Log) {
    this.#log = log
  }

  async summarise(conversation: string): Promise<SummariseResponse> {
    const lastSeq = await this.#lastSeq()
    const own = await this.#storyOf(conversation, lastSeq)
    const read = async (id: string): Promise<[string, Story]> => [id, await this.#storyOf(id, lastSeq)]
    return summaryOf(own, new Map(await pLimit(READS_AT_ONCE).map(own.subagents, read)))
  }

  async listRows({ table, conversation, after, limit }: ListRowsRequest): Promise<ListRowsResponse> {
    const { lines, context } = await this.#storyOf(conversation, await this.#lastSeq())
    const rows = { steps: lines, contexts: context.sizes, surgeries: context.surgeries }
    if (!Object.hasOwn(rows, table)) throw new Refusal(`There is no table ${JSON.stringify(table)}.`)
    const rest = rows[table as keyof typeof rows].filter(({ seq }) => seq > after)
    const size = Math.min(limit || USUAL_ROWS, MAX_ROWS)
    return { rows: JSON.stringify(rest.slice(0, size)), more: rest.length > size }
  }

  /** What was read before the log lost events is dropped. */
  async #lastSeq(): Promise<number> {
    const seen = this.#soundUpTo
    const lastSeq = await this.#log.lastSeq()
    const reports = await Array.fromAsync(this.#newOf(THE_LOG, seen, lastSeq))
    if (lastSeq < seen || reports.length > 0) this.#kept.clear()
    this.#soundUpTo = lastSeq
    return lastSeq
  }

  async #storyOf(conversation: string, lastSeq: number): Promise<Story> {
    if (await this.#log.isForgotten(conversation)) {
      this.#kept.delete(conversation)
      return new Story()
    }
    const reading = this.#kept.get(conversation) ?? { story: new Story(), upTo: 0, inTurn: pLimit(1) }
    this.#kept.set(conversation, reading)
    await reading.inTurn(async () => {
      for await (const event of this.#newOf(conversation, reading.upTo, lastSeq)) {
        reading.story.hear(event)
        reading.upTo = event.seq
      }
      reading.upTo = Math.max(reading.upTo, lastSeq)
    })
    return reading.story
  }

  async *#newOf(conversation: string, after: number, lastSeq: number): AsyncGenerator<Event> {
    const filter = { conversation }
    if (after < lastSeq && (await this.#log.mayHaveAfter(filter, after))) yield* this.#log.read(filter, after)
  }
}
