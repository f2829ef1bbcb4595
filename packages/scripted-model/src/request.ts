export interface WireMessage {
  role: 'system' | 'user' | 'assistant' | 'tool'
  content: string
  reasoning_content?: string
  tool_calls?: { id: string; function: { name: string; arguments: string } }[]
  tool_call_id?: string
}

/** A request in Chat Completions' terms. Those of the other formats are translated to these. */
export interface WireBody {
  model: string
  messages: WireMessage[]
  tools?: { function: { name: string; description?: string; parameters: Record<string, unknown> } }[]
  thinking?: { type: string }
  temperature?: number
  max_tokens?: number
}

export type FormatName = 'chat' | 'anthropic' | 'gemini' | 'responses'

/** A request as a script sees it. */
export interface ModelRequest {
  format: FormatName
  /** The request's tag (draft, ballot, ...). Without one: DSH's own `title`, `compaction` or `plain` step. */
  purpose: string
  /** The lens of the lane or the late joiner, or an empty string outside a lane. */
  lens: string
  /** How many replies of the model the context holds. */
  step: number
  /** The last user message. */
  prompt: string
  /** The last tool result. */
  result: string
  /** For a ballot, the two texts on it. */
  candidates: string[]
  tools: string[]
  messages: WireMessage[]
  body: WireBody
  /** The body and the headers as they came. */
  sent?: unknown
  headers?: Record<string, unknown>
  /** Becomes true if the caller hangs up before the reply is complete. */
  aborted: boolean
}

/** In Chat Completions, content may be a list of parts. */
const textOf = (content: unknown): string =>
  Array.isArray(content) ? content.map(({ text = '' }) => text).join('') : String(content ?? '')

const LENS = /\[trisoul:draft\] lens=(\w+)/
const TITLE_PROMPT = 'Generate the session title from this JSON array'

/**
 * A late joiner's tag outranks the system prompt, which it shares with the first soul. The tag is never kept in a
 * conversation's history, so whatever follows it is that soul's own private rounds.
 */
function lensOf(messages: WireMessage[]): string {
  const joining = messages.findLast(
    ({ role, content }) => role === 'user' && String(content).startsWith('[trisoul:draft] lens='),
  )
  const holder = joining ?? messages.findLast(({ role, content }) => role === 'system' && LENS.test(textOf(content)))
  return LENS.exec(textOf(holder?.content))?.[1] ?? ''
}

function purposeOf(prompt: string, lens: string): string {
  const tag = /^\[trisoul:(\w+)\]/.exec(prompt)?.[1]
  if (tag) return tag
  if (prompt.startsWith(TITLE_PROMPT)) return 'title'
  if (lens) return 'draft'
  return /compaction engine/i.test(prompt) ? 'compaction' : 'plain'
}

export function readRequest(body: WireBody, format: FormatName = 'chat'): ModelRequest {
  const { messages } = body
  const last = (role: string): string => textOf(messages.findLast((message) => message.role === role)?.content)
  const prompt = last('user')
  const lens = lensOf(messages)
  const tools = body.tools?.map((tool) => tool.function.name) ?? []
  return {
    format,
    purpose: purposeOf(prompt, lens),
    lens,
    step: messages.filter((message) => message.role === 'assistant').length,
    prompt,
    result: last('tool'),
    candidates: [...prompt.matchAll(/<candidate n="\d">\n(.*?)\n<\/candidate>/gs)].map((match) => match[1] ?? ''),
    tools,
    messages,
    body,
    aborted: false,
  }
}

export const thinks = (body: WireBody): boolean => body.thinking?.type !== 'disabled'

/** Every provider's rule: each call is answered at once, and each result answers a call. Returns how it is broken. */
export function unpaired(messages: WireMessage[]): string | undefined {
  let unanswered = new Set<string>()
  for (const message of messages) {
    if (message.role === 'tool') {
      if (!unanswered.delete(message.tool_call_id ?? '')) return 'A tool message answers no open tool call.'
      continue
    }
    if (unanswered.size > 0) break
    if (message.tool_calls?.some((call) => !call.id || !call.function.name)) return 'A tool call has no id or no name.'
    unanswered = new Set(message.tool_calls?.map((call) => call.id))
    if (unanswered.size < (message.tool_calls?.length ?? 0)) return 'Two tool calls have the same id.'
  }
  return unanswered.size > 0 ? `No tool message answers the tool call ${[...unanswered].join(', ')}.` : undefined
}
