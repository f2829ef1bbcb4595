// What a request is, by its address and its body. One that may be to a model is read or refused, and never just passed on.
import { brotliDecompressSync, gunzipSync, inflateSync, zstdDecompressSync } from 'node:zlib'
import { messageOf } from '@trisoul/problems'
import { anthropic } from './formats/anthropic.ts'
import { chat } from './formats/chat.ts'
import type { Format } from './formats/format.ts'
import { codeAssist, gemini } from './formats/gemini.ts'
import { responses } from './formats/responses.ts'
import { MAX_REQUEST_BYTES, Refused, TOO_LARGE } from './server.ts'
import type { Address } from './upstream.ts'

const FORMATS: [RegExp, Format][] = [
  [/\/chat\/completions$/, chat],
  [/\/v1\/messages$/, anthropic],
  [/\/responses(?:\/compact)?$/, responses],
  [/\/v1internal:(?:streamG|g)enerateContent$/, codeAssist],
  [/:(?:streamG|g)enerateContent$/, gemini],
]
const COUNTS_TOKENS = /[/:](?:count[_-]?tokens|compute_?tokens|input_tokens|tokenize|estimate-token-count)$/i
/** What these answer is nothing that an agent would run. */
const NO_CONVERSATION =
  /\/(?:embeddings|embed|moderations|rerank(?:ing)?|search|(?:upload\/.*)?files|uploads|images|videos|audio)(?:\/|$)|[:\w]EmbedContents?$|:embedContent$/
const OF_A_CONVERSATION = new Set(['messages', 'input', 'contents', 'prompt', 'tools', 'functions'])
/** A batch holds its requests a few levels down. */
const SEARCHED_DEPTH = 4
const DECODERS = new Map<string, (bytes: Buffer, options: { maxOutputLength: number }) => Buffer>([
  ['gzip', gunzipSync],
  ['deflate', inflateSync],
  ['br', brotliDecompressSync],
  ['zstd', zstdDecompressSync],
])

const pathOf = ({ url }: Address): string => url.pathname.replace(/\/+$/, '')

export function formatAt(address: Address): Format | undefined {
  const path = pathOf(address)
  if (address.method !== 'POST') return undefined
  if (path.endsWith('/messages') && address.headers['anthropic-version']) return anthropic
  if (path.endsWith(':streamGenerateContent') && address.url.searchParams.get('alt') !== 'sse')
    throw new Refused(400, 'Ask for a stream of server-sent events, with alt=sse.')
  return FORMATS.find(([pattern]) => pattern.test(path))?.[1]
}

export const countsTokens = (address: Address): boolean => COUNTS_TOKENS.test(pathOf(address))
export const compacts = (address: Address): boolean => pathOf(address).endsWith('/compact')

/** A request as it is without its compression. */
export function decoded(address: Address, bytes: Buffer): { address: Address; bytes: Buffer } {
  const { 'content-encoding': given = 'identity', ...headers } = address.headers
  const encoding = given.trim().toLowerCase()
  const decode = DECODERS.get(encoding)
  if (encoding === 'identity') return { address, bytes }
  if (!decode)
    throw new Refused(415, `A request can be compressed with ${[...DECODERS.keys()].join(', ')}, but not ${encoding}.`)
  try {
    return { address: { ...address, headers }, bytes: decode(bytes, { maxOutputLength: MAX_REQUEST_BYTES }) }
  } catch (error) {
    if (Object(error).code === 'ERR_BUFFER_TOO_LARGE') throw new Refused(413, TOO_LARGE)
    throw new Refused(400, `The request is not valid ${encoding}: ${messageOf(error)}.`)
  }
}

function holdsConversation(value: unknown, depth: number): boolean {
  if (depth === 0 || typeof value !== 'object' || value === null) return false
  return Object.entries(value).some(
    ([name, inner]) => OF_A_CONVERSATION.has(name) || holdsConversation(inner, depth - 1),
  )
}

/** For a request in none of the formats. */
export function refuseIfToModel(address: Address, bytes: Buffer): void {
  if (bytes.length === 0 || NO_CONVERSATION.test(pathOf(address))) return
  const plain = decoded(address, bytes).bytes
  let isHarmless: boolean
  try {
    isHarmless = !holdsConversation(JSON.parse(new TextDecoder().decode(plain)), SEARCHED_DEPTH)
  } catch {
    isHarmless = false
  }
  if (isHarmless) return
  throw new Refused(
    400,
    `The endpoint cannot read a request to ${pathOf(address)}, so it would have no guard and no masks. Set the agent to use Chat Completions, Responses, Anthropic's Messages or Gemini's API.`,
  )
}
