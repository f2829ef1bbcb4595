// A view's only way out. It is heard on the view's loopback and served by this process, so it costs no memory there.
import { spawn } from 'node:child_process'
import { once } from 'node:events'
import type { Server as Listener } from 'node:net'
import { homedir } from 'node:os'
import { RequestError, Server } from 'proxy-chain'
import { getProxyForUrl } from 'proxy-from-env'
import type { Holder } from '../../layer/holder.ts'
import { mirrorsOf } from './mirrors.ts'
import { WELL_KNOWN } from './registries.ts'
import { PROXY_PORT } from './variables.ts'

/** What a tunnel carries cannot be seen. A plain request can, and may only read. */
const METHODS = ['CONNECT', 'GET', 'HEAD']
const HAND_OVER = `const server = require('node:net').createServer()
server.listen(${PROXY_PORT}, '127.0.0.1', () => process.send('', server, () => process.exit()))`

export interface PackageProxy {
  takeRefusals(): string[]
  close(): void
}

/** A socket stays in the network in which it was made, whichever process accepts on it. */
async function listenIn(holder: Holder): Promise<Listener> {
  const [program = '', ...args] = [...holder.entering(['-n']), process.execPath, '-e', HAND_OVER]
  const env = { LD_LIBRARY_PATH: process.env.LD_LIBRARY_PATH, OPENSSL_CONF: '/dev/null' }
  const child = spawn(program, args, { cwd: '/', env, stdio: ['ignore', 'ignore', 'ignore', 'ipc'] })
  const [, listener] = await Promise.race([once(child, 'message'), once(child, 'close').then(() => [])])
  if (!listener) throw new Error("the view's network could not be joined")
  return listener
}

export async function serveProxy(holder: Holder): Promise<PackageProxy> {
  const admitted = new Set([...WELL_KNOWN, ...mirrorsOf(homedir(), process.env)])
  const refused = new Set<string>()
  const proxy = new Server({
    prepareRequestFunction({ request, hostname, port, isHttp }) {
      const address = `${hostname.toLowerCase()}:${port}`
      if (admitted.has(address) && METHODS.includes(request.method ?? ''))
        return { upstreamProxyUrl: getProxyForUrl(`${isHttp ? 'http' : 'https'}://${address}`) }
      refused.add(hostname.toLowerCase())
      throw new RequestError(`Only packages can be downloaded here, so this request to ${hostname} is refused.`, 403)
    },
  })
  // An error in accepting, such as a lack of descriptors, fails one download. It must not end this process.
  proxy.server.on('error', () => {})
  proxy.server.listen(await listenIn(holder)).unref()
  return {
    takeRefusals() {
      const hosts = [...refused]
      refused.clear()
      return hosts
    },
    close: () => void proxy.close(true).catch(() => {}),
  }
}
