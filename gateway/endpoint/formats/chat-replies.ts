// OpenAI's Chat Completions: a model's reply, whole or as a stream.
import { type Answer, type Block, callsOf, type Message, type Piece, type Tokens } from '../../core/messages.ts'
import { blocksFrom, contentTo, wireBlocksOf } from './content.ts'
import {
  type Assembly,
  chargeIn,
  countOf,
  dataEvent,
  type Fields,
  isObject,
  NO_TOKENS,
  type Speaker,
  type WireMessage,
} from './format.ts'

/** The fields of a delta whose pieces are joined. Any other string, such as `role`, may come again whole. */
const IN_PIECES = /^(?:content|reasoning|reasoning_content|reasoning_text|refusal|arguments|input)$/
const FOR_CALLS = ['tool_calls', 'function_call']

interface WireCall extends Fields {
  id?: string
  index?: number
  function?: { name?: string; arguments?: string }
  custom?: { name?: string; input?: string }
}

interface Choice extends Fields {
  message?: WireMessage
  delta?: Fields
  finish_reason?: string | null
}

interface Completion extends Fields {
  choices?: Choice[]
  usage?: Fields | null
}

function callFrom({ id = '', index: _, function: called, ...signature }: WireCall): Block {
  // A custom tool takes free text, which stays in the signature.
  const { name = '', arguments: given = '' } = called ?? {
    name: signature.custom?.name,
    arguments: JSON.stringify(signature.custom),
  }
  return { type: 'call', id, name, arguments: given, signature }
}

function callTo({ id, name, arguments: given, signature }: Extract<Block, { type: 'call' }>): WireCall {
  const rest: WireCall = Object(signature)
  return rest.custom ? { id, ...rest } : { id, type: 'function', ...rest, function: { name, arguments: given } }
}

/** Reasoning goes by several names, so it stays in the signature, with whatever else is not read here. */
export function replyFrom({ role: _, content, tool_calls: calls, ...signature }: WireMessage): Message {
  const thought = signature.reasoning_content ?? signature.reasoning
  const reasoning: Block[] = typeof thought === 'string' && thought ? [{ type: 'reasoning', text: thought }] : []
  const said = content ? blocksFrom(content) : []
  return { author: 'model', blocks: [...reasoning, ...said, ...((calls ?? []) as WireCall[]).map(callFrom)], signature }
}

export function replyTo({ blocks, signature }: Message): WireMessage {
  const calls = blocks.filter((block) => block.type === 'call').map(callTo)
  const content = contentTo(blocks.filter(({ type }) => type === 'text' || type === 'opaque'))
  return { role: 'assistant', content, ...Object(signature), ...(calls.length > 0 && { tool_calls: calls }) }
}

function tokensOf(usage: Fields): Tokens {
  const cached = countOf(usage.prompt_cache_hit_tokens ?? Object(usage.prompt_tokens_details).cached_tokens)
  const written = countOf(Object(usage.prompt_tokens_details).cache_write_tokens)
  return {
    inputTokens: countOf(usage.prompt_tokens) - cached - written,
    cacheReadTokens: cached,
    cacheWriteTokens: written,
    ...chargeIn(usage),
    outputTokens: countOf(usage.completion_tokens),
  }
}

function usageWith(usage: Fields, tokens: Tokens): Fields {
  const { inputTokens, cacheReadTokens = 0, cacheWriteTokens = 0, outputTokens } = tokens
  const prompt = inputTokens + cacheReadTokens + cacheWriteTokens
  const reported = tokensOf(usage)
  if (reported.inputTokens === inputTokens && reported.cacheReadTokens === cacheReadTokens) return usage
  return {
    ...usage,
    prompt_tokens: prompt,
    total_tokens: prompt + outputTokens,
    prompt_tokens_details: { ...Object(usage.prompt_tokens_details), cached_tokens: cacheReadTokens },
    ...('prompt_cache_hit_tokens' in usage && {
      prompt_cache_hit_tokens: cacheReadTokens,
      prompt_cache_miss_tokens: inputTokens,
    }),
  }
}

function joined(name: string, before: unknown, more: unknown): unknown {
  if (before === undefined || before === null) return more
  if (more === null || more === '') return before
  if (typeof before === 'string' && typeof more === 'string') return IN_PIECES.test(name) ? before + more : more
  if (isObject(before) && isObject(more)) return merge(before, more)
  if (name === 'content')
    return [before || [], more].flatMap((content) => wireBlocksOf(content as WireMessage['content']))
  if (!Array.isArray(before) || !Array.isArray(more)) return more
  before.push(...more)
  return before
}

function merge(whole: Fields, delta: Fields): Fields {
  const merged = Object.entries(delta).map(([name, more]) => [name, joined(name, whole[name], more)])
  return { ...whole, ...Object.fromEntries(merged) }
}

const withoutNulls = (fields: Fields): Fields =>
  Object.fromEntries(Object.entries(fields).filter(([, value]) => value !== null))

export class ChatAssembly implements Assembly {
  #completion: Completion = {}
  #choice: Choice = {}
  #message: Fields = {}
  readonly #calls: WireCall[] = []

  hear({ choices, ...completion }: Completion): Piece[] {
    const { delta, ...choice } = choices?.[0] ?? {}
    const { tool_calls: given, ...said } = delta ?? {}
    const calls = (given ?? []) as WireCall[]
    this.#completion = { ...this.#completion, ...withoutNulls(completion) }
    this.#choice = { ...this.#choice, ...withoutNulls(choice) }
    this.#message = merge(this.#message, said)
    for (const call of calls) this.#addCall(call)

    const prose = [said.reasoning_content ?? said.reasoning, said.content].filter((text) => typeof text === 'string')
    return [
      { type: 'prose', text: prose.join('') },
      ...calls.map((call): Piece => ({ type: 'arguments', text: call.function?.arguments ?? '' })),
      ...(completion.usage ? [{ type: 'tokens', tokens: tokensOf(completion.usage) } as const] : []),
    ]
  }

  hearWhole({ choices, ...completion }: Completion): Piece[] {
    const { message, ...choice } = choices?.[0] ?? {}
    const calls = ((message?.tool_calls ?? []) as WireCall[]).map((call, index) => ({ ...call, index }))
    const finished = message && {
      ...choice,
      finish_reason: choice.finish_reason ?? 'stop',
      delta: { ...message, tool_calls: calls },
    }
    return this.hear({ ...completion, choices: finished && [finished] })
  }

  answer(): Answer | undefined {
    if (!this.#choice.finish_reason) return undefined
    const { usage } = this.#completion
    return {
      message: replyFrom({ ...this.#message, role: 'assistant', tool_calls: this.#calls }),
      cut: this.#choice.finish_reason === 'length',
      tokens: usage ? tokensOf(usage) : NO_TOKENS,
      native: { ...this.#completion, choices: [this.#choice] },
    }
  }

  finishReason(): string {
    return this.#choice.finish_reason ?? ''
  }

  /** Some servers give every call the same index, or none. A new id then tells them apart. */
  #addCall(piece: WireCall): void {
    const at = this.#calls.findLastIndex(({ index }) => index === piece.index)
    const call = this.#calls[at]
    const isNew = piece.id && piece.id !== call?.id && piece.function?.name
    if (call && !isNew) this.#calls[at] = merge(call, { ...piece, id: call.id || piece.id })
    else this.#calls.push(piece)
  }
}

export function wholeOf({ message, tokens = NO_TOKENS, native }: Answer): Completion {
  const { choices, usage, ...completion } = native as Completion
  const given = choices?.[0]?.finish_reason ?? 'stop'
  const callsTools = callsOf(message).length > 0
  const reason = !callsTools && FOR_CALLS.includes(given) ? 'stop' : given
  const choice = { index: 0, ...choices?.[0], message: replyTo(message), finish_reason: reason }
  return {
    ...completion,
    object: 'chat.completion',
    choices: [choice],
    usage: usage ? usageWith(usage, tokens) : undefined,
  }
}

export class ChatSpeaker implements Speaker {
  /** Whether the client asked for the usage, which then comes in a chunk of its own. */
  readonly #wantsUsage: boolean
  #spoke = false

  constructor(wantsUsage: boolean) {
    this.#wantsUsage = wantsUsage
  }

  relay({ choices, usage, ...completion }: Completion): string {
    const [choice] = choices ?? []
    if (!choice) return usage ? '' : dataEvent({ ...completion, choices })
    const { tool_calls: _, ...delta } = choice.delta ?? {}
    this.#spoke ||= Boolean(delta.content)
    // Some servers repeat the whole message so far in each chunk, with its calls.
    const relayed = { ...choice, message: undefined, delta, finish_reason: null }
    return Object.keys(delta).length > 0 ? dataEvent({ ...completion, choices: [relayed] }) : ''
  }

  finish(answer: Answer): string {
    const { choices, usage, ...completion } = wholeOf(answer)
    const { message, ...last } = choices?.[0] ?? {}
    const { tool_calls: calls = [], content, ...rest } = message as WireMessage
    const chunk = (choices: Choice[], more?: Fields): string =>
      dataEvent({ ...completion, object: 'chat.completion.chunk', choices, ...more })
    const deltas = [
      rest,
      ...(content
        ? [{ content: this.#spoke && typeof content === 'string' ? `\n\n${content.trimStart()}` : content }]
        : []),
      ...(calls as WireCall[]).map((call, index) => ({ tool_calls: [{ index, ...call }] })),
    ]
    return [
      ...deltas.map((delta) => chunk([{ index: 0, delta, finish_reason: null }])),
      chunk([{ ...last, delta: {} }], this.#wantsUsage ? {} : { usage }),
      this.#wantsUsage && usage ? chunk([], { usage }) : '',
      'data: [DONE]\n\n',
    ].join('')
  }
}
