// The core's requests to an upstream, and its replies in the core's terms.
import { messageOf } from '@trisoul/problems'
import { clip } from '@trisoul/prompting'
import type { ModelFailure, Piece, Request } from '../core/messages.ts'
import { CallFailure } from '../core/model/attempt.ts'
import { failureAtFinish } from '../core/model/bad-replies.ts'
import { bytesOfBody } from './bodies.ts'
import { anthropic } from './formats/anthropic.ts'
import type { Body, Fields, Format } from './formats/format.ts'
import { errorIn, type Outlet, type Refusal } from './outlet.ts'
import { bindsThinking, droppingMisfits, refusesThinking, type Step, withLane, withOwnThinking } from './thinking.ts'
import { type Address, eventsIn, type Headers, isStream, keysIn, type Reply, send, uncompressed } from './upstream.ts'

const MESSAGE_CHARS = 1000
const CODES: Record<number, string> = { 400: 'INVALID_REQUEST', 401: 'AUTH', 403: 'AUTH', 429: 'RATE_LIMIT' }
const OVERFLOW = /context[ _](?:length|window|size)|prompt is too long|input token count/i
const UNFINISHED = { code: 'STREAM_CLOSED', message: 'The reply ended without a finish reason.' }

/** A client, as far as it takes to make a request in its name. */
export interface Caller {
  address: Address
  format: Format
  body: Body
}

/** What `Request.native` holds in this host. */
export interface Native extends Caller, Step {
  outlet: Outlet
  /** The reply's first blocks go to the client as they are written. */
  relays?: boolean
}

export function failureOf({ status, headers, body }: Refusal, address: Address): ModelFailure {
  const { error } = errorIn(body) ?? {}
  const said = String(Object(error).message ?? error ?? body)
  // A failure is logged, and a provider may quote the key that it refuses.
  const message = keysIn(address).reduce((text, key) => text.replaceAll(key, '[key]'), said)
  const usual = CODES[status] ?? (status >= 500 ? 'SERVER' : `HTTP_${status}`)
  const code = status === 400 && OVERFLOW.test(said) ? 'CONTEXT_WINDOW_EXCEEDED' : usual
  const retryAfterMs = Number(headers['retry-after']) * 1000 || undefined
  return { code, status, retryAfterMs, message: clip(message, MESSAGE_CHARS) || `The upstream answered ${status}.` }
}

/** An error that came in place of a reply, after a status that said all was well. */
export class LateRefusal extends Error implements Refusal {
  readonly status = 502
  readonly headers = { 'content-type': 'application/json' }
  readonly body: string

  constructor(error: Fields) {
    super('The upstream sent an error.')
    this.body = JSON.stringify(error)
  }
}

/** Reads a reply, whether it is a stream or one JSON body. Throws if it holds an error, or cannot be read. */
export async function* piecesIn(
  format: Format,
  { headers, body }: { headers: Headers; body: AsyncIterable<Uint8Array> | Uint8Array[] },
  heard?: (event: Fields) => void,
): AsyncGenerator<Piece> {
  const assembly = format.assembly()
  function opened(event: Fields): Fields {
    const error = format.errorIn?.(event) ?? event.error
    if (error) throw new LateRefusal(event.error ? event : { error })
    return format.opened?.(event) ?? event
  }
  if (isStream(headers)) {
    for await (const given of eventsIn(body)) {
      const event = opened(given)
      heard?.(event)
      yield* assembly.hear(event)
    }
  } else yield* assembly.hearWhole(opened(JSON.parse(Buffer.concat(await Array.fromAsync(body)).toString())))
  const answer = assembly.answer()
  if (!answer) return yield { type: 'failure', failure: UNFINISHED }
  const failure = failureAtFinish(assembly.finishReason())
  yield failure ? { type: 'failure', failure } : { type: 'answer', answer }
}

async function refusalOf({ statusCode: status, headers, body }: Reply, format: Format): Promise<Refusal> {
  const text = await body.text()
  if (status >= 400) return { status, headers, body: text }
  // A client that followed a redirect would get its next answer past the guard.
  return new LateRefusal(format.error(502, `TriSoul: The upstream redirects to ${headers.location}. Use that address.`))
}

/** The routes that have refused a thinking block. Only those are sent the beta, which other servers may not know. */
const bindingRoutes = new Set<string>()

/** The upstream's reply, or its refusal. A route that turns out to bind its thinking is asked once more. */
async function replyTo(caller: Caller, request: Request, signal: AbortSignal): Promise<Reply | Refusal> {
  const { address, format } = caller
  const native = request.native as Native | undefined
  const route = `${address.url.host} ${request.route.model}`
  async function ask(to: Address, body: Body): Promise<Reply | Refusal> {
    const reply = await send(uncompressed(to), bytesOfBody(body, format.history), signal)
    return reply.statusCode >= 300 ? refusalOf(reply, format) : reply
  }
  if (!native) return ask(address, format.writeSide(request, caller.body))
  const bound = (): Promise<Reply | Refusal> =>
    ask(...droppingMisfits(address, format.write(...withOwnThinking(request, native))))
  if (bindingRoutes.has(route)) return bound()

  const isKnownToBind = format === anthropic && bindsThinking(request.route.model)
  const first = await ask(
    address,
    isKnownToBind ? format.write(...withOwnThinking(request, native)) : format.write(request, native),
  )
  if (!('status' in first) || format !== anthropic || !refusesThinking(first)) return first
  const second = await bound()
  if ('status' in second) return second.status === 400 ? first : second
  bindingRoutes.add(route)
  return second
}

/** Makes one request in a client's name, with no retry. One that belongs to no step has no `native`. */
export async function* streamOn(caller: Caller, request: Request, signal: AbortSignal): AsyncGenerator<Piece> {
  const { address, format } = caller
  const native = request.native as Native | undefined
  const outlet = native?.outlet
  function refused(refusal: Refusal): Piece {
    if (outlet) outlet.refusal = refusal
    return { type: 'failure', failure: failureOf(refusal, address) }
  }
  try {
    const reply = await replyTo(caller, request, signal)
    if ('status' in reply) return yield refused(reply)
    outlet?.open(reply.headers)
    for await (const piece of piecesIn(format, reply, native?.relays ? (event) => outlet?.relay(event) : undefined)) {
      if (piece.type !== 'answer' || !native) yield piece
      else yield { ...piece, answer: { ...piece.answer, message: withLane(piece.answer.message, request, native) } }
    }
  } catch (error) {
    if (error instanceof LateRefusal) return yield refused(error)
    if (error instanceof CallFailure) return yield { type: 'failure', failure: error.failure }
    const code = error instanceof SyntaxError ? 'MALFORMED_RESPONSE' : 'TRANSPORT'
    const message = `The call to ${address.url.host} failed: ${messageOf(error) || Object(error).code}`
    yield { type: 'failure', failure: { code: signal.aborted ? 'ABORTED' : code, message } }
  }
}
