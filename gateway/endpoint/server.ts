// Who may call the endpoint, and with how much.
import { hash } from 'node:crypto'
import { once } from 'node:events'
import { createServer, type IncomingHttpHeaders, type IncomingMessage, type ServerResponse } from 'node:http'
import type { AddressInfo } from 'node:net'
import { explain, messageOf, Problem } from '@trisoul/problems'
import { CallFailure } from '../core/model/attempt.ts'
import type { Address } from './upstream.ts'

/** Twice what Anthropic takes, and far more than a million tokens of text. */
export const MAX_REQUEST_BYTES = 64 * 1024 * 1024
export const TOO_LARGE = `The request is larger than ${MAX_REQUEST_BYTES / 1024 / 1024} MiB.`

/** A request that is not passed on. */
export class Refused extends Error {
  readonly status: number

  constructor(status: number, message: string) {
    super(message)
    this.status = status
  }
}

/** Where the rest of a path leads, after a secret. Undefined if it leads nowhere. */
export type Mount = (path: string, headers: IncomingHttpHeaders) => URL | undefined

export type Handler = (address: Address, bytes: Buffer, response: ServerResponse) => Promise<void>

export interface Listener {
  /** Returns the base URL under which `mount` is served. */
  serve(secret: string, mount: Mount): string
  close(): Promise<void>
}

/** `path` goes after the upstream's own, and its query beside the upstream's. It cannot lead to another host. */
export function below(upstream: URL, path: string): URL {
  const [pathname = '', ...query] = path.split('?')
  const url = new URL(upstream)
  url.pathname = upstream.pathname.replace(/\/+$/, '') + pathname
  url.search = [upstream.search.slice(1), query.join('?')].filter(Boolean).join('&')
  return url
}

async function bodyOf(incoming: IncomingMessage): Promise<Buffer> {
  if (Number(incoming.headers['content-length']) > MAX_REQUEST_BYTES) throw new Refused(413, TOO_LARGE)
  const chunks: Buffer[] = []
  let bytes = 0
  for await (const chunk of incoming.iterator({ destroyOnReturn: false })) {
    bytes += chunk.length
    if (bytes > MAX_REQUEST_BYTES) throw new Refused(413, TOO_LARGE)
    chunks.push(chunk)
  }
  return Buffer.concat(chunks)
}

/** The clients of every format read an error of this shape. */
function refuse(response: ServerResponse, status: number, message: string): void {
  const error = {
    code: status,
    type: status < 500 ? 'invalid_request_error' : 'api_error',
    message: `TriSoul: ${message}`,
  }
  if (response.headersSent) response.destroy()
  else response.writeHead(status, { 'content-type': 'application/json' }).end(JSON.stringify({ type: 'error', error }))
}

export async function listen(port: number, handle: Handler): Promise<Listener> {
  /** By the hash of their secret, so that the time of a look-up tells nothing of it. */
  const mounts = new Map<string, Mount>()

  async function admit(incoming: IncomingMessage, response: ServerResponse): Promise<void> {
    const { headers, method = 'GET' } = incoming
    // A page in the user's browser can reach loopback too, and could have the model read out their memories.
    if (headers.origin !== undefined || headers['sec-fetch-site'] !== undefined)
      throw new Refused(403, 'A browser may not call this endpoint.')
    const [, secret = '', path = ''] = /^\/([^/?]*)(.*)$/s.exec(incoming.url ?? '') ?? []
    const url = mounts.get(hash('sha256', secret))?.(path, headers)
    if (!url) throw new Refused(404, 'This is not the address that the endpoint printed.')
    // Nothing that goes over a WebSocket would be read. At this status Codex uses plain requests.
    if (/websocket/i.test(headers.upgrade ?? '')) throw new Refused(426, 'The endpoint takes no WebSocket.')
    await handle({ url, method, headers }, await bodyOf(incoming), response)
  }

  const server = createServer((incoming, response) => {
    admit(incoming, response).catch((error) => {
      // What is left of the request is dropped as it comes. A client that is cut off while it sends reads no answer.
      incoming.resume()
      const said = error instanceof CallFailure ? explain(error.failure) : messageOf(error)
      refuse(response, error instanceof Refused ? error.status : 502, said || String(Object(error).code))
    })
  })
  // A client reuses a connection after a long command, and loses a request if it is closed at that moment.
  server.keepAliveTimeout = 0
  await once(server.listen(port, '127.0.0.1'), 'listening').catch((error) => {
    throw new Problem(
      error.code === 'EADDRINUSE' ? `Port ${port} is in use. Give another with --port.` : messageOf(error),
    )
  })
  return {
    serve(secret, mount) {
      mounts.set(hash('sha256', secret), mount)
      return `http://127.0.0.1:${(server.address() as AddressInfo).port}/${secret}`
    },
    async close() {
      const closed = once(server.close(), 'close')
      server.closeAllConnections()
      await closed
    },
  }
}
