// A provider refuses a history that holds a malformed reply, and the history only grows. So each reply is mended before
// it is stored, and each history before it is sent, since an older release or another program may have stored one.
import { hash, randomUUID } from 'node:crypto'
import { clip } from '@trisoul/prompting'
import { argumentsOf, type Call } from '@trisoul/tool-calls'
import {
  type Answer,
  type Block,
  isModels,
  type Message,
  type Piece,
  type Request,
  resultMessage,
  resultsOf,
} from '../messages.ts'
import type { Stream } from './attempt.ts'
import { NO_REPLY, NO_RESULT } from './prompts.ts'

/** The one argument of a call whose own could not be read. It holds what the model wrote. */
const UNREADABLE = 'invalid_json'
const UNREADABLE_CHARS = 600
const MAX_NAME_CHARS = 64

type CallBlock = Extract<Block, { type: 'call' }>

const isCall = (block: Block): block is CallBlock => block.type === 'call'

/** A history is checked at every request, and each call's arguments are parsed once. */
const readable = new WeakSet<CallBlock>()

export function isJsonObject(text: string): boolean {
  try {
    return text.trimStart().startsWith('{') && Boolean(JSON.parse(text))
  } catch {
    return false
  }
}

/** Whether arguments stop before their end. A bad escape or a raw line break is not that, and a host may repair it. */
export const isCutOff = (json: string): boolean =>
  json.trim() !== '' && !isJsonObject(json.replace(/\\.|\p{Cc}/gsu, ' '))

/** Such a call must not run. Half of a command or a path is another command or path, so it is never completed. */
export const isUnreadable = (call: Call): boolean => call.arguments.startsWith(`{"${UNREADABLE}":`)

function mendedArguments(call: CallBlock): string {
  if (readable.has(call) || isJsonObject(call.arguments)) {
    readable.add(call)
    return call.arguments
  }
  return call.arguments.trim() ? JSON.stringify({ [UNREADABLE]: clip(call.arguments, UNREADABLE_CHARS) }) : '{}'
}

/** On OpenAI's Responses, a host may keep the item's id after the call's own, as in `call_1|fc_1`. */
const ownPartOf = (id: string): string => id.split('|', 1)[0] ?? ''

/** What a request's calls are mended against. */
interface Known {
  taken: Set<string>
  tools: Request['tools']
}

/**
 * OpenAI refuses a history with a dot in a name, and its models make up such names. A tool that is offered keeps its
 * name, and so does one of a namespace, which may be offered in the middle of a conversation. So does a call
 * that Gemini has signed, since the signature may cover the name.
 */
function mendedName({ name, signature }: CallBlock, { tools }: Known): string {
  const plain = name.replace(/[^\w-]/g, '_').slice(0, MAX_NAME_CHARS) || 'unnamed'
  if (plain === name || tools.some((tool) => tool.name === name)) return name
  const { namespace, thoughtSignature } = Object(signature)
  const mustStay = thoughtSignature ? name !== '' : namespace && /^[\w-]+\.[\w-]+$/.test(name)
  return mustStay ? name : plain
}

/** A call with an id that is not `taken`, and then is. A new id follows from `seed`. */
function mendedCall(call: CallBlock, known: Known, seed: string): CallBlock {
  const { taken } = known
  const own = ownPartOf(call.id)
  const isFree = own.trim() !== '' && !taken.has(own)
  const id = isFree ? call.id : `call_${hash('sha1', `${seed} ${taken.size}`).slice(0, 24)}${call.id.slice(own.length)}`
  taken.add(ownPartOf(id))
  const name = mendedName(call, known)
  const json = mendedArguments(call)
  return id === call.id && name === call.name && json === call.arguments ? call : { ...call, id, name, arguments: json }
}

function withCallsMended(message: Message, known: Known, seed: string): Message {
  const blocks = message.blocks.map((block) => (isCall(block) ? mendedCall(block, known, seed) : block))
  return blocks.every((block, at) => block === message.blocks[at]) ? message : { ...message, blocks }
}

/** At the output limit, a call that is not whole is no call. The last one may have been cut before its arguments. */
function withoutCutCalls(message: Message): Message {
  const isCut = (call: CallBlock): boolean =>
    !isJsonObject(call.arguments) || (call === message.blocks.at(-1) && Object.keys(argumentsOf(call)).length === 0)
  return { ...message, blocks: message.blocks.filter((block) => !isCall(block) || !isCut(block)) }
}

/** An answer that may follow the `earlier` messages at any provider. */
export function mendedAnswer(answer: Answer, earlier: readonly Message[], tools: Request['tools']): Answer {
  const taken = new Set(earlier.flatMap(({ blocks }) => blocks.filter(isCall).map(({ id }) => ownPartOf(id))))
  const whole = answer.cut ? withoutCutCalls(answer.message) : answer.message
  return { ...answer, message: withCallsMended(whole, { taken, tools }, randomUUID()) }
}

const saysNothing = ({ blocks }: Message): boolean =>
  blocks.every((block) => block.type === 'reasoning' || (block.type === 'text' && !block.text.trim()))

/** A reply and what follows it up to the next, with exactly one result for each call. */
function mendedStep(reply: Message, following: readonly Message[], known: Known): Message[] {
  // Reasoning that led to nothing is unsigned, or tied to an item that never came.
  const said: Message =
    saysNothing(reply) && following.length > 0
      ? { author: 'model', route: reply.route, blocks: [{ type: 'text', text: NO_REPLY }] }
      : withCallsMended(reply, known, '')
  const ids = said.blocks.filter(isCall).map(({ id }) => id)
  const open = reply.blocks.filter(isCall).map(({ id }, at) => ({ given: id, id: ids[at] as string }))

  const results: Message[] = []
  const others: Message[] = []
  for (const message of following) {
    const [result] = resultsOf(message)
    if (!result) others.push(message)
    // Calls that share an id are answered in their order.
    const at = open.findIndex(({ given }) => given === result?.call)
    const [call] = at < 0 ? [] : open.splice(at, 1)
    if (!call || !result) continue
    results.push(call.id === call.given ? message : { ...message, blocks: [{ ...result, call: call.id }] })
  }
  const missing = following.length > 0 ? open.map(({ id }) => resultMessage(id, NO_RESULT, true)) : []
  return [said, ...results, ...missing, ...others]
}

/** The steps that needed no mending, by their reply. */
const soundSteps = new WeakMap<Message, { step: Message[]; ids: string[] }>()

const areSame = (some: Message[], others: Message[]): boolean =>
  some.length === others.length && some.every((message, at) => message === others[at])

/** `step` is a reply and what follows it. One that was sound still is, unless an earlier call now has one of its ids. */
function mendedOnce(step: Message[], known: Known): Message[] {
  const { taken } = known
  const reply = step[0] as Message
  const sound = soundSteps.get(reply)
  if (sound && areSame(sound.step, step) && !sound.ids.some((id) => taken.has(id))) {
    for (const id of sound.ids) taken.add(id)
    return step
  }
  const mended = mendedStep(reply, step.slice(1), known)
  if (areSame(mended, step))
    soundSteps.set(reply, { step, ids: reply.blocks.filter(isCall).map(({ id }) => ownPartOf(id)) })
  return mended
}

/**
 * A history that any provider takes. A sound message stays the same object. What a message becomes does not depend on
 * later steps, so the cached prefix holds.
 */
export function mendedHistory(messages: readonly Message[], tools: Request['tools']): Message[] {
  const known = { taken: new Set<string>(), tools }
  const mended: Message[] = []
  for (let at = 0, end = 1; at < messages.length; at = end++) {
    const reply = messages[at] as Message
    while (isModels(reply) && end < messages.length && !isModels(messages[end] as Message)) end++
    const step = messages.slice(at, end)
    for (const message of isModels(reply) ? mendedOnce(step, known) : step) mended.push(message)
  }
  return mended
}

/** Makes a request with its history mended, and mends the answer. */
export async function* streamMended(stream: Stream, request: Request, signal: AbortSignal): AsyncGenerator<Piece> {
  const messages = mendedHistory(request.messages, request.tools)
  for await (const piece of stream({ ...request, messages }, signal))
    yield piece.type === 'answer'
      ? { type: 'answer', answer: mendedAnswer(piece.answer, messages, request.tools) }
      : piece
}
