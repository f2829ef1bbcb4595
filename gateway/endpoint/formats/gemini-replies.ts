// Google's generateContent: a model's reply, whole or as a stream.
import { hash } from 'node:crypto'
import { argumentsOf } from '@trisoul/tool-calls'
import { type Answer, type Block, type Message, type Piece, type Tokens, textOf } from '../../core/messages.ts'
import { type Assembly, countOf, dataEvent, type Fields, NO_TOKENS, type Speaker } from './format.ts'

export interface WirePart extends Fields {
  text?: string
  thought?: boolean
  thoughtSignature?: string
  functionCall?: { id?: string; name: string; args?: Fields }
  functionResponse?: { id?: string; name: string; response?: Fields }
}

export interface Content extends Fields {
  role?: string
  parts?: WirePart[]
}

interface Candidate extends Fields {
  content?: Content
  finishReason?: string
}

interface Generated extends Fields {
  candidates?: Candidate[]
  usageMetadata?: Fields
}

const ID_CHARS = 8

export function blockFrom(part: WirePart): Block {
  const { text, functionCall, ...signature } = part
  if (functionCall) {
    const { name, args = {} } = functionCall
    const json = JSON.stringify(args)
    // A call may have no id, and a client may drop one that it is given. So this one follows from the call itself.
    const id = functionCall.id ?? `call_${hash('sha1', name + json).slice(0, ID_CHARS)}`
    return { type: 'call', id, name, arguments: json, signature }
  }
  if (text === undefined) return { type: 'opaque', native: part }
  return { type: part.thought ? 'reasoning' : 'text', text, signature }
}

export function blockTo(block: Block): WirePart {
  if (block.type === 'opaque') return block.native as WirePart
  const signature: WirePart = Object('signature' in block && block.signature)
  if (block.type === 'call')
    return { functionCall: { id: block.id, name: block.name, args: argumentsOf(block) }, ...signature }
  return { text: block.type === 'reasoning' ? block.text : textOf([block]), ...signature }
}

export const replyFrom = (parts: WirePart[]): Message => ({ author: 'model', blocks: parts.map(blockFrom) })

function tokensOf(usage: Fields): Tokens {
  const cached = countOf(usage.cachedContentTokenCount)
  return {
    inputTokens: countOf(usage.promptTokenCount) - cached,
    cacheReadTokens: cached,
    outputTokens: countOf(usage.candidatesTokenCount) + countOf(usage.thoughtsTokenCount),
  }
}

export class GeminiAssembly implements Assembly {
  #generated: Generated = {}
  #candidate: Candidate = {}
  readonly #parts: WirePart[] = []

  hear({ candidates, ...generated }: Generated): Piece[] {
    const { content, ...candidate } = candidates?.[0] ?? {}
    this.#generated = { ...this.#generated, ...generated }
    this.#candidate = { ...this.#candidate, ...candidate }
    const pieces = (content?.parts ?? []).map((part): Piece => {
      const last = this.#parts.at(-1)
      const goesOn = last?.text !== undefined && !last.thoughtSignature && !last.thought === !part.thought
      if (goesOn && part.text !== undefined) Object.assign(last, part, { text: last.text + part.text })
      else if (part.text !== '' || part.thoughtSignature) this.#parts.push({ ...part })
      if (part.functionCall) return { type: 'arguments', text: JSON.stringify(part.functionCall.args ?? {}) }
      return { type: 'prose', text: part.text ?? '' }
    })
    const { usageMetadata: usage } = generated
    return usage ? [...pieces, { type: 'tokens', tokens: tokensOf(usage) }] : pieces
  }

  hearWhole(generated: Generated): Piece[] {
    return this.hear(generated)
  }

  answer(): Answer | undefined {
    if (!this.finishReason()) return undefined
    return {
      message: replyFrom(this.#parts),
      cut: this.finishReason() === 'MAX_TOKENS',
      tokens: tokensOf(this.#generated.usageMetadata ?? {}),
      native: { ...this.#generated, candidates: [this.#candidate] },
    }
  }

  finishReason(): string {
    const { blockReason } = Object(this.#generated.promptFeedback)
    return this.#candidate.finishReason ?? (blockReason ? `a filter (${blockReason})` : '')
  }
}

export function wholeOf({ message, tokens = NO_TOKENS, native }: Answer): Generated {
  const { candidates, usageMetadata, ...generated } = native as Generated
  const { inputTokens, cacheReadTokens = 0, outputTokens } = tokens
  const promptTokenCount = inputTokens + cacheReadTokens
  const parts = message.blocks.length > 0 ? message.blocks.map(blockTo) : [{ text: '' }]
  return {
    ...generated,
    candidates: [{ ...candidates?.[0], content: { role: 'model', parts } }],
    usageMetadata: {
      ...usageMetadata,
      promptTokenCount,
      cachedContentTokenCount: cacheReadTokens,
      totalTokenCount: promptTokenCount + outputTokens,
    },
  }
}

export class GeminiSpeaker implements Speaker {
  readonly #wrap: (generated: Fields) => Fields
  #holding = false

  /** `wrap` puts each event into the envelope of the API. */
  constructor(wrap: (generated: Fields) => Fields = (generated) => generated) {
    this.#wrap = wrap
  }

  relay({ candidates, usageMetadata: _, ...generated }: Generated): string {
    if (this.#holding) return ''
    const all = candidates?.[0]?.content?.parts ?? []
    const firstCall = all.findIndex((part) => part.functionCall)
    this.#holding = firstCall >= 0
    const parts = this.#holding ? all.slice(0, firstCall) : all
    if (!parts.some((part) => part.text !== '' || part.thoughtSignature)) return ''
    return dataEvent(this.#wrap({ ...generated, candidates: [{ index: 0, content: { role: 'model', parts } }] }))
  }

  finish(answer: Answer): string {
    return dataEvent(this.#wrap(wholeOf(answer)))
  }
}
