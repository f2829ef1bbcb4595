// @ts-check
// Which proxy a request goes through. It is JavaScript with no dependency, because the launcher runs it on Node 20.
import { BlockList, isIP } from 'node:net'

/** Servers that listen on every address print 0.0.0.0, which also leads to this machine. */
const THIS_MACHINE = ['localhost', '127.0.0.0/8', '0.0.0.0', '::1', '::']
const SCHEMES = ['http:', 'https:', 'socks5:']
/** @type {Record<string, string>} */
const USUAL_PORTS = { 'https:': '443', 'socks5:': '1080' }
const HTTP_NAMES = ['http_proxy', 'HTTP_PROXY']
const HTTPS_NAMES = ['https_proxy', 'HTTPS_PROXY', ...HTTP_NAMES]

/** Its message names the variable and not the value, which may hold a password. */
export class BadProxyAddress extends Error {}

/** @type {(address: string) => 'ipv4' | 'ipv6'} */
const familyOf = (address) => (isIP(address) === 6 ? 'ipv6' : 'ipv4')

/** @type {(host: string) => string} */
export const withoutBrackets = (host) => host.replace(/^\[|\]$/g, '')

/** @type {(url: URL) => string} */
export const portOf = (url) => url.port || (USUAL_PORTS[url.protocol] ?? '80')

/** @type {(address: string, range: string) => boolean} */
function isInRange(address, range) {
  const [, first = '', bits] = /^([^/]+)(?:\/(\d+))?$/.exec(range) ?? []
  const allBits = isIP(first) === 6 ? 128 : 32
  if (!isIP(first) || Number(bits) > allBits) return false
  const list = new BlockList()
  list.addSubnet(first, Number(bits ?? allBits), familyOf(first))
  return list.check(address, familyOf(address))
}

/**
 * An entry is `*`, a domain with all below it, an address or a range of addresses. It may end in a port.
 * @type {(url: URL, entry: string) => boolean}
 */
function matches(url, entry) {
  const [, named = entry, port] = /^(\[.+\]|[^:]+):(\d+)$/.exec(entry) ?? []
  if (port && port !== portOf(url)) return false
  if (named === '*') return true
  const host = withoutBrackets(url.hostname).replace(/\.$/, '')
  if (isIP(host)) return isInRange(host, withoutBrackets(named))
  return `.${host}`.endsWith(`.${named.toLowerCase().replace(/^\*?\.|\.$/g, '')}`)
}

/** @type {(address: string | undefined) => boolean} */
export function isLoopback(address = '') {
  return URL.canParse(address) && THIS_MACHINE.some((entry) => matches(new URL(address), entry))
}

/** @type {(value: string) => URL | undefined} */
function proxyAt(value) {
  try {
    const address = /^\w+:\/\//.test(value) ? value : `http://${value}`
    // Names always go to the proxy unresolved, which is all that the "h" asks for.
    const url = new URL(address.replace(/^socks5h:/i, 'socks5:'))
    decodeURIComponent(`${url.username}:${url.password}`)
    // A password with a bare "/", "?" or "#" can parse, with its beginning taken for the host.
    const endsAtHost = /^\/?$/.test(url.pathname + url.search + url.hash)
    return SCHEMES.includes(url.protocol) && endsAtHost ? url : undefined
  } catch {
    return undefined
  }
}

/** @type {(env?: NodeJS.ProcessEnv) => boolean} */
export const namesProxy = (env = process.env) => HTTPS_NAMES.some((name) => env[name]?.trim())

/** @type {(env: NodeJS.ProcessEnv) => string[]} */
export const exceptionsIn = (env) => (env.no_proxy || env.NO_PROXY)?.match(/[^\s,]+/g) ?? []

/**
 * The proxy for an address, or undefined if it is dialled directly. As in Node, a name in lower case wins, and
 * HTTP_PROXY also serves HTTPS unless that has a proxy of its own.
 * @type {(address: string | URL, env?: NodeJS.ProcessEnv) => URL | undefined}
 */
export function proxyFor(address, env = process.env) {
  const url = new URL(address)
  const variable = (url.protocol === 'https:' ? HTTPS_NAMES : HTTP_NAMES).find((name) => env[name]?.trim())
  if (!variable) return undefined
  const direct = [...THIS_MACHINE, ...exceptionsIn(env)]
  if (direct.some((entry) => matches(url, entry))) return undefined
  const proxy = proxyAt(env[variable]?.trim() ?? '')
  if (!proxy) throw new BadProxyAddress(`${variable} is not the address of a proxy.`)
  return proxy
}
