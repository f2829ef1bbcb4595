import { setTimeout as sleep } from 'node:timers/promises'
import type { Bus } from '@trisoul/bus'
import { streamRpc } from '@trisoul/bus/rpc'
import { MEMORIES, ProjectionServiceService } from '@trisoul/proto'
import { LRUCache } from 'lru-cache'
import type { Basics } from '../basics.ts'

const REWATCH_MS = 1000
const IDLE_MS = 60_000

/** Numbers that change whenever something that a view shows may have. It listens only while a page is asking. */
export class Versions {
  readonly #gateway: Pick<Basics, 'link' | 'ledger'>
  readonly #touched = new LRUCache<string, number>({ max: 1000 })
  /** Starts at the time, so that a page which outlives this process sees a change. */
  #clock = Date.now()
  /** When everything last changed at once: the bus or memory went, or came. */
  #everything = this.#clock
  #idle: NodeJS.Timeout | undefined

  constructor(gateway: Pick<Basics, 'link' | 'ledger'>) {
    this.#gateway = gateway
  }

  /** A conversation's version also changes with its subagents' events. Memories have one under `MEMORIES`. */
  of(conversation: string): number {
    if (this.#idle) this.#idle.refresh()
    else {
      const stop = new AbortController()
      this.#idle = setTimeout(() => {
        this.#idle = undefined
        stop.abort()
      }, IDLE_MS).unref()
      void this.#listen(stop.signal)
    }
    return Math.max(this.#everything, this.#touched.get(conversation) ?? 0)
  }

  #touch(conversation: string): void {
    this.#touched.set(conversation, ++this.#clock)
    this.#touched.set(this.#gateway.ledger.rootOf(conversation), this.#clock)
  }

  async #listen(signal: AbortSignal): Promise<void> {
    let watched: Bus | undefined
    let unwatch = (): void => {}
    for (; !signal.aborted; await sleep(REWATCH_MS, undefined, { ref: false })) {
      const { bus } = this.#gateway.link
      if (bus !== watched) {
        watched = bus
        if (bus) unwatch = bus.log.watchSubjects((conversation) => this.#touch(conversation))
        this.#everything = ++this.#clock
      }
      if (bus) await this.#whileMemoryAnswers(bus, signal)
    }
    unwatch()
  }

  /** The figures and the lists come from memory, so its coming and going changes them all. */
  async #whileMemoryAnswers(bus: Bus, signal: AbortSignal): Promise<void> {
    let answered = false
    try {
      const stream = await streamRpc(bus, 'memory', ProjectionServiceService.watch, { conversation: MEMORIES })
      signal.onabort = () => stream.cancel()
      void bus.closed.then(() => stream.cancel())
      for await (const _ of stream) {
        if (!answered) this.#everything = ++this.#clock
        answered = true
      }
    } catch {
      // It is away. The views that need it say so.
    }
    if (answered) this.#everything = ++this.#clock
  }
}
