// The requests that DSH makes by itself, with the core's mending on the way out and on the way back.
import type { Context } from '@deepseek-ai/cordis'
import type { GenerateOptions, StreamChunk } from '@deepseek-ai/dsh-llm'
import type { Request } from '../core/messages.ts'
import { BAD_REPLY_RETRIES, failureIn, isBadReply } from '../core/model/bad-replies.ts'
import { Fuse } from '../core/model/fuse.ts'
import { isUnreadable, mendedAnswer, mendedHistory } from '../core/model/mend.ts'
import { NOT_JSON } from '../core/model/prompts.ts'
import { fitted } from './fit.ts'
import type { DshHost } from './host.ts'
import { blockTo, toDsh } from './messages.ts'
import { Assembly, failureChunk, pieceOf } from './model.ts'
import { withFittingThinking } from './thinking.ts'
import { callIn } from './tools.ts'

/** Outages that DSH does not try again, by the codes under which it does. */
const AS_DSH_RETRIES: Record<string, string> = { INSUFFICIENT_SYSTEM_RESOURCE: 'SERVER', STREAM_CLOSED: 'TRANSPORT' }

type BlockEnd = Extract<StreamChunk, { type: 'block-end' }>

/** Sends DSH's request. No hook may change one, so a copy is sent if its history must be mended. */
export function sendMended(
  host: DshHost,
  request: Request,
  asItIs: () => AsyncIterable<StreamChunk>,
): AsyncIterable<StreamChunk> {
  const options = request.native as GenerateOptions
  const thinkingOff = options.reasoningEffort === 'off'
  return withFittingThinking(request, () => {
    const messages = mendedHistory(request.messages, request.tools).map((message) =>
      toDsh(fitted(message, request.route, thinkingOff)),
    )
    const isSound =
      messages.length === options.messages.length && messages.every((message, at) => message === options.messages[at])
    return isSound ? asItIs() : host.send({ ...options, messages })
  })
}

/** A step's reply as it is written. DSH stores a call as its `block-end` has it, so those wait until they are mended. */
export async function* mendedChunks(request: Request, chunks: AsyncIterable<StreamChunk>): AsyncGenerator<StreamChunk> {
  const assembly = new Assembly()
  const fuse = new Fuse()
  const waiting: BlockEnd[] = []
  for await (const chunk of chunks) {
    assembly.hear(chunk)
    const piece = pieceOf(chunk)
    const runaway = piece && fuse.hear(piece)
    if (runaway) return yield failureChunk(runaway)
    if (piece?.type === 'failure') {
      const code = AS_DSH_RETRIES[piece.failure.code]
      return yield code ? failureChunk({ ...piece.failure, code }) : chunk
    }
    if (chunk.type === 'finish') {
      const { route, messages, tools } = request
      const answer = mendedAnswer(assembly.answer(route), mendedHistory(messages, tools), tools)
      const failure = failureIn(answer)
      if (failure) return yield failureChunk(failure)
      const calls = answer.message.blocks.filter(({ type }) => type === 'call').map(blockTo)
      yield* waiting.sort((a, b) => a.index - b.index).map((end, at) => ({ ...end, block: calls[at] ?? end.block }))
    }
    if (chunk.type === 'block-end' && chunk.block.type === 'tool-call') waiting.push(chunk)
    else yield chunk
  }
}

/** Has DSH ask again after a bad reply, and keeps it from running a call whose arguments could not be read. */
export function installBadReplies(ctx: Context): void {
  const retried = new WeakMap<object, { at: string; times: number }>()
  ctx.on(
    'agent/request-error',
    async ({ agent, turn, step, failure }, next) => {
      if (!isBadReply(failure)) return next()
      const [at, last] = [`${turn}.${step}`, retried.get(agent)]
      const times = last?.at === at ? last.times + 1 : 1
      retried.set(agent, { at, times })
      return times <= BAD_REPLY_RETRIES ? { kind: 'retry' } : undefined
    },
    { prepend: true },
  )
  ctx.on('tools/pre-execute', async (exec, next) =>
    isUnreadable(callIn(exec)) ? { kind: 'deny', reason: NOT_JSON } : next(),
  )
}
