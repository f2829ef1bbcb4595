import { type Phrase, phrase, type Said } from '@trisoul/problems'
import { leadLens } from '@trisoul/service-soul-runner/policy'
import { type Call, meaningOf, toolsOf } from '@trisoul/tool-calls'
import { overBudget } from '../budget.ts'
import type { Gateway } from '../gateway.ts'
import type { Conversation } from '../host.ts'
import { type Answer, callsOf, type Request } from '../messages.ts'
import { placesOf } from '../trials/run.ts'
import type { Forking } from './attempt.ts'
import { forksTurn } from './outside.ts'
import type { RaceEnd, WinnersLane } from './race.ts'

/** Without these, an attempt's tools would reach the real workspace, or its work could not be judged. */
const NEEDED_FEATURES = ['consensus', 'guard', 'checkpoints', 'processes', 'layer', 'finishing']

interface TurnOfRace {
  started: number
  /** Whether it may fork. It is found out once, at its first step in this mode. */
  mayFork?: Promise<boolean>
  hasForked: boolean
  lane?: WinnersLane
}

/** Says which turns fork, and when. */
export class Races {
  readonly #gateway: Gateway
  readonly #turns = new WeakMap<Conversation, TurnOfRace>()
  /** Each race, until it has been cleared. */
  readonly #unfinished = new Set<Promise<void>>()
  readonly #closing = new AbortController()

  constructor(gateway: Gateway) {
    this.#gateway = gateway
  }

  turnStarted(conversation: Conversation): void {
    this.#turns.set(conversation, { started: Date.now(), hasForked: false })
  }

  /** A call has ended. The time that the user took to answer says nothing of how long an attempt should take. */
  called(conversation: Conversation, call: Call, ms: number): void {
    const turn = this.#turns.get(conversation)
    if (turn && meaningOf(call, toolsOf(this.#gateway.host.name)).tool.asks) turn.started += ms
  }

  /** Why a step is one plain call, if it is part of a race. */
  async whyAlone(conversation: Conversation): Promise<Phrase | undefined> {
    if (conversation.attempt) return phrase('pass.attempt')
    const turn = this.#turns.get(conversation)
    if (!turn || conversation.parent || this.#gateway.settings(conversation.id)['consensus.mode'] !== 'race')
      return undefined
    turn.mayFork ??= this.#mayFork(conversation)
    if (!(await turn.mayFork)) return undefined
    return phrase(turn.hasForked ? 'pass.winner' : 'pass.leads')
  }

  /** What ends the system prompt. It is the same before the fork, in each attempt and after it, so all share a cache. */
  async lensOf(conversation: Conversation): Promise<string> {
    const isSubagent = conversation.parent !== undefined && conversation.attempt?.conversation !== conversation.id
    return !isSubagent && (await this.whyAlone(conversation)) ? leadLens(this.#gateway.settings(conversation.id)) : ''
  }

  /** The conversation does not keep the winner's lens. It is put back while the turn lasts, so the winner's cache holds. */
  inLane(conversation: Conversation, request: Request): Request {
    const lane = this.#turns.get(conversation)?.lane
    const at = lane ? request.messages.indexOf(lane.after) : -1
    return lane && at >= 0 ? { ...request, messages: request.messages.toSpliced(at + 1, 0, lane.lens) } : request
  }

  /** Whether the next reply may fork the turn, and so must be seen whole before any of it is passed on. */
  async isLeading(conversation: Conversation): Promise<boolean> {
    return conversation.mayChange() && (await this.whyAlone(conversation))?.code === 'pass.leads'
  }

  forksAt({ message, cut }: Answer): boolean {
    const tools = toolsOf(this.#gateway.host.name)
    return !cut && callsOf(message).some((call) => forksTurn(call, tools))
  }

  /** Runs the turn's one race, and lands its winner. */
  async run(forking: Forking): Promise<RaceEnd> {
    const turn = this.#turns.get(forking.conversation) as TurnOfRace
    turn.hasForked = true
    const { Race } = await import('./race.ts')
    const signal = AbortSignal.any([forking.signal, this.#closing.signal])
    const race = new Race(this.#gateway, { ...forking, signal }, turn.started)
    const cleared = Promise.withResolvers<void>()
    this.#unfinished.add(cleared.promise)
    try {
      const end = await race.run()
      if (end.end === 'unforked') turn.mayFork = Promise.resolve(false)
      if (end.end === 'landed') turn.lane = end.lane
      return end
    } finally {
      // Nobody waits for the losers' files to be removed, except a host that is about to exit.
      void race.clear().finally(() => {
        this.#unfinished.delete(cleared.promise)
        cleared.resolve()
      })
    }
  }

  /** Ends every race that has not begun to land, and waits until nothing is left of any. */
  async close(): Promise<void> {
    this.#closing.abort()
    await Promise.all(this.#unfinished)
  }

  async #mayFork(conversation: Conversation): Promise<boolean> {
    const { journal, settings } = this.#gateway
    const why = await this.#obstacle(conversation)
    journal.notice(conversation.id, 'race', why && phrase('race.unavailable', { why }))
    // It loads while the lead thinks.
    if (!why) import('./race.ts').catch(() => {})
    return !why && !(await overBudget(this.#gateway, conversation.id, settings(conversation.id)['budget.usd']))
  }

  async #obstacle(conversation: Conversation): Promise<Said | undefined> {
    const { host, features, checkpoints } = this.#gateway
    if (host.blind) return phrase('race.noHost')
    const name = ['race', ...NEEDED_FEATURES].find((feature) => !features.has(feature))
    if (name) return phrase('race.noFeature', { name })
    if (!checkpoints.isOn(conversation.id)) return phrase('race.noCheckpoints')
    const { whyNoLastingView } = await import('@trisoul/workspace/lasting')
    return whyNoLastingView(placesOf(this.#gateway, conversation))
  }
}
