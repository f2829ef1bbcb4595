// An image stays in a history, so a route that cannot take it would refuse every later request. It gets a line instead.
import type { Context } from '@deepseek-ai/cordis'
import type { ContentBlock, GenerateOptions, StreamChunk } from '@deepseek-ai/dsh-llm'
import { LRUCache } from 'lru-cache'
import { IMAGE_LEFT_OUT } from '../core/model/prompts.ts'
import type { DshGateway } from './host.ts'
import { pieceOf } from './model.ts'

const MAX_REFUSED_IMAGES = 10_000
const ABOUT_IMAGES = /image|multi-?modal|vision/i

type Image = Extract<ContentBlock, { type: 'image' }>

function imagesIn(blocks: readonly ContentBlock[]): Image[] {
  return blocks.flatMap((block) => {
    if (block.type === 'tool-result') return imagesIn(block.content)
    return block.type === 'image' ? block : []
  })
}

function without(images: Set<Image>, blocks: readonly ContentBlock[]): ContentBlock[] {
  return blocks.map((block) => {
    if (block.type === 'tool-result') return { ...block, content: without(images, block.content) }
    return block.type === 'image' && images.has(block) ? { type: 'text', text: IMAGE_LEFT_OUT } : block
  })
}

function refusesImages(chunk: StreamChunk): boolean {
  const piece = pieceOf(chunk)
  if (piece?.type !== 'failure') return false
  return /^(?:INVALID_REQUEST|HTTP_4(?:04|15|22))$/.test(piece.failure.code) && ABOUT_IMAGES.test(piece.failure.message)
}

export function installImages(ctx: Context, { host }: DshGateway): void {
  const refused = new LRUCache<string, true>({ max: MAX_REFUSED_IMAGES })

  async function* fit(
    options: GenerateOptions,
    images: Image[],
    asItIs: () => AsyncIterable<StreamChunk>,
  ): AsyncGenerator<StreamChunk> {
    const { provider, model } = options
    const keyOf = ({ attachment }: Image): string => `${provider}/${model} ${attachment.attachmentId}`
    function sendWithout(some: Image[]): AsyncIterable<StreamChunk> {
      const left = new Set(some)
      const messages = options.messages.map((message) => ({ ...message, content: without(left, message.content) }))
      return host.send({ ...options, messages })
    }

    const info = await ctx.llm.resolveModelInfo(provider, model).catch(() => undefined)
    const isBlind = info?.inputModalities?.includes('image') === false
    const unwanted = images.filter((image) => isBlind || refused.has(keyOf(image)))
    if (unwanted.length > 0) return yield* sendWithout(unwanted)
    for await (const chunk of asItIs()) {
      if (refusesImages(chunk)) {
        for (const image of images) refused.set(keyOf(image), true)
        return yield* sendWithout(images)
      }
      // pi-ai counts the tokens of a refused request too, and a stream may have one count.
      if (chunk.type !== 'usage' || chunk.usage.inputTokens + chunk.usage.outputTokens > 0) yield chunk
    }
  }

  ctx.on('llm/stream', (options, next) => {
    const images = options.messages.flatMap(({ content }) => imagesIn(content))
    return images.length > 0 ? fit(options, images, next) : next()
  })
}
