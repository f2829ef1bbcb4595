// Anthropic's Messages: a model's reply, whole or as a stream.
import { argumentsOf } from '@trisoul/tool-calls'
import { type Answer, type Block, callsOf, type Message, type Piece, type Tokens } from '../../core/messages.ts'
import { blockFrom, blockTo, wireBlocksOf } from './content.ts'
import {
  type Assembly,
  chargeIn,
  countOf,
  type Fields,
  NO_TOKENS,
  namedEvent,
  type Speaker,
  type WireBlock,
  type WireMessage,
} from './format.ts'

interface StreamEvent extends Fields {
  type?: string
  index?: number
  message?: Fields
  content_block?: WireBlock
  delta?: Fields
  usage?: Fields
}

/** All of a reply but its content. `closing` is the stream's `message_delta`, which may hold more than is read here. */
interface Envelope {
  message: Fields & { usage?: Fields }
  closing: StreamEvent
}

/** `json` is a call's input as it was streamed, which need not be whole. */
function repliedBlockFrom(block: WireBlock, json?: string): Block {
  if (block.type === 'thinking') return { type: 'reasoning', text: String(block.thinking), signature: block }
  if (block.type !== 'tool_use') return blockFrom(block)
  const { id, name, input, cache_control: _, ...signature } = block
  return { type: 'call', id: String(id), name: String(name), arguments: json || JSON.stringify(input ?? {}), signature }
}

function repliedBlockTo(block: Block): WireBlock {
  if (block.type === 'reasoning') return block.signature as WireBlock
  if (block.type !== 'call') return blockTo(block)
  return { type: 'tool_use', id: block.id, name: block.name, input: argumentsOf(block), ...Object(block.signature) }
}

export function replyFrom(content: WireMessage['content']): Message {
  return { author: 'model', blocks: wireBlocksOf(content).map((block) => repliedBlockFrom(block)) }
}

/** A model may give a blank text, and refuses one that is sent back. */
export function replyTo({ blocks }: Message): WireBlock[] {
  return blocks.filter((block) => block.type !== 'text' || block.text.trim()).map(repliedBlockTo)
}

function tokensOf(usage: Fields): Tokens {
  return {
    inputTokens: countOf(usage.input_tokens),
    cacheReadTokens: countOf(usage.cache_read_input_tokens),
    cacheWriteTokens: countOf(usage.cache_creation_input_tokens),
    longWriteTokens: countOf(Object(usage.cache_creation).ephemeral_1h_input_tokens),
    ...chargeIn(usage),
    outputTokens: countOf(usage.output_tokens),
  }
}

/** A stream may open with whole blocks, as when the provider's own code calls one of the client's tools. */
const openingBlocksOf = ({ message }: StreamEvent): WireBlock[] => wireBlocksOf(message?.content as WireBlock[])

export class AnthropicAssembly implements Assembly {
  #message: Envelope['message'] = {}
  #closing: StreamEvent = {}
  readonly #blocks = new Map<number | undefined, { block: WireBlock; json: string }>()

  hear(event: StreamEvent): Piece[] {
    const { type, index, delta = {} } = event
    if (type === 'content_block_start' && event.content_block)
      this.#blocks.set(index, { block: { ...event.content_block }, json: '' })
    if (type === 'content_block_delta') return this.#extend(index, delta)
    if (type === 'message_start') {
      this.#message = { ...event.message }
      for (const [at, block] of openingBlocksOf(event).entries()) this.#blocks.set(at, { block, json: '' })
    } else if (type === 'message_delta') {
      const counted = Object.entries(event.usage ?? {}).filter(([, count]) => count !== null)
      this.#message = { ...this.#message, ...delta, usage: { ...this.#message.usage, ...Object.fromEntries(counted) } }
      this.#closing = event
    } else return []
    return [{ type: 'tokens', tokens: tokensOf(this.#message.usage ?? {}) }]
  }

  hearWhole(message: Fields): Piece[] {
    return this.hear({ type: 'message_start', message })
  }

  answer(): Answer | undefined {
    const { stop_reason: reason, usage } = this.#message
    if (!reason) return undefined
    const blocks = Array.from(this.#blocks.values(), ({ block, json }) => {
      // The provider's own tools have their input streamed too.
      const whole = json && block.type !== 'tool_use' ? { ...block, input: argumentsOf({ arguments: json }) } : block
      return repliedBlockFrom(whole, json)
    })
    const native: Envelope = { message: this.#message, closing: this.#closing }
    return { message: { author: 'model', blocks }, cut: reason === 'max_tokens', tokens: tokensOf(usage ?? {}), native }
  }

  finishReason(): string {
    return String(this.#message.stop_reason ?? '')
  }

  #extend(index: number | undefined, { type, ...delta }: Fields): Piece[] {
    const open = this.#blocks.get(index)
    if (!open) return []
    const { block } = open
    if (type === 'input_json_delta') {
      open.json += delta.partial_json
      return [{ type: 'arguments', text: String(delta.partial_json) }]
    }
    if (type === 'citations_delta') block.citations = [block.citations ?? [], delta.citation].flat()
    else
      for (const [name, more] of Object.entries(delta))
        block[name] = typeof more === 'string' ? `${block[name] ?? ''}${more}` : more
    return [{ type: 'prose', text: String(delta.text ?? delta.thinking ?? '') }]
  }
}

export function wholeOf({
  message,
  tokens = NO_TOKENS,
  native,
}: Answer): Envelope['message'] & { content: WireBlock[] } {
  const envelope = (native as Envelope).message
  const withheld = envelope.stop_reason === 'tool_use' && callsOf(message).length === 0
  const usage = {
    ...envelope.usage,
    input_tokens: tokens.inputTokens,
    cache_read_input_tokens: tokens.cacheReadTokens ?? 0,
    cache_creation_input_tokens: tokens.cacheWriteTokens ?? 0,
    output_tokens: tokens.outputTokens,
  }
  return { ...envelope, content: replyTo(message), stop_reason: withheld ? 'end_turn' : envelope.stop_reason, usage }
}

/** A block as it starts, and the deltas that fill it. */
function streamed(block: WireBlock): [WireBlock, ...Fields[]] {
  if (block.type === 'text')
    return [
      { ...block, text: '' },
      { type: 'text_delta', text: block.text },
    ]
  if (block.type === 'thinking') {
    const signed = block.signature ? [{ type: 'signature_delta', signature: block.signature }] : []
    return [{ ...block, thinking: '', signature: '' }, { type: 'thinking_delta', thinking: block.thinking }, ...signed]
  }
  if (!block.type.endsWith('tool_use')) return [block]
  return [
    { ...block, input: {} },
    { type: 'input_json_delta', partial_json: JSON.stringify(block.input) },
  ]
}

export class AnthropicSpeaker implements Speaker {
  #started = false
  #holding = false
  #blocks = 0

  relay(event: StreamEvent): string {
    const mayHoldCall = event.content_block?.type === 'tool_use' || openingBlocksOf(event).length > 0
    this.#holding ||= mayHoldCall || event.type === 'message_delta'
    if (this.#holding) return ''
    this.#started ||= event.type === 'message_start'
    if (event.type === 'content_block_start') this.#blocks++
    return namedEvent(event)
  }

  finish(answer: Answer): string {
    const { content, ...message } = wholeOf(answer)
    const { closing } = answer.native as Envelope
    const { stop_reason, stop_sequence = null, usage } = message
    const opening = {
      type: 'message_start',
      message: { ...message, content: [], stop_reason: null, stop_sequence: null },
    }
    const blocks = content.flatMap((block, at): StreamEvent[] => {
      const [start, ...deltas] = streamed(block)
      const index = this.#blocks + at
      return [
        { type: 'content_block_start', index, content_block: start },
        ...deltas.map((delta) => ({ type: 'content_block_delta', index, delta })),
        { type: 'content_block_stop', index },
      ]
    })
    const end = { ...closing, type: 'message_delta', delta: { ...closing.delta, stop_reason, stop_sequence }, usage }
    return [...(this.#started ? [] : [opening]), ...blocks, end, { type: 'message_stop' }].map(namedEvent).join('')
  }
}
