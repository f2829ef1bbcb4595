// Messages and their content, as far as Chat Completions and Messages agree on them.
import { type Block, type Message, type Result, textOf } from '../../core/messages.ts'
import { endingIn, isError, isHostsText } from '../signs.ts'
import type { Body, Origins, Part, WireBlock, WireMessage } from './format.ts'

type Content = WireMessage['content']

/** A part as these two formats read it. */
export type WirePart = Part & { from: WireMessage; block?: WireBlock }

export const messagesOf = ({ messages }: Body): WireMessage[] => messages as WireMessage[]

export function wireBlocksOf(content: Content): WireBlock[] {
  return typeof content === 'string' ? [{ type: 'text', text: content }] : (content ?? [])
}

/** The client moves its cache marks from one request to the next, so a block that is kept must not hold one. */
export function blockFrom({ cache_control: _, ...block }: WireBlock): Block {
  const { text, ...signature } = block
  return block.type === 'text' ? { type: 'text', text: text ?? '', signature } : { type: 'opaque', native: block }
}

export const blocksFrom = (content: Content): Block[] => wireBlocksOf(content).map(blockFrom)

export function blockTo(block: Block): WireBlock {
  if (block.type === 'opaque') return block.native as WireBlock
  return { ...Object('signature' in block && block.signature), type: 'text', text: textOf([block]) }
}

/** Text alone goes as a string, which every server takes. */
export function contentTo(blocks: readonly Block[]): Content {
  return blocks.every(({ type }) => type === 'text') ? textOf(blocks) : blocks.map(blockTo)
}

export const resultFrom = (call: string, content: Content, flagged: boolean): Message =>
  resultOf(call, blocksFrom(content), flagged)

export function resultOf(call: string, blocks: Block[], flagged: boolean): Message {
  const text = textOf(blocks)
  const ending = endingIn(text)?.words
  // Some agents flag a command that exits with an error, though the tool itself worked.
  const broke = ending === undefined && (flagged || isError(text))
  const result: Result = { type: 'result', call, blocks, isError: broke, failed: broke || ending !== undefined, ending }
  return { author: 'tool', blocks: [result] }
}

/** A block in the user's role. An image may as well come from a tool, so only words are taken for the user's. */
export function spokenPart(from: WireMessage, block: WireBlock): Part {
  const isUsers = from.role === 'user' && block.type === 'text' && !isHostsText(block.text ?? '')
  return { from, block, message: { author: isUsers ? 'user' : 'host', blocks: [blockFrom(block)] } }
}

/** `blocks` with the cache mark of those that they replace. */
export function markedLike(blocks: WireBlock[], replaced: WireBlock[]): WireBlock[] {
  const mark = replaced.findLast((block) => block.cache_control)?.cache_control
  const last = blocks.at(-1)
  return mark && last ? blocks.with(-1, { ...last, cache_control: mark }) : blocks
}

/** A result's content, with the cache mark of the content that it replaces. */
export function resultTo({ blocks }: Result, replaced: Content): Content {
  return Array.isArray(replaced) ? markedLike(blocks.map(blockTo), replaced) : contentTo(blocks)
}

export interface Writing {
  /** A message of the model's or a tool's that is new, or that replaces `part`. */
  built(message: Message, part: WirePart | undefined): WireMessage
  /** Whether two neighbours must be one message. */
  belongTogether(first: WireMessage, second: WireMessage): boolean
}

function written(message: Message, origins: Origins, writing: Writing): WireMessage {
  const origin = origins.get(message)
  const part = origin?.part as WirePart | undefined
  if (part && !origin?.changed) {
    const isWhole = !part.block || wireBlocksOf(part.from.content).length === 1
    return isWhole ? part.from : { ...part.from, content: [part.block as WireBlock] }
  }
  if (message.author === 'model' || message.author === 'tool') return writing.built(message, part)
  if (!part?.block) return { role: 'user', content: contentTo(message.blocks) }
  return { ...part.from, content: markedLike(message.blocks.map(blockTo), [part.block]) }
}

/** The messages of a request. Those that TriSoul left alone are as the client sent them. */
export function messagesTo(messages: readonly Message[], origins: Origins, writing: Writing): WireMessage[] {
  const wire: WireMessage[] = []
  let lastFrom: unknown
  for (const message of messages) {
    const next = written(message, origins, writing)
    const from = origins.get(message)?.part.from
    const last = wire.at(-1)
    if (last && ((from && from === lastFrom) || writing.belongTogether(last, next)))
      wire[wire.length - 1] = { ...last, content: [...wireBlocksOf(last.content), ...wireBlocksOf(next.content)] }
    else wire.push(next)
    lastFrom = from
  }
  return wire
}

/** A system prompt with a soul's lens after it, and with its cache marks where they were. */
export function withLens(content: Content, lens: string): Content {
  if (!lens) return content
  return Array.isArray(content) ? [...content, { type: 'text', text: lens }] : `${content ?? ''}${lens}`
}
