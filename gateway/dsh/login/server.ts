// DSH's web server with a login in front. It is a plugin of its own, in place of DSH's, and needs nothing of the gateway.
// So the port never listens without the login: if this cannot load, there is no server at all.
import { hash } from 'node:crypto'
import { rmSync } from 'node:fs'
import type { IncomingMessage, Server, ServerResponse } from 'node:http'
import { join } from 'node:path'
import type { Duplex } from 'node:stream'
import { type Context, Service } from '@deepseek-ai/cordis'
import { type Config, WebServer } from '@deepseek-ai/dsh-host-webserver'
import { homeAt, writePrivate } from '@trisoul/home'
import { ProofChecker } from '@trisoul/home/proof'
import { ONE_USE_PATH, type PageFile, PROOF_HEADER, pageFile } from './address.ts'
import { LOGIN_NEEDED, newLoginPath, underLoginPath } from './browser.ts'
import { admit, type Gate } from './gate.ts'
import { Logins } from './logins.ts'

export interface ServerConfig extends Config {
  home: string
  /** Where the user reaches the page. */
  url: string
}

const NO_STORE = { 'cache-control': 'no-store' }

/** Takes over a server's listeners for an event. They are called only if `admits` says so. */
function screen<Rest extends unknown[]>(
  server: Server,
  event: 'request' | 'upgrade',
  admits: (request: IncomingMessage, ...rest: Rest) => boolean,
): void {
  const listeners = server.listeners(event)
  server.removeAllListeners(event).on(event as string, (request: IncomingMessage, ...rest: Rest) => {
    if (admits(request, ...rest)) for (const listener of listeners) listener(request, ...rest)
  })
}

function admitsRequest(gate: Gate, proofs: ProofChecker, request: IncomingMessage, response: ServerResponse): boolean {
  const proof = request.headers[PROOF_HEADER]
  if (typeof proof === 'string' && proofs.accepts(proof)) {
    response.writeHead(200, NO_STORE).end(request.url === ONE_USE_PATH ? gate.logins.oneUseToken() : gate.logins.token)
    return false
  }
  // The gate reads the login's path from the referrer, and no other server may learn it, or show the page in a frame.
  response.setHeader('referrer-policy', 'same-origin').setHeader('content-security-policy', "frame-ancestors 'self'")
  const admission = admit(gate, request)
  if (admission.do === 'refuse') {
    const headers = { ...NO_STORE, 'content-type': 'text/html; charset=utf-8', 'www-authenticate': 'Bearer' }
    response.writeHead(401, headers).end(LOGIN_NEEDED)
    return false
  }
  if (admission.setCookie) response.setHeader('set-cookie', admission.setCookie)
  if (admission.do === 'redirect') response.writeHead(307, { ...NO_STORE, location: admission.url }).end()
  else request.url = admission.url
  return admission.do === 'serve'
}

function admitsSocket(gate: Gate, request: IncomingMessage, socket: Duplex): boolean {
  const admission = admit(gate, request)
  if (admission.do === 'serve') request.url = admission.url
  else {
    const refusal = 'HTTP/1.1 401 Unauthorized\r\nconnection: close\r\ncontent-length: 0\r\n\r\n'
    socket.on('error', () => {}).end(refusal, () => socket.destroy())
  }
  return admission.do === 'serve'
}

export default class LoginServer extends WebServer {
  readonly options: ServerConfig

  constructor(ctx: Context, config: ServerConfig) {
    super(ctx, config)
    this.options = config
  }

  override async [Service.init](): Promise<void> {
    const home = homeAt(this.options.home)
    const gate: Gate = {
      logins: new Logins(home.logins),
      cookieName: `trisoul-${hash('sha256', home.root).slice(0, 8)}`,
      loginPath: newLoginPath(),
    }
    const proofs = new ProofChecker(join(home.run, 'page.proof'))
    this.tapIndex(underLoginPath)

    // DSH makes its server before it first waits, and so no request can come between these lines.
    const listening = super[Service.init]()
    const server: Server = Reflect.get(this, 'server')
    screen(server, 'request', (request, response: ServerResponse) => admitsRequest(gate, proofs, request, response))
    screen(server, 'upgrade', (request, socket: Duplex) => admitsSocket(gate, request, socket))
    await listening

    const page: PageFile = { url: this.options.url, proofFiles: proofs.files }
    writePrivate(pageFile(home), JSON.stringify(page))
    this.ctx.effect(() => () => rmSync(pageFile(home), { force: true }))
  }
}
