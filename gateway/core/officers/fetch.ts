import { lookup } from 'node:dns/promises'
import { isIP } from 'node:net'
import { MIMEType } from 'node:util'
import { createDispatcher } from '@trisoul/network/dispatcher'
import sniffEncoding from 'html-encoding-sniffer'
import { convert } from 'html-to-text'
import { fetch } from 'undici'
import { publicAddresses, type Resolve } from './address.ts'
import { cutPage, NOT_FETCHED, pageFrom } from './prompts.ts'

const MAX_BYTES = 2_000_000
const MAX_REDIRECTS = 5
const MAX_HTML_DEPTH = 200
const TIMEOUT_MS = 20_000
const TEXT_TYPE = /^text\/|[/+](?:json|xml|javascript|yaml|toml)$/

type Page = Pick<Response, 'status' | 'headers' | 'body'>

export interface Network {
  resolve: Resolve
  /** One request, to one of `addresses`, without following a redirect. */
  get(url: URL, addresses: string[], signal: AbortSignal): Promise<Page>
}

export const network: Network = {
  resolve: async (hostname) => (await lookup(hostname, { all: true })).map(({ address }) => address),
  async get(url, addresses, signal) {
    const pinned = addresses.map((address) => ({ address, family: isIP(address) }))
    // A proxy is given the name, since most refuse a bare address. Its own rules then decide what that may lead to.
    const dispatcher = createDispatcher({
      connect: { autoSelectFamily: true, lookup: (_name, _options, done) => done(null, pinned) },
    })
    signal.addEventListener('abort', () => void dispatcher.destroy())
    return (await fetch(url, { dispatcher, signal, redirect: 'manual', headers: { 'user-agent': 'TriSoul' } })) as Page
  },
}

async function readable({ headers, body }: Page): Promise<string> {
  const type = new MIMEType(headers.get('content-type') || 'text/plain')
  if (!TEXT_TYPE.test(type.essence)) throw new Error(NOT_FETCHED.notText(type.essence))
  const chunks: Uint8Array[] = []
  let size = 0
  for await (const chunk of body ?? []) {
    chunks.push(chunk)
    size += chunk.length
    if (size > MAX_BYTES) break
  }
  const bytes = Buffer.concat(chunks).subarray(0, MAX_BYTES)
  const label = { transportLayerEncodingLabel: type.params.get('charset') ?? undefined, defaultEncoding: 'UTF-8' }
  const text = new TextDecoder(sniffEncoding(bytes, label)).decode(bytes)
  const selectors = [
    ...['img', 'nav', 'footer', 'svg'].map((selector) => ({ selector, format: 'skip' })),
    ...['h1', 'h2', 'h3', 'h4', 'h5', 'h6'].map((selector) => ({ selector, options: { uppercase: false } })),
    { selector: 'tr', format: 'block' },
    { selector: 'td', format: 'inlineSurround', options: { suffix: ' | ' } },
    { selector: 'th', format: 'inlineSurround', options: { suffix: ' | ' } },
  ]
  const plain = type.subtype.includes('html')
    ? convert(text, { wordwrap: false, selectors, limits: { maxDepth: MAX_HTML_DEPTH } })
    : text
  return size > MAX_BYTES ? cutPage(plain, MAX_BYTES) : plain
}

/** A public page as readable text, from character `offset` on. Each redirect is checked as the first address was. */
export async function fetchText(
  address: string,
  offset: number,
  cancel: AbortSignal,
  net: Network = network,
): Promise<string> {
  const done = new AbortController()
  const signal = AbortSignal.any([cancel, done.signal, AbortSignal.timeout(TIMEOUT_MS)])
  try {
    let url = new URL(address)
    for (let redirects = 0; redirects <= MAX_REDIRECTS; redirects++) {
      const page = await net.get(url, await publicAddresses(url, net.resolve), signal)
      const location = page.headers.get('location')
      if (page.status >= 400) throw new Error(NOT_FETCHED.status(url, page.status))
      if (page.status >= 300 && location) url = new URL(location, url)
      else return pageFrom(url, await readable(page), offset)
    }
    throw new Error(NOT_FETCHED.redirects(MAX_REDIRECTS))
  } finally {
    done.abort()
  }
}
