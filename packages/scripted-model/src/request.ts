export interface WireMessage {
  role: 'system' | 'user' | 'assistant' | 'tool'
  content: string
  reasoning_content?: string
  tool_calls?: { id: string; function: { name: string; arguments: string } }[]
  tool_call_id?: string
}

export interface WireBody {
  model: string
  messages: WireMessage[]
  tools?: { function: { name: string; parameters: Record<string, unknown> } }[]
  thinking?: { type: string }
  temperature?: number
  max_tokens?: number
}

/** A request as a script sees it. */
export interface ModelRequest {
  /** The request's tag (draft, ballot, ...). Without one: `plain` for DSH's own step, else `title` or `compaction`. */
  purpose: string
  /** The lane's lens, or an empty string outside a lane. */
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
  /** Becomes true if the caller hangs up before the reply is complete. */
  aborted: boolean
}

export function readRequest(body: WireBody): ModelRequest {
  const { messages } = body
  const last = (role: string): string => String(messages.findLast((message) => message.role === role)?.content ?? '')
  const prompt = last('user')
  const lens = /\[trisoul:draft\] lens=(\w+)/.exec(last('system'))?.[1] ?? ''
  const tools = body.tools?.map((tool) => tool.function.name) ?? []
  const untagged = /compaction engine/i.test(prompt) ? 'compaction' : tools.length > 0 ? 'plain' : 'title'
  return {
    purpose: /^\[trisoul:(\w+)\]/.exec(prompt)?.[1] ?? (lens ? 'draft' : untagged),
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

/** Why DeepSeek would answer this history with 400, or undefined if it would take it. */
export function objection(body: WireBody): string | undefined {
  let unanswered = new Set<string>()
  for (const message of body.messages) {
    if (message.role === 'tool') {
      if (!unanswered.delete(message.tool_call_id ?? '')) return 'A tool message answers no open tool call.'
      continue
    }
    if (unanswered.size > 0) break
    unanswered = new Set(message.tool_calls?.map((call) => call.id))
    if (unanswered.size > 0 && thinks(body) && message.reasoning_content === undefined) {
      return 'In thinking mode, a turn with tool calls must come back with its reasoning_content.'
    }
  }
  return unanswered.size > 0 ? `No tool message answers the tool call ${[...unanswered].join(', ')}.` : undefined
}
