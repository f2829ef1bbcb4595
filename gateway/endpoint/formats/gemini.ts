// Google's generateContent: requests.
import { type Message, type Result, resultsOf, type ToolSchema, textOf } from '../../core/messages.ts'
import { isHostsText } from '../signs.ts'
import { resultOf } from './content.ts'
import { type Body, type Fields, type Format, isObject, type Origins, once, type Part } from './format.ts'
import {
  blockFrom,
  blockTo,
  type Content,
  GeminiAssembly,
  GeminiSpeaker,
  replyFrom,
  type WirePart,
  wholeOf,
} from './gemini-replies.ts'

const STATUSES: Record<number, string> = { 400: 'INVALID_ARGUMENT', 402: 'FAILED_PRECONDITION' }
/** Google's word for a call that Gemini did not make first in its reply. */
const UNSIGNED = 'skip_thought_signature_validator'

type Answered = NonNullable<WirePart['functionResponse']>

/** Google also takes its fields in snake case. A call or a result in that spelling would pass unread. */
function inCamelCase<Given extends object>(fields: Given): Given {
  const other = Object.keys(fields).find((name) => /^(?:function|system|cached|tool)_/.test(name))
  if (other) throw new Error(`Write ${other} in camel case.`)
  return fields
}

/** The field of a response that is all its text. Undefined if the response has some other shape. */
function textFieldOf({ response = {} }: Answered): string | undefined {
  const [name = '', ...others] = Object.keys(response)
  return others.length === 0 && typeof response[name] === 'string' ? name : undefined
}

function resultFrom(answered: Answered, call: string): Message {
  const { response = {} } = answered
  const field = textFieldOf(answered)
  const text = field ? String(response[field]) : JSON.stringify(response)
  return resultOf(call, [{ type: 'text', text }], 'error' in response)
}

const replyIn = once((from: Content): Part => ({ from, message: replyFrom((from.parts ?? []).map(inCamelCase)) }))

/** A result may name its call by its name alone, so it is read with the `reply` that it answers. */
function partsAfter(reply: Part | undefined, from: Content): Part[] {
  let open = reply?.message.blocks.filter((block) => block.type === 'call') ?? []
  const parts = (from.parts ?? []).map(inCamelCase).map((block): Part => {
    const { functionResponse: answered, text } = block
    if (!answered) {
      const author = text !== undefined && !isHostsText(text) ? 'user' : 'host'
      return { from, block, message: { author, blocks: [blockFrom(block)] } }
    }
    const call = open.find(({ id }) => id === answered.id) ?? open.find(({ name }) => name === answered.name)
    open = open.filter((one) => one !== call)
    return { from, block, message: resultFrom(answered, call?.id ?? answered.name) }
  })
  return parts.length > 0 ? parts : [{ from, message: { author: 'host', blocks: [] } }]
}

const readerAfter = once((reply: Part) => once((from: Content) => partsAfter(reply, from)))

function partsOf(contents: Content[]): Part[] {
  let reply: Part | undefined
  return contents.flatMap((from) => {
    if (from.role !== 'model') return reply ? readerAfter(reply)(from) : partsAfter(undefined, from)
    reply = replyIn(from)
    return reply
  })
}

function resultTo(
  { call: id, blocks, isError }: Result,
  sent: WirePart | undefined,
  call: WirePart | undefined,
): WirePart {
  const answered = sent?.functionResponse
  const field = (answered && textFieldOf(answered)) ?? (isError ? 'error' : 'output')
  const name = call?.functionCall?.name ?? id
  const functionResponse = { name, ...answered, id: call?.functionCall?.id, response: { [field]: textOf(blocks) } }
  return { ...sent, functionResponse }
}

function replyTo({ blocks }: Message): Content {
  const parts = blocks.map(blockTo)
  const first = parts.find((part) => part.functionCall)
  if (first) first.thoughtSignature ??= UNSIGNED
  return { role: 'model', parts }
}

/** All the results of a reply go in the one content that follows it, in the order of its calls. */
function contentsTo(messages: readonly Message[], origins: Origins): Content[] {
  const contents: Content[] = []
  let calls = new Map<string, WirePart | undefined>()
  let results = new Map<string, WirePart>()
  let lastFrom: Content | undefined
  for (const message of messages) {
    const { part, changed } = origins.get(message) ?? {}
    const from: Content | undefined = part?.from
    const sent: WirePart | undefined = part?.block
    const [result] = resultsOf(message)
    if (message.author === 'model') {
      const content = from && !changed ? from : replyTo(message)
      calls = new Map(
        message.blocks.flatMap((block, at) => (block.type === 'call' ? [[block.id, content.parts?.[at]]] : [])),
      )
      results = new Map()
      contents.push(content)
    } else if (from && !changed && (from.parts ?? []).length <= 1 && (!result || calls.size <= 1)) contents.push(from)
    else if (result) {
      if (results.size > 0) contents.pop()
      results.set(result.call, sent && !changed ? sent : resultTo(result, sent, calls.get(result.call)))
      const ids: string[] = [...new Set([...calls.keys(), ...results.keys()])]
      const inOrder = ids.flatMap((id): WirePart[] => (results.has(id) ? [results.get(id) as WirePart] : []))
      contents.push({ ...(from ?? { role: 'user' }), parts: inOrder })
    } else {
      const earlier = from && from === lastFrom ? (contents.pop()?.parts ?? []) : []
      const parts = sent && !changed ? [sent] : message.blocks.map(blockTo)
      contents.push({ ...(from ?? { role: 'user' }), parts: [...earlier, ...parts] })
    }
    lastFrom = from
  }
  return contents
}

function toolFrom({ name, description = '', parametersJsonSchema, parameters }: Fields): ToolSchema {
  const schema = Object(parametersJsonSchema ?? parameters)
  return { name: String(name), description: String(description), parameters: schema, outOfReach: true }
}

const systemOf = ({ systemInstruction }: Body): Content => Object(systemInstruction)

export const gemini: Format = {
  history: ['contents'],
  callOf: (url) => ({
    model: /([^/]*):\w+$/.exec(url.pathname)?.[1] ?? '',
    streams: url.pathname.endsWith(':streamGenerateContent'),
  }),

  read(body) {
    const { contents, tools = [], toolConfig, generationConfig, cachedContent } = inCamelCase(body)
    if (cachedContent) throw new Error('Send the whole conversation with each request, and no cachedContent.')
    const declared = tools.map(inCamelCase).flatMap((tool) => (tool.functionDeclarations ?? []) as Fields[])
    const isStep = declared.length > 0 || tools.some((tool) => tool.computerUse)
    if (isStep && Object(generationConfig).candidateCount > 1)
      throw new Error('Ask for one candidate: candidateCount must be 1 in a request with tools.')
    const { mode = 'AUTO' } = Object(Object(toolConfig).functionCallingConfig)
    const parts = partsOf(contents as Content[])
    return {
      system: textOf((systemOf(body).parts ?? []).map(blockFrom)),
      tools: declared.map(toolFrom),
      parts,
      isStep,
      dictates: !/^(?:AUTO|VALIDATED)$/i.test(mode) || parts.at(-1)?.message.author === 'model',
    }
  },

  write(request, { body, reading, origins }) {
    const lens = request.system.slice(reading.system.length)
    const own = request.tools.filter(({ outOfReach }) => !outOfReach)
    const added = own.map(({ name, description, parameters }) => ({
      name,
      description,
      parametersJsonSchema: parameters,
    }))
    const holder = body.tools?.find((tool) => tool.functionDeclarations)
    const system = systemOf(body)
    return {
      ...body,
      contents: contentsTo(request.messages, origins),
      systemInstruction: lens
        ? { ...system, parts: [...(system.parts ?? []), { text: lens }] }
        : body.systemInstruction,
      tools: body.tools?.map((tool) =>
        tool === holder
          ? { ...tool, functionDeclarations: [...(tool.functionDeclarations as Fields[]), ...added] }
          : tool,
      ),
    }
  },

  writeSide: ({ system, messages }) => ({
    contents: contentsTo(messages, new Map()),
    systemInstruction: { parts: [{ text: system }] },
  }),

  assembly: () => new GeminiAssembly(),
  speaker: () => new GeminiSpeaker(),
  whole: wholeOf,
  error: (code, message) => ({ error: { code, message, status: STATUSES[code] ?? 'INTERNAL' } }),
  // Google's library takes neither an error in an event nor a comment.
  errorEvent: (error) => JSON.stringify(error),
  keepAlive: '\n',
}

const inner = (body: Body): Body => (isObject(body.request) ? body.request : {})
const wrapped = (response: Fields): Fields => ({ response })

/** The same in an envelope, as Gemini CLI sends it after a login with Google. */
export const codeAssist: Format = {
  ...gemini,
  history: ['request', 'contents'],
  callOf: (url, body) => ({ ...gemini.callOf(url, body), model: String(body.model) }),
  read: (body) => gemini.read(inner(body)),
  write: (request, asked) => ({ ...asked.body, request: gemini.write(request, { ...asked, body: inner(asked.body) }) }),
  writeSide: (request, like) => ({ ...like, request: gemini.writeSide(request, like) }),
  opened: ({ response }) => Object(response),
  speaker: () => new GeminiSpeaker(wrapped),
  whole: (answer) => wrapped(wholeOf(answer)),
  errorEvent: (error) => `data: ${JSON.stringify(error)}\n\n`,
}
