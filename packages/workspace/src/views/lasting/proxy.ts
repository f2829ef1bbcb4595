// A view's only way out. It is heard on the view's loopback and served by this process, so it costs no memory there.
import { spawn } from 'node:child_process'
import { once } from 'node:events'
import type { IncomingMessage } from 'node:http'
import type { Server as Listener } from 'node:net'
import { homedir } from 'node:os'
import { proxyFor } from '@trisoul/network'
import { RequestError, Server } from 'proxy-chain'
import type { Holder } from '../../layer/holder.ts'
import { mirrorsOf } from './mirrors.ts'
import { WELL_KNOWN } from './registries.ts'
import { PROXY_PORT } from './variables.ts'

/** What a tunnel carries cannot be seen. A plain request can, and may only read. */
const METHODS = ['CONNECT', 'GET', 'HEAD']
const LOOPBACK = /^(?:localhost|127\.0\.0\.1):(\d+)$/
/** Arguments: the ports. One that cannot be had, such as 80 for a user who is not root, is passed over. */
const HAND_OVER = `for (const port of process.argv.slice(1)) {
  const server = require('node:net').createServer().on('error', () => {})
  server.listen(port, '127.0.0.1', () => process.send(port, server, () => server.close()))
}`

export interface PackageProxy {
  takeRefusals(): string[]
  close(): void
}

/** A socket stays in the network in which it was made, whichever process accepts on it. */
async function listenIn(holder: Holder, ports: string[]): Promise<Listener[]> {
  const [program = '', ...args] = [...holder.entering(['-n']), process.execPath, '-e', HAND_OVER, ...ports]
  const env = { LD_LIBRARY_PATH: process.env.LD_LIBRARY_PATH, OPENSSL_CONF: '/dev/null' }
  const child = spawn(program, args, { cwd: '/', env, stdio: ['ignore', 'ignore', 'ignore', 'ipc'] })
  const listeners: Listener[] = []
  child.on('message', (_, listener) => listeners.push(listener as Listener))
  await once(child, 'close')
  if (listeners.length === 0) throw new Error("the view's network could not be joined")
  return listeners
}

/** proxy-chain leaves a name to a SOCKS proxy only under the scheme `socks5h`. */
const upstreamFor = (url: string): string | undefined => proxyFor(url)?.href.replace(/^socks5:/, 'socks5h:')

export async function serveProxy(holder: Holder): Promise<PackageProxy> {
  const mirrors = mirrorsOf(homedir(), process.env)
  const admitted = new Set([...WELL_KNOWN, ...mirrors])
  // No tool asks a proxy for a mirror on the user's own machine, so the proxy is heard at that mirror's port too.
  const ownMachines = new Map(mirrors.map((address) => [LOOPBACK.exec(address)?.[1], address]))
  const refused = new Set<string>()
  const proxy = new Server({
    prepareRequestFunction({ request, hostname, port, isHttp }) {
      const address = `${hostname.toLowerCase()}:${port}`
      if (admitted.has(address) && METHODS.includes(request.method ?? ''))
        return { upstreamProxyUrl: upstreamFor(`${isHttp ? 'http' : 'https'}://${address}`) }
      refused.add(hostname.toLowerCase())
      throw new RequestError(`Only packages can be downloaded here, so this request to ${hostname} is refused.`, 403)
    },
  })
  proxy.server.prependListener('request', (request: IncomingMessage) => {
    const mirror = ownMachines.get(String(request.socket.localPort))
    if (mirror && request.url?.startsWith('/')) request.url = `http://${mirror}${request.url}`
  })
  const ports = [String(PROXY_PORT), ...ownMachines.keys()].filter((port) => port !== undefined)
  const listeners = await listenIn(holder, ports)
  for (const listener of listeners) {
    // An error in accepting, such as a lack of descriptors, fails one download. It must not end this process.
    listener.on('error', () => {}).unref()
    listener.on('connection', (socket) => proxy.server.emit('connection', socket))
  }
  return {
    takeRefusals() {
      const hosts = [...refused]
      refused.clear()
      return hosts
    },
    close() {
      for (const listener of listeners) listener.close()
      proxy.closeConnections()
    },
  }
}
