import { once } from 'node:events'
import { text } from 'node:stream/consumers'

interface Request {
  method?: string
  headers?: Record<string, string>
  body?: string
  signal?: AbortSignal
}

/** A request to a server of TriSoul's own. Under NODE_USE_ENV_PROXY, `fetch` would hand it and its token to the proxy. */
export async function askDirectly(
  url: string | URL,
  { body, ...options }: Request = {},
): Promise<{ status: number; text: string }> {
  const { request } = await import('node:http')
  // A failure after the headers also ends the body, and is thrown there.
  const asked = request(url, { ...options, agent: false }).on('error', () => {})
  const [response] = await once(asked.end(body), 'response')
  return { status: response.statusCode, text: await text(response) }
}
