// DSH's messages, to and from the core's.

import { readFileSync } from 'node:fs'
import {
  CallId,
  type ContentBlock,
  createAssistantMessage,
  createToolResultMessage,
  createUserMessage,
  type Message as DshMessage,
  type ReplayEnvelope,
  type UserMessage,
} from '@deepseek-ai/dsh-llm'
import type { ToolExecutionResult } from '@deepseek-ai/dsh-tools'
import { failureLineIn, type Route, splitResult } from '@trisoul/proto'
import type { Outcome } from '@trisoul/service-voter/policy'
import { type Ended, MAX_LOG_BYTES } from '@trisoul/verdict'
import { type Author, type Block, type Message, note, resultsOf, textOf } from '../core/messages.ts'
import { type ShellValue, type Stream, spillOf } from './shell-value.ts'

/** The sources whose messages tell the agent what to do. A coordinator is a subagent's parent. */
const INSTRUCTIONS = /instructions|skill|goal|coordinator/

// Each message is turned once, and one that the core leaves as it is goes back as the very object that it came as.
const toCore = new WeakMap<DshMessage, Message>()
const toHost = new WeakMap<Message, DshMessage>()

function blockFrom(block: ContentBlock, signature?: unknown): Block {
  switch (block.type) {
    case 'text':
    case 'reasoning':
      return { type: block.type, text: block.text, signature }
    case 'tool-call':
      return { type: 'call', id: block.id, name: block.name, arguments: block.arguments, signature }
    case 'tool-result': {
      const blocks = block.content.map((inner) => blockFrom(inner))
      const isError = block.isError === true
      const text = textOf(blocks)
      const ending = failureLineIn(text)?.words.replace(':', '')
      const thenRun = splitResult(text).thenRun || undefined
      const failed = isError || ending !== undefined || thenRun === 'failed'
      return { type: 'result', call: block.toolCallId, blocks, isError, failed, ending, thenRun }
    }
    default:
      return { type: 'opaque', native: block }
  }
}

export function blockTo(block: Block): ContentBlock {
  switch (block.type) {
    case 'text':
    case 'reasoning':
      return { type: block.type, text: block.text }
    case 'call':
      return { type: 'tool-call', id: CallId(block.id), name: block.name, arguments: block.arguments }
    case 'result': {
      const content = block.blocks.map(blockTo)
      return { type: 'tool-result', toolCallId: CallId(block.call), content, isError: block.isError }
    }
    case 'opaque':
      return block.native as ContentBlock
  }
}

export function textIn(content: readonly ContentBlock[]): string {
  return textOf(content.map((block) => blockFrom(block)))
}

function wholeOf(stream: Stream | undefined): string {
  const spill = spillOf(stream)
  return spill?.bytes && spill.bytes <= MAX_LOG_BYTES ? readFileSync(spill.path, 'utf8') : (stream?.text ?? '')
}

/** How a tool ended. A shell's exit code is taken from its value, where no line of output can pose as it. */
export function outcomeOf(result: ToolExecutionResult): Outcome {
  const text = textIn(result.content)
  if (result.isError) return { text, isError: true, failed: true }
  const { exitCode = 0, timedOut = false, stdout, stderr } = Object(result.value) as ShellValue
  const outcome = { text, isError: false, failed: exitCode !== 0 || timedOut, timedOut }
  if (!stdout) return outcome
  const ended = (): Ended => ({
    exitCode: exitCode ?? undefined,
    timedOut,
    output: `${wholeOf(stdout)}\n[stderr]\n${wholeOf(stderr)}`,
  })
  return { ...outcome, ended }
}

/** A model's message. DSH keeps its signatures in a list beside the blocks; the core keeps each on its block. */
export function modelMessage(content: readonly ContentBlock[], route: Route, replay?: ReplayEnvelope): Message {
  const blocks = content.map((block, at) => blockFrom(block, replay?.blocks?.[at]))
  return { author: 'model', blocks, route, signature: replay?.response }
}

/** DSH drops every signature of a message unless each block has an entry, so an unsigned block gets an empty one. */
export function replayOf({ signature, blocks }: Message): ReplayEnvelope | undefined {
  if (signature === undefined) return undefined
  const entries = blocks.map((block) => ('signature' in block && block.signature) || { type: blockTo(block).type })
  return { response: signature, blocks: entries }
}

function authorOf({ role, source }: DshMessage): Author {
  if (source.kind === 'tool') return 'tool'
  if (source.kind === 'plugin' && source.plugin === 'trisoul') return 'trisoul'
  return role === 'user' && source.kind === 'user' ? 'user' : 'host'
}

function turned(message: DshMessage): Message {
  const { source, content } = message
  if (source.kind === 'model') {
    const route = { provider: source.provider, model: source.model }
    return modelMessage(content, route, source.replayState as ReplayEnvelope | undefined)
  }
  const { form, plugin } = source as { form?: string; plugin?: string }
  // The latest scheduled reminder may be the request in hand.
  const latestCounts = form === 'snapshot' || plugin === 'schedule'
  return {
    author: authorOf(message),
    blocks: content.map((block) => blockFrom(block)),
    instructs: form === 'instructions' || INSTRUCTIONS.test(source.kind),
    series: latestCounts ? plugin : undefined,
  }
}

export function fromDsh(message: DshMessage): Message {
  const known = toCore.get(message)
  if (known) return known
  const core = turned(message)
  toCore.set(message, core)
  toHost.set(core, message)
  return core
}

/** A message in the user's role, from TriSoul. With a `summary`, the page shows it folded under that line. */
export function noteTo({ blocks, summary }: Message): UserMessage {
  const source = { kind: 'plugin', plugin: 'trisoul' } as const
  return createUserMessage({
    content: blocks.map(blockTo),
    source: summary ? { ...source, form: 'notice', summary } : source,
  })
}

export const pluginMessage = (text: string, summary?: string): UserMessage => noteTo(note(text, summary))

function built(message: Message): DshMessage {
  const [result] = resultsOf(message)
  if (result) {
    const content = result.blocks.map(blockTo)
    return createToolResultMessage({ callId: CallId(result.call), content, isError: result.isError })
  }
  if (!message.route) return noteTo(message)
  const replayState = replayOf(message)
  const source = { provider: message.route.provider, model: message.route.model, ...(replayState && { replayState }) }
  return createAssistantMessage({ content: message.blocks.map(blockTo), source })
}

export function toDsh(message: Message): DshMessage {
  const made = toHost.get(message) ?? built(message)
  toHost.set(message, made)
  return made
}
