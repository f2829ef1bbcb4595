import { operations } from '@trisoul/bus'
import { phrase, worded } from '@trisoul/problems'
import { estimateTokens } from '@trisoul/prompting'
import {
  callSlot,
  type Failure,
  fact,
  type ModelCall,
  ModelCalled,
  type Reply,
  type Route,
  type ToolCall,
} from '@trisoul/proto'
import { toolsOf } from '@trisoul/tool-calls'
import { LRUCache } from 'lru-cache'
import type { Basics } from '../basics.ts'
import { type Answer, callsOf, isSameRoute, type Piece, type Request, reasoningOf, textOf } from '../messages.ts'
import { CallFailure, failureFrom, type Stream } from './attempt.ts'
import { compose, type StepContext } from './compose.ts'
import { Habits } from './habits.ts'
import { isUnreadable, streamMended } from './mend.ts'
import { callWithRetries, type Outcome } from './retry.ts'
import { Throttle } from './throttle.ts'
import { unredacted } from './unredacted.ts'
import { priced, tellOfUnknownPrice } from './usage.ts'

const CANCELLED = { code: 'CANCELLED', message: worded(phrase('call.cancelled')) }
/** Finished background calls that are remembered here, in case the log does not have them yet. */
const MAX_RECENT_CALLS = 200
const MAX_RECENT_CONVERSATIONS = 200

type Parts = Pick<Basics, 'id' | 'host' | 'settings' | 'link' | 'journal' | 'ledger' | 'masks'>

export interface Progress {
  tokens: number
  done: boolean
  failure?: Failure
  /** Set once it is done. */
  provider?: string
}

interface StartedCall {
  result: Promise<ModelCalled>
  stop: AbortController
}

export interface OpenStep extends StepContext {
  started: Map<string, StartedCall>
  /** How far each call has come, by what follows the step in its id. */
  progress: Record<string, Progress>
  closed: AbortSignal
  /** Does some work for the step once, however often a service asks for it. */
  once<Result>(key: string, work: () => Promise<Result>): Promise<Result>
  /** Stops the calls that are still running, and refuses new ones. */
  close(): void
}

/** Makes model calls for the services, with the host's key. Each call is made once, logged, and counted. */
export class ModelCalls {
  readonly #parts: Parts
  readonly #steps = new Map<string, OpenStep>()
  readonly #running = new Map<string, StartedCall>()
  readonly #recent = new LRUCache<string, StartedCall>({ max: MAX_RECENT_CALLS })
  readonly #lastSteps = new LRUCache<string, OpenStep['progress']>({ max: MAX_RECENT_CONVERSATIONS })
  readonly #throttles = new Map<string, Throttle>()
  readonly #habits = new Habits()
  #closed = false

  constructor(parts: Parts) {
    this.#parts = parts
    parts.link.onConnect(({ gateways }) => {
      gateways.serve(parts.id, operations.call, (conversation, call) => this.#callForService(conversation, call, false))
      gateways.serve(parts.id, operations.cancel, (conversation, call) =>
        this.#callForService(conversation, call, true),
      )
    })
  }

  /** Holds a step's context for the services to refer to. */
  open(step: string, conversation: string, request: Request): OpenStep {
    const started = new Map<string, StartedCall>()
    const closing = new AbortController()
    const close = (): void => {
      closing.abort()
      this.#steps.delete(step)
      this.#lastSteps.set(conversation, structuredClone(open.progress))
      for (const made of started.values()) made.stop.abort(new CallFailure(CANCELLED))
    }
    const works = new Map<string, Promise<unknown>>()
    const once = <Result>(key: string, work: () => Promise<Result>): Promise<Result> => {
      if (!works.has(key)) works.set(key, work())
      return works.get(key) as Promise<Result>
    }
    const open: OpenStep = {
      once,
      conversation,
      request,
      exchanges: new Map(),
      started,
      progress: {},
      closed: closing.signal,
      close,
    }
    this.#steps.set(step, open)
    return open
  }

  /** Undefined once the step has closed. */
  step(id: string): OpenStep | undefined {
    return this.#steps.get(id)
  }

  /** Undefined if the conversation has no open step. */
  progressOf(conversation: string): OpenStep['progress'] | undefined {
    return this.#steps.values().find((step) => step.conversation === conversation)?.progress
  }

  /** How the calls of a conversation's last step stood when it closed. */
  lastProgressOf(conversation: string): OpenStep['progress'] | undefined {
    return this.#lastSteps.get(conversation)
  }

  /** The user may have mended a key or added credit since, so the last turn's failures are no longer news. */
  turnStarted(conversation: string): void {
    this.#lastSteps.delete(conversation)
  }

  /** Makes a call of the gateway's own, which extends a request of the host's. */
  extend(conversation: string, request: Request, call: ModelCall, signal: AbortSignal): Promise<ModelCalled> {
    return this.#call(conversation, call, { conversation, request, exchanges: new Map(), progress: {} }, signal)
  }

  /** Logs a call and counts its cost. */
  async account(conversation: string, called: ModelCalled): Promise<void> {
    const { ledger, journal } = this.#parts
    ledger.add(ledger.rootOf(conversation), called)
    tellOfUnknownPrice(this.#parts, conversation, called)
    await journal.record(fact(conversation, 'ModelCalled', called))
  }

  async close(): Promise<void> {
    this.#closed = true
    const started = [...this.#running.values()]
    for (const made of started) made.stop.abort(new CallFailure(CANCELLED))
    await Promise.allSettled(started.map((made) => made.result))
  }

  async #callForService(conversation: string, call: ModelCall, cancel: boolean): Promise<ModelCalled> {
    const key = `${conversation} ${call.id}`
    const step = this.#steps.get(call.step)
    let made = this.#running.get(key) ?? step?.started.get(key) ?? this.#recent.get(key)
    if (!made) {
      if (cancel || this.#closed || (call.step && !step))
        return ModelCalled.fromPartial({ id: call.id, failure: CANCELLED })
      const stop = new AbortController()
      const fresh: StartedCall = { stop, result: this.#call(conversation, call, step, stop.signal) }
      this.#running.set(key, fresh)
      step?.started.set(key, fresh)
      fresh.result
        .then(() => step || this.#recent.set(key, fresh))
        .catch(() => {}) // Whoever asked gets the error.
        .finally(() => this.#running.delete(key))
      made = fresh
    }
    if (cancel) made.stop.abort(new CallFailure(CANCELLED))
    return { ...(await made.result), reasoning: '' }
  }

  async #call(
    conversation: string,
    call: ModelCall,
    step: (StepContext & Pick<OpenStep, 'progress'>) | undefined,
    signal: AbortSignal,
  ): Promise<ModelCalled> {
    // Another gateway may have made a background call already. A step's calls can only have been made here.
    const logged = step ? undefined : await this.#parts.link.bus?.log.get(conversation, callSlot(call.id))
    if (logged) return logged.data

    const started = Date.now()
    const settings = this.#parts.settings()
    const progress: Progress = { tokens: 0, done: false }
    if (step) step.progress[call.id.slice(call.step.length + 1)] = progress
    const stream: Stream = (one, stop) => this.#stream(one, stop, progress)
    let request: Request | undefined
    let outcome: Outcome
    try {
      request = compose(this.#parts.host, call, step?.request.route ?? this.#routeOf(conversation), step)
      const { provider } = request.route
      const onOwnRoute = isSameRoute(step?.request.route, request.route)
      // Such a draft stands in for the host's own request, so it gives up no sooner than the host would.
      const patience = onOwnRoute && call.purpose === 'draft' ? this.#parts.host.patience(provider) : undefined
      outcome = await callWithRetries(stream, request, signal, this.#throttle(provider), settings, patience)
      if (step && !onOwnRoute) outcome = this.#unredacted(outcome, conversation)
    } catch (error) {
      outcome = { failure: failureFrom(error), spends: [], attempts: 0 }
    }
    const { answer, failure, spends, attempts } = outcome
    Object.assign(progress, { done: true, failure, provider: request?.route.provider })
    if (request && answer) step?.exchanges.set(call.id, { request, answer })
    const called = ModelCalled.fromPartial({
      id: call.id,
      purpose: call.purpose,
      step: call.step,
      soul: call.soul,
      route: request?.route,
      reply: answer && request && this.#replyOf(answer, request),
      reasoning: answer && reasoningOf(answer.message),
      failure,
      usage: request ? priced(this.#parts, request.route, spends) : {},
      attempts,
      durationMs: Date.now() - started,
    })
    await this.account(conversation, call.unlogged ? { ...called, reply: undefined, reasoning: '' } : called)
    return called
  }

  #routeOf(conversation: string): Route {
    const { host } = this.#parts
    const route = host.conversation(conversation)?.route() ?? host.defaultRoute()
    if (!route) throw new Error('The host has no default model.')
    return route
  }

  /** A draft that keeps a `[redacted]` fails, so that it cannot run even where there is no other. */
  #unredacted(outcome: Outcome, conversation: string): Outcome {
    const { host, masks } = this.#parts
    const read = (path: string): string => masks.fileAsShown(conversation, path)
    try {
      return { ...outcome, answer: outcome.answer && unredacted(outcome.answer, toolsOf(host.name), read) }
    } catch (error) {
      return { ...outcome, answer: undefined, failure: failureFrom(error) }
    }
  }

  #replyOf({ message, cut }: Answer, { tools }: Request): Reply {
    const problemOf = (call: ToolCall): string =>
      isUnreadable(call) ? `gives ${call.name} arguments that are not JSON` : this.#parts.host.problemOf(call, tools)
    const calls = callsOf(message).map((call) => ({ ...call, problem: problemOf(call) }))
    return { text: textOf(message.blocks), calls, cut }
  }

  async *#stream(request: Request, signal: AbortSignal, progress: Progress): AsyncGenerator<Piece> {
    const { host } = this.#parts
    const mended: Stream = (one, stop) => streamMended(host.stream.bind(host), one, stop)
    for await (const piece of this.#habits.stream(mended, request, signal)) {
      if ('text' in piece) progress.tokens += estimateTokens(piece.text)
      yield piece
    }
  }

  #throttle(provider: string): Throttle {
    const throttle = this.#throttles.get(provider) ?? new Throttle()
    this.#throttles.set(provider, throttle)
    return throttle
  }
}
