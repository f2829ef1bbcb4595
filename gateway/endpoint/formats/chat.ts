// OpenAI's Chat Completions: requests.
import { resultsOf, type ToolSchema, textOf } from '../../core/messages.ts'
import { ChatAssembly, ChatSpeaker, replyFrom, replyTo, wholeOf } from './chat-replies.ts'
import {
  blocksFrom,
  messagesOf,
  messagesTo,
  resultFrom,
  resultTo,
  spokenPart,
  type Writing,
  wireBlocksOf,
  withLens,
} from './content.ts'
import {
  type Body,
  dataEvent,
  type Fields,
  type Format,
  isDeepSeek,
  isObject,
  once,
  type Part,
  runsOnClient,
  temperatureFor,
  type WireMessage,
} from './format.ts'

const isSystem = ({ role }: WireMessage): boolean => role === 'system' || role === 'developer'

function openingOf(body: Body): WireMessage[] {
  const messages = messagesOf(body)
  const end = messages.findIndex((message) => !isSystem(message))
  return end < 0 ? messages : messages.slice(0, end)
}

const partsOf = once((from: WireMessage): Part[] => {
  if (from.role === 'assistant') return [{ from, message: replyFrom(from) }]
  if (from.role === 'tool') return [{ from, message: resultFrom(String(from.tool_call_id), from.content, false) }]
  const parts = wireBlocksOf(from.content).map((block) => spokenPart(from, block))
  return parts.length > 0 ? parts : [{ from, message: { author: 'host', blocks: [] } }]
})

function toolFrom(tool: Fields): ToolSchema {
  const { name = tool.type, description = '', parameters = {} } = Object(tool.function ?? tool.custom)
  return { name: String(name), description, parameters, outOfReach: true }
}

const writing: Writing = {
  built(message, part) {
    const [result] = resultsOf(message)
    if (!result) return replyTo(message)
    const content = resultTo(result, part?.from.content)
    return { ...part?.from, role: 'tool', tool_call_id: result.call, content }
  },
  belongTogether: () => false,
}

/** While it thinks, DeepSeek refuses a call that comes back without reasoning. */
function withReasoning(messages: WireMessage[], { model, thinking }: Body): WireMessage[] {
  if (!isDeepSeek(model) || Object(thinking).type === 'disabled') return messages
  const isBare = ({ tool_calls, reasoning_content }: WireMessage): boolean =>
    Boolean(tool_calls) && typeof reasoning_content !== 'string'
  return messages.map((message) => (isBare(message) ? { ...message, reasoning_content: ' ' } : message))
}

export const chat: Format = {
  history: ['messages'],
  callOf: (_, { model = '', stream }) => ({ model: String(model), streams: Boolean(stream) }),

  read(body) {
    if (body.functions) throw new Error('Offer tools in `tools`, and not in `functions`.')
    if (body.tools && Number(body.n) > 1) throw new Error('Ask for one choice: n must be 1 in a request with tools.')
    const opening = openingOf(body)
    return {
      system: opening.map(({ content }) => textOf(blocksFrom(content))).join('\n\n'),
      tools: (body.tools ?? []).map(toolFrom),
      parts: messagesOf(body).slice(opening.length).flatMap(partsOf),
      isStep: (body.tools ?? []).some(runsOnClient),
      dictates: (body.tool_choice ?? 'auto') !== 'auto' || messagesOf(body).at(-1)?.role === 'assistant',
    }
  },

  write(request, { body, reading, origins }) {
    const opening = openingOf(body)
    const lens = request.system.slice(reading.system.length)
    const last = opening.at(-1) ?? { role: 'system' }
    const system = lens ? [...opening.slice(0, -1), { ...last, content: withLens(last.content, lens) }] : opening
    const own = request.tools.filter(({ outOfReach }) => !outOfReach)
    const added = own.map(({ name, description, parameters }) => ({
      type: 'function',
      function: { name, description, parameters },
    }))
    return {
      ...body,
      messages: [...system, ...withReasoning(messagesTo(request.messages, origins, writing), body)],
      tools: body.tools && [...body.tools, ...added],
      temperature: temperatureFor(request, body),
    }
  },

  writeSide({ route: { model }, system, messages, maxTokens, thinkingOff }, like) {
    const limit = 'max_completion_tokens' in like ? 'max_completion_tokens' : 'max_tokens'
    // Any other model may think, and would spend a small limit before it answered.
    const brief =
      thinkingOff && isDeepSeek(model)
        ? { thinking: { type: 'disabled' }, [limit]: maxTokens }
        : { [limit]: like[limit] }
    return {
      model,
      messages: [{ role: 'system', content: system }, ...messagesTo(messages, new Map(), writing)],
      stream: like.stream,
      stream_options: like.stream_options,
      ...brief,
    }
  },

  assembly: () => new ChatAssembly(),
  speaker: (body) => new ChatSpeaker(isObject(body.stream_options) && body.stream_options.include_usage === true),
  whole: wholeOf,
  error: (status, message) => ({ error: { message, type: status < 500 ? 'invalid_request_error' : 'server_error' } }),
  errorEvent: dataEvent,
  keepAlive: ': keep-alive\n\n',
}
