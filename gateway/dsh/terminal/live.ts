// What is being written at this moment, which no event holds yet.
import type { Context } from '@deepseek-ai/cordis'
import type { StreamChunk } from '@deepseek-ai/dsh-llm'
import type { DshGateway, Printing } from '../host.ts'
import type { Writing } from './protocol.ts'

const ANSWER_CHARS = 8000
const OUTPUT_CHARS = 2000
const STEP_EDGES = ['step/start', 'step/end', 'assistant/message']

/** Returns a way to look at the conversation that `leadOf` names. */
export function watchWriting(ctx: Context, gateway: DshGateway, leadOf: () => string | undefined): () => Writing {
  let reply = { text: '' }
  /** The latest command of the step, of the lead and of each attempt. */
  const commands = new Map<string, Printing>()

  async function* tapped(chunks: AsyncIterable<StreamChunk>): AsyncGenerator<StreamChunk> {
    const own = { text: '' }
    reply = own
    for await (const chunk of chunks) {
      if (chunk.type === 'text-delta') own.text = (own.text + chunk.text).slice(-ANSWER_CHARS)
      yield chunk
    }
  }

  ctx.on('llm/stream', ({ sessionId, purpose, tools }, next) =>
    sessionId && sessionId === leadOf() && !purpose && tools?.length ? tapped(next()) : next(),
  )
  ctx.on('session/event', ({ id }, { type }) => {
    if (!STEP_EDGES.includes(type)) return
    commands.delete(id)
    if (id === leadOf()) reply = { text: '' }
  })
  gateway.host.commandStarted = (conversation, printing) => {
    if (conversation === leadOf() || gateway.host.places.has(conversation)) commands.set(conversation, printing)
  }

  function outputsOf(conversation: string): string[] {
    const command = commands.get(conversation)
    const streams = [command?.stdout, command?.stderr].map((stream) => stream?.readFrom(0).text.trimEnd())
    return streams.flatMap((text) => (text ? gateway.masks.mask(conversation, text).slice(-OUTPUT_CHARS) : []))
  }

  return () => {
    const lead = leadOf() ?? ''
    const calls = Object.entries(gateway.modelCalls.progressOf(lead) ?? {})
    // With a second soul, the draft may yet lose.
    const isAlone = calls.every(([name, { done }]) => name.startsWith('draft-0') || (done && !name.startsWith('draft')))
    const attempts = Object.fromEntries([...gateway.host.places.keys()].map((id) => [id, outputsOf(id)]))
    return { answer: isAlone ? reply.text : '', outputs: outputsOf(lead), attempts }
  }
}
