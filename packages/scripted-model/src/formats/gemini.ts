// Google's generateContent API, with Gemini 3's rules for thought signatures.
import { newId, objectIn, pieces } from '../reply.ts'
import type { WireBody, WireMessage } from '../request.ts'
import { bearer, dataFrame, type Format, type Output, sign } from './format.ts'

const PATH = /\/models\/([^/:]+):(?:streamG|g)enerateContent$/
/** What Google says to put on a call that Gemini did not make. Its own SDKs send that as base64. */
const STAND_INS = ['skip_thought_signature_validator', 'context_engineering_is_the_way_to_go'].flatMap((text) => [
  text,
  btoa(text),
])
const STATUSES: Record<number, string> = { 400: 'INVALID_ARGUMENT', 401: 'UNAUTHENTICATED', 429: 'RESOURCE_EXHAUSTED' }

interface Part {
  text?: string
  thought?: boolean
  thoughtSignature?: string
  functionCall?: { name: string; args: unknown }
  functionResponse?: { name: string; response: { output?: string; error?: string } }
}

interface Content {
  role: 'user' | 'model'
  parts: Part[]
}

interface Sent {
  systemInstruction?: { parts: Part[] }
  contents: Content[]
  tools?: {
    functionDeclarations?: { name: string; description?: string; parametersJsonSchema: Record<string, unknown> }[]
  }[]
  generationConfig?: { temperature?: number; maxOutputTokens?: number }
}

const textOf = (parts: Part[]): string => parts.map((part) => part.text ?? '').join('')

/** Calls have no ids here. A response answers the call that has its name and its place in the content before. */
function translate({ role, parts }: Content, at: number): WireMessage[] {
  if (role === 'user') {
    return parts.map(({ text = '', functionResponse: answer }, place) => {
      if (!answer) return { role, content: text }
      const content = answer.response.output ?? answer.response.error ?? ''
      return { role: 'tool', tool_call_id: `${at - 1}.${place}.${answer.name}`, content }
    })
  }
  const calls = parts
    .flatMap((part) => part.functionCall ?? [])
    .map(({ name, args }, place) => ({
      id: `${at}.${place}.${name}`,
      function: { name, arguments: JSON.stringify(args) },
    }))
  return [
    {
      role: 'assistant',
      content: textOf(parts.filter((part) => !part.thought)),
      reasoning_content: textOf(parts.filter((part) => part.thought)) || undefined,
      tool_calls: calls.length > 0 ? calls : undefined,
    },
  ]
}

function read({ systemInstruction, contents, tools, generationConfig }: Sent, path: string): WireBody {
  return {
    model: PATH.exec(path)?.[1] ?? '',
    messages: [{ role: 'system', content: textOf(systemInstruction?.parts ?? []) }, ...contents.flatMap(translate)],
    tools: tools
      ?.flatMap((tool) => tool.functionDeclarations ?? [])
      .map(({ name, description, parametersJsonSchema }) => ({
        function: { name, description, parameters: parametersJsonSchema },
      })),
    temperature: generationConfig?.temperature,
    max_tokens: generationConfig?.maxOutputTokens,
  }
}

const signatureFor = (model: string, part: Part): string => sign(model, part.functionCall?.name ?? 'text')

/** In the current turn, which starts at the user's last text, the first call of every step needs its signature. */
function objection({ contents }: Sent, model: string): string | undefined {
  if (contents.some(({ parts }) => parts.length === 0)) return 'contents.parts must not be empty.'
  for (const part of contents.flatMap(({ parts }) => parts)) {
    const valid = [undefined, signatureFor(model, part), ...STAND_INS]
    if (!valid.includes(part.thoughtSignature)) return 'Corrupted thought signature.'
  }
  const turn = contents.findLastIndex(({ role, parts }) => role === 'user' && parts.some((part) => part.text))
  const firstCalls = contents.slice(turn + 1).flatMap(({ parts }) => parts.find((part) => part.functionCall) ?? [])
  const unsigned = firstCalls.find((part) => !part.thoughtSignature)?.functionCall
  return unsigned && `Function call ${unsigned.name} is missing a thought_signature in functionCall parts.`
}

const isReadable = (call: { name: string; arguments: string }): boolean =>
  Boolean(call.name && objectIn(call.arguments))

function partsOf({ model, message, pieceChars }: Output): Part[] {
  const thoughts = pieces(message.reasoning_content ?? '').map((text) => ({ text, thought: true }))
  const texts: Part[] = pieces(message.content, pieceChars).map((text) => ({ text }))
  const calls: Part[] = (message.tool_calls ?? []).flatMap(({ function: call }) => {
    const args = objectIn(call.arguments)
    return isReadable(call) ? { functionCall: { name: call.name, args } } : []
  })
  const signed = calls[0] ?? texts.at(-1)
  if (signed) signed.thoughtSignature = signatureFor(model, signed)
  return [...thoughts, ...texts, ...calls]
}

/** Gemini parses a call itself, and holds back one that it cannot read. */
function reasonOf({ message, atLimit, finish }: Output): string {
  if (finish) return finish
  if (atLimit) return 'MAX_TOKENS'
  return message.tool_calls?.some((call) => !isReadable(call.function)) ? 'MALFORMED_FUNCTION_CALL' : 'STOP'
}

/** The events of a stream. The last has no part, and tells how the reply ended. */
function eventsOf(output: Output, parts = partsOf(output).map((part) => [part]), last: Part[] = []): object[] {
  const { input, cached, output: written, reasoning } = output.tokens
  const responseId = newId()
  const event = (parts: Part[], usageMetadata: object, finishReason?: string): object => ({
    candidates: [{ content: { role: 'model', parts }, finishReason }],
    usageMetadata,
    responseId,
  })
  const promptTokenCount = input + cached
  const usage = {
    promptTokenCount,
    cachedContentTokenCount: cached,
    candidatesTokenCount: written - reasoning,
    thoughtsTokenCount: reasoning,
    totalTokenCount: promptTokenCount + written,
  }
  return [...parts.map((some) => event(some, { promptTokenCount })), event(last, usage, reasonOf(output))]
}

function streamOf(events: object[]): { frames: string[]; finish: string } {
  const frames = events.map(dataFrame)
  return { frames: frames.slice(0, -1), finish: frames.at(-1) ?? '' }
}

const whole = (output: Output): object => eventsOf(output, [], partsOf(output))[0] ?? {}

export const gemini: Format<Sent> = {
  name: 'gemini',
  path: PATH,
  keyIn: (headers) => headers['x-goog-api-key'],
  read,
  objection,
  overflow: (tokens, windowTokens) =>
    `The input token count (${tokens}) exceeds the maximum number of tokens allowed (${windowTokens}).`,
  error: (code, message) => ({ error: { code, message, status: STATUSES[code] ?? 'INTERNAL' } }),
  streams: (path) => path.endsWith(':streamGenerateContent'),
  stream: (output) => streamOf(eventsOf(output)),
  whole,
  keepAlive: '',
  goodbye: '',
}

/** The same in an envelope, as Google serves it to Gemini CLI after a login. */
export const codeAssist: Format<{ model: string; request: Sent }> = {
  ...gemini,
  path: /\/v1internal:(?:streamG|g)enerateContent$/,
  keyIn: bearer,
  read: ({ model, request }) => ({ ...read(request, ''), model }),
  objection: ({ request }, model) => objection(request, model),
  stream: (output) => streamOf(eventsOf(output).map((response) => ({ response }))),
  whole: (output) => ({ response: whole(output) }),
}
