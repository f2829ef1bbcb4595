// Node 20's `fetch` knows no proxy, and no library is installed yet.
import { once } from 'node:events'
import http from 'node:http'
import https from 'node:https'
import { isIP } from 'node:net'
import { unescape as percentDecoded } from 'node:querystring'
import { buffer } from 'node:stream/consumers'
import tls from 'node:tls'
import { networkFault } from '../packages/network/src/faults.js'
import { portOf, proxyFor, withoutBrackets } from '../packages/network/src/proxies.js'
import { trustedCertificates } from './certificates.js'

/** A company's firewall often drops a connection and says nothing. Its virus scanner may hold a whole file back. */
const SILENCE_MS = 2 * 60_000
const REDIRECTS = 10

function loginOf({ username, password }, header) {
  if (!username && !password) return {}
  const login = Buffer.from(`${percentDecoded(username)}:${percentDecoded(password)}`)
  return { [header]: `Basic ${login.toString('base64')}` }
}

/** The name is given, because Node would check a certificate against the Host header, which is not the proxy's. */
function tlsOptionsFor(server) {
  const host = withoutBrackets(server.hostname)
  return { host, servername: isIP(host) ? '' : host, ca: trustedCertificates() }
}

/** Resolves to the answer and, for CONNECT, the socket. */
function send(server, options) {
  const secure = server.protocol === 'https:'
  const address = { host: withoutBrackets(server.hostname), port: portOf(server), ...(secure && tlsOptionsFor(server)) }
  const request = (secure ? https : http).request({ ...address, agent: false, timeout: SILENCE_MS, ...options })
  request.setTimeout(SILENCE_MS, () =>
    request.destroy(Object.assign(new Error('it does not answer'), { code: 'ETIMEDOUT' })),
  )
  // A failure after the headers also ends the body, and is thrown there.
  return once(request.on('error', () => {}).end(), options.method === 'CONNECT' ? 'connect' : 'response')
}

/** In the words that `networkFault` knows. */
function refusalIn(answer) {
  answer.socket.destroy()
  return new Error(`Proxy response (${answer.statusCode})`)
}

async function get(url) {
  const proxy = proxyFor(url)
  const path = url.pathname + url.search
  const headers = { host: url.host, 'user-agent': 'TriSoul', ...loginOf(url, 'authorization') }
  if (!proxy) return send(url, { path, headers })
  if (proxy.protocol === 'socks5:') throw new Error('the launcher needs an HTTP proxy for this, and not SOCKS')
  const login = loginOf(proxy, 'proxy-authorization')
  if (url.protocol === 'http:') {
    const [answer] = await send(proxy, { path: url.origin + path, headers: { ...headers, ...login } })
    if (answer.statusCode === 407) throw refusalIn(answer)
    return [answer]
  }
  const target = `${url.hostname}:${portOf(url)}`
  const [answer, socket] = await send(proxy, { method: 'CONNECT', path: target, headers: { host: target, ...login } })
  if (answer.statusCode !== 200) throw refusalIn(answer)
  const createConnection = () => tls.connect({ ...tlsOptionsFor(url), socket })
  return send(url, { path, headers, agent: undefined, createConnection })
}

function failureAt(url, error) {
  const fault = networkFault(error, url)
  if (!fault) return new Error(`${url.host}: ${error.message || error.code}`)
  const fix = fault.code === 'UNTRUSTED_CERTIFICATE' ? " Name your company's PEM file in NODE_EXTRA_CA_CERTS." : ''
  return new Error(fault.message + fix)
}

/** A file's bytes. A login in the address goes to that server alone, and into no message. */
export async function download(address, redirects = REDIRECTS) {
  const url = new URL(address)
  const fail = (error) => Promise.reject(failureAt(url, error))
  const [answer] = await get(url).catch(fail)
  if (answer.statusCode === 200) return buffer(answer).catch(fail)
  answer.destroy()
  const next = answer.headers.location && new URL(answer.headers.location, url)
  const isSafe = next && [url.protocol, 'https:'].includes(next.protocol)
  if (isSafe && redirects > 0) return download(next, redirects - 1)
  throw new Error(`${url.origin}${url.pathname} answered ${answer.statusCode}`)
}
