// Anthropic's later models take a thinking block back only after the very prompt, tools and history that it was made with.
// A conversation's replies come from several lanes, so there each lane is sent only the thinking that it made itself.
import { isModels, type Message, type Request } from '../core/messages.ts'
import { isAboutBoundThinking } from '../core/model/habits.ts'
import { type Asked, type Body, isObject, type Origins } from './formats/format.ts'
import { digestOf } from './keys.ts'
import type { Refusal } from './outlet.ts'
import type { Address } from './upstream.ts'

const BETA = 'thinking-binding-controls-2026-08-01'
/** The lane of a reply to more than the history, such as a revision. No later request has that beginning. */
const NO_LANE = 'none'

/** A reply, with the lane that it was made in. That is empty for the client's own prompt and tools. */
export type Laned = Message & { lane?: string }

export interface Step extends Asked {
  /** How many of a request's messages are the conversation's history. */
  historyLength: number
}

/** Any other model is found out by its first refusal. */
export const bindsThinking = (model: string): boolean =>
  /claude-(?:fable|(?:opus|sonnet)-(?:5[-.][5-9]|[6-9])\b)/.test(model)

export const refusesThinking = ({ status, body }: Refusal): boolean => status === 400 && isAboutBoundThinking(body)

function laneOf({ system, tools }: Request, { reading }: Step): string {
  const added = [system.slice(reading.system.length), ...tools.flatMap((tool) => (tool.outOfReach ? [] : tool.name))]
  return added.some(Boolean) ? digestOf(added.join(' ')) : ''
}

export function withLane(reply: Message, request: Request, step: Step): Laned {
  const isOfHistory = request.messages.length <= step.historyLength
  return { ...reply, lane: isOfHistory ? laneOf(request, step) : NO_LANE }
}

const isThinking = (block: Message['blocks'][number]): boolean =>
  block.type === 'reasoning' || (block.type === 'opaque' && Object(block.native).type === 'redacted_thinking')

/** A request without the thinking of other lanes. What is left out stays out, so each lane still only grows. */
export function withOwnThinking(request: Request, step: Step): [Request, Step] {
  const lane = laneOf(request, step)
  const origins: Origins = new Map(step.origins)
  const messages = request.messages.map((message: Laned, at) => {
    const origin = origins.get(message)
    const isOwn = at >= step.historyLength || (origin?.lane ?? message.lane ?? '') === lane
    const blocks = message.blocks.filter((block) => !isThinking(block))
    if (!isModels(message) || isOwn || blocks.length === 0 || blocks.length === message.blocks.length) return message
    const bare = { ...message, blocks }
    if (origin) origins.set(bare, { ...origin, changed: true })
    return bare
  })
  return [
    { ...request, messages },
    { ...step, origins },
  ]
}

/** Has the provider drop any block that still does not fit, as after the client has changed its own history. */
export function droppingMisfits(address: Address, body: Body): [Address, Body] {
  const thinking = isObject(body.thinking) ? body.thinking : { type: 'adaptive' }
  if (thinking.type === 'disabled') return [address, body]
  const betas = new Set([...String(address.headers['anthropic-beta'] ?? '').split(','), BETA].filter(Boolean))
  return [
    { ...address, headers: { ...address.headers, 'anthropic-beta': [...betas].join(',') } },
    { ...body, thinking: { ...thinking, block_binding: { prefix_mismatch_behavior: 'drop_block' } } },
  ]
}
