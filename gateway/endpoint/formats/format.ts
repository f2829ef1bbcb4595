// What the endpoint needs of a model's API. A format reads the fields that it knows, and carries the rest along.
import type { Answer, Message, Piece, Request, Tokens, ToolSchema } from '../../core/messages.ts'

export type Fields = Record<string, unknown>

export interface WireBlock extends Fields {
  type: string
  text?: string
}

export interface WireMessage extends Fields {
  role: string
  content?: string | WireBlock[] | null
}

/** A request's JSON. */
export interface Body extends Fields {
  tools?: Fields[]
}

/** One of the core's messages, and where it lies in a request. A message in the user's role may hold several. */
export interface Part {
  message: Message
  from: Fields
  /** Its block of `from`, if it is not the whole. */
  block?: Fields
}

export interface Reading {
  system: string
  tools: ToolSchema[]
  parts: Part[]
  /** It offers tools that the client runs. */
  isStep: boolean
  /** It asks the provider to compact the history. */
  compacts?: boolean
  /** The client dictates how the answer must begin or what it must call, so there is nothing for souls to choose. */
  dictates: boolean
}

/** For each message that the client sent: where it came from, whether it must be written anew, and a reply's lane. */
export type Origins = Map<Message, { part: Part; changed: boolean; lane?: string }>

/** What the client asked, from which each of the step's requests is made. */
export interface Asked {
  body: Body
  reading: Reading
  origins: Origins
}

/** Puts a reply together, from the events of a stream or from one JSON body. */
export interface Assembly {
  hear(event: Fields): Piece[]
  hearWhole(body: Fields): Piece[]
  /** Undefined if the reply did not come to its end. */
  answer(): Answer | undefined
  /** Why the provider ended it, in its own word. */
  finishReason(): string
}

/** Writes one streamed reply to a client. */
export interface Speaker {
  /** What of an upstream event can go to the client at once: the blocks before the first call. */
  relay(event: Fields): string
  /** The end of the stream. If events were relayed, `answer` holds only the blocks that they did not. */
  finish(answer: Answer): string
}

export interface Format {
  /** The fields that lead to a request's list of messages. */
  history: string[]
  callOf(url: URL, body: Body): { model: string; streams: boolean }
  /** Throws if the request cannot be guarded. */
  read(body: Body): Reading
  /** A request that grew from the client's own. */
  write(request: Request, asked: Asked): Body
  /** A request with no history. `like` shows which fields the upstream takes. */
  writeSide(request: Request, like: Body): Body
  /** Takes a reply or an event out of its envelope, if it has one. */
  opened?(event: Fields): Fields
  /** The error that an event reports, if that is not its `error`. */
  errorIn?(event: Fields): unknown
  assembly(): Assembly
  speaker(body: Body): Speaker
  /** The JSON of a reply that is not streamed. */
  whole(answer: Answer): Fields
  error(status: number, message: string): Fields
  errorEvent(error: Fields): string
  keepAlive: string
}

/** An upstream that reports no usage is taken at its word that the reply is whole. */
export const NO_TOKENS: Tokens = { inputTokens: 0, outputTokens: 0 }

export const isObject = (value: unknown): value is Fields =>
  typeof value === 'object' && value !== null && !Array.isArray(value)

/** Reads a message of a request once. While a client sends the same bytes, that message is the same object. */
export function once<From extends object, Read>(read: (from: From) => Read): (from: From) => Read {
  const known = new WeakMap<From, Read>()
  return (from) => {
    if (!known.has(from)) known.set(from, read(from))
    return known.get(from) as Read
  }
}

export const countOf = (value: unknown): number => (typeof value === 'number' ? value : 0)

export const dataEvent = (data: Fields): string => `data: ${JSON.stringify(data)}\n\n`

export const namedEvent = (event: Fields): string => `event: ${event.type}\n${dataEvent(event)}`

/** The provider runs some tools itself. One that is not known to be such is taken for the client's. */
export const runsOnClient = ({ type }: Fields): boolean =>
  !/^(?:web_search|web_fetch|code_execution|code_interpreter|file_search|image_generation)/.test(String(type))

/** DeepSeek thinks unless it is told not to, in every format, and ignores a temperature while it does. */
export const isDeepSeek = (model: unknown): boolean => String(model).startsWith('deepseek-')

/** A soul's temperature goes only where the client has shown that one is welcome. Some models loop under a low one. */
export function temperatureFor({ temperature }: Request, body: Body): unknown {
  const thinks = isObject(body.thinking) && body.thinking.type !== 'disabled'
  const welcome = isDeepSeek(body.model)
    ? !thinks
    : body.temperature !== undefined && !thinks && !body.reasoning_effort && !body.reasoning
  return welcome ? (temperature ?? body.temperature) : body.temperature
}

/** What OpenRouter and some proxies say that a call cost. With the user's own key there, that is only their fee. */
export function chargeIn({ cost, is_byok }: Fields): { costUsd?: number } {
  return typeof cost === 'number' && !is_byok ? { costUsd: cost } : {}
}
