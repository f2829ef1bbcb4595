import { type ContentBlock, createUserMessage, type Message, type UserMessage } from '@deepseek-ai/dsh-llm'
import type { Session } from '@deepseek-ai/dsh-session'
import type { ToolCall } from '@trisoul/proto'

/** The text of some blocks, with that of the tool results among them. */
export function textOf(blocks: readonly ContentBlock[]): string {
  return blocks
    .map((block) => (block.type === 'text' ? block.text : block.type === 'tool-result' ? textOf(block.content) : ''))
    .join('')
}

export function reasoningOf(blocks: readonly ContentBlock[]): string {
  return blocks.map((block) => (block.type === 'reasoning' ? block.text : '')).join('')
}

export function callsOf(blocks: readonly ContentBlock[]): ToolCall[] {
  return blocks.flatMap((block) =>
    block.type === 'tool-call' ? [{ id: block.id, name: block.name, arguments: block.arguments, problem: '' }] : [],
  )
}

export function resultsOf(message: Message): Extract<ContentBlock, { type: 'tool-result' }>[] {
  return message.content.filter((block) => block.type === 'tool-result')
}

/** DSH also sends its own notes in the user's role. */
export function isUsersOwn(message: Message): boolean {
  return message.role === 'user' && message.source.kind === 'user'
}

/** A message from TriSoul to the model. With a `summary`, the page shows it folded under that line. */
export function pluginMessage(text: string, summary?: string): UserMessage {
  const source = { kind: 'plugin', plugin: 'trisoul' } as const
  return createUserMessage({
    content: [{ type: 'text', text }],
    source: summary ? { ...source, form: 'notice', summary } : source,
  })
}

/** The tag that opens a message from TriSoul, or an empty string. Undefined for anyone else's message. */
export function tagOf({ source, content }: Message): string | undefined {
  if (source.kind !== 'plugin' || source.plugin !== 'trisoul') return undefined
  return /^<([\w-]+)/.exec(textOf(content))?.[1] ?? ''
}

const FAILED = /\[(?:exit code: (?!0\])-?\d+|killed by signal[^\]]*|timed out[^\]]*|then_run:failed)\]/

/** DSH counts a command that exits with an error as a tool that worked. */
export function hasFailed(result: Extract<ContentBlock, { type: 'tool-result' }>): boolean {
  return result.isError === true || FAILED.test(textOf(result.content))
}

/** Whether the model's last reply called tools. */
export function isAfterTools(session: Session): boolean {
  return callsOf(session.deriveMessages().findLast(({ role }) => role === 'assistant')?.content ?? []).length > 0
}

/** Whether another step follows anyway. A note that is appended after a final answer would prolong the turn. */
export function goesOn(session: Session, entering: readonly Message[]): boolean {
  return entering.length > 0 || isAfterTools(session)
}
