// OpenAI's Responses: requests.
import { FREEFORM } from '@trisoul/tool-calls'
import { type Message, resultsOf, type ToolSchema, textOf } from '../../core/messages.ts'
import { isHostsText } from '../signs.ts'
import { chat } from './chat.ts'
import {
  type Body,
  type Fields,
  type Format,
  isDeepSeek,
  namedEvent,
  type Origins,
  once,
  type Part,
  runsOnClient,
  temperatureFor,
  type WireBlock,
} from './format.ts'
import {
  blockFrom,
  fullName,
  type Item,
  isModels,
  isResult,
  piecesOf,
  pieceTo,
  repliedBlockFrom,
  repliedBlockTo,
  resultFrom,
  resultTo,
  USUAL_NAMESPACE,
} from './responses-items.ts'
import { ResponsesAssembly, ResponsesSpeaker, wholeOf } from './responses-replies.ts'

/** With any of these, the provider holds a part of the conversation, where the endpoint can neither read nor change it. */
const KEPT_UPSTREAM = ['previous_response_id', 'conversation', 'prompt', 'background']
const FREE_TEXT = { type: 'object', properties: { [FREEFORM]: { type: 'string' } } }

const itemsOf = ({ input }: Body): Item[] =>
  typeof input === 'string' ? [{ role: 'user', content: input }] : ((input ?? []) as Item[])

function openingOf(items: Item[]): Item[] {
  const end = items.findIndex(({ role }) => role !== 'system' && role !== 'developer')
  return end < 0 ? items : items.slice(0, end)
}

function spokenParts(from: Item): Part[] {
  const pieces = from.type === 'compaction' ? [] : piecesOf(from.content)
  if (pieces.length === 0) return [{ from, message: { author: 'host', blocks: [] } }]
  return pieces.map((block) => {
    const read = blockFrom(block)
    const isUsers = from.role === 'user' && read.type === 'text' && !isHostsText(read.text)
    return { from, block, message: { author: isUsers ? 'user' : 'host', blocks: [read] } }
  })
}

const partsOfItem = once((from: Item): Part[] =>
  isResult(from) ? [{ from, message: resultFrom(from) }] : spokenParts(from),
)
const isOfReply = once(isModels)
/** By its first item. */
const replies = new WeakMap<Item, Part>()

function replyOf(items: Item[]): Part {
  const known = replies.get(items[0] as Item)
  const before = (known?.from.items ?? []) as Item[]
  if (known && before.length === items.length && before.every((item, at) => item === items[at])) return known
  const part: Part = { from: { items }, message: { author: 'model', blocks: items.map(repliedBlockFrom) } }
  replies.set(items[0] as Item, part)
  return part
}

/** The items of one reply follow each other, and are one message. */
function partsOf(items: Item[]): Part[] {
  const parts: Part[] = []
  const reply: Item[] = []
  for (const item of items) {
    if (isOfReply(item)) reply.push(item)
    else parts.push(...(reply.length > 0 ? [replyOf(reply.splice(0))] : []), ...partsOfItem(item))
  }
  return reply.length > 0 ? [...parts, replyOf(reply)] : parts
}

function toolsFrom(tool: Fields, namespace?: unknown): ToolSchema[] {
  const { type, name = type, description, parameters } = tool
  if (type === 'namespace') return (tool.tools as Fields[]).flatMap((one) => toolsFrom(one, name))
  const schema = type === 'custom' ? FREE_TEXT : Object(parameters)
  return [
    { name: fullName(name, namespace), description: String(description ?? ''), parameters: schema, outOfReach: true },
  ]
}

function itemsTo(messages: readonly Message[], origins: Origins): Item[] {
  const items: Item[] = []
  let lastFrom: Item | undefined
  for (const message of messages) {
    const { part, changed } = origins.get(message) ?? {}
    const from: Item | undefined = part?.from
    const [result] = resultsOf(message)
    if (message.author === 'model')
      items.push(...(from && !changed ? (from.items as Item[]) : message.blocks.map(repliedBlockTo)))
    else if (from && !changed && (!part?.block || piecesOf(from.content).length === 1)) items.push(from)
    else if (result)
      items.push(
        resultTo(
          result,
          from,
          items.findLast((item) => item.call_id === result.call && !isResult(item)),
        ),
      )
    else {
      const pieces = part?.block && !changed ? [part.block as WireBlock] : message.blocks.map(pieceTo)
      const earlier = from && from === lastFrom ? piecesOf(items.pop()?.content) : []
      items.push({ ...(from ?? { type: 'message', role: 'user' }), content: [...earlier, ...pieces] })
    }
    lastFrom = from
  }
  return items
}

/** Codex offers its tools in an item, and there each belongs to a namespace. */
function withTools(holder: Item, added: Fields[]): Item {
  const tools = holder.tools as Fields[]
  const usual = tools.find(({ type, name }) => type === 'namespace' && name === USUAL_NAMESPACE)
  const wider = tools.map((tool) =>
    tool === usual ? { ...tool, tools: [...(tool.tools as Fields[]), ...added] } : tool,
  )
  return { ...holder, tools: usual ? wider : [...tools, ...added] }
}

export const responses: Format = {
  history: ['input'],
  callOf: chat.callOf,

  read(body) {
    const items = itemsOf(body)
    const opening = openingOf(items)
    const offered = [body, ...items].flatMap(({ tools }) => (tools ?? []) as Fields[])
    const isStep = offered.some(runsOnClient) || Boolean(body.prompt)
    const kept = isStep && KEPT_UPSTREAM.find((name) => body[name])
    if (kept) throw new Error(`Send the whole conversation with each request, and no ${kept}.`)
    const said = opening.map(({ content }) => textOf(piecesOf(content).map(blockFrom)))
    return {
      system: [body.instructions, ...said].filter(Boolean).join('\n\n'),
      tools: offered.flatMap((tool) => toolsFrom(tool)),
      parts: partsOf(items.slice(opening.length)),
      isStep,
      compacts: items.at(-1)?.type === 'compaction_trigger',
      dictates: (body.tool_choice ?? 'auto') !== 'auto' || items.at(-1)?.role === 'assistant',
    }
  },

  write(request, { body, reading, origins }) {
    const opening = openingOf(itemsOf(body))
    const lens = request.system.slice(reading.system.length).trim()
    const own = request.tools.filter(({ outOfReach }) => !outOfReach)
    const added = own.map(({ name, description, parameters }) => ({
      type: 'function',
      name,
      description,
      parameters,
      strict: false,
    }))
    const holder = body.tools ? undefined : opening.find(({ tools }) => tools)
    return {
      ...body,
      input: [
        ...opening.map((item) => (item === holder ? withTools(item, added) : item)),
        ...(lens ? [{ type: 'message', role: 'developer', content: piecesOf(lens) }] : []),
        ...itemsTo(request.messages, origins),
      ],
      tools: holder || added.length === 0 ? body.tools : [...(body.tools ?? []), ...added],
      temperature: temperatureFor(request, body),
    }
  },

  writeSide({ route: { model }, system, messages, maxTokens, thinkingOff }, like) {
    const brief = thinkingOff && isDeepSeek(model) && { reasoning: { effort: 'none' }, max_output_tokens: maxTokens }
    const input = [{ type: 'message', role: 'developer', content: piecesOf(system) }, ...itemsTo(messages, new Map())]
    const opening = like.instructions ? { instructions: system, input: input.slice(1) } : { input }
    return { model, ...opening, stream: like.stream, store: false, reasoning: like.reasoning, ...brief }
  },

  assembly: () => new ResponsesAssembly(),
  speaker: () => new ResponsesSpeaker(),
  whole: wholeOf,
  error: chat.error,
  errorIn: (event) => (event.type === 'error' ? (event.error ?? event) : (event.error ?? Object(event.response).error)),
  // Codex reads the error in the response, and OpenAI's library the one beside it.
  errorEvent: ({ error }) => namedEvent({ type: 'response.failed', response: { status: 'failed', error }, error }),
  keepAlive: ': keep-alive\n\n',
}
