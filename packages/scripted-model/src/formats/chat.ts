// Chat Completions, as DeepSeek serves it.
import { objectIn, pieces } from '../reply.ts'
import { thinks, type WireBody, type WireMessage } from '../request.ts'
import { bearer, dataFrame, type Format, type Output } from './format.ts'

const ID = 'chatcmpl-scripted'

function frame(delta: object, finish: string | null = null, usage?: object): string {
  return dataFrame({
    id: ID,
    object: 'chat.completion.chunk',
    choices: [{ index: 0, delta, finish_reason: finish }],
    usage,
  })
}

/** Reasoning, text, then each call with its arguments in pieces. */
function deltasOf({ message: { reasoning_content = '', content, tool_calls = [] }, pieceChars }: Output): object[] {
  return [
    { role: 'assistant', content: null, reasoning_content: '' },
    ...pieces(reasoning_content).map((piece) => ({ content: null, reasoning_content: piece })),
    ...pieces(content, pieceChars).map((piece) => ({ content: piece, reasoning_content: null })),
    ...tool_calls.flatMap(({ id, function: { name, arguments: json } }, index) => [
      { tool_calls: [{ index, id, type: 'function', function: { name, arguments: '' } }] },
      ...pieces(json, pieceChars).map((piece) => ({ tool_calls: [{ index, function: { arguments: piece } }] })),
    ]),
  ]
}

function reasonOf({ message, atLimit, finish }: Output): string {
  if (finish) return finish
  if (atLimit) return 'length'
  return message.tool_calls?.length ? 'tool_calls' : 'stop'
}

function usageOf({ tokens }: Output): object {
  return {
    prompt_tokens: tokens.input + tokens.cached,
    completion_tokens: tokens.output,
    total_tokens: tokens.input + tokens.cached + tokens.output,
    prompt_cache_hit_tokens: tokens.cached,
    prompt_cache_miss_tokens: tokens.input,
    completion_tokens_details: { reasoning_tokens: tokens.reasoning },
  }
}

function whole(output: Output): object {
  const calls = output.message.tool_calls?.map((call) => ({ ...call, type: 'function' }))
  const choice = { index: 0, message: { ...output.message, tool_calls: calls }, finish_reason: reasonOf(output) }
  return { id: ID, object: 'chat.completion', model: output.model, choices: [choice], usage: usageOf(output) }
}

/** A content may be null, or a list of parts. Each part of a user's counts as a message, as in the other formats. */
function withTextAlone(message: WireMessage): WireMessage[] {
  const content = message.content as string | { text?: string }[] | null
  if (typeof content === 'string') return [message]
  const texts = (content ?? []).map(({ text = '' }) => text)
  return (message.role === 'user' ? texts : [texts.join('')]).map((text) => ({ ...message, content: text }))
}

function replyObjection({ role, content, tool_calls }: WireMessage): string | undefined {
  const calls = tool_calls ?? []
  if (role === 'assistant' && !content && calls.length === 0)
    return 'Invalid assistant message: content or tool_calls must be set.'
  const broken = calls.find((call) => !objectIn(call.function.arguments))
  return broken && `The arguments of the tool call ${broken.id} are not a JSON object.`
}

function objection(sent: WireBody): string | undefined {
  const calls = sent.messages.flatMap(({ tool_calls }) => tool_calls ?? [])
  if (calls.some((call) => !/^[\w-]+$/.test(call.function.name))) return "A function's name does not match its pattern."
  const ids = calls.map(({ id }) => id)
  if (new Set(ids).size < ids.length) return "Duplicate value for 'tool_call_id'."
  const bare = sent.messages.some((message) => message.tool_calls?.length && message.reasoning_content === undefined)
  if (bare && thinks(sent)) return 'In thinking mode, a turn with tool calls must come back with its reasoning_content.'
  return sent.messages.map(replyObjection).find(Boolean)
}

export const chat: Format<WireBody> = {
  name: 'chat',
  path: /\/chat\/completions$/,
  keyIn: bearer,
  read: (sent) => ({ ...sent, messages: sent.messages.flatMap(withTextAlone) }),
  objection,
  overflow: (tokens, windowTokens) => `This model's maximum context length is ${windowTokens} tokens, not ${tokens}.`,
  error: (_, message) => ({ error: { message } }),
  stream: (output) => ({
    frames: deltasOf(output).map((delta) => frame(delta)),
    finish: frame({ content: '' }, reasonOf(output), usageOf(output)),
  }),
  whole,
  keepAlive: ': keep-alive\n\n',
  goodbye: 'data: [DONE]\n\n',
}
