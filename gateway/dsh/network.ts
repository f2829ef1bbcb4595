// DSH's adapters call `fetch`, which by itself knows no proxy and not the system's certificates. They also drop the
// cause of its failure, so that is noted here and put back.
import { AsyncLocalStorage } from 'node:async_hooks'
import type { Context } from '@deepseek-ai/cordis'
import { type NetworkFault, namesProxy, networkFault, trustSystemCertificates } from '@trisoul/network'

/** The model call on whose behalf a `fetch` is made. */
const calls = new AsyncLocalStorage<{ fault?: NetworkFault }>()

function watched(plain: typeof fetch): typeof fetch {
  return async (input, init) => {
    const url = URL.parse(input instanceof Request ? input.url : String(input))
    const call = calls.getStore() ?? {}
    call.fault = undefined
    if (url?.protocol === 'https:') trustSystemCertificates()
    try {
      return await plain(input, init)
    } catch (error) {
      call.fault = url ? networkFault(error, url) : undefined
      throw error
    }
  }
}

/** It changes no variable, so the agent's shell has the user's environment. */
export async function installNetwork(ctx: Context): Promise<void> {
  if (namesProxy()) ctx.effect((await import('@trisoul/network/dispatcher')).useProxies)
  ctx.effect(() => {
    const plain = globalThis.fetch
    globalThis.fetch = watched(plain)
    return () => {
      globalThis.fetch = plain
    }
  })
}

export function installNetworkFaults(ctx: Context): void {
  ctx.on('llm/stream', async function* ({ provider }, next) {
    // Its client does not use `fetch`, and reads the proxy's variables itself.
    if (provider === 'amazon-bedrock') trustSystemCertificates()
    const call: { fault?: NetworkFault } = {}
    const chunks = next()[Symbol.asyncIterator]()
    const inCall = { next: () => calls.run(call, () => chunks.next()), return: chunks.return?.bind(chunks) }
    for await (const chunk of { [Symbol.asyncIterator]: () => inCall }) {
      if (chunk.type === 'finish' && chunk.reason.kind === 'error' && call.fault)
        yield { ...chunk, reason: { kind: 'error', failure: call.fault } }
      else yield chunk
    }
  })
}
