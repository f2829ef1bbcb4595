// OpenAI's Responses API, as its reasoning models serve it to a client that has it store nothing.
import { newId, pieces } from '../reply.ts'
import type { WireBody, WireMessage } from '../request.ts'
import { bearer, eventFrame, type Format, type Output, sign } from './format.ts'

const MAX_CALL_ID_CHARS = 64
/** An item that followed a reasoning item holds that item's id in its own, so the server needs no memory of them. */
const FOLLOWER = /^(?:fc|ctc|msg)_([\da-f]+)(?:_\d+)?_after$/

type Text = string | { type?: string; text?: string }[]
type Tool = { type: string; name: string; description?: string; parameters: Record<string, unknown>; tools?: Tool[] }
type Item = { id?: string } & (
  | { type?: 'message'; role: 'developer' | 'system' | 'user' | 'assistant'; content: Text }
  | { type: 'reasoning'; summary: Text; encrypted_content?: string }
  | { type: 'function_call'; call_id: string; name: string; arguments: string }
  | { type: 'custom_tool_call'; call_id: string; name: string; input: string }
  | { type: 'additional_tools'; tools: Tool[] }
  | { type: 'function_call_output' | 'custom_tool_call_output'; call_id: string; output: Text }
)

interface Sent {
  model: string
  instructions?: string
  input: Item[]
  tools?: Tool[]
  reasoning?: { effort: string }
  temperature?: number
  max_output_tokens?: number
}

const textOf = (text: Text = ''): string =>
  typeof text === 'string' ? text : text.map((part) => part.text ?? '').join('')
const reasons = (sent: Sent): boolean => sent.reasoning?.effort !== 'none'

/** The items of one reply become one message. */
function translate(input: Item[]): WireMessage[] {
  const messages: WireMessage[] = []
  function reply(): WireMessage {
    if (messages.at(-1)?.role !== 'assistant') messages.push({ role: 'assistant', content: '' })
    return messages.at(-1) as WireMessage
  }
  for (const item of input) {
    if (item.type === 'additional_tools') continue
    if ('output' in item) {
      messages.push({ role: 'tool', tool_call_id: item.call_id, content: textOf(item.output) })
    } else if ('name' in item) {
      const call = {
        id: item.call_id,
        function: { name: item.name, arguments: 'input' in item ? item.input : item.arguments },
      }
      reply().tool_calls = [...(reply().tool_calls ?? []), call]
    } else if (item.type === 'reasoning') {
      reply().reasoning_content = textOf(item.summary)
    } else if (item.role === 'assistant') {
      reply().content += textOf(item.content)
    } else {
      messages.push({ role: item.role === 'user' ? 'user' : 'system', content: textOf(item.content) })
    }
  }
  return messages
}

/** Tools may also come in an item, and in namespaces. */
function toolsOf({ tools = [], input }: Sent): Tool[] {
  const all = [...tools, ...input.flatMap((item) => (item.type === 'additional_tools' ? item.tools : []))]
  return all.flatMap((tool) => tool.tools ?? tool)
}

function read(sent: Sent): WireBody {
  return {
    model: sent.model,
    messages: translate([
      ...(sent.instructions ? [{ role: 'system', content: sent.instructions } as const] : []),
      ...sent.input,
    ]),
    tools: toolsOf(sent).map(({ type, name = type, description, parameters }) => ({
      function: { name, description, parameters },
    })),
    thinking: { type: reasons(sent) ? 'enabled' : 'disabled' },
    temperature: sent.temperature,
    max_tokens: sent.max_output_tokens,
  }
}

function reasoningIdOf(item: Item | undefined): string | undefined {
  const reply = FOLLOWER.exec(item?.id ?? '')?.[1]
  return reply && `rs_${reply}`
}

function itemObjection(item: Item, at: number, { input, model }: Sent): string | undefined {
  if (item.type === 'reasoning') {
    if (item.encrypted_content !== sign(model, item.id ?? '')) return `Item '${item.id}' could not be verified.`
    const followed = reasoningIdOf(input[at + 1]) === item.id
    return followed
      ? undefined
      : `Item '${item.id}' of type 'reasoning' was provided without its required following item.`
  }
  if (item.type === 'function_call' && item.call_id.length > MAX_CALL_ID_CHARS) return 'A call_id is too long.'
  if (
    'output' in item &&
    !input.some((one) => `${one.type}_output` === item.type && Object(one).call_id === item.call_id)
  )
    return `No call of that type was found for the output with call_id ${item.call_id}.`
  const needed = reasoningIdOf(item)
  if (!needed || input.some(({ id }) => id === needed)) return undefined
  return `Item '${item.id}' of type '${item.type}' was provided without its required 'reasoning' item: '${needed}'.`
}

function objection(sent: Sent): string | undefined {
  if (sent.temperature !== undefined && reasons(sent)) {
    return "Unsupported parameter: 'temperature' is not supported with this model."
  }
  return sent.input.map((item, at) => itemObjection(item, at, sent)).find(Boolean)
}

interface Streamed {
  item: Item
  /** The fields of the item that are still empty when it is announced. */
  empty: object
  event: string
  deltas: string[]
}

function itemsOf({ sent, model, message, pieceChars }: Output): Streamed[] {
  const { reasoning_content: reasoning, content, tool_calls = [] } = message
  const reply = newId()
  const suffix = reasoning ? '_after' : ''
  const items: Streamed[] = []
  if (reasoning) {
    const id = `rs_${reply}`
    const summary = [{ type: 'summary_text', text: reasoning }]
    const item: Item = { type: 'reasoning', id, summary, encrypted_content: sign(model, id) }
    items.push({ item, empty: { summary: [] }, event: 'reasoning_summary_text', deltas: pieces(reasoning) })
  }
  if (content) {
    const parts = [{ type: 'output_text', text: content }]
    const item: Item = { type: 'message', id: `msg_${reply}${suffix}`, role: 'assistant', content: parts }
    items.push({ item, empty: { content: [] }, event: 'output_text', deltas: pieces(content, pieceChars) })
  }
  for (const [place, { id, function: call }] of tool_calls.entries()) {
    const [deltas, tail] = [pieces(call.arguments, pieceChars), `${reply}_${place}${suffix}`]
    if (toolsOf(sent as Sent).some(({ type, name }) => type === 'custom' && name === call.name)) {
      const item: Item = {
        type: 'custom_tool_call',
        id: `ctc_${tail}`,
        call_id: id,
        name: call.name,
        input: call.arguments,
      }
      items.push({ item, empty: { input: '' }, event: 'custom_tool_call_input', deltas })
    } else {
      const [name = '', namespace] = call.name.split('.').reverse()
      const item = { type: 'function_call', id: `fc_${tail}`, call_id: id, ...call, name, namespace } as const
      items.push({ item, empty: { arguments: '' }, event: 'function_call_arguments', deltas })
    }
  }
  return items
}

function responseOf(output: Output, items = itemsOf(output)): { id: string; status: string } {
  const { input, cached, output: written, reasoning } = output.tokens
  const usage = {
    input_tokens: input + cached,
    input_tokens_details: { cached_tokens: cached },
    output_tokens: written,
    output_tokens_details: { reasoning_tokens: reasoning },
    total_tokens: input + cached + written,
  }
  const reason = output.finish ?? (output.atLimit ? 'max_output_tokens' : undefined)
  const rest = {
    object: 'response',
    incomplete_details: reason && { reason },
    usage,
    output: items.map(({ item }) => item),
  }
  return { id: `resp_${newId()}`, status: reason ? 'incomplete' : 'completed', ...rest }
}

/** A text is announced as a part of its item before its deltas come. */
const PARTS: Record<string, [event: string, type: string]> = {
  output_text: ['content_part', 'output_text'],
  reasoning_summary_text: ['reasoning_summary_part', 'summary_text'],
}

function stream(output: Output): { frames: string[]; finish: string } {
  const items = itemsOf(output)
  const response = responseOf(output, items)
  const frames = items.flatMap(({ item, empty, event, deltas }, output_index) => {
    const place = { output_index, item_id: item.id, content_index: 0, summary_index: 0 }
    const [part, type] = PARTS[event] ?? []
    return [
      eventFrame('response.output_item.added', { output_index, item: { ...item, ...empty } }),
      ...(part ? [eventFrame(`response.${part}.added`, { ...place, part: { type, text: '' } })] : []),
      ...deltas.map((delta) => eventFrame(`response.${event}.delta`, { ...place, delta })),
      eventFrame('response.output_item.done', { output_index, item }),
    ]
  })
  const begun = { id: response.id, status: 'in_progress', output: [] }
  return {
    frames: [eventFrame('response.created', { response: begun }), ...frames],
    finish: eventFrame(`response.${response.status}`, { response }),
  }
}

export const responses: Format<Sent> = {
  name: 'responses',
  path: /\/responses$/,
  keyIn: bearer,
  read,
  objection,
  overflow: () => 'Your input exceeds the context window of this model.',
  error: (status, message) => ({ error: { message, type: status < 500 ? 'invalid_request_error' : 'server_error' } }),
  stream,
  whole: (output) => responseOf(output),
  keepAlive: ': keep-alive\n\n',
  goodbye: '',
}
