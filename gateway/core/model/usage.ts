import { phrase } from '@trisoul/problems'
import { estimateTokens } from '@trisoul/prompting'
import { type ModelCalled, type Route, type TokenPrices, Usage } from '@trisoul/proto'
import { plusUsage } from '@trisoul/proto/usage'
import type { Basics } from '../basics.ts'
import { type Block, isModels, type Message, type Piece, type Request, type Tokens } from '../messages.ts'
import { LONG_CACHE_FACTOR, priceOf } from './prices.ts'

/** Failures of a request that the provider had taken on. It charges nothing for one that it refuses. */
const CUT_OFF = ['ABORTED', 'TIMEOUT', 'STREAM_CLOSED', 'EMPTY_RESPONSE']

/** What one attempt used. */
export interface Spend {
  usage: Tokens
  estimated: boolean
  /** When it began, which decides its price. */
  time: number
}

type Pricing = Pick<Basics, 'host' | 'settings'>

function tokensIn(blocks: readonly Block[]): number {
  return blocks.reduce((sum, block) => {
    if (block.type === 'result') return sum + tokensIn(block.blocks)
    if (block.type === 'call') return sum + estimateTokens(block.arguments)
    return block.type === 'text' || block.type === 'reasoning' ? sum + estimateTokens(block.text) : sum
  }, 0)
}

function promptTokensOf({ inputTokens, cacheReadTokens = 0, cacheWriteTokens = 0 }: Tokens): number {
  return inputTokens + cacheReadTokens + cacheWriteTokens
}

/** The messages up to the model's last reply are taken as cached, since the lane sent them before. */
function estimatePrompt({ system, tools, messages }: Request): Omit<Tokens, 'outputTokens'> {
  const count = (some: readonly Message[]): number => some.reduce((sum, one) => sum + tokensIn(one.blocks), 0)
  const front = estimateTokens(system + JSON.stringify(tools))
  const seen = messages.findLastIndex(isModels) + 1
  if (seen === 0) return { inputTokens: front + count(messages) }
  return { inputTokens: count(messages.slice(seen)), cacheReadTokens: front + count(messages.slice(0, seen)) }
}

/** Follows one attempt's stream. One that ends early reports no usage, or zeros, or only its prompt, yet is billed. */
export class Meter {
  readonly #request: Request
  readonly #time = Date.now()
  #reported: Tokens | undefined
  #failure: string | undefined
  #outputTokens = 0

  constructor(request: Request) {
    this.#request = request
  }

  hear(piece: Piece): void {
    if (piece.type === 'prose' || piece.type === 'arguments') this.#outputTokens += estimateTokens(piece.text)
    if (piece.type === 'tokens' && promptTokensOf(piece.tokens) > 0) this.#reported = piece.tokens
    if (piece.type === 'failure') this.#failure = piece.failure.code
  }

  /** What it used, or nothing if it was refused. `stopped` says that the caller ended it. */
  spends(stopped: boolean): Spend[] {
    const [time, reported, outputTokens] = [this.#time, this.#reported, this.#outputTokens]
    if (reported) {
      const short = (stopped || this.#failure !== undefined) && reported.outputTokens < outputTokens
      return [{ usage: short ? { ...reported, outputTokens } : reported, estimated: short, time }]
    }
    const billed = outputTokens > 0 || stopped || CUT_OFF.includes(this.#failure ?? '')
    return billed ? [{ usage: { ...estimatePrompt(this.#request), outputTokens }, estimated: true, time }] : []
  }
}

/** What a route costs now, to weigh one way of spending against another. */
export function pricesOf({ host, settings }: Pricing, route: Route = { provider: '', model: '' }): TokenPrices {
  const purchase = { route, server: host.server(route.provider), time: Date.now() }
  const { cached, input, cacheWrite, output } = priceOf(purchase, settings())
  // Whatever a lane sends anew is written to the cache.
  return { cached, input: cacheWrite ?? input, output }
}

/** The attempts of one call, each at the price of its own time. */
export function priced({ host, settings }: Pricing, route: Route, spends: Spend[]): Usage {
  const usages = spends.map(({ usage, estimated, time }): Usage => {
    const { inputTokens, cacheReadTokens = 0, cacheWriteTokens = 0, longWriteTokens = 0, outputTokens } = usage
    const purchase = { route, server: host.server(route.provider), time, promptTokens: promptTokensOf(usage) }
    const price = priceOf(purchase, settings())
    const microdollars =
      inputTokens * price.input +
      (cacheWriteTokens - longWriteTokens) * (price.cacheWrite ?? price.input) +
      longWriteTokens * LONG_CACHE_FACTOR * price.input +
      cacheReadTokens * price.cached +
      outputTokens * price.output
    // A proxy reports zero for a model that it has no price for.
    const isReported = (usage.costUsd ?? 0) > 0 && !estimated && price.source !== 'settings'
    return {
      inputTokens: inputTokens + cacheWriteTokens,
      cachedTokens: cacheReadTokens,
      outputTokens,
      costUsd: isReported ? Number(usage.costUsd) : microdollars / 1e6,
      estimated,
      priceUnknown: !isReported && price.source === 'unknown',
      pricesDate: isReported ? '' : (price.date ?? ''),
    }
  })
  return usages.reduce(plusUsage, Usage.create())
}

/** Says once in a conversation that a model's price is unknown, and how it is counted. */
export function tellOfUnknownPrice(
  { host, settings, journal, ledger }: Pricing & Pick<Basics, 'journal' | 'ledger'>,
  conversation: string,
  { route, usage }: ModelCalled,
): void {
  if (!route || !usage?.priceUnknown) return
  const { countedAs = '' } = priceOf({ route, server: host.server(route.provider), time: Date.now() }, settings())
  const said = phrase('price.unknown', { model: route.model, countedAs })
  journal.notice(ledger.rootOf(conversation), `price ${route.model}`, said)
}
