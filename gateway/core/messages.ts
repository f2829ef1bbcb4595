// A conversation and a model's answer in TriSoul's own terms. Each host turns its own to and from these.
import type { Failure, Route, ThenRun, ToolCall } from '@trisoul/proto'

/** What a provider wants back unchanged with a block or a message. Only the host can read it. */
export type Signature = unknown

export interface Result {
  type: 'result'
  /** The id of the call that it answers. */
  call: string
  blocks: Block[]
  /** The tool itself failed. */
  isError: boolean
  /** The tool failed, or the command that it ran did. */
  failed: boolean
  /** How a command that failed ended, such as `exit code 1`. */
  ending?: string
  /** How the command that followed an edit went, if one did. */
  thenRun?: ThenRun
}

export type Block =
  | { type: 'text' | 'reasoning'; text: string; signature?: Signature }
  | { type: 'call'; id: string; name: string; arguments: string; signature?: Signature }
  | Result
  /** An image, or whatever else TriSoul passes on without reading. */
  | { type: 'opaque'; native: unknown }

/** `user` is whoever gave the task. `host` is the agent's own program, which also speaks in the user's role. */
export type Author = 'user' | 'model' | 'tool' | 'host' | 'trisoul'

export interface Message {
  author: Author
  blocks: readonly Block[]
  /** From a model: which one. Its signatures are good on that route alone. */
  route?: Route
  signature?: Signature
  /** From TriSoul: a line under which a page may fold it. */
  summary?: string
  /** From the host: it holds instructions, as AGENTS.md does. */
  instructs?: boolean
  /** From the host: it is one of a series of notes, of which only the latest counts. */
  series?: string
}

export interface ToolSchema {
  name: string
  description: string
  /** JSON Schema. */
  parameters: Record<string, unknown>
  /** The host cannot run it outside the model's turn, so no soul has it in private. */
  outOfReach?: boolean
}

export interface Request {
  route: Route
  system: string
  messages: readonly Message[]
  tools: readonly ToolSchema[]
  temperature?: number
  maxTokens?: number
  /** A wish, which the host grants where the route can. */
  thinkingOff?: boolean
  /** The host's request that this one grew from. Whatever TriSoul does not understand is taken from there. */
  native?: unknown
}

/** The three input counts do not overlap. */
export interface Tokens {
  inputTokens: number
  cacheReadTokens?: number
  cacheWriteTokens?: number
  /** Those of `cacheWriteTokens` that are kept for an hour. */
  longWriteTokens?: number
  outputTokens: number
  reasoningTokens?: number
  /** What the provider says that it charged. */
  costUsd?: number
}

export interface Answer {
  message: Message
  /** It stopped at the output limit. */
  cut: boolean
  tokens: Tokens | undefined
  /** Whatever else the provider said with it. Only the host can read it. */
  native?: unknown
}

export type ModelFailure = Omit<Failure, 'status'> & { status?: number; retryAfterMs?: number }

/** What a model's stream yields. It ends with an answer or a failure. */
export type Piece =
  | { type: 'prose' | 'arguments'; text: string }
  | { type: 'tokens'; tokens: Tokens }
  | { type: 'answer'; answer: Answer }
  /** `rejected` is a reply that came whole, and is no answer. */
  | { type: 'failure'; failure: ModelFailure; rejected?: Message }

/** The text of some blocks, with that of the tool results among them. */
export function textOf(blocks: readonly Block[]): string {
  const textIn = (block: Block): string => {
    if (block.type === 'result') return textOf(block.blocks)
    return block.type === 'text' ? block.text : ''
  }
  return blocks.map(textIn).join('')
}

export function reasoningOf({ blocks }: Message): string {
  return blocks.map((block) => (block.type === 'reasoning' ? block.text : '')).join('')
}

export function callsOf({ blocks }: Message): ToolCall[] {
  return blocks.flatMap((block) =>
    block.type === 'call' ? [{ id: block.id, name: block.name, arguments: block.arguments, problem: '' }] : [],
  )
}

export function resultsOf({ blocks }: Message): Result[] {
  return blocks.filter((block) => block.type === 'result')
}

export const isUsers = ({ author }: Message): boolean => author === 'user'
export const isModels = ({ author }: Message): boolean => author === 'model'

export const isSameRoute = (one: Route | undefined, other: Route | undefined): boolean =>
  one?.provider === other?.provider && one?.model === other?.model

/** A message from TriSoul to the model. */
export function note(text: string, summary?: string): Message {
  return { author: 'trisoul', blocks: [{ type: 'text', text }], summary }
}

export function resultMessage(call: string, text: string, failed: boolean): Message {
  return {
    author: 'tool',
    blocks: [{ type: 'result', call, blocks: [{ type: 'text', text }], isError: failed, failed }],
  }
}

/** The tag that opens a message from TriSoul, or an empty string. Undefined for anyone else's message. */
export function tagOf({ author, blocks }: Message): string | undefined {
  if (author !== 'trisoul') return undefined
  return /^<([\w-]+)/.exec(textOf(blocks))?.[1] ?? ''
}

/** Whether the model's last reply called tools. */
export function isAfterTools(messages: readonly Message[]): boolean {
  const reply = messages.findLast(isModels)
  return reply !== undefined && callsOf(reply).length > 0
}
