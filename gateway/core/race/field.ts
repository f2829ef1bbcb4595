// Follows a race's attempts until each has arrived or been stopped.
import { setTimeout as sleep } from 'node:timers/promises'
import { messageOf } from '@trisoul/problems'
import { type AttemptStopped, fact } from '@trisoul/proto'
import { closingMs, toStop } from '@trisoul/service-voter/policy'
import type { Fork } from '@trisoul/workspace/attempts'
import { overBudget } from '../budget.ts'
import type { Gateway } from '../gateway.ts'
import type { Forking } from './attempt.ts'
import { type Arrived, arrive, collect, type Runner } from './runner.ts'

/** Once the race has closed, a check gets this many times what the slowest one took. The code may make it hang. */
const CHECK_PATIENCE = 3
const LEAST_CHECK_MS = 10_000
/** The longest that a timer can be set for. */
const NEVER_MS = 2 ** 31 - 1

export interface Course {
  race: string
  fork: Fork
  turnStarted: number
}

export class Field {
  readonly #gateway: Gateway
  readonly #forking: Forking
  readonly #course: Course
  readonly #runners: Runner[] = []
  readonly #arrived: Arrived[] = []
  readonly #running = new Set<Runner>()
  /** Those that run, and those whose work is being collected or checked. */
  readonly #open = new Set<Runner>()
  readonly #causes = new Map<Runner, AttemptStopped['cause']>()
  readonly #lateChecks = new AbortController()
  #slowestCheckMs = 0
  #news = new AbortController()

  constructor(gateway: Gateway, forking: Forking, course: Course) {
    this.#gateway = gateway
    this.#forking = forking
    this.#course = course
  }

  /** Something has happened that may be a reason to stop an attempt. */
  readonly wake = (): void => this.#news.abort()

  add(runner: Runner): void {
    this.#runners.push(runner)
    this.#running.add(runner)
    this.#open.add(runner)
    void this.#follow(runner)
      // An attempt whose work cannot be read is out, and the others go on.
      .catch((error) => console.error(`trisoul: the attempt ${runner.lens} is lost. ${messageOf(error)}`))
      .finally(() => {
        this.#open.delete(runner)
        this.wake()
      })
  }

  /** Resolves once no attempt runs and no check does. */
  async arrivals(): Promise<Arrived[]> {
    const { signal } = this.#forking
    while (this.#open.size > 0) {
      this.#news = new AbortController()
      const news = AbortSignal.any(signal.aborted ? [this.#news.signal] : [this.#news.signal, signal])
      const waitMs = await this.#applyRule()
      await sleep(Math.min(waitMs, NEVER_MS), undefined, { signal: news }).catch(() => {})
    }
    return this.#arrived
  }

  #nowMs(): number {
    return Date.now() - this.#course.turnStarted
  }

  /** Returns how long it may be until the rule says something else, if nothing happens. */
  async #applyRule(): Promise<number> {
    const { conversation, signal } = this.#forking
    const budget = this.#gateway.settings(conversation.id)['budget.usd']
    const isSpent = await overBudget(this.#gateway, conversation.id, budget)
    const arrivals = this.#arrived.map(({ arrival }) => arrival)
    const running = [...this.#running].map(({ lens, attempt }) => ({ lens, steps: attempt.steps() }))
    const nowMs = this.#nowMs()
    const stops = toStop({ arrivals, running, nowMs, overBudget: isSpent })
    for (const runner of this.#running) {
      const cause = signal.aborted ? 'cancelled' : stops.find(({ lens }) => lens === runner.lens)?.cause
      if (!cause) continue
      this.#causes.set(runner, cause)
      this.#running.delete(runner)
      runner.attempt.stop()
    }
    const closing = closingMs(arrivals)
    const lastCheck = closing + Math.max(LEAST_CHECK_MS, CHECK_PATIENCE * this.#slowestCheckMs)
    if (nowMs >= lastCheck) this.#lateChecks.abort()
    return ([closing, lastCheck].find((time) => time > nowMs) ?? Number.POSITIVE_INFINITY) - nowMs
  }

  async #follow(runner: Runner): Promise<void> {
    const { journal } = this.#gateway
    const { id } = this.#forking.conversation
    const { race, fork } = this.#course
    const end = await runner.attempt.ended
    this.#running.delete(runner)
    const afterMs = this.#nowMs()
    const signal = AbortSignal.any([this.#forking.signal, this.#lateChecks.signal])
    const rivals = this.#runners.filter((other) => other !== runner).map(({ attempt }) => attempt.conversation)
    const arrived = end && (await arrive(this.#gateway, runner, { race, fork, end, afterMs, rivals, signal }))
    if (arrived && !signal.aborted) {
      this.#slowestCheckMs = Math.max(this.#slowestCheckMs, this.#nowMs() - afterMs)
      this.#arrived.push(arrived)
      return void journal.record(fact(id, 'AttemptArrived', arrived.arrival))
    }
    const cause = this.#causes.get(runner) ?? (this.#lateChecks.signal.aborted ? 'late' : 'cancelled')
    const stopped = { race, lens: runner.lens, afterMs: this.#nowMs(), cause, steps: runner.attempt.steps() }
    void journal.record(fact(id, 'AttemptStopped', stopped))
    if (!arrived) await collect(runner, fork)
  }
}
