import type { ContentBlock, GenerateOptions, Message } from '@deepseek-ai/dsh-llm'
import { redact } from '@trisoul/redact'

const redactedMessages = new WeakMap<Message, Message>()

/** Redacts the strings inside JSON text, whose escapes would otherwise hide a secret or be broken by the cut. */
function redactJson(json: string): string {
  try {
    return JSON.stringify(JSON.parse(json, (_, value) => (typeof value === 'string' ? redact(value) : value)))
  } catch {
    return redact(json)
  }
}

function redactBlock(block: ContentBlock): ContentBlock {
  if (block.type === 'text' || block.type === 'reasoning') return { ...block, text: redact(block.text) }
  if (block.type === 'tool-call') return { ...block, arguments: redactJson(block.arguments) }
  return block.type === 'tool-result' ? { ...block, content: block.content.map(redactBlock) } : block
}

function redactMessage(message: Message): Message {
  const redacted =
    redactedMessages.get(message) ?? ({ ...message, content: message.content.map(redactBlock) } as Message)
  redactedMessages.set(message, redacted)
  return redacted
}

/** A request fit for a route other than the conversation's own. */
export function redacted(options: GenerateOptions): GenerateOptions {
  return { ...options, system: options.system && redact(options.system), messages: options.messages.map(redactMessage) }
}
