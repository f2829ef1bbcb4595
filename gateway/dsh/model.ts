// DSH's requests and streams, to and from the core's.
import type { Context } from '@deepseek-ai/cordis'
import { BlockAssembler, type GenerateOptions, type LlmFailure, type StreamChunk } from '@deepseek-ai/dsh-llm'
import type { Route } from '@trisoul/proto'
import { type Answer, callsOf, isSameRoute, type ModelFailure, type Piece, type Request } from '../core/messages.ts'
import { isCutOff } from '../core/model/mend.ts'
import { fitted } from './fit.ts'
import { blockTo, fromDsh, modelMessage, replayOf, toDsh } from './messages.ts'
import { DEEPSEEK } from './providers.ts'
import { withFittingThinking } from './thinking.ts'

export function requestFrom(options: GenerateOptions): Request {
  const { provider, model, system = '', messages, tools = [], temperature, maxTokens } = options
  const route = { provider, model }
  return { route, system, messages: messages.map(fromDsh), tools, temperature, maxTokens, native: options }
}

async function optionsFor(ctx: Context, request: Request, signal: AbortSignal): Promise<GenerateOptions> {
  const { route, system, messages, tools, thinkingOff } = request
  const native = request.native as GenerateOptions | undefined
  // One model's settings need not exist on another.
  const chosen = isSameRoute(native, route) ? native : undefined
  const efforts = (await ctx.llm.resolveModelInfo(route.provider, route.model))?.reasoning?.efforts ?? []
  const off = efforts.find((effort) => effort.id === 'off')?.id
  const reasoningEffort = thinkingOff ? off : chosen?.reasoningEffort
  const mustThink = efforts.length > 0 && !off
  // DeepSeek ignores a temperature while it thinks. Other models that can think refuse one, or loop under a low one.
  const takesTemperature = efforts.length === 0 || route.provider === DEEPSEEK
  return {
    ...native,
    provider: route.provider,
    model: route.model,
    system,
    messages: messages.map((message) => toDsh(fitted(message, route, reasoningEffort === 'off'))),
    tools: tools.length > 0 ? [...tools] : undefined,
    temperature: takesTemperature ? request.temperature : chosen?.temperature,
    // A model that must think would spend a small limit before it answered.
    maxTokens: thinkingOff && mustThink ? undefined : request.maxTokens,
    reasoningEffort,
    signal,
  }
}

function failureFrom({ code, message, status, providerRetryAfterMs }: LlmFailure): ModelFailure {
  return { code, message, status, retryAfterMs: providerRetryAfterMs }
}

/** What a chunk says, for all but the whole answer, which takes every chunk to make. */
export function pieceOf(chunk: StreamChunk): Piece | undefined {
  if (chunk.type === 'text-delta' || chunk.type === 'reasoning-delta') return { type: 'prose', text: chunk.text }
  if (chunk.type === 'tool-call-delta') return { type: 'arguments', text: chunk.argumentsDelta }
  if (chunk.type === 'usage') return { type: 'tokens', tokens: chunk.usage }
  if (chunk.type !== 'finish' || !('failure' in chunk.reason)) return undefined
  return { type: 'failure', failure: failureFrom(chunk.reason.failure) }
}

/** Puts an answer together. pi-ai completes arguments that were cut off, so those are kept as they were written. */
export class Assembly {
  readonly #assembler = new BlockAssembler()
  readonly #written = new Map<number, string>()

  hear(chunk: StreamChunk): void {
    const written = ('index' in chunk && this.#written.get(chunk.index)) || ''
    if (chunk.type === 'tool-call-delta') this.#written.set(chunk.index, written + chunk.argumentsDelta)
    if (chunk.type === 'block-end' && chunk.block.type === 'tool-call' && isCutOff(written))
      this.#assembler.push({ ...chunk, block: { ...chunk.block, arguments: written } })
    else this.#assembler.push(chunk)
  }

  answer(route: Route): Answer {
    const { finish, replayState, usage } = this.#assembler
    const message = modelMessage(this.#assembler.blocks(), route, replayState)
    return { message, cut: finish.kind === 'max-tokens', tokens: usage }
  }
}

/** Makes one request on DSH's model. */
export async function* streamOn(ctx: Context, request: Request, signal: AbortSignal): AsyncGenerator<Piece> {
  const assembly = new Assembly()
  try {
    const send = async (): Promise<AsyncIterable<StreamChunk>> => ctx.llm.stream(await optionsFor(ctx, request, signal))
    for await (const chunk of withFittingThinking(request, send)) {
      assembly.hear(chunk)
      const piece = pieceOf(chunk)
      if (piece) yield piece
      if (piece?.type === 'failure') return
    }
  } catch (error) {
    const { failure } = Object(error) as { failure?: LlmFailure }
    if (!failure) throw error
    return yield { type: 'failure', failure: failureFrom(failure) }
  }
  yield { type: 'answer', answer: assembly.answer(request.route) }
}

export function failureChunk(
  { code, message, status }: ModelFailure,
  kind: 'error' | 'aborted' = 'error',
): StreamChunk {
  return { type: 'finish', reason: { kind, failure: { code, message, ...(status ? { status } : {}) } } }
}

/** An answer as the stream that DSH expects. DSH stores it as its own model's, so it must be fit for that route. */
export function* chunksOf({ message: given, cut, tokens }: Answer, { route, native }: Request): Generator<StreamChunk> {
  const thinkingOff = (native as GenerateOptions).reasoningEffort === 'off'
  const message = fitted(given, route, thinkingOff)
  for (const [index, block] of message.blocks.map(blockTo).entries()) {
    yield { type: 'block-start', index, blockType: block.type }
    if (block.type === 'text') yield { type: 'text-delta', index, text: block.text }
    if (block.type === 'reasoning') yield { type: 'reasoning-delta', index, text: block.text }
    if (block.type === 'tool-call') {
      yield { type: 'tool-call-delta', index, id: block.id, name: block.name, argumentsDelta: block.arguments }
    }
    yield { type: 'block-end', index, block }
  }
  if (tokens) yield { type: 'usage', usage: tokens }
  const whole = callsOf(message).length > 0 ? 'tool-calls' : 'stop'
  const replayState = isSameRoute(message.route, route) ? replayOf(message) : undefined
  yield { type: 'finish', reason: { kind: cut ? 'max-tokens' : whole }, ...(replayState && { replayState }) }
}
