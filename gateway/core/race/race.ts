// A race is a fork, a rule and a landing. The rule is the voter's, in services/voter/src/race.ts.
import { randomBytes, randomUUID } from 'node:crypto'
import { messageOf, phrase, type Said, saidOf } from '@trisoul/problems'
import { type Failure, fact } from '@trisoul/proto'
import { attemptLenses } from '@trisoul/service-soul-runner/policy'
import { chooseWinner, RACE_RULES } from '@trisoul/service-voter/policy'
import { type Fork, landingNotices } from '@trisoul/workspace/attempts'
import { deliverNamed, type LastingView, openLastingView } from '@trisoul/workspace/lasting'
import type { Review } from '../finishing/review.ts'
import { runAtFork } from '../finishing/start.ts'
import type { Gateway } from '../gateway.ts'
import type { Conversation } from '../host.ts'
import { isModels, isUsers, type Message, note, textOf } from '../messages.ts'
import { placesOf } from '../trials/run.ts'
import type { Forking, RunningAttempt } from './attempt.ts'
import { LiveClerk } from './clerk.ts'
import { Field } from './field.ts'
import { type Arrived, lastChangeAt } from './runner.ts'

/** The message that set off the winner, and the one of this conversation's that it followed. */
export interface WinnersLane {
  lens: Message
  after: Message
}

/** `unforked`: there were no views, and the turn goes on without. `passed` is the winner's check, if that still stands. */
export type RaceEnd =
  | { end: 'landed'; passed?: Review; lane?: WinnersLane }
  | { end: 'failure'; failure: Failure }
  | { end: 'unforked' }
  | { end: 'cancelled' }

function laneOf(winner: Conversation, parent: Conversation): WinnersLane | undefined {
  const at = winner.inView().findIndex(({ author, instructs }) => author === 'trisoul' && instructs)
  const [lens, after] = [winner.inView()[at], parent.inView()[at - 1]]
  return lens && after && { lens, after }
}

/** What the user has said, and the agent's last words. */
function betweenUserAndAgent(conversation: Conversation): string {
  const messages = conversation.inView()
  return [...messages.filter(isUsers), ...messages.filter(isModels).slice(-1)]
    .map(({ blocks }) => textOf(blocks))
    .join('\n')
}

export class Race {
  readonly #id = randomBytes(8).toString('hex')
  readonly #gateway: Gateway
  readonly #forking: Forking
  readonly #turnStarted: number
  readonly #views: LastingView[] = []
  readonly #attempts: RunningAttempt[] = []
  readonly #over = new AbortController()

  constructor(gateway: Gateway, forking: Forking, turnStarted: number) {
    this.#gateway = gateway
    this.#forking = { ...forking, signal: AbortSignal.any([forking.signal, this.#over.signal]) }
    this.#turnStarted = turnStarted
  }

  async run(): Promise<RaceEnd> {
    const { signal } = this.#forking
    const fork = await this.#fork().catch((error) => this.#tellOfNoRace(error))
    if (signal.aborted) return { end: 'cancelled' }
    if (!fork) return { end: 'unforked' }
    try {
      const winner = await this.#choose(await this.#runAttempts(fork))
      if (signal.aborted) return this.#abandon(phrase('pass.cancelled'), { end: 'cancelled' })
      if (!winner) throw new Error('no attempt left any work that can be read')
      return await this.#land(winner, fork)
    } catch (error) {
      // If some attempt could not be started, next to nothing is spent, and the turn can still do without them.
      if (this.#attempts.length < this.#views.length) {
        this.#tellOfNoRace(error)
        return this.#abandon(saidOf(error), { end: 'unforked' })
      }
      const failure = { code: 'RACE', message: `The race could not be finished: ${messageOf(error)}`, status: 0 }
      return this.#abandon(saidOf(error), { end: 'failure', failure })
    }
  }

  /** Leaves no agent, process, mount or folder. It never rejects, since the next race sweeps what stays. */
  async clear(): Promise<void> {
    this.#over.abort()
    for (const attempt of this.#attempts) attempt.stop()
    await Promise.allSettled(this.#attempts.map((attempt) => attempt.dispose()))
    await Promise.allSettled(this.#views.map((view) => view.close()))
  }

  async #fork(): Promise<Fork> {
    const { conversation } = this.#forking
    const size = this.#gateway.settings(conversation.id)['race.size']
    const open = async (): Promise<void> =>
      void this.#views.push(await openLastingView(placesOf(this.#gateway, conversation)))
    const opening = Array.from({ length: size }, open)
    const fork = this.#gateway.checkpoints.fork(conversation, this.#id)
    // Whatever did open must be known before anything is cleared.
    await Promise.allSettled([fork, ...opening])
    await Promise.all(opening)
    return fork
  }

  async #runAttempts(fork: Fork): Promise<Arrived[]> {
    const { conversation, signal } = this.#forking
    const { journal, settings } = this.#gateway
    const lenses = attemptLenses(settings(conversation.id))
    const entrants = this.#views.map((view, at) => ({
      ...(lenses[at] as (typeof lenses)[number]),
      place: { conversation: `session-${randomUUID()}`, view },
    }))
    const attempts = entrants.map(({ lens, place }) => ({ lens, conversation: place.conversation }))
    void journal.record(fact(conversation.id, 'RaceStarted', { race: this.#id, attempts }))

    const field = new Field(this.#gateway, this.#forking, { race: this.#id, fork, turnStarted: this.#turnStarted })
    for (const [at, { lens, prompt, place }] of entrants.entries()) {
      const attempt = await this.#forking.start(place, note(prompt), { isLead: at === 0, onStep: field.wake })
      this.#attempts.push(attempt)
      field.add({ lens, place, attempt })
    }
    // An arrival makes this run itself if it fails here.
    runAtFork(this.#gateway, conversation, signal).catch(() => {})
    return field.arrivals()
  }

  async #choose(arrived: Arrived[]): Promise<Arrived | undefined> {
    const { conversation, signal } = this.#forking
    if (signal.aborted) return undefined
    const arrivals = arrived.map(({ arrival }) => arrival)
    const verdict = await chooseWinner(arrivals, new LiveClerk(this.#gateway, this.#forking, this.#id, arrived))
    if (!verdict || signal.aborted) return undefined
    const decided = { race: this.#id, ...verdict, rules: RACE_RULES }
    void this.#gateway.journal.record(fact(conversation.id, 'RaceDecided', decided))
    return arrived.find(({ lens }) => lens === verdict.winner)
  }

  /** Once it has begun, nothing stops it. */
  async #land({ lens, attempt, arrival, left, review }: Arrived, fork: Fork): Promise<RaceEnd> {
    const { conversation } = this.#forking
    const { journal, checks, checkpoints } = this.#gateway
    const transcript = attempt.transcript(lastChangeAt(left))
    const landed = await fork.land(lens, left.work, placesOf(this.#gateway, conversation))
    checkpoints.landed(conversation, this.#id, landed.changed)
    checks.adopt(conversation, attempt.conversation)
    deliverNamed(left.work, betweenUserAndAgent(attempt.conversation))

    const { merged } = landed
    const clashes = landed.clashes.map(({ path }) => path)
    const landing = { race: this.#id, winner: lens, steps: transcript.steps, merged, clashes }
    void journal.record(fact(conversation.id, 'RaceLanded', landing))
    await transcript.handOver([...merged, ...clashes])
    for (const [at, said] of landingNotices(landed).entries())
      journal.notice(conversation.id, `race ${this.#id} ${at}`, said)
    if (arrival.failure) return { end: 'failure', failure: arrival.failure }
    const stands = review?.standing.verdict === 'passes' && merged.length + landingNotices(landed).length === 0
    return { end: 'landed', passed: stands ? review : undefined, lane: laneOf(attempt.conversation, conversation) }
  }

  #tellOfNoRace(error: unknown): void {
    const said = phrase('race.unavailable', { why: saidOf(error) })
    this.#gateway.journal.notice(this.#forking.conversation.id, 'race', said)
  }

  #abandon(why: Said, end: RaceEnd): RaceEnd {
    void this.#gateway.journal.record(fact(this.#forking.conversation.id, 'RaceAbandoned', { race: this.#id, why }))
    return end
  }
}
