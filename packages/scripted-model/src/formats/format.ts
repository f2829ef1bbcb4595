import { hash } from 'node:crypto'
import type { IncomingHttpHeaders } from 'node:http'
import type { FormatName, WireBody, WireMessage } from '../request.ts'

export interface Tokens {
  /** Not counting those that were cached. */
  input: number
  cached: number
  /** Counting those of the reasoning. */
  output: number
  reasoning: number
}

/** A reply that is ready to be streamed. */
export interface Output {
  /** The request's body. */
  sent: unknown
  model: string
  message: WireMessage
  tokens: Tokens
  /** Whether it stops at the output limit. */
  atLimit: boolean
  /** A finish reason in place of the usual one. */
  finish?: string
  pieceChars: number | undefined
}

/** One provider's API. `Sent` is a request's body, as far as it is read here. */
export interface Format<Sent> {
  name: FormatName
  path: RegExp
  keyIn(headers: IncomingHttpHeaders): unknown
  read(sent: Sent, path: string): WireBody
  /** Why the provider would answer 400, or undefined if it would take the request. */
  objection(sent: Sent, model: string, headers: IncomingHttpHeaders): string | undefined
  overflow(tokens: number, windowTokens: number): string
  error(status: number, message: string): object
  /** `finish` carries the finish reason and the usage. */
  stream(output: Output): { frames: string[]; finish: string }
  /** Whether a request asks for a stream. By default its `stream` tells. */
  streams?(path: string): boolean
  /** The reply to a request that asks for no stream. A format that has none streams all the same. */
  whole?(output: Output): object
  keepAlive: string
  /** What closes every stream. */
  goodbye: string
}

export const bearer = ({ authorization }: IncomingHttpHeaders): unknown => authorization?.replace(/^Bearer /, '')

export const dataFrame = (data: object): string => `data: ${JSON.stringify(data)}\n\n`

export const eventFrame = (type: string, data: object = {}): string => `event: ${type}\n${dataFrame({ type, ...data })}`

/** Stands in for a provider's signature: it holds for one model and one text. */
export const sign = (model: string, text: string): string => hash('sha256', `${model}\n${text}`, 'base64')
