import { once } from 'node:events'
import { createServer, type IncomingMessage, type ServerResponse } from 'node:http'
import type { AddressInfo } from 'node:net'
import { json } from 'node:stream/consumers'
import { estimateTokens } from '@trisoul/prompting'
import { PrefixCache, promptOf, render } from './cache.ts'
import { anthropic } from './formats/anthropic.ts'
import { chat } from './formats/chat.ts'
import type { Format, Tokens } from './formats/format.ts'
import { codeAssist, gemini } from './formats/gemini.ts'
import { responses } from './formats/responses.ts'
import { messageOf, type ScriptedReply } from './reply.ts'
import { type ModelRequest, readRequest, thinks, unpaired } from './request.ts'
import { deliver } from './stream.ts'

const KEY = 'scripted-model-key'
const FORMATS: Format<unknown>[] = [chat, anthropic, gemini, codeAssist, responses]
const REFUSALS: Record<number, string> = {
  401: 'Authentication Fails, Your api key is invalid',
  402: 'Insufficient Balance',
  429: 'Rate Limit Reached',
}
/** For a purpose that the script does not answer. Any other gets an empty JSON object. */
const USUAL: Record<string, string> = {
  title: 'Scripted task',
  ballot: '{"pick": 1, "margin": 1, "tip": ""}',
  draft: 'Done.',
  plain: 'Done.',
}

type Answer = ScriptedReply | string | undefined
export type Script = (request: ModelRequest) => Answer | Promise<Answer>

export interface ModelOptions {
  /** A longer prompt is refused as an overflow. */
  windowTokens?: number
  /** False to keep no requests and model no cache, for long or timed runs. */
  remember?: boolean
}

export interface ScriptedModel {
  url: string
  /** The key that every format takes. */
  key: string
  /** Points DSH, and its web search, at this server. */
  env: Record<string, string>
  requests: ModelRequest[]
  /** Why requests were refused as their provider would refuse them, and errors that the script threw. */
  complaints: string[]
  /** The tokens billed so far, by purpose. */
  bill: Record<string, { calls: number; input: number; cached: number; output: number }>
  /** Can be replaced at any time. */
  script: Script
  close(): Promise<void>
}

/** A server on loopback that speaks four providers' APIs, each at its own path, and says what `script` tells it to. */
export async function startModel(script: Script, options: ModelOptions = {}): Promise<ScriptedModel> {
  const { windowTokens = Number.POSITIVE_INFINITY, remember = true } = options
  const cache = remember ? new PrefixCache() : undefined

  function bill(purpose: string, { input, cached, output }: Tokens): void {
    const before = model.bill[purpose] ?? { calls: 0, input: 0, cached: 0, output: 0 }
    model.bill[purpose] = {
      calls: before.calls + 1,
      input: before.input + input,
      cached: before.cached + cached,
      output: before.output + output,
    }
  }

  async function answer(incoming: IncomingMessage, response: ServerResponse): Promise<void> {
    const [path = ''] = (incoming.url ?? '').split('?')
    const format = FORMATS.find((one) => incoming.method === 'POST' && one.path.test(path))
    function refuse(status: number, message = REFUSALS[status] ?? 'Server Error', retryAfter?: number): void {
      response.writeHead(status, {
        'content-type': 'application/json',
        ...(retryAfter && { 'retry-after': String(retryAfter) }),
      })
      response.end(JSON.stringify((format ?? chat).error(status, message)))
    }
    if (!format) return refuse(404, 'Not Found')

    const sent = await json(incoming)
    const body = format.read(sent, path)
    const request = { ...readRequest(body, format.name), sent, headers: incoming.headers }
    if (remember) model.requests.push(request)
    response.on('close', () => {
      request.aborted = !response.writableEnded
    })
    if (format.keyIn(incoming.headers) !== KEY) return refuse(401)
    const complaint = unpaired(body.messages) ?? format.objection(sent, body.model, incoming.headers)
    if (complaint) {
      model.complaints.push(complaint)
      return refuse(400, complaint)
    }
    const prompt = promptOf(body)
    const promptTokens = estimateTokens(prompt)
    if (promptTokens > windowTokens) return refuse(400, format.overflow(promptTokens, windowTokens))

    const cached = cache?.hitTokens(body.model, prompt) ?? 0
    const scripted = (await model.script(request)) ?? USUAL[request.purpose] ?? '{}'
    const reply = typeof scripted === 'string' ? { text: scripted } : scripted
    if (request.aborted) return
    if (reply.status) return refuse(reply.status, reply.message, reply.retryAfterSeconds)

    const message = messageOf(reply, thinks(body))
    const tokens = {
      input: promptTokens - cached,
      cached,
      output: estimateTokens(render(message)),
      reasoning: estimateTokens(message.reasoning_content ?? ''),
    }
    const output = { sent, model: body.model, message, tokens, finish: reply.finish }
    const whole =
      (format.streams?.(path) ?? Object(sent).stream)
        ? undefined
        : format.whole?.({ ...output, atLimit: reply.length ?? false, pieceChars: undefined })
    if (whole) response.writeHead(200, { 'content-type': 'application/json' }).end(JSON.stringify(whole))
    else if (!(await deliver(response, format, reply, output))) return
    bill(request.purpose, tokens)
    cache?.store(body.model, prompt, render(message))
  }

  const server = createServer((incoming, response) => {
    answer(incoming, response).catch((error) => {
      if (incoming.complete) model.complaints.push(String(error))
      response.destroy()
    })
  })
  await once(server.listen(0, '127.0.0.1'), 'listening')
  const url = `http://127.0.0.1:${(server.address() as AddressInfo).port}`
  const model: ScriptedModel = {
    url,
    key: KEY,
    env: { DEEPSEEK_API_KEY: KEY, DEEPSEEK_BASE_URL: url, DEEPSEEK_SEARCH_BASE_URL: url },
    requests: [],
    complaints: [],
    bill: {},
    script,
    async close() {
      server.closeAllConnections()
      await once(server.close(), 'close')
    },
  }
  return model
}
