// HTTP to the model's provider. A client's headers, and with them its key, live in memory alone.
import type { IncomingHttpHeaders, ServerResponse } from 'node:http'
import { pipeline } from 'node:stream/promises'
import { networkFault } from '@trisoul/network'
import { createDispatcher } from '@trisoul/network/dispatcher'
import { createParser } from 'eventsource-parser'
import { type Dispatcher, request } from 'undici'
import { CallFailure } from '../core/model/attempt.ts'
import type { Fields } from './formats/format.ts'

/** These concern one connection, and not the request that it carries. */
const OF_THE_CONNECTION =
  /^(?:host|connection|keep-alive|proxy-\w+|te|trailer|transfer-encoding|upgrade|expect|content-length)$/
const KEY_HEADER = /authorization|(?<!idempotency-)key|token|secret|cookie/
/** Shorter keys are stand-ins such as `none`, and would match ordinary words. */
const MIN_KEY_CHARS = 8

// The client has its own time limits, and hangs up when one is reached.
const dispatcher = createDispatcher({ headersTimeout: 0, bodyTimeout: 0 })

export type Headers = IncomingHttpHeaders

/** Where a client's request goes, and as whom. */
export interface Address {
  url: URL
  method: string
  headers: Headers
}

export type Reply = Dispatcher.ResponseData

export const passedOn = (headers: Headers): Headers =>
  Object.fromEntries(Object.entries(headers).filter(([name]) => !OF_THE_CONNECTION.test(name)))

/** For a request whose reply is read here. */
export const uncompressed = (address: Address): Address => ({
  ...address,
  headers: { ...address.headers, 'accept-encoding': 'identity' },
})

export function keysIn({ url, headers }: Address): string[] {
  const values = [...Object.entries(headers), ...url.searchParams].filter(([name]) => KEY_HEADER.test(name))
  return values.map(([, value]) => String(value).replace(/^Bearer /i, '')).filter((key) => key.length >= MIN_KEY_CHARS)
}

/** Throws a CallFailure if a proxy or a certificate is in the way. */
export async function send(
  { url, method, headers }: Address,
  body: string | Buffer,
  signal: AbortSignal,
): Promise<Reply> {
  const options = { method, headers: passedOn(headers), body: body.length > 0 ? body : null, signal, dispatcher }
  return request(url, options).catch((error) => {
    const fault = networkFault(error, url)
    throw fault ? new CallFailure(fault) : error
  })
}

/** Gives the client a reply byte for byte. `seen` hears each piece on its way. */
export async function passBack(reply: Reply, response: ServerResponse, seen?: (chunk: Buffer) => void): Promise<void> {
  response.writeHead(reply.statusCode, passedOn(reply.headers)).flushHeaders()
  const passing = pipeline(reply.body, response)
  if (seen) reply.body.on('data', seen)
  await passing
}

/** Some servers send a stream with no type. */
export const isStream = (headers: Headers): boolean => /event-stream/i.test(headers['content-type'] ?? 'event-stream')

/** The JSON of each server-sent event. */
export async function* eventsIn(body: AsyncIterable<Uint8Array> | Iterable<Uint8Array>): AsyncGenerator<Fields> {
  const ready: string[] = []
  const parser = createParser({ onEvent: ({ data }) => ready.push(data) })
  const decoder = new TextDecoder()
  const taken = (): Fields[] =>
    ready
      .splice(0)
      .filter((data) => data.startsWith('{'))
      .map((data) => JSON.parse(data))
  for await (const chunk of body) {
    parser.feed(decoder.decode(chunk, { stream: true }))
    yield* taken()
  }
  // A server may close without the blank line after its last event.
  parser.feed('\n\n')
  yield* taken()
}
