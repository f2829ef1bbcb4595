import type { ContentBlock, FinishReason, LlmFailure, StreamChunk, TokenUsage } from '@deepseek-ai/dsh-llm'
import type { Failure } from '@trisoul/proto'

/** A model's whole answer, in DSH's terms. */
export interface Answer {
  blocks: ContentBlock[]
  finish: FinishReason
  usage: TokenUsage | undefined
}

export function failureOf({ code, message, status }: LlmFailure): Failure {
  return { code, message, status: status ?? 0 }
}

export function failureChunk({ code, message, status }: Failure, kind: 'error' | 'aborted' = 'error'): StreamChunk {
  return { type: 'finish', reason: { kind, failure: { code, message, ...(status ? { status } : {}) } } }
}

/** The characters that a chunk adds to an answer. */
export function deltaOf(chunk: StreamChunk): string {
  if (chunk.type === 'text-delta' || chunk.type === 'reasoning-delta') return chunk.text
  return chunk.type === 'tool-call-delta' ? chunk.argumentsDelta : ''
}

/** An answer as the stream that DSH expects. It has no `replayState`, which belongs to the lane it was drafted in. */
export function* chunksOf({ blocks, finish, usage }: Answer): Generator<StreamChunk> {
  for (const [index, block] of blocks.entries()) {
    yield { type: 'block-start', index, blockType: block.type }
    if (block.type === 'text') yield { type: 'text-delta', index, text: block.text }
    if (block.type === 'reasoning') yield { type: 'reasoning-delta', index, text: block.text }
    if (block.type === 'tool-call') {
      yield { type: 'tool-call-delta', index, id: block.id, name: block.name, argumentsDelta: block.arguments }
    }
    yield { type: 'block-end', index, block }
  }
  if (usage) yield { type: 'usage', usage }
  yield { type: 'finish', reason: finish }
}
