// Which prices a call is counted at. docs/models.md gives the order in words.

import { isLoopback } from '@trisoul/network'
import type { Route } from '@trisoul/proto'
import {
  DEEPSEEK_HOST,
  DEEPSEEK_MODELS,
  DEEPSEEK_OFF_PEAK,
  DEEPSEEK_PRICES_DATE,
  deepSeekModelFor,
  deepSeekRates,
  type Rates,
  type Settings,
} from '@trisoul/settings'
import type { Server } from '../host.ts'
import { dearestOfFamily, type Listing, makersListing, plainName, sellersListing } from './price-list.ts'

export interface Price extends Rates {
  source: 'settings' | 'deepseek' | 'catalogue' | 'local' | 'unknown'
  /** When the list that it comes from was made. */
  date?: string
  /** With `unknown`, the model whose rates these are, so that a budget still holds. */
  countedAs?: string
}

/** All that a price depends on, besides the settings. */
export interface Purchase {
  route: Route
  server: Server
  time: number
  /** Some models cost more past a certain length of prompt. */
  promptTokens?: number
}

/** Anthropic's price for keeping a prompt an hour, as a multiple of that for input. */
export const LONG_CACHE_FACTOR = 2
/** Nobody runs these at home, so a server on loopback that has one is a proxy. */
const CLOSED_WEIGHTS = /^(?:claude|gemini|grok|gpt(?!-oss)|o\d|codex|opus|sonnet|haiku)\b/

function ratesOf({ cost }: Listing, { server, promptTokens = 0 }: Purchase): Rates {
  const reached = (cost.tiers ?? []).filter((tier) => promptTokens > tier.inputTokensAbove)
  const { input, output, cacheRead, cacheWrite } =
    reached.sort((a, b) => b.inputTokensAbove - a.inputTokensAbove)[0] ?? cost
  const writing = server.longCache ? LONG_CACHE_FACTOR * input : cacheWrite
  // A cache price of zero means that the model has none of its own.
  return { cached: cacheRead || input, cacheWrite: cacheWrite ? writing : input, input, output }
}

function cataloguePrice(listing: Listing, purchase: Purchase): Price | undefined {
  // OpenRouter's routers cost what the model that they pick costs. The catalogue gives them zero or less.
  const varies = listing.provider === 'openrouter' && listing.cost.input <= 0 && !listing.id.endsWith('free')
  return varies ? undefined : { ...ratesOf(listing, purchase), source: 'catalogue', date: listing.date }
}

/** The catalogue has DeepSeek too, but with no peak hours. */
function deepSeekPrice(model: string, time: number): Price | undefined {
  const offPeak = DEEPSEEK_MODELS.get(model)
  return offPeak && { ...deepSeekRates(offPeak, time), source: 'deepseek', date: DEEPSEEK_PRICES_DATE }
}

function goesToDeepSeek({ route, server }: Purchase): boolean {
  return server.url ? URL.parse(server.url)?.hostname === DEEPSEEK_HOST : route.provider === 'deepseek-official'
}

function listedPrice(purchase: Purchase): Price | undefined {
  const { route, server, time } = purchase
  if (goesToDeepSeek(purchase)) return deepSeekPrice(deepSeekModelFor(plainName(route.model)), time)
  const sellers = sellersListing(route, server.url)
  if (sellers && sellers.provider !== 'deepseek') return cataloguePrice(sellers, purchase)
  const name = plainName(route.model)
  if (DEEPSEEK_MODELS.has(name)) return deepSeekPrice(name, time)
  const makers = makersListing(name)
  if (makers) return cataloguePrice(makers, purchase)
  const isFree = isLoopback(server.url) && !CLOSED_WEIGHTS.test(name)
  return isFree ? { cached: 0, input: 0, output: 0, source: 'local' } : undefined
}

function unknownPrice(purchase: Purchase): Price {
  const { model } = purchase.route
  // OpenAI's open models share a name with its dearest, and cost a hundredth as much.
  const dearest = /deepseek|gpt-oss/i.test(model) ? undefined : dearestOfFamily(model)
  const rates = dearest ? ratesOf(dearest, purchase) : deepSeekRates(DEEPSEEK_OFF_PEAK.pro, purchase.time)
  return { ...rates, source: 'unknown', countedAs: dearest?.id ?? 'deepseek-v4-pro' }
}

export function priceOf(purchase: Purchase, settings: Settings): Price {
  const { provider, model } = purchase.route
  const byModel = new Map(Object.entries(settings['prices.models']))
  const own = byModel.get(`${provider}/${model}`) ?? byModel.get(model)
  if (own) return { ...own, source: 'settings' }

  const listed = listedPrice(purchase) ?? unknownPrice(purchase)
  // Those who set the three general prices set them for their everyday model, and v4-pro has always had its own.
  if (model === 'deepseek-v4-pro') return listed
  const { 'prices.cached': cached, 'prices.input': input, 'prices.output': output } = settings
  if (cached !== null && input !== null && output !== null) return { cached, input, output, source: 'settings' }
  return {
    ...listed,
    cached: cached ?? listed.cached,
    input: input ?? listed.input,
    cacheWrite: input ?? listed.cacheWrite,
    output: output ?? listed.output,
  }
}
