// One request of a client's with tools, from its history to the reply. That may take several steps of the model's.
import { phrase, worded } from '@trisoul/problems'
import type { Failure, Route } from '@trisoul/proto'
import { RECALL_TOOL } from '@trisoul/service-pruner/policy'
import { toolOf, toolsOf } from '@trisoul/tool-calls'
import type { OwnTool } from '../core/host.ts'
import {
  type Answer,
  type Block,
  callsOf,
  isModels,
  type Message,
  type ModelFailure,
  type Request,
  textOf,
} from '../core/messages.ts'
import { BAD_REPLY_RETRIES, isBadReply, NO_ANSWER, refusingBadReplies } from '../core/model/bad-replies.ts'
import { streamMended } from '../core/model/mend.ts'
import { metered } from '../core/model/metered.ts'
import type { AgentGateway } from './agent-gateway.ts'
import type { EndpointConversation } from './conversation.ts'
import type { Origins } from './formats/format.ts'
import { takeIn } from './intake.ts'
import { type Keys, keysOf, replyKey } from './keys.ts'
import { failureOf, type Native } from './model.ts'
import { namesIn } from './names.ts'
import { type Screened, screen } from './screening.ts'
import type { Laned } from './thinking.ts'

/** Steps that the client does not see, such as recalls. So many in a row are a loop that the user could not watch. */
const MAX_HIDDEN_STEPS = 20
const UNSEEN_LOOP = {
  code: 'LOOP',
  message: `The agent took ${MAX_HIDDEN_STEPS} steps in a row that gave nothing to run, so the turn was ended.`,
}
/** The request of a soul, whose gateway is elsewhere. */
const DRAFT_TAG = /^\[trisoul:draft\] lens=\w+/m

/** A client's request, as far as it has been read. */
export interface Arrival extends Omit<Native, 'origins' | 'historyLength'> {
  route: Route
}

type Ended = { answer: Answer } | { failure: ModelFailure; rejected?: Message }

/** The one call that the client would have made by itself. */
export async function plainCall(
  { gateway }: AgentGateway,
  call: { conversation: string; request: Request; purpose: string; step?: string },
): Promise<Ended> {
  const { outlet } = call.request.native as Native
  outlet.refusal = undefined
  let ended: Ended = { failure: { code: 'STREAM_CLOSED', message: 'The stream ended before the answer did.' } }
  const mended = streamMended(gateway.host.stream.bind(gateway.host), call.request, outlet.signal)
  for await (const piece of metered(gateway, call, call.step ? refusingBadReplies(mended) : mended, (one) => one))
    if (piece.type === 'answer' || piece.type === 'failure') ended = piece
  return ended
}

/** The blocks of a reply that the client gets: its calls as they are to be run, and then what TriSoul has to say. */
function shownBlocks({ blocks }: Message, { passed, notices }: Screened): Block[] {
  const left = [...passed]
  const shown = blocks.flatMap((block) => {
    if (block.type !== 'call') return block
    const call = left.shift()
    return call ? { ...block, arguments: call.arguments } : []
  })
  const gap = textOf(blocks).trim() ? '\n\n' : ''
  return notices.length > 0 ? [...shown, { type: 'text', text: gap + notices.join('\n\n') }] : shown
}

const proseLength = ({ blocks }: Message): number => {
  const firstCall = blocks.findIndex(({ type }) => type === 'call')
  return firstCall < 0 ? blocks.length : firstCall
}

class Exchange {
  readonly #agent: AgentGateway
  readonly #conversation: EndpointConversation
  readonly #arrival: Arrival
  readonly #keys: Keys
  readonly #signal: AbortSignal
  /** The reply whose first blocks went to the client as they were written. */
  #relayed: Message | undefined

  constructor(agent: AgentGateway, conversation: EndpointConversation, arrival: Arrival, keys: Keys) {
    this.#agent = agent
    this.#conversation = conversation
    this.#arrival = arrival
    this.#keys = keys
    this.#signal = arrival.outlet.signal
  }

  /** Sends the reply, or returns why there is none. Throws if the client hangs up. */
  async run(): Promise<ModelFailure | undefined> {
    const [agent, conversation, signal] = [this.#agent, this.#conversation, this.#signal]
    const own = this.#follow()
    await takeIn(agent, conversation, { system: this.#arrival.reading.system, signal })
    for (let hidden = 0; hidden < MAX_HIDDEN_STEPS; hidden++) {
      signal.throwIfAborted()
      const ended = await this.#soundStep(own, hidden === 0)
      signal.throwIfAborted()
      if ('failure' in ended) return ended.failure
      const { answer } = ended
      const reply = answer.message
      if (this.#arrival.outlet.relayed) this.#relayed ??= reply
      const calls = callsOf(reply)
      const screened = await screen(agent, conversation, { calls, own: own.map(({ name }) => name), signal })
      const isFinal = calls.length === 0 && !answer.cut
      const back = isFinal ? await this.#review(screened) : undefined
      signal.throwIfAborted()
      const goesOn =
        back !== undefined || (calls.length > 0 && screened.notices.length === 0 && !screened.passed.some(Boolean))
      if (!goesOn) return void this.#deliver(answer, reply, screened)
      agent.said(conversation, ...conversation.history.add([reply, ...screened.results]))
      const notes = await agent.turn.notes(conversation, [])
      agent.said(conversation, ...conversation.history.add([...notes, ...(back ? [back] : [])]))
    }
    return UNSEEN_LOOP
  }

  /** Makes the request the conversation's latest. Returns the tools that are offered beside the client's. */
  #follow(): OwnTool[] {
    const { gateway, ownTools } = this.#agent
    const conversation = this.#conversation
    const { state } = conversation
    const { reading, route } = this.#arrival
    const { keys } = this.#keys
    const acknowledged = keys[reading.parts.findLastIndex(({ message }) => isModels(message))] ?? ''
    if (acknowledged !== state.acknowledged) state.delivered = []
    state.acknowledged = acknowledged
    state.asked = keys[reading.parts.findLastIndex(({ message }) => message.author !== 'host')] ?? keys.at(-1) ?? ''
    const table = toolsOf(gateway.host.name)
    conversation.history.follow(reading.parts, keys)
    if (!DRAFT_TAG.test(reading.system)) ownTools.widen(conversation)
    const own = ownTools.beside(reading.tools, state.ownTools)
    const mayChange = reading.tools.some(({ name }) => toolOf(name, {}, table).does !== 'read')
    conversation.latest = { route, mayChange, canRecall: own.some(({ name }) => name === RECALL_TOOL.name) }
    return own
  }

  /** A client does not know a bad reply from an outage, and may not ask again, so that is done here. */
  async #soundStep(own: OwnTool[], relays: boolean): Promise<Ended> {
    const { outlet } = this.#arrival
    for (let retries = 0; ; retries++) {
      const ended = await this.#step(own, relays && !outlet.relayed)
      if ('answer' in ended || retries === BAD_REPLY_RETRIES) return ended
      if (!isBadReply(ended.failure) && ended.failure.code !== NO_ANSWER.code) return ended
      if (outlet.relayed) this.#relayed ??= ended.rejected
      // Nothing can follow a block that was broken off on its way to the client.
      if (outlet.relayed && !this.#relayed) return ended
    }
  }

  async #step(own: OwnTool[], relays: boolean): Promise<Ended> {
    const { gateway, turn } = this.#agent
    const conversation = this.#conversation
    const { id, state, history } = conversation
    const { reading, route } = this.#arrival
    gateway.checkpoints.stepStarted(conversation, state.turn, state.steps + 1)
    const origins: Origins = new Map()
    const messages = history.inView(origins).map(({ message }) => message)
    const native: Native = { ...this.#arrival, origins, historyLength: messages.length }
    const request = { route, system: reading.system, messages, tools: [...reading.tools, ...own], native }
    const dictated = reading.dictates || DRAFT_TAG.test(reading.system)
    const step = await turn.step(
      conversation,
      request,
      this.#signal,
      dictated ? 'the client dictates the answer' : undefined,
    )
    if (step.end === 'cancelled') throw this.#signal.reason
    const plain = { conversation: id, request: { ...request, native: { ...native, relays } }, purpose: 'plain' }
    const ended = step.end === 'plain' ? await plainCall(this.#agent, { ...plain, step: step.step }) : step
    if ('answer' in ended) {
      state.steps++
      this.#tellOfRefusal()
    }
    return ended
  }

  /** The step has its answer, so the client sees no error. A request that is refused as wrong will be so at every step. */
  #tellOfRefusal(): void {
    const { outlet, address } = this.#arrival
    if (outlet.refusal?.status !== 400) return
    const why = failureOf(outlet.refusal, address).message
    this.#agent.gateway.journal.notice(this.#conversation.id, 'souls', phrase('endpoint.soulRefused', { why }))
  }

  /** Runs the check on a final answer. Returns what sends the agent back, or else tells the user if it still fails. */
  async #review({ notices }: Screened): Promise<Message | undefined> {
    const back = await this.#agent.turn.answered(this.#conversation, this.#signal)
    const warning = this.#agent.gateway.journal.standing(this.#conversation.id, 'check')
    if (warning && !back) notices.push(`TriSoul: ${worded(warning)}`)
    return back
  }

  /** Sends what the client has not had of the reply, and notes it under the key that it will come back with. */
  #deliver(answer: Answer, reply: Laned, screened: Screened): void {
    const [agent, conversation, relayed] = [this.#agent, this.#conversation, this.#relayed]
    const shown = shownBlocks(reply, screened)
    const early = relayed?.blocks.slice(0, proseLength(relayed)) ?? []
    const unsent = relayed === reply ? shown.slice(early.length) : shown
    const signature = relayed === reply ? undefined : reply.signature
    // The client does not wait for what follows. Its next request cannot be taken before that is done.
    this.#arrival.outlet.finish({ ...answer, message: { author: 'model', blocks: unsent, signature } })

    const key = replyKey({ author: 'model', blocks: [...early, ...unsent] }, this.#keys.last)
    const calls = callsOf(reply)
    const isAsGiven =
      screened.notices.length === 0 &&
      (!relayed || relayed === reply) &&
      calls.every((call, at) => call.arguments === screened.passed[at]?.arguments)

    const [said, ...added] = conversation.history.numbered([reply, ...screened.results])
    const kept = { instead: isAsGiven ? undefined : reply, lane: reply.lane, added }
    if (said) agent.store.put(conversation.id, key, { entry: said.entry, ...kept })
    if (said) agent.said(conversation, said, ...added)
    conversation.state.delivered = [...conversation.state.delivered, key]
    conversation.failure = undefined
    if (!screened.passed.some(Boolean)) agent.endTurn(conversation, endOf(answer, screened))
  }
}

function endOf({ cut }: Answer, { results }: Screened): string {
  if (cut) return 'max-tokens'
  return results.length > 0 ? 'blocked' : 'completed'
}

const logged = ({ code, message, status = 0 }: ModelFailure): Failure => ({ code, message, status })

/** Answers a request with tools. */
export async function exchange(agent: AgentGateway, arrival: Arrival): Promise<void> {
  const { outlet, reading } = arrival
  const messages = reading.parts.map(({ message }) => message)
  const keys = keysOf(messages)
  const conversation = agent.conversations.recognise({ messages, keys: keys.keys }, namesIn(arrival.address.headers))
  const earlier = conversation.work?.done
  const done = Promise.withResolvers<void>()
  const work = { signal: outlet.signal, done: done.promise }
  conversation.work = work
  try {
    // A request that its client gave up may still be winding down.
    await earlier
    agent.startWork(conversation)
    const failure = await new Exchange(agent, conversation, arrival, keys).run()
    conversation.failure = failure && logged(failure)
    if (failure) outlet.fail(failure)
  } finally {
    agent.store.save(conversation)
    agent.stopWork(conversation, conversation.state.inTurn && !conversation.failure && !outlet.signal.aborted)
    if (conversation.work === work) conversation.work = undefined
    done.resolve()
  }
}
