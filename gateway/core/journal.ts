import { setTimeout as sleep } from 'node:timers/promises'
import { Forgotten } from '@trisoul/bus'
import { damageNotice, takeUntold } from '@trisoul/bus/salvage'
import { drainSpills, spill, spilledIn, stillSpilled } from '@trisoul/bus/spill'
import type { Home } from '@trisoul/home'
import { messageOf, type Said, worded } from '@trisoul/problems'
import { type Event, type Fact, fact } from '@trisoul/proto'
import type { Link } from './link.ts'

const MAX_WAITING_EVENTS = 20_000
const RETRY_MS = 1000
const LAST_FLUSH_MS = 1500

/** Writes the gateway's events. Those that the bus cannot take wait in files, and go in when it is back. */
export class Journal {
  readonly #link: Link
  readonly #reports: boolean
  readonly #home: Home
  /** Those that the disk could not take either. They are younger than any in a file. */
  readonly #waiting: Fact[] = []
  readonly #writing = new Map<Fact, Promise<unknown>>()
  readonly #lastNotices = new Map<string, Said>()
  readonly #timer: NodeJS.Timeout
  #flushing: Promise<void> | undefined
  /** The conversations that have events in files. A new one of theirs goes behind those. */
  #behind = new Set<string>()

  constructor(link: Link, home: Home, reports: boolean) {
    this.#link = link
    this.#home = home
    this.#reports = reports
    this.#timer = setInterval(() => void this.#flush(), RETRY_MS).unref()
    link.onConnect(() => void this.#flush())
    process.once('exit', this.#leave)
  }

  /** Never fails. Resolves to the event that holds the slot, or to undefined if this one has to wait. */
  async record(event: Fact): Promise<Event | undefined> {
    const write = this.#write(event)
    this.#writing.set(event, write)
    if (event.type === 'MessageLogged') this.#tellOfDamage(event.conversation)
    const stored = await write
    this.#writing.delete(event)
    return stored
  }

  /** Passes an event to `run`, which shows progress and adds up the bill even while the bus is down. */
  report(event: Fact): void {
    if (this.#reports && process.connected) process.send?.(event, undefined, undefined, () => {})
  }

  /** Tells the person, unless the last notice of this kind said the same. With nothing to say, that one is forgotten. */
  notice(conversation: string, kind: string, said?: Said): void {
    const key = `${conversation} ${kind}`
    if (said === undefined) return void this.#lastNotices.delete(key)
    const text = worded(said)
    if (worded(this.#lastNotices.get(key) ?? '') === text) return
    this.#lastNotices.set(key, said)
    if (!this.#reports) console.error(`trisoul: ${text}`)
    void this.record(fact(conversation, 'NoticeRaised', { id: crypto.randomUUID(), kind, text, why: said }))
  }

  /** The last notice of a kind, while it holds. */
  standing(conversation: string, kind: string): Said | undefined {
    return this.#lastNotices.get(`${conversation} ${kind}`)
  }

  /** A conversation's notices that hold, with their kinds. */
  allStanding(conversation: string): [kind: string, said: Said][] {
    const start = `${conversation} `
    return [...this.#lastNotices].flatMap(([key, said]) =>
      key.startsWith(start) ? [[key.slice(start.length), said]] : [],
    )
  }

  async close(): Promise<void> {
    clearInterval(this.#timer)
    const written = Promise.all(this.#writing.values()).then(() => this.#flush())
    await Promise.race([written, sleep(LAST_FLUSH_MS, undefined, { ref: false })])
    process.off('exit', this.#leave)
    this.#leave()
  }

  /** Also for a host that exits before `close` is done. A frozen bus has neither taken nor refused what is being written. */
  readonly #leave = (): void => {
    const lost = [...this.#waiting.splice(0), ...this.#writing.keys()].filter((event) => !this.#spill(event))
    const spilled = this.#behind.size > 0 ? spilledIn(this.#home).length : 0
    if (spilled > 0) console.error(`trisoul: ${spilled} events wait in ${this.#home.unlogged}, and are logged later.`)
    if (lost.length > 0) console.error(`trisoul: ${lost.length} events could not be logged or saved.`)
  }

  async #write(event: Fact): Promise<Event | undefined> {
    this.report(event)
    const bus = this.#link.bus
    try {
      const isNext = this.#waiting.length === 0 && !this.#behind.has(event.conversation)
      if (bus && isNext) return await bus.log.append(event)
    } catch (error) {
      if (error instanceof Forgotten) return undefined
      this.#complain(messageOf(error))
    }
    if (this.#waiting.length === 0 && this.#spill(event)) return undefined
    if (this.#waiting.length < MAX_WAITING_EVENTS) this.#waiting.push(event)
    else this.#complain('too many are waiting, so new ones are dropped')
    return undefined
  }

  #spill(event: Fact): boolean {
    try {
      spill(this.#home, event)
      this.#behind.add(event.conversation)
      return true
    } catch {
      return false
    }
  }

  #flush(): Promise<void> {
    this.#flushing ??= this.#drain()
      .catch((error) => this.#complain(messageOf(error)))
      .finally(() => {
        this.#flushing = undefined
      })
    return this.#flushing
  }

  /** Also brings in what earlier processes have left. */
  async #drain(): Promise<void> {
    const log = this.#link.bus?.log
    if (!log) return
    const complain = (line: string): void => console.error(`trisoul: ${line}`)
    // Steps go back to the souls as soon as the log takes anything, and not only when nothing waits.
    const progress = (): void => {
      this.#link.refusal = ''
    }
    do {
      await drainSpills(this.#home, log, { complain, progress })
      this.#behind = stillSpilled(this.#home, this.#behind)
    } while (this.#behind.size > 0)
    for (let event = this.#waiting[0]; event; event = this.#waiting[0]) {
      await log.append(event).catch((error) => {
        if (!(error instanceof Forgotten)) throw error
      })
      this.#waiting.shift()
      progress()
    }
    // Another process may have brought in the very events that were refused.
    progress()
  }

  /** The log may be mended while a conversation goes on, with no command there to say so. */
  #tellOfDamage(conversation: string): void {
    for (const damage of takeUntold(this.#home)) this.notice(conversation, 'damage', damageNotice(damage))
  }

  #complain(reason: string): void {
    if (reason !== this.#link.refusal) console.error(`trisoul: the log is not taking events (${reason}).`)
    this.#link.refusal = reason
  }
}
