import type { ServerResponse } from 'node:http'
import { explain, isObstacle } from '@trisoul/problems'
import type { Answer, ModelFailure } from '../core/messages.ts'
import { type Body, type Fields, type Format, isObject, type Speaker } from './formats/format.ts'
import { type Headers, passedOn } from './upstream.ts'

const KEEP_ALIVE_MS = 2000
/** The failures by which TriSoul itself ends a turn. A client tries no request again that fails in these ways. */
const OWN_STOPS: Record<string, number> = { BUDGET: 402, LOOP: 400 }

/** An upstream's error, as it came. */
export interface Refusal {
  status: number
  headers: Headers
  body: string
}

export function hangUpOf(response: ServerResponse): AbortSignal {
  const hangUp = new AbortController()
  response.once('close', () => response.writableFinished || hangUp.abort(new Error('The client hung up.')))
  if (response.destroyed) hangUp.abort(new Error('The client hung up.'))
  return hangUp.signal
}

export function errorIn(body: string): Fields | undefined {
  try {
    const parsed: unknown = JSON.parse(body)
    return isObject(parsed) && parsed.error ? parsed : undefined
  } catch {
    return undefined
  }
}

/** The reply to one request. No header is sent before an upstream has answered, so that its error keeps its status. */
export class Outlet {
  /** Aborts when the client hangs up. */
  readonly signal: AbortSignal
  /** The latest, which the client gets if no call works. */
  refusal: Refusal | undefined
  readonly #response: ServerResponse
  readonly #format: Format
  /** Undefined if the client wants its reply whole. */
  readonly #speaker: Speaker | undefined
  #headers: Headers | undefined
  #keepAlive: NodeJS.Timeout | undefined
  #relayed = false

  constructor(response: ServerResponse, format: Format, body: Body, streams: boolean) {
    this.signal = hangUpOf(response)
    this.#response = response
    this.#format = format
    this.#speaker = streams ? format.speaker(body) : undefined
    response.once('close', () => clearInterval(this.#keepAlive))
  }

  /** Whether some of a reply has gone to the client as it was written. */
  get relayed(): boolean {
    return this.#relayed
  }

  /** An upstream has taken a request. */
  open(headers: Headers): void {
    if (this.#headers || this.signal.aborted || this.#response.headersSent) return
    this.#headers = passedOn(headers)
    if (!this.#speaker) return
    const streaming = { 'content-type': 'text/event-stream; charset=utf-8', 'cache-control': 'no-cache' }
    this.#response.writeHead(200, { ...this.#headers, ...streaming }).flushHeaders()
    this.#keepAlive = setInterval(() => this.#response.write(this.#format.keepAlive), KEEP_ALIVE_MS)
  }

  relay(event: Fields): void {
    const text = this.#speaker?.relay(event)
    if (!text) return
    this.#relayed = true
    this.#response.write(text)
  }

  finish(answer: Answer): void {
    this.open({})
    clearInterval(this.#keepAlive)
    if (this.#speaker) this.#response.end(this.#speaker.finish(answer))
    else this.#send(200, this.#headers, this.#format.whole(answer))
  }

  fail(failure: ModelFailure): void {
    const { code } = failure
    const message = isObstacle(failure) ? explain(failure) : failure.message
    clearInterval(this.#keepAlive)
    const own = OWN_STOPS[code]
    const refusal = own ? undefined : this.refusal
    const status = own ?? refusal?.status ?? (code === 'CONTENT_FILTER' ? 400 : 502)
    const error = (refusal && errorIn(refusal.body)) ?? this.#format.error(status, `TriSoul: ${message}`)
    if (this.#response.headersSent) this.#response.end(this.#format.errorEvent(error))
    else if (refusal) this.#response.writeHead(status, passedOn(refusal.headers)).end(refusal.body)
    else this.#send(status, {}, error)
  }

  #send(status: number, headers: Headers | undefined, body: Fields): void {
    this.#response.writeHead(status, { ...headers, 'content-type': 'application/json' }).end(JSON.stringify(body))
  }
}
