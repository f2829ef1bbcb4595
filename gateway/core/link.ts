import { setTimeout as sleep } from 'node:timers/promises'
import { type Bus, connectBus } from '@trisoul/bus'
import type { Connection } from '@trisoul/home'
import { phrase, type Said } from '@trisoul/problems'
import type { Event, EventType, Slot } from '@trisoul/proto'

const RECONNECT_MS = 250
const CHECK_MS = 500
const STARTING_POLL_MS = 25
/** A healthy service answers in a millisecond. One that takes longer than this is busy, and gets its chance. */
const ROLL_CALL_MS = 250
/** How long work in progress waits for a service or the bus to come back. The supervisor needs a second or two. */
const GRACE_MS = 10_000

export interface Wait<Type extends EventType> {
  conversation: string
  slot: Slot<Type>
  /** The wait ends if for the grace period one of these is away, or none of them does anything for the conversation. */
  services: string[]
  signal: AbortSignal
  /** Hears every event of the slot's unit of work. */
  progress?(event: Event): void
  /** Appends the request, if there is one to make. It is called again after a failure or a reconnection, and must then append the same event. */
  send?(bus: Bus): Promise<unknown>
}

/** The gateway's connection to a bus that may be down, and may come back at another address. */
export class Link {
  /** Undefined while the bus is down. */
  bus: Bus | undefined
  /** Why the log refuses events, as when it is full. Empty while it takes them. */
  refusal = ''
  readonly #connection: () => Connection | undefined
  readonly #listeners: ((bus: Bus) => void)[] = []
  /** For services that were all there when last sought, 0. For those that have gone since, when that was first seen. */
  readonly #awaySince = new Map<string, number>()
  /** On a cluster, it includes the time to get over the loss of a node. */
  #graceMs = GRACE_MS
  #closed = false

  constructor(connection: () => Connection | undefined) {
    this.#connection = connection
  }

  /** Subscriptions end with their connection, so make them here. */
  onConnect(listener: (bus: Bus) => void): void {
    this.#listeners.push(listener)
  }

  /** Resolves after the first try, whether or not it worked, and keeps the link up from then on. */
  async open(): Promise<void> {
    await this.#connect()
    void (async () => {
      while (!this.#closed) {
        await this.bus?.closed
        this.bus = undefined
        await sleep(RECONNECT_MS, undefined, { ref: false })
        await this.#connect()
      }
    })()
  }

  async #connect(): Promise<void> {
    try {
      const connection = this.#connection()
      if (!connection || this.#closed) return
      const bus = await connectBus(connection)
      if (this.#closed) return await bus.close()
      this.bus = bus
      this.#graceMs = GRACE_MS + bus.failoverMs
      for (const listener of this.#listeners) listener(bus)
    } catch {
      // The bus is down. Each feature falls back, and tells the user.
    }
  }

  async close(): Promise<void> {
    this.#closed = true
    await this.bus?.close()
  }

  /** What is known to be down, as words for a notice: the bus, or one of `services`. Undefined if nothing is. */
  async missing(services: string[], strict = false): Promise<Said | undefined> {
    const bus = this.bus
    if (!bus) return phrase('down.bus')
    if (this.refusal) return phrase('down.log', { reason: this.refusal })
    const sightings = await Promise.all(
      services.map((name) => bus.presence.find(name, strict ? undefined : ROLL_CALL_MS)),
    )
    return services.find((_, index) =>
      strict ? sightings[index]?.state !== 'present' : sightings[index]?.state === 'absent',
    )
  }

  /** Waits at most `ms` for a stack that is starting. */
  async untilThere(services: string[], ms: number): Promise<void> {
    const deadline = Date.now() + ms
    while (!this.#closed && Date.now() < deadline && (await this.missing(services))) await sleep(STARTING_POLL_MS)
  }

  /** Like `missing`, but what was there the last time gets the grace period to come back, once. A restart then costs no step. */
  async missingForGood(services: string[], signal?: AbortSignal): Promise<Said | undefined> {
    const key = services.join()
    for (; ; await sleep(RECONNECT_MS)) {
      const missing = await this.missing(services)
      if (!missing) return void this.#awaySince.set(key, 0)
      if (this.#awaySince.get(key) === 0) this.#awaySince.set(key, Date.now())
      if (signal?.aborted || Date.now() - (this.#awaySince.get(key) ?? 0) > this.#graceMs) return missing
    }
  }

  /** Sends a request and waits for the event that fills `slot`. Undefined if it is aborted, or no answer is on its way. */
  async answer<Type extends EventType>(wait: Wait<Type>): Promise<Event<Type> | undefined> {
    const { conversation, slot, services, signal } = wait
    const { promise, resolve } = Promise.withResolvers<Event<Type> | undefined>()
    const done = new AbortController()
    const stops: (() => void)[] = []
    let watched: Bus | undefined
    let sent = false
    let seen = Date.now()

    // Live events bring the answer at once. This covers those that a reconnection loses, and notices what is down.
    const check = async (): Promise<void> => {
      const bus = this.bus
      if (!bus) return
      if (bus !== watched) {
        watched = bus
        // The log may have lost its end while it was away.
        sent = false
        const unit = { conversation, flow: slot.flow, unit: slot.unit }
        const { progress } = wait
        if (progress) stops.push(bus.log.watch(unit, progress))
        stops.push(bus.log.watch({ conversation, ...slot }, (event) => resolve(event as Event<Type>)))
      }
      if (!sent) {
        await wait.send?.(bus)
        sent = true
        return
      }
      const event = await bus.log.get(conversation, slot)
      if (event) return resolve(event)
      // A service that is there may have parked the request, or never have been given it.
      const isComing = !(await this.missing(services, true)) && (await bus.presence.isWorking(services, conversation))
      if (isComing) seen = Date.now()
    }
    const giveUp = (): void => resolve(undefined)
    signal.addEventListener('abort', giveUp, { signal: done.signal })
    if (signal.aborted) return undefined
    void (async () => {
      while (!done.signal.aborted && Date.now() - seen < this.#graceMs) {
        await check().catch(() => {})
        // A timer that outlived the answer would keep a headless DSH from exiting.
        await sleep(CHECK_MS, undefined, { signal: done.signal }).catch(() => {})
      }
      giveUp()
    })()
    try {
      return await promise
    } finally {
      done.abort()
      for (const stop of stops) stop()
    }
  }
}
