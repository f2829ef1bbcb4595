// OpenAI's Responses: the items of a conversation, to and from the core's blocks.
import { argumentsOf, FREEFORM } from '@trisoul/tool-calls'
import { type Block, type Message, type Result, textOf } from '../../core/messages.ts'
import { resultOf } from './content.ts'
import type { Fields, WireBlock } from './format.ts'

export interface Item extends Fields {
  type?: string
  id?: string
  role?: string
  content?: string | WireBlock[] | null
  call_id?: string
  name?: string
  namespace?: string
}

/** Its tools are called by their own names. */
export const USUAL_NAMESPACE = 'functions'
const TEXT = /^(?:input_text|output_text|text|summary_text|reasoning_text)$/
const RUN_BY_NAME = /^(?:function|custom_tool)_call$/
const HOLDS_TEXT = /^(?:function|custom_tool)_call_output$/

const typeOf = (item: Item): string => item.type ?? 'message'

const isProviders = ({ execution, environment }: Item): boolean =>
  execution === 'server' || String(Object(environment).type).startsWith('container')

export const isResult = (item: Item): boolean => typeOf(item).endsWith('_output') && !isProviders(item)

/** Whatever the client is to answer is a call, also of a kind that is not known here, and also if its id is lost. */
export const isCall = (item: Item): boolean =>
  (typeof item.call_id === 'string' || RUN_BY_NAME.test(typeOf(item))) &&
  !typeOf(item).endsWith('_output') &&
  !isProviders(item)

export const isModels = (item: Item): boolean =>
  item.role === 'assistant' || isCall(item) || isProviders(item) || /^reasoning$|_call$/.test(typeOf(item))

export const fullName = (name: unknown, namespace: unknown): string =>
  namespace && namespace !== USUAL_NAMESPACE ? `${namespace}.${name}` : String(name)

export const piecesOf = (content: unknown): WireBlock[] =>
  typeof content === 'string' ? [{ type: 'input_text', text: content }] : ((content ?? []) as WireBlock[])

export const blockFrom = (piece: WireBlock): Block =>
  TEXT.test(piece.type) ? { type: 'text', text: piece.text ?? '' } : { type: 'opaque', native: piece }

export const pieceTo = (block: Block): WireBlock =>
  block.type === 'opaque' ? (block.native as WireBlock) : { type: 'input_text', text: textOf([block]) }

const textIn = (content: unknown): string => textOf(piecesOf(content).map(blockFrom))

/** The field in which a call has what it is given. */
const inputOf = (item: Item): string =>
  ['arguments', 'input', 'action', 'actions', 'operation'].find((name) => name in item) ?? 'arguments'

function callFrom(item: Item): Block {
  const field = inputOf(item)
  const given = item[field]
  const name = fullName(item.name ?? typeOf(item).replace(/_call$/, ''), item.namespace)
  const isJson = typeof given === 'string' && field === 'arguments'
  const json = JSON.stringify(
    typeof given === 'string' || Array.isArray(given) ? { [FREEFORM]: given } : (given ?? item),
  )
  // The signature is stored, so it must not hold a second copy of what may be masked.
  const signature = { ...item, [field]: isJson ? '' : null }
  return { type: 'call', id: item.call_id ?? '', name, arguments: isJson ? given : json, signature }
}

function callTo(call: Extract<Block, { type: 'call' }>): Item {
  const args = argumentsOf(call)
  const [name, namespace] = call.name.split(/\.(?=[^.]*$)/).reverse()
  const kind = FREEFORM in args ? { type: 'custom_tool_call', input: null } : { type: 'function_call', arguments: '' }
  const item: Item = (call.signature as Item | undefined) ?? { ...kind, name, namespace }
  const field = inputOf(item)
  const isMended = item.name !== undefined && fullName(item.name, item.namespace) !== call.name
  return {
    ...item,
    ...(isMended && { name, namespace }),
    call_id: call.id,
    [field]: item[field] === '' ? call.arguments : (args[FREEFORM] ?? args),
  }
}

/** Each item of a reply is one block. */
export function repliedBlockFrom(item: Item): Block {
  if (isCall(item)) return callFrom(item)
  if (item.type === 'reasoning')
    return { type: 'reasoning', text: textIn(item.content) || textIn(item.summary), signature: item }
  if (item.role !== 'assistant') return { type: 'opaque', native: item }
  const refusal = piecesOf(item.content).map((piece) => piece.refusal ?? '')
  const annotations = piecesOf(item.content).flatMap((piece) => piece.annotations ?? [])
  const signature = { ...item, content: [{ type: 'output_text', annotations }] }
  return { type: 'text', text: textIn(item.content) + refusal.join(''), signature }
}

export function repliedBlockTo(block: Block): Item {
  if (block.type === 'call') return callTo(block)
  if (block.type === 'opaque') return block.native as Item
  const item: Item = Object('signature' in block && block.signature)
  if (block.type === 'reasoning') return item
  const [piece] = piecesOf(item.content)
  const content = [{ type: 'output_text', annotations: [], ...piece, text: textOf([block]) }]
  return { type: 'message', role: 'assistant', ...item, content }
}

export function resultFrom(item: Item): Message {
  const call = String(item.call_id ?? item.id)
  const { output } = item
  if (HOLDS_TEXT.test(typeOf(item)) || typeof output === 'string')
    return resultOf(call, piecesOf(output).map(blockFrom), false)
  // As JSON it can be masked. A result with an opaque block is never shortened.
  const text = Array.isArray(output) ? JSON.stringify(output) : ''
  return resultOf(
    call,
    [
      { type: 'text', text },
      { type: 'opaque', native: null },
    ],
    false,
  )
}

/** `sent` is the item that it replaces. Without one, it answers `call`. */
export function resultTo({ call: id, blocks }: Result, sent: Item | undefined, call: Item | undefined): Item {
  const text = textOf(blocks)
  if (sent) {
    const item = { ...sent, call_id: id }
    if (typeof sent.output === 'string') return { ...item, output: text }
    if (HOLDS_TEXT.test(typeOf(sent))) return { ...item, output: blocks.map(pieceTo) }
    return text ? { ...item, output: JSON.parse(text) } : item
  }
  const item = { type: `${call?.type ?? 'function_call'}_output`, call_id: id, output: text }
  if (call?.type === 'shell_call')
    return { ...item, output: [{ stdout: '', stderr: text, outcome: { type: 'exit', exit_code: 1 } }] }
  if (call?.type === 'tool_search_call')
    return { type: 'tool_search_output', call_id: id, execution: 'client', tools: [] }
  return call?.type === 'apply_patch_call' ? { ...item, status: 'failed' } : item
}
