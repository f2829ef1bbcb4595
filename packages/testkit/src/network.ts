// A company's network on loopback: an authority of its own, a server with its certificate, and a proxy.
import { execFileSync } from 'node:child_process'
import { once } from 'node:events'
import { readFileSync, rmSync } from 'node:fs'
import { createServer, type IncomingMessage, request } from 'node:http'
import { type AddressInfo, connect, type Server } from 'node:net'
import { join } from 'node:path'
import type { Duplex } from 'node:stream'
import { createServer as createTlsServer } from 'node:tls'
import { makeFolder } from './folders.ts'

export interface Company extends AsyncDisposable {
  /** The proxy's address, with its login. It takes every name under `.test` to the server. */
  proxy: string
  password: string
  /** The file of the certificate, which is for `outside.test` and `localhost`. */
  certificate: string
  /** The server with that certificate, for a client that does not use the proxy. */
  secureUrl: string
  /** Each request that the proxy got, as `CONNECT outside.test:443` or `GET http://outside.test/`. */
  seen: string[]
  /** Set it, and the proxy answers with this status. */
  refusal?: number
  /** The variables that name the proxy, with any that this process inherited removed. */
  env: NodeJS.ProcessEnv
}

const PASSWORD = 'tr0ub4dor@horse'
const INHERITED = ['http_proxy', 'https_proxy', 'no_proxy', 'NO_PROXY', 'NODE_EXTRA_CA_CERTS']

async function listening(server: Server): Promise<number> {
  await once(server.listen(0, '127.0.0.1'), 'listening')
  return (server.address() as AddressInfo).port
}

/** `serverUrl` is a plain server on loopback, which plays the outside. */
export async function startCompany(serverUrl: string): Promise<Company> {
  const folder = makeFolder()
  const [certificate, key] = [join(folder, 'company.pem'), join(folder, 'company.key')]
  const making = 'req -x509 -newkey ec -pkeyopt ec_paramgen_curve:prime256v1 -nodes -days 2 -subj /CN=Company'
  const names = ['-addext', 'subjectAltName=DNS:outside.test,DNS:localhost']
  execFileSync('openssl', [...making.split(' '), ...names, '-out', certificate, '-keyout', key], { stdio: 'ignore' })

  const serverPort = Number(new URL(serverUrl).port)
  const open = new Set<Duplex>()
  function relay(client: Duplex, port: number): void {
    const server = connect(port, '127.0.0.1')
    const end = (): void => void [client, server].map((socket) => socket.destroy())
    open.add(client.on('error', end)).add(server.on('error', end))
    client.pipe(server).pipe(client)
  }
  const secure = createTlsServer({ cert: readFileSync(certificate), key: readFileSync(key) }, (socket) =>
    relay(socket, serverPort),
  )
  const securePort = await listening(secure)

  function refusalOf({ method, url = '', headers }: IncomingMessage): number | undefined {
    company.seen.push(`${method} ${url}`)
    if (headers['proxy-authorization'] !== `Basic ${btoa(`me:${PASSWORD}`)}`) return 407
    return company.refusal ?? (/\.test(?::443$|\/)/.test(url) ? undefined : 403)
  }
  const proxy = createServer((incoming, response) => {
    const refusal = refusalOf(incoming)
    if (refusal) return void response.writeHead(refusal).end()
    const { method, headers, url = '' } = incoming
    const onward = request(serverUrl + new URL(url).pathname, { method, headers, agent: false }, (reply) =>
      reply.pipe(response.writeHead(reply.statusCode ?? 502, reply.headers)),
    )
    incoming.pipe(onward.on('error', () => response.destroy()))
  }).on('connect', (incoming, socket) => {
    const refusal = refusalOf(incoming)
    if (refusal) return void socket.on('error', () => {}).end(`HTTP/1.1 ${refusal} No\r\ncontent-length: 0\r\n\r\n`)
    socket.write('HTTP/1.1 200 OK\r\n\r\n')
    relay(socket, securePort)
  })
  const address = `http://me:${encodeURIComponent(PASSWORD)}@127.0.0.1:${await listening(proxy)}`

  const company: Company = {
    proxy: address,
    password: PASSWORD,
    certificate,
    secureUrl: `https://localhost:${securePort}`,
    seen: [],
    env: {
      ...Object.fromEntries(INHERITED.map((name) => [name, undefined])),
      HTTP_PROXY: address,
      HTTPS_PROXY: address,
    },
    async [Symbol.asyncDispose]() {
      for (const socket of open) socket.destroy()
      proxy.close().closeAllConnections()
      secure.close()
      rmSync(folder, { recursive: true })
    },
  }
  return company
}
