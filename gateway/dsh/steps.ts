import type { Context } from '@deepseek-ai/cordis'
import { type GenerateOptions, isAgentLoopRequest, type StreamChunk } from '@deepseek-ai/dsh-llm'
import type { Conversation } from '../core/host.ts'
import { metered } from '../core/model/metered.ts'
import type { Turn } from '../core/turn.ts'
import type { DshGateway } from './host.ts'
import { chunksOf, failureChunk, pieceOf, requestFrom } from './model.ts'
import { installBadReplies, mendedChunks, sendMended } from './plain.ts'
import { countSearches } from './searches.ts'

/** Takes over DSH's requests to the model, and counts what each costs. */
export function installSteps(ctx: Context, gateway: DshGateway, turn: Turn): void {
  const { host } = gateway
  countSearches(ctx, gateway)

  async function* step(
    conversation: Conversation,
    options: GenerateOptions,
    plain: () => AsyncIterable<StreamChunk>,
  ): AsyncGenerator<StreamChunk> {
    const request = turn.races.inLane(conversation, requestFrom(options))
    const ended = await turn.step(conversation, request, options.signal)
    switch (ended.end) {
      case 'answer':
        return yield* chunksOf(ended.answer, request)
      case 'failure':
        return yield failureChunk(ended.failure)
      case 'cancelled':
        return yield failureChunk({ code: 'ABORTED', message: 'Cancelled.' }, 'aborted')
      case 'plain': {
        const call = { conversation: conversation.id, request, purpose: 'plain', step: ended.step }
        return yield* metered(gateway, call, mendedChunks(request, sendMended(host, request, plain)), pieceOf)
      }
    }
  }

  ctx.on('llm/stream', (options, next) => {
    const { sessionId, purpose = 'other' } = options
    if (!sessionId || host.isOwnRequest(options)) return next()
    const conversation = host.conversation(sessionId)
    if (conversation && isAgentLoopRequest(options)) return step(conversation, options, next)
    const request = requestFrom(options)
    return metered(gateway, { conversation: sessionId, request, purpose }, sendMended(host, request, next), pieceOf)
  })

  ctx.on(
    'agent/request-error',
    async ({ agent, failure }, next) =>
      turn.isFinal(host.conversationOf(agent.session), failure.code) ? undefined : next(),
    { prepend: true },
  )
  // Its hook must come before the one above, for which a step that every soul failed is final.
  installBadReplies(ctx)
}
