// Anthropic's Messages API, with the rules of its extended thinking.
import type { IncomingHttpHeaders } from 'node:http'
import { newId, objectIn, pieces } from '../reply.ts'
import type { WireBody, WireMessage } from '../request.ts'
import { bearer, eventFrame, type Format, type Output, sign } from './format.ts'

const ERROR_TYPES: Record<number, string> = {
  400: 'invalid_request_error',
  401: 'authentication_error',
  402: 'billing_error',
  429: 'rate_limit_error',
  529: 'overloaded_error',
}

/** These models bind a thinking block to all that came before it. Its signature then ends with a digest of that. */
const BINDS = /^claude-(?:fable|(?:opus|sonnet)-5-[5-9])/
const BOUND = '.'
const BINDING_BETA = 'thinking-binding-controls-2026-08-01'

type Block =
  | { type: 'text'; text: string }
  | { type: 'thinking'; thinking: string; signature: string }
  | { type: 'tool_use'; id: string; name: string; input: unknown }
  | { type: 'tool_result'; tool_use_id: string; content?: Content }
type Content = string | Block[]

interface Message {
  role: 'user' | 'assistant' | 'system'
  content: Content
}

interface Sent {
  model: string
  system?: Content
  messages: Message[]
  tools?: { name: string; description?: string; input_schema: Record<string, unknown>; defer_loading?: boolean }[]
  thinking?: {
    type: 'enabled' | 'adaptive' | 'disabled'
    budget_tokens?: number
    block_binding?: { prefix_mismatch_behavior?: string }
  }
  temperature?: number
  max_tokens: number
}

const blocksOf = (content: Content): Block[] =>
  typeof content === 'string' ? [{ type: 'text', text: content }] : content

const only = <Type extends Block['type']>(type: Type, content: Content = []): Extract<Block, { type: Type }>[] =>
  blocksOf(content).filter((block): block is Extract<Block, { type: Type }> => block.type === type)

const textOf = (content?: Content): string =>
  only('text', content)
    .map((block) => block.text)
    .join('')

function translate({ role, content }: Message): WireMessage[] {
  if (role === 'system') return [{ role, content: textOf(content) }]
  if (role === 'user') {
    return blocksOf(content).map((block) =>
      block.type === 'tool_result'
        ? { role: 'tool', tool_call_id: block.tool_use_id, content: textOf(block.content) }
        : { role, content: textOf([block]) },
    )
  }
  const calls = only('tool_use', content).map(({ id, name, input }) => ({
    id,
    function: { name, arguments: JSON.stringify(input) },
  }))
  const reasoning_content = only('thinking', content)[0]?.thinking
  return [{ role, content: textOf(content), reasoning_content, tool_calls: calls.length > 0 ? calls : undefined }]
}

function read({ model, system, messages, tools, thinking, temperature, max_tokens }: Sent): WireBody {
  return {
    model,
    messages: [{ role: 'system', content: textOf(system) }, ...messages.flatMap(translate)],
    tools: tools?.map(({ name, description, input_schema }) => ({
      function: { name, description, parameters: input_schema },
    })),
    thinking: thinking ?? { type: 'disabled' },
    temperature,
    max_tokens,
  }
}

function blockObjection(block: Block, model: string): string | undefined {
  if (block.type === 'text' && !block.text.trim()) return 'Text content blocks must contain non-whitespace text.'
  if (block.type === 'tool_use' && !/^[\w-]+$/.test(block.id)) return `The tool_use id ${block.id} is not valid.`
  const forged = block.type === 'thinking' && block.signature.split(BOUND)[0] !== sign(model, block.thinking)
  return forged ? 'Invalid `signature` in `thinking` block.' : undefined
}

/** The first message of the tool loop that is under way. The whole loop counts as one turn of the assistant's. */
function openingOfLoop(messages: Message[]): Message | undefined {
  const replies = messages.filter(({ role }) => role === 'assistant')
  return replies[replies.findLastIndex(({ content }) => only('tool_use', content).length === 0) + 1]
}

function thinkingObjection({ thinking, temperature = 1, max_tokens, messages }: Sent): string | undefined {
  if (!thinking || thinking.type === 'disabled') return undefined
  if (temperature !== 1) return '`temperature` may only be set to 1 when thinking is enabled.'
  if (thinking.type === 'adaptive') return undefined
  if (max_tokens <= (thinking.budget_tokens ?? 0)) return '`max_tokens` must be greater than `thinking.budget_tokens`.'
  const opening = openingOfLoop(messages)
  return opening && blocksOf(opening.content)[0]?.type !== 'thinking'
    ? 'When `thinking` is enabled, a final `assistant` message must start with a thinking block.'
    : undefined
}

/** A digest of what a model has read before a message. Cache marks and tools that are not loaded are no part of it. */
function prefixOf({ system = [], tools = [], messages }: Sent, end: number): string {
  const read = messages.slice(0, end).map(({ role, content }) => [role, blocksOf(content)])
  const prefix = [textOf(system), tools.filter((tool) => !tool.defer_loading), read]
  return sign(
    '',
    JSON.stringify(prefix, (name, value) => (name === 'cache_control' ? undefined : value)),
  )
}

function signatureOf({ model, sent }: Output, thinking: string): string {
  const bound = BINDS.test(model) ? BOUND + prefixOf(sent as Sent, Number.POSITIVE_INFINITY) : ''
  return sign(model, thinking) + bound
}

/** Where the first thinking block stands that was made after some other prefix. Undefined if all fit. */
export function misfitIn(sent: Sent): string | undefined {
  const at = sent.messages.findIndex(({ content }, end) =>
    only('thinking', content).some(
      ({ signature }) => signature.includes(BOUND) && !signature.endsWith(prefixOf(sent, end)),
    ),
  )
  return at < 0 ? undefined : `messages.${at}`
}

function bindingObjection(sent: Sent, headers: IncomingHttpHeaders): string | undefined {
  const binding = sent.thinking?.block_binding
  if (binding && !headers['anthropic-beta']?.includes(BINDING_BETA))
    return 'thinking.block_binding: Extra inputs are not permitted'
  const misfit = binding?.prefix_mismatch_behavior !== 'drop_block' && misfitIn(sent)
  return misfit
    ? `${misfit}: Invalid \`signature\` in \`thinking\` block. The block is bound to a different conversation.`
    : undefined
}

function objection(sent: Sent, model: string, headers: IncomingHttpHeaders): string | undefined {
  if (sent.messages.some(({ role }, at) => role === 'user' && sent.messages[at - 1]?.role === 'system'))
    return 'A system message must be the last message, or come just before an assistant message.'
  const blocks = sent.messages.flatMap(({ content }) => blocksOf(content))
  if (sent.messages.slice(0, -1).some(({ content }) => content.length === 0))
    return 'All messages must have non-empty content, except for a final assistant message.'
  const ids = only('tool_use', blocks).map(({ id }) => id)
  if (new Set(ids).size < ids.length) return '`tool_use` ids must be unique.'
  if (JSON.stringify(sent).split('"cache_control":').length > 5)
    return 'A maximum of 4 blocks with cache_control may be provided.'
  return (
    blocks.map((block) => blockObjection(block, model)).find(Boolean) ??
    thinkingObjection(sent) ??
    bindingObjection(sent, headers)
  )
}

const toolUseId = (id: string): string => id.replace(/^call_/, 'toolu_')

function reasonOf({ message, atLimit, finish }: Output): string {
  if (finish) return finish
  if (atLimit) return 'max_tokens'
  return message.tool_calls?.length ? 'tool_use' : 'end_turn'
}

/** Each content block as it starts, and its deltas. */
function contentOf(output: Output): { start: object; deltas: object[] }[] {
  const { message, pieceChars } = output
  const { reasoning_content: reasoning, content, tool_calls = [] } = message
  const blocks = []
  if (reasoning) {
    const deltas = pieces(reasoning).map((thinking) => ({ type: 'thinking_delta', thinking }))
    const signature = { type: 'signature_delta', signature: signatureOf(output, reasoning) }
    blocks.push({ start: { type: 'thinking', thinking: '' }, deltas: [...deltas, signature] })
  }
  if (content) {
    const deltas = pieces(content, pieceChars).map((text) => ({ type: 'text_delta', text }))
    blocks.push({ start: { type: 'text', text: '' }, deltas })
  }
  for (const {
    id,
    function: { name, arguments: json },
  } of tool_calls) {
    const deltas = pieces(json, pieceChars).map((partial_json) => ({ type: 'input_json_delta', partial_json }))
    blocks.push({ start: { type: 'tool_use', id: toolUseId(id), name, input: {} }, deltas })
  }
  return blocks
}

function stream(output: Output): { frames: string[]; finish: string } {
  const { model, tokens } = output
  const usage = { input_tokens: tokens.input, cache_read_input_tokens: tokens.cached, output_tokens: 1 }
  const opening = { id: `msg_${newId()}`, type: 'message', role: 'assistant', model, content: [], usage }
  const blocks = contentOf(output).flatMap(({ start, deltas }, index) => [
    eventFrame('content_block_start', { index, content_block: start }),
    ...deltas.map((delta) => eventFrame('content_block_delta', { index, delta })),
    eventFrame('content_block_stop', { index }),
  ])
  const end = { delta: { stop_reason: reasonOf(output) }, usage: { output_tokens: tokens.output } }
  return {
    frames: [eventFrame('message_start', { message: opening }), ...blocks],
    finish: eventFrame('message_delta', end) + eventFrame('message_stop'),
  }
}

function whole(output: Output): object {
  const { model, message, tokens } = output
  const { reasoning_content: thinking, content: text, tool_calls = [] } = message
  const content = [
    ...(thinking ? [{ type: 'thinking', thinking, signature: signatureOf(output, thinking) }] : []),
    ...(text ? [{ type: 'text', text }] : []),
    ...tool_calls.map(({ id, function: { name, arguments: json } }) => ({
      type: 'tool_use',
      id: toolUseId(id),
      name,
      input: objectIn(json) ?? {},
    })),
  ]
  const usage = { input_tokens: tokens.input, cache_read_input_tokens: tokens.cached, output_tokens: tokens.output }
  return {
    id: `msg_${newId()}`,
    type: 'message',
    role: 'assistant',
    model,
    content,
    stop_reason: reasonOf(output),
    usage,
  }
}

export const anthropic: Format<Sent> = {
  name: 'anthropic',
  path: /\/v1\/messages$/,
  keyIn: (headers) => headers['x-api-key'] ?? bearer(headers),
  read,
  objection,
  overflow: (tokens, windowTokens) => `prompt is too long: ${tokens} tokens > ${windowTokens} maximum`,
  error: (status, message) => ({ type: 'error', error: { type: ERROR_TYPES[status] ?? 'api_error', message } }),
  stream,
  whole,
  keepAlive: eventFrame('ping'),
  goodbye: '',
}
