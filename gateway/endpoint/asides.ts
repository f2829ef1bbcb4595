// Requests that are no step: titles and summaries. They get no souls, but they are masked and paid for like any other.
import type { ServerResponse } from 'node:http'
import type { Route } from '@trisoul/proto'
import { type Message, type Request, textOf } from '../core/messages.ts'
import { metered } from '../core/model/metered.ts'
import type { AgentGateway } from './agent-gateway.ts'
import { type Arrival, plainCall } from './exchange.ts'
import type { Origins, Reading } from './formats/format.ts'
import { History } from './history.ts'
import { masked } from './intake.ts'
import { keysOf } from './keys.ts'
import { type Caller, piecesIn } from './model.ts'
import { namesIn } from './names.ts'
import { hangUpOf } from './outlet.ts'
import { passBack, send, uncompressed } from './upstream.ts'

/** A shorter answer is a title, and may be the very words that open another conversation. */
const MIN_SUMMARY_CHARS = 120

/** A request with no tool that the client runs. */
export interface Aside extends Caller {
  route: Route
  reading: Reading
  /** The request as it came. */
  bytes: Buffer
}

const textIn = (messages: Message[]): string => messages.map(({ blocks }) => textOf(blocks)).join('\n')

/** An agent may put all its tool output into one message, to have it summarised. */
function maskedRequest(agent: AgentGateway, { route, reading }: Aside): { request: Request; origins: Origins } {
  const masker = agent.masker()
  const origins: Origins = new Map()
  const messages = reading.parts.map((part) => {
    const hidden = masked(part.message, masker)
    origins.set(hidden ?? part.message, { part, changed: hidden !== undefined })
    return hidden ?? part.message
  })
  return { request: { route, system: reading.system, messages, tools: reading.tools }, origins }
}

/** The bytes to send: those that came, unless they hold a secret. */
function bytesOf(agent: AgentGateway, aside: Aside): string | Buffer {
  const { request, origins } = maskedRequest(agent, aside)
  const holdsSecret = origins.values().some(({ changed }) => changed)
  return holdsSecret ? JSON.stringify(aside.format.write(request, { ...aside, origins })) : aside.bytes
}

/** Passes an aside through. `agent` gives the gateway that was used last, which may be opened while this is under way. */
export async function passAside(agent: () => AgentGateway, aside: Aside, response: ServerResponse): Promise<void> {
  const { route, reading, format } = aside
  const messages = reading.parts.map(({ message }) => message)
  const reply = await send(uncompressed(aside.address), bytesOf(agent(), aside), hangUpOf(response))
  const chunks: Buffer[] = []
  const started = Date.now()
  await passBack(reply, response, (chunk) => chunks.push(chunk)).catch(() => response.destroy())

  const { conversations, gateway } = agent()
  const holder = conversations.holderOf({ messages, keys: keysOf(messages).keys })
  const source = textIn(messages)
  const subject = conversations.named(namesIn(aside.address.headers)?.own) ?? holder ?? conversations.quotedIn(source)
  const conversation = (subject ?? conversations.all().at(-1))?.id
  if (!conversation || reply.statusCode >= 300) return
  const call = {
    conversation,
    request: { route, system: reading.system, messages, tools: [] },
    purpose: 'other',
    started,
  }
  const pieces = piecesIn(format, { headers: reply.headers, body: chunks })
  for await (const piece of metered(gateway, call, pieces, (one) => one)) {
    const text = piece.type === 'answer' ? textOf(piece.answer.message.blocks) : ''
    if (subject && (holder || text.length >= MIN_SUMMARY_CHARS)) conversations.summarised(subject.id, text, source)
  }
}

/** Answers a request for a summary that comes with the tools. It reads what the souls read, and may call nothing. */
export async function summarise(agent: AgentGateway, arrival: Arrival): Promise<void> {
  const { reading, route, outlet } = arrival
  const sent = reading.parts.map(({ message }) => message)
  const { keys } = keysOf(sent)
  const source = textIn(sent)
  const holder =
    agent.conversations.named(namesIn(arrival.address.headers)?.own) ??
    agent.conversations.holderOf({ messages: sent, keys }) ??
    agent.conversations.quotedIn(source)
  const conversation = (holder ?? agent.conversations.all().at(-1))?.id ?? 'host'
  const history = new History(conversation, { entries: 0 }, agent.store)
  history.follow(reading.parts, keys)
  const masker = agent.masker()
  for (const line of history.lines)
    if (!line.entry || line.rewritten) line.entry = { entry: -1, ...line.entry, instead: masked(line.message, masker) }

  const origins: Origins = new Map()
  const messages = history.inView(origins).map(({ message }) => message)
  const native = { ...arrival, origins, historyLength: messages.length, relays: true }
  const request = { route, system: reading.system, messages, tools: reading.tools, native }
  const ended = await plainCall(agent, { conversation, request, purpose: 'compaction' })
  if ('failure' in ended) return outlet.fail(ended.failure)
  const { message } = ended.answer
  if (holder) agent.conversations.summarised(conversation, textOf(message.blocks), source)
  const unsent: Message = outlet.relayed
    ? { author: 'model', blocks: [] }
    : { ...message, blocks: message.blocks.filter(({ type }) => type !== 'call') }
  outlet.finish({ ...ended.answer, message: unsent })
}
