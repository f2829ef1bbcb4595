// OpenAI's Responses: a model's reply, whole or as a stream.
import { randomBytes } from 'node:crypto'
import type { Answer, Piece, Tokens } from '../../core/messages.ts'
import { type Assembly, countOf, type Fields, NO_TOKENS, namedEvent, type Speaker } from './format.ts'
import { type Item, isCall, piecesOf, repliedBlockFrom, repliedBlockTo } from './responses-items.ts'

interface Response extends Fields {
  status?: string
  output?: Item[]
  usage?: Fields | null
}

interface StreamEvent extends Fields {
  type?: string
  item?: Item
  response?: Response
}

const ENDS = /^response\.(?:completed|incomplete|done)$/
const OF_A_CALL = /_call_(?:arguments|input)\./

function tokensOf(usage: Fields): Tokens {
  const details: Fields = Object(usage.input_tokens_details)
  const [cacheReadTokens, cacheWriteTokens] = [countOf(details.cached_tokens), countOf(details.cache_write_tokens)]
  return {
    inputTokens: countOf(usage.input_tokens) - cacheReadTokens - cacheWriteTokens,
    cacheReadTokens,
    cacheWriteTokens,
    outputTokens: countOf(usage.output_tokens),
  }
}

function usageWith(
  usage: Fields,
  { inputTokens, cacheReadTokens = 0, cacheWriteTokens = 0, outputTokens }: Tokens,
): Fields {
  const input = inputTokens + cacheReadTokens + cacheWriteTokens
  return {
    ...usage,
    input_tokens: input,
    input_tokens_details: { ...Object(usage.input_tokens_details), cached_tokens: cacheReadTokens },
    total_tokens: input + outputTokens,
  }
}

export class ResponsesAssembly implements Assembly {
  readonly #items: Item[] = []
  #response: Response | undefined

  hear({ type = '', item, response, delta }: StreamEvent): Piece[] {
    if (type === 'response.output_item.done' && item) this.#items.push(item)
    if (ENDS.test(type))
      return this.hearWhole({ ...(type.endsWith('incomplete') && { status: 'incomplete' }), ...response })
    if (typeof delta !== 'string') return []
    return [{ type: OF_A_CALL.test(type) ? 'arguments' : 'prose', text: delta }]
  }

  hearWhole(response: Response): Piece[] {
    this.#response = response
    return response.usage ? [{ type: 'tokens', tokens: tokensOf(response.usage) }] : []
  }

  answer(): Answer | undefined {
    if (!this.#response) return undefined
    // A stream may leave out of its last event the items that it has sent already.
    const { output = [], ...native } = this.#response
    const items = this.#items.length >= output.length ? this.#items : output
    // Free text that is cut off is still text, so only its status tells that it is half a patch.
    const whole = items.filter((item) => !isCall(item) || item.status !== 'incomplete')
    return {
      message: { author: 'model', blocks: whole.map(repliedBlockFrom) },
      cut: this.finishReason() === 'max_output_tokens',
      tokens: native.usage ? tokensOf(native.usage) : NO_TOKENS,
      native,
    }
  }

  finishReason(): string {
    return Object(this.#response?.incomplete_details).reason ?? this.#response?.status ?? 'completed'
  }
}

/** Clients keep their items by id, and one that TriSoul has added has none. */
const withId = (item: Item): Item => {
  const prefix = { message: 'msg', custom_tool_call: 'ctc' }[item.type ?? ''] ?? 'fc'
  return item.id ? item : { ...item, id: `${prefix}_${randomBytes(12).toString('hex')}`, status: 'completed' }
}

export function wholeOf({ message, tokens = NO_TOKENS, native }: Answer): Response & { output: Item[] } {
  const { usage, ...response } = native as Response
  const output = message.blocks.map(repliedBlockTo).map(withId)
  return { object: 'response', status: 'completed', ...response, output, usage: usage && usageWith(usage, tokens) }
}

/** An item as it is announced, and the events that fill it. */
function streamed(item: Item): [Item, ...StreamEvent[]] {
  if (item.type === 'message') {
    const filling = piecesOf(item.content).flatMap((part, content_index): StreamEvent[] => [
      { type: 'response.content_part.added', content_index, part: { ...part, text: '' } },
      { type: 'response.output_text.delta', content_index, delta: part.text },
      { type: 'response.output_text.done', content_index, text: part.text },
      { type: 'response.content_part.done', content_index, part },
    ])
    return [{ ...item, content: [] }, ...filling]
  }
  if (item.type === 'reasoning') {
    const filling = piecesOf(item.summary).flatMap((part, summary_index): StreamEvent[] => [
      { type: 'response.reasoning_summary_part.added', summary_index, part: { ...part, text: '' } },
      { type: 'response.reasoning_summary_text.delta', summary_index, delta: part.text },
      { type: 'response.reasoning_summary_text.done', summary_index, text: part.text },
      { type: 'response.reasoning_summary_part.done', summary_index, part },
    ])
    return [{ ...item, summary: [] }, ...filling]
  }
  const field = { function_call: 'arguments', custom_tool_call: 'input' }[item.type ?? '']
  if (!field) return [item]
  return [
    { ...item, [field]: '' },
    { type: `response.${item.type}_${field}.delta`, delta: item[field] },
    { type: `response.${item.type}_${field}.done`, [field]: item[field] },
  ]
}

export class ResponsesSpeaker implements Speaker {
  /** The items that the client has had. */
  readonly #output: Item[] = []
  #opening: Response | undefined
  #holding = false
  #events = 0

  relay(event: StreamEvent): string {
    const { type = '', item, response } = event
    this.#holding ||= Boolean(item && isCall(item)) || OF_A_CALL.test(type)
    if (this.#holding) return ''
    if (ENDS.test(type)) {
      const unsent = response?.output?.slice(this.#output.length) ?? []
      const firstCall = unsent.findIndex(isCall)
      return this.#opening ? this.#spoken(firstCall < 0 ? unsent : unsent.slice(0, firstCall)) : ''
    }
    if (type === 'response.output_item.done' && item) this.#output.push(item)
    this.#opening ??= response
    return this.#numbered(response ? { ...event, response: { ...response, output: [] } } : event)
  }

  finish(answer: Answer): string {
    const { output, ...response } = wholeOf(answer)
    const begun = { ...response, status: 'in_progress', output: [], usage: null }
    const opening = this.#opening ? '' : this.#numbered({ type: 'response.created', response: begun })
    const items = this.#spoken(output)
    const whole = { ...response, id: this.#opening?.id ?? response.id, output: this.#output }
    return (
      opening +
      items +
      this.#numbered({ type: answer.cut ? 'response.incomplete' : 'response.completed', response: whole })
    )
  }

  #spoken(items: Item[]): string {
    const events = items.flatMap((item): StreamEvent[] => {
      const output_index = this.#output.push(item) - 1
      const [announced, ...filling] = streamed(item)
      return [
        { type: 'response.output_item.added', output_index, item: announced },
        ...filling.map((event) => ({ ...event, output_index, item_id: item.id })),
        { type: 'response.output_item.done', output_index, item },
      ]
    })
    return events.map((event) => this.#numbered(event)).join('')
  }

  #numbered(event: StreamEvent): string {
    return namedEvent({ ...event, sequence_number: this.#events++ })
  }
}
