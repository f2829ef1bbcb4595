// Takes in what is new in a client's request: each message is masked, shortened and logged once.
import type { ToolCall } from '@trisoul/proto'
import type { Masker } from '@trisoul/redact'
import { MASKS_NOTE } from '@trisoul/service-guard/policy'
import type { Outcome } from '@trisoul/service-voter/policy'
import { argumentsOf, meaningOf, toolsOf, unwrapped } from '@trisoul/tool-calls'
import { type Block, callsOf, isModels, isUsers, type Message, note, resultsOf, textOf } from '../core/messages.ts'
import { reduced } from '../core/pruner/outputs.ts'
import type { AgentGateway } from './agent-gateway.ts'
import type { EndpointConversation } from './conversation.ts'
import type { Line } from './history.ts'
import { placeAfter } from './places.ts'
import { endingIn } from './signs.ts'

type JsonMasker = Pick<Masker, 'maskJson'>

/** A document or a search result that a tool gives as text. An image's bytes are left alone. */
function holdsText(native: unknown): boolean {
  const { type, source } = Object(native)
  return type === 'search_result' || (type === 'document' && /^(?:text|content)$/.test(source?.type))
}

function maskedBlocks(blocks: readonly Block[], masker: JsonMasker): Block[] {
  return blocks.map((block) => {
    if (block.type === 'result') {
      const inner = maskedBlocks(block.blocks, masker)
      return inner.every((one, at) => one === block.blocks[at]) ? block : { ...block, blocks: inner }
    }
    if (block.type === 'call') {
      const args = argumentsOf(block)
      const hidden = masker.maskJson(args)
      return hidden === args ? block : { ...block, arguments: JSON.stringify(hidden) }
    }
    if (block.type === 'opaque' && holdsText(block.native)) {
      const native = masker.maskJson(block.native)
      return native === block.native ? block : { ...block, native }
    }
    if (block.type !== 'text') return block
    const text = masker.maskJson(block.text)
    return text === block.text ? block : { ...block, text }
  })
}

/** Undefined if it holds no secret. */
export function masked(message: Message, masker: JsonMasker): Message | undefined {
  const blocks = maskedBlocks(message.blocks, masker)
  return blocks.some((block, at) => block !== message.blocks[at]) ? { ...message, blocks } : undefined
}

const wordsIn = (value: unknown): string =>
  typeof value === 'object' && value !== null ? Object.values(value).map(wordsIn).join(' ') : String(value)

/** A command may name a file of secrets that no search of the workspace has found. */
export const mentionIn = (calls: ToolCall[]): string =>
  calls.flatMap((call) => Object.values(argumentsOf(call)).map(wordsIn)).join(' ')

/** Undefined if the message is to stay as it is. */
async function shortened(
  { gateway }: AgentGateway,
  conversation: EndpointConversation,
  { message, calls, signal }: { message: Message; calls: ToolCall[]; signal: AbortSignal },
): Promise<Message | undefined> {
  const [result] = resultsOf(message)
  const call = calls.find(({ id }) => id === result?.call)
  if (!result || !call || !conversation.latest?.canRecall || result.blocks.some(({ type }) => type !== 'text'))
    return undefined
  const shown = textOf(result.blocks)
  const whole = () => {
    const { trailer = '', exitCode } = endingIn(shown) ?? {}
    const bytes = Buffer.from(shown)
    return { content: () => [bytes], bytes: bytes.length, trailer, exitCode, failed: result.failed }
  }
  const table = toolsOf(gateway.host.name)
  const [inner = call] = meaningOf(call, table).tool.whole ? [] : unwrapped(call, table)
  const text = await reduced(gateway, {
    conversation: conversation.id,
    call: inner,
    shown,
    hostLimitChars: shown.length,
    whole,
    signal,
  })
  return text ? { ...message, blocks: [{ ...result, blocks: [{ type: 'text', text }] }] } : undefined
}

function outcomesIn(lines: readonly Line[]): Map<string, Outcome> {
  const results = lines.flatMap(({ message }) => resultsOf(message))
  return new Map(
    results.map(({ call, blocks, isError, failed }) => [
      call,
      { text: textOf(blocks), isError, failed, hearsay: true },
    ]),
  )
}

/** Afterwards every line of the history has its entry, and the notes for the next step follow them. */
export async function takeIn(
  agent: AgentGateway,
  conversation: EndpointConversation,
  { system, signal }: { system: string; signal: AbortSignal },
): Promise<void> {
  const opening: Message = { author: 'host', blocks: [{ type: 'text', text: system }] }
  const { history, state } = conversation
  const lastReply = history.lines.findLastIndex(({ message }) => isModels(message))
  const reply = history.lines[lastReply]?.message
  const calls = reply ? callsOf(reply) : []
  const unseen = history.lines.filter(({ entry, rewritten }) => !entry || rewritten)
  const latest = history.lines.slice(lastReply + 1)
  // What is unknown further back is a summary, or was said before TriSoul came. It is masked, and is no news.
  const news = new Set(latest.filter(({ entry }) => !entry))
  const firstWords = news.values().find(({ message }) => isUsers(message))
  await agent.running.end(conversation, outcomesIn(latest), firstWords !== undefined)
  // The system prompt tells only where the agent began.
  const told = [...(state.place ? [] : [opening]), ...unseen.map(({ message }) => message)]
  agent.moveTo(conversation, placeAfter(told, agent.served) ?? state.place ?? {})

  const opensTurn = !state.inTurn
  if (opensTurn) agent.startTurn(conversation)
  const notes: Message[] = []
  let masker: Masker | undefined
  for (const line of unseen) {
    if (line === firstWords && !opensTurn) agent.startTurn(conversation)
    // As in the plugin, what the user types is theirs to send.
    if (!isUsers(line.message)) masker ??= agent.gateway.masks.of(conversation.id, mentionIn(calls))
    const hidden = masker && !isUsers(line.message) ? masked(line.message, masker) : undefined
    const short = latest.includes(line)
      ? await shortened(agent, conversation, { message: hidden ?? line.message, calls, signal })
      : undefined
    const said = history.enter(line, short ?? hidden)
    if (news.has(line)) agent.said(conversation, said)
    if (hidden && notes.length === 0 && !knowsOfMasks(conversation)) notes.push(note(MASKS_NOTE, 'Secrets are masked'))
  }
  if (news.size === 0) return

  const entering = Array.from(news, ({ message }) => message)
  notes.push(...(await agent.turn.notes(conversation, entering)))
  agent.said(conversation, ...history.add(notes))
}

function knowsOfMasks(conversation: EndpointConversation): boolean {
  return conversation.inView().some(({ author, blocks }) => author === 'trisoul' && textOf(blocks) === MASKS_NOTE)
}
