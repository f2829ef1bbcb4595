import type { Bus } from '@trisoul/bus'
import { callRpc } from '@trisoul/bus/rpc'
import { AddMemoriesRequest, type Event, MemoryFilter, MemoryServiceService } from '@trisoul/proto'
import { type Trace, traceOf } from './checker.ts'

/** More than a lost tail can take. */
const TAIL_EVENTS = 500
const MAX_MEMORIES = 1000

/** Keeps its own account of what the log has taken, for the checker to compare with the log at the end. */
export class Witness {
  /** By the event's id. */
  readonly acknowledged = new Map<string, Trace>()
  readonly memories: string[] = []
  readonly #bus: Bus

  constructor(bus: Bus) {
    this.#bus = bus
    bus.log.watch({}, (event) => this.#note(event))
  }

  /** The steps that it has heard fall back. */
  get fallbacks(): number {
    return [...this.acknowledged.values()].filter(({ type }) => type === 'StepPassed').length
  }

  /** Watching is deaf during an outage. This reads the newest events, before they are damaged. */
  async catchUp(): Promise<void> {
    const { log } = this.#bus
    for await (const event of log.read({}, Math.max(0, (await log.lastSeq()) - TAIL_EVENTS))) this.#note(event)
  }

  /** Returns its text. */
  async addMemory(): Promise<string> {
    const text = `Release ${crypto.randomUUID().slice(0, 8)} needs a second review.`
    const request = AddMemoriesRequest.fromPartial({ memories: [{ text, scope: 'global' }] })
    await callRpc(this.#bus, 'memory', MemoryServiceService.addMemories, request)
    this.memories.push(text)
    return text
  }

  async memoriesKept(): Promise<string[]> {
    const request = { filter: MemoryFilter.create(), offset: 0, limit: MAX_MEMORIES }
    const { memories } = await callRpc(this.#bus, 'memory', MemoryServiceService.listMemories, request)
    return memories.map(({ text }) => text)
  }

  #note(event: Event): void {
    this.acknowledged.set(event.id, traceOf(event))
  }
}
