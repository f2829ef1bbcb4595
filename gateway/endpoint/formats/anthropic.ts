// Anthropic's Messages: requests.
import { resultsOf, type ToolSchema, textOf } from '../../core/messages.ts'
import { AnthropicAssembly, AnthropicSpeaker, replyFrom, replyTo, wholeOf } from './anthropic-replies.ts'
import { chat } from './chat.ts'
import {
  blocksFrom,
  markedLike,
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
  type Fields,
  type Format,
  isDeepSeek,
  namedEvent,
  once,
  type Part,
  runsOnClient,
  temperatureFor,
  type WireBlock,
  type WireMessage,
} from './format.ts'

type Content = WireMessage['content']

const ERROR_TYPES: Record<number, string> = {
  400: 'invalid_request_error',
  402: 'billing_error',
  413: 'request_too_large',
}

const isResult = (block: WireBlock | undefined): boolean => block?.type === 'tool_result'

const partsOf = once((from: WireMessage): Part[] => {
  if (from.role === 'assistant') return [{ from, message: replyFrom(from.content) }]
  const parts = wireBlocksOf(from.content).map((block) =>
    isResult(block)
      ? {
          from,
          block,
          message: resultFrom(String(block.tool_use_id), block.content as Content, block.is_error === true),
        }
      : spokenPart(from, block),
  )
  return parts.length > 0 ? parts : [{ from, message: { author: 'host', blocks: [] } }]
})

function toolFrom({ name, type, description = '', input_schema = {} }: Fields): ToolSchema {
  return {
    name: String(name ?? type),
    description: String(description),
    parameters: Object(input_schema),
    outOfReach: true,
  }
}

const writing: Writing = {
  built(message, part) {
    const [result] = resultsOf(message)
    if (!result) return { role: 'assistant', content: markedLike(replyTo(message), wireBlocksOf(part?.from.content)) }
    const block = part?.block ?? {
      type: 'tool_result',
      tool_use_id: result.call,
      ...(result.isError && { is_error: true }),
    }
    return { role: 'user', content: [{ ...block, content: resultTo(result, part?.block?.content as Content) }] }
  },
  // All the results of a reply must be in the one message that follows it.
  belongTogether: (first, second) =>
    isResult(wireBlocksOf(first.content).at(-1)) && isResult(wireBlocksOf(second.content)[0]),
}

/** A system message must be the last, or come just before the model's. So what TriSoul adds after one goes before it. */
function withSystemsLast(messages: WireMessage[], sent: WireMessage[]): WireMessage[] {
  if (messages.length === sent.length) return messages
  const ordered: WireMessage[] = []
  const waiting: WireMessage[] = []
  for (const message of messages) {
    if (message.role === 'assistant') ordered.push(...waiting.splice(0))
    if (message.role === 'system') waiting.push(message)
    else ordered.push(message)
  }
  return [...ordered, ...waiting]
}

export const anthropic: Format = {
  history: ['messages'],
  callOf: chat.callOf,

  read: (body) => ({
    system: textOf(blocksFrom(body.system as Content)),
    tools: (body.tools ?? []).map(toolFrom),
    parts: messagesOf(body).flatMap(partsOf),
    isStep: (body.tools ?? []).some(runsOnClient),
    dictates: (Object(body.tool_choice).type ?? 'auto') !== 'auto' || messagesOf(body).at(-1)?.role === 'assistant',
  }),

  write(request, { body, reading, origins }) {
    const own = request.tools.filter(({ outOfReach }) => !outOfReach)
    const added = own.map(({ name, description, parameters }) => ({ name, description, input_schema: parameters }))
    return {
      ...body,
      system: withLens(body.system as Content, request.system.slice(reading.system.length)),
      messages: withSystemsLast(messagesTo(request.messages, origins, writing), messagesOf(body)),
      tools: body.tools && [...body.tools, ...added],
      temperature: temperatureFor(request, body),
      thinking: request.thinkingOff ? undefined : body.thinking,
    }
  },

  writeSide({ route: { model }, system, messages, maxTokens, thinkingOff }, like) {
    // Any other model may think unasked, and would spend a small limit before it answered.
    const brief = thinkingOff &&
      isDeepSeek(model) && { thinking: { type: 'disabled' }, max_tokens: maxTokens ?? like.max_tokens }
    const wire = messagesTo(messages, new Map(), writing)
    return { model, system, messages: wire, stream: like.stream, max_tokens: like.max_tokens, ...brief }
  },

  assembly: () => new AnthropicAssembly(),
  speaker: () => new AnthropicSpeaker(),
  whole: wholeOf,
  error: (status, message) => ({ type: 'error', error: { type: ERROR_TYPES[status] ?? 'api_error', message } }),
  errorEvent: (error) => namedEvent({ ...error, type: 'error' }),
  keepAlive: namedEvent({ type: 'ping' }),
}
