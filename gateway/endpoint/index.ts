// A local model endpoint: the second host. Any agent that speaks one of its formats can be pointed at it.
import { createHmac, randomBytes } from 'node:crypto'
import type { IncomingHttpHeaders } from 'node:http'
import { homeAt, maskKeyOf } from '@trisoul/home'
import { Problem } from '@trisoul/problems'
import type { AgentConfig } from './agent-gateway.ts'
import { Endpoint } from './endpoint.ts'
import { below, listen } from './server.ts'

const SECRET_CHARS = 32

export interface EndpointConfig extends AgentConfig {
  /** With a port, a base URL is the same at each start, so that it can stand in an agent's settings. */
  port?: number
}

export interface RunningEndpoint {
  /** Returns a base URL that stands for the upstream's. */
  serve(upstream: URL): string
  /** The same for an agent whose server depends on its login, which a request's headers tell. */
  serveBy(name: string, upstreamFor: (headers: IncomingHttpHeaders) => URL): string
  /** Returns a base URL after which a client names its upstream, in base64url. */
  serveAny(): string
  /** How many requests have come that an agent would act on. */
  steps(): number
  close(options: { agentEnded: boolean }): Promise<void>
}

/** `source` names where the text came from, for the message. The text is not repeated, since it may hold a key. */
export function upstreamOf(text: string, source = '--upstream'): URL {
  const url = URL.parse(text.trim())
  if (!url || !/^https?:$/.test(url.protocol))
    throw new Problem(`${source} must be an http or https URL, such as https://api.deepseek.com`, 2)
  if (url.username || url.password)
    throw new Problem(`${source} must hold no name or password. The agent sends its own key.`, 2)
  if (/\/(?:chat\/completions|v1\/messages|responses)\/?$/.test(url.pathname))
    throw new Problem(
      `${source} must be a base URL: what comes before /chat/completions, /responses or /v1/messages.`,
      2,
    )
  return url
}

export async function startEndpoint(config: EndpointConfig): Promise<RunningEndpoint> {
  const endpoint = new Endpoint(config)
  const listener = await listen(config.port ?? 0, (...request) => endpoint.handle(...request))
  const key = config.port ? maskKeyOf(homeAt(config.home)) : randomBytes(32)
  function secretFor(name: string): string {
    const digest = createHmac('sha256', key).update(`endpoint ${config.workspace} ${name}`).digest('hex')
    const secret = digest.slice(0, SECRET_CHARS)
    endpoint.urlSecrets.push(secret)
    return secret
  }
  return {
    serve: (upstream) => listener.serve(secretFor(upstream.href), (path) => below(upstream, path)),
    serveBy: (name, upstreamFor) =>
      listener.serve(secretFor(name), (path, headers) => below(upstreamFor(headers), path)),
    serveAny: () =>
      listener.serve(secretFor('any'), (path) => {
        const [, named = '', rest = ''] = /^\/([\w-]+)(\/.*)$/s.exec(path) ?? []
        const upstream = URL.parse(Buffer.from(named, 'base64url').toString())
        return upstream ? below(upstream, rest) : undefined
      }),
    steps: () => endpoint.steps,
    async close({ agentEnded }) {
      await listener.close()
      await endpoint.close(agentEnded)
    },
  }
}
