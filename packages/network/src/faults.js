// @ts-check
// Tells a proxy's refusal and an untrusted certificate from other failures. The launcher runs this on Node 20 too.
import { BadProxyAddress, portOf, proxyFor } from './proxies.js'

/** @typedef {{ code: string, message: string }} NetworkFault */

/** OpenSSL's codes for a chain that ends at no authority which is trusted here. */
const UNTRUSTED = /^(?:UNABLE_TO_(?:GET_ISSUER_CERT|VERIFY_LEAF)|(?:DEPTH_ZERO_)?SELF_SIGNED_CERT|CERT_UNTRUSTED)/
/** Trusting an authority does not mend these. */
const INVALID = /^(?:ERR_TLS_)?CERT_/
/** undici gives a proxy's status only in its message. */
const PROXY_STATUS = /^Proxy (?:response|Authentication Required) \((\d{3})\)/
const UNREACHABLE =
  /^(?:ECONNREFUSED|ETIMEDOUT|ENOTFOUND|EAI_AGAIN|E(?:HOST|NET)UNREACH|UND_ERR_(?:CONNECT_TIMEOUT|PRX_CONN))$/

/** @type {(error: unknown) => NodeJS.ErrnoException[]} */
const causesOf = (error) => (error instanceof Error ? [error, ...causesOf(error.cause)] : [])

/** @type {(status: number, proxy: string, host: string) => NetworkFault} */
function refusal(status, proxy, host) {
  if (status === 407) return { code: 'PROXY_LOGIN', message: `${proxy} wants a login, or refuses the one given (407).` }
  if (status >= 500) return { code: 'TRANSPORT', message: `${proxy} could not reach ${host} (${status}).` }
  return { code: 'PROXY_REFUSED', message: `${proxy} refuses connections to ${host} (${status}).` }
}

/**
 * Why a request failed, if a proxy or a certificate is the cause. What may pass by itself has the code `TRANSPORT`, and
 * so is tried again. No message holds a proxy's user or password.
 * @type {(error: unknown, address: string | URL, env?: NodeJS.ProcessEnv) => NetworkFault | undefined}
 */
export function networkFault(error, address, env = process.env) {
  const causes = causesOf(error)
  const wrong = causes.find((cause) => cause instanceof BadProxyAddress)
  if (wrong) return { code: 'PROXY_ADDRESS', message: wrong.message }

  const { host } = new URL(address)
  const codes = causes.map(({ code }) => String(code))
  const untrusted = codes.find((code) => UNTRUSTED.test(code))
  if (untrusted)
    return { code: 'UNTRUSTED_CERTIFICATE', message: `The certificate for ${host} is not trusted (${untrusted}).` }
  const invalid = codes.find((code) => INVALID.test(code))
  if (invalid) return { code: 'INVALID_CERTIFICATE', message: `The certificate for ${host} is not valid (${invalid}).` }

  const status = causes.map(({ message }) => PROXY_STATUS.exec(message)?.[1]).find(Boolean)
  const unreachable = codes.find((code) => UNREACHABLE.test(code))
  const proxy = (status || unreachable) && proxyFor(address, env)
  if (!proxy) return undefined
  const named = `The proxy at ${proxy.hostname}:${portOf(proxy)}`
  return status
    ? refusal(Number(status), named, host)
    : { code: 'TRANSPORT', message: `${named} does not answer (${unreachable}).` }
}
