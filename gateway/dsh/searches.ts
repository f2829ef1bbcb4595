// DSH's `web_search` is a paid call to a DeepSeek model. It goes round DSH's model hooks, and DSH drops its usage.
import type { Context } from '@deepseek-ai/cordis'
import { ModelCalled } from '@trisoul/proto'
import { z } from 'zod'
import type { Tokens } from '../core/messages.ts'
import { priced } from '../core/model/usage.ts'
import type { DshGateway } from './host.ts'
import { DEEPSEEK } from './providers.ts'

/** For a search that is cut off or reports nothing. Most of its input is the pages found, which DSH never sees. */
const ASSUMED: Tokens = { inputTokens: 10_000, outputTokens: 500 }

const announcement = z.object({
  type: z.literal('web/deepseek-search-llm-request'),
  data: z.object({ endpoint: z.string(), body: z.object({ model: z.string() }) }),
})

const count = z.number().catch(0)
const answer = z.object({
  usage: z.object({
    input_tokens: z.number(),
    output_tokens: count,
    cache_read_input_tokens: count,
    cache_creation_input_tokens: count,
  }),
})

async function tokensOf(response: Response): Promise<Tokens> {
  const { usage } = answer.parse(await response.json())
  return {
    inputTokens: usage.input_tokens,
    cacheReadTokens: usage.cache_read_input_tokens,
    cacheWriteTokens: usage.cache_creation_input_tokens,
    outputTokens: usage.output_tokens,
  }
}

export function countSearches(ctx: Context, gateway: DshGateway): void {
  /** Logs what one search cost, unless it was refused or never arrived. */
  async function account(conversation: string, model: string, sent: Promise<Response>): Promise<void> {
    const time = Date.now()
    const response = await sent.then(
      (original) => original.clone(),
      (error: unknown) => (error instanceof TypeError ? 'unsent' : 'cut off'),
    )
    if (response === 'unsent' || (response !== 'cut off' && !response.ok)) return
    const reported = response === 'cut off' ? undefined : await tokensOf(response).catch(() => undefined)
    const route = { provider: DEEPSEEK, model }
    const usage = priced(gateway, route, [{ usage: reported ?? ASSUMED, estimated: !reported, time }])
    const call = { id: crypto.randomUUID(), purpose: 'web_search', route, usage, attempts: 1 }
    await gateway.modelCalls.account(conversation, ModelCalled.fromPartial({ ...call, durationMs: Date.now() - time }))
  }

  // DSH logs a search's request and calls `fetch` in the same tick. So `fetch` is watched for that one call alone.
  ctx.on('session/event', (session, event) => {
    if (!event.type.startsWith('web/')) return
    const search = announcement.safeParse(event).data?.data
    if (!search) return
    const plain = globalThis.fetch
    const watched: typeof fetch = (url, options) => {
      restore()
      const sent = plain(url, options)
      if (url === search.endpoint) void account(session.id, search.body.model, sent)
      return sent
    }
    function restore(): void {
      if (globalThis.fetch === watched) globalThis.fetch = plain
    }
    globalThis.fetch = watched
    queueMicrotask(restore)
  })
}
