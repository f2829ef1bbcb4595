// Runs inside the agent, and sends its model requests through the endpoint, whichever provider it is set to use.
// `with` writes a copy that begins by defining `settings`: {base, upstreamIsFixed, nodeOptions, relaunched, byUrl}.

const MODEL_PATH =
  /(?:\/v1)?\/messages(?:\/count_tokens)?$|\/chat\/completions$|\/responses(?:\/compact|\/input_tokens)?$|(?:\/v1\w*)?\/models\/[^/]+:(?:(?:stream)?generateContent|countTokens)$|\/[^/]+:(?:(?:stream)?generateContent|countTokens)$/i

/** `isAnthropics` tells whether a path that ends in /messages is a model's, since many other APIs have one. */
function redirected(address, isAnthropics) {
  const url = URL.parse(address)
  const [path] = (url && MODEL_PATH.exec(url.pathname)) ?? []
  if (!path || url.href.startsWith(settings.base)) return undefined
  if (path.includes('/messages') && !isAnthropics(path)) return undefined
  const prefix = url.origin + url.pathname.slice(0, -path.length)
  const upstream = settings.upstreamIsFixed ? '' : `/${Buffer.from(prefix).toString('base64url')}`
  return settings.base + upstream + path + url.search
}

function through(plain) {
  const fetch = (input, options) => {
    const isRequest = typeof input === 'object' && 'url' in input
    const posts = (options?.method ?? input.method)?.toUpperCase() === 'POST'
    const isAnthropics = () => new Headers(options?.headers ?? input.headers).has('anthropic-version')
    const url = posts && redirected(isRequest ? input.url : String(input), isAnthropics)
    if (!url) return plain(input, options)
    return plain(isRequest ? new Request(url, input) : url, options)
  }
  return Object.assign(fetch, plain)
}

// An agent may install a `fetch` of its own later.
let current = through(globalThis.fetch)
Object.defineProperty(globalThis, 'fetch', {
  configurable: true,
  enumerable: true,
  get: () => current,
  set: (plain) => {
    current = through(plain)
  },
})

// A `fetch` that is bundled into an agent cannot be replaced, but it parses each address with the global `URL`.
if (settings.byUrl)
  globalThis.URL = new Proxy(URL, {
    construct(plain, [address, base], made) {
      const url = /^https?:/.test(address) && redirected(address, (path) => path.startsWith('/v1/'))
      return Reflect.construct(plain, [url || address, base], made)
    },
  })

// The agent's own commands are not to load this file.
if (!settings.relaunched || process.env[settings.relaunched]) {
  if (settings.nodeOptions === '') delete process.env.NODE_OPTIONS
  else if (settings.nodeOptions) process.env.NODE_OPTIONS = settings.nodeOptions
}

/** What pi asks of an extension, and opencode of a plugin. */
export default async () => ({})
