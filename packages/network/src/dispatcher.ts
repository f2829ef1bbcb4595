// Node's `http.setGlobalProxyFromEnv` came only with 24.14, and would send loopback to the proxy. So this uses undici,
// which is what it and `fetch` are made of.
import { Agent, type Dispatcher, getGlobalDispatcher, ProxyAgent, setGlobalDispatcher } from 'undici'
import { trustSystemCertificates } from './certificates.ts'
import { proxyFor } from './proxies.js'

/** Sends each request through the proxy that the environment names for it, or else directly. */
export function createDispatcher(options: Agent.Options = {}): Dispatcher {
  const proxies = new Map<string, ProxyAgent>()
  return new Agent(options).compose((directly) => (request, handler) => {
    const origin = new URL(request.origin ?? '')
    const proxy = proxyFor(origin)
    if (origin.protocol === 'https:' || proxy?.protocol === 'https:') trustSystemCertificates()
    if (!proxy) return directly(request, handler)
    const agent = proxies.get(proxy.href) ?? new ProxyAgent({ ...options, uri: proxy.href })
    proxies.set(proxy.href, agent)
    return agent.dispatch(request, handler)
  })
}

/** Does the same for every `fetch` and WebSocket of this process. Returns what undoes that. */
export function useProxies(): () => void {
  const before = getGlobalDispatcher()
  setGlobalDispatcher(createDispatcher())
  return () => setGlobalDispatcher(before)
}
