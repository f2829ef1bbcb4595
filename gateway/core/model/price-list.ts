// What other providers than DeepSeek charge: the catalogue of a recent pi-ai, and for the models that it has dropped,
// that of DSH's own. To renew it, raise the version of `pi-ai-prices` in package.json.
import { createRequire } from 'node:module'
import { fileURLToPath } from 'node:url'
import type { Api, Model } from '@earendil-works/pi-ai'
import * as own from '@earendil-works/pi-ai/providers/all'
import type { Route } from '@trisoul/proto'

export interface Listing extends Model<Api> {
  /** When its catalogue was made. */
  date: string
}

/** Those who sell their own models. Others list open models under names that a local server may use too. */
const MAKERS = ['anthropic', 'openai', 'google', 'xai', 'mistral', 'moonshotai', 'minimax']

function listingsOf(catalogue: typeof own): Listing[] {
  const date = new Date(catalogue.getBuiltinModelDataGeneratedAt() ?? 0).toISOString().slice(0, 10)
  const models = catalogue.getBuiltinProviders().flatMap((name): Model<Api>[] => catalogue.getBuiltinModels(name))
  return models.map((model) => ({ ...model, date }))
}

function load() {
  const path = fileURLToPath(import.meta.resolve('pi-ai-prices/providers/all'))
  const recent = listingsOf(createRequire(import.meta.url)(path))
  const all = [...recent, ...listingsOf(own)]
  const byMakers = (some: Listing[]): Listing[] => some.filter(({ provider }) => MAKERS.includes(provider))
  return {
    date: recent[0]?.date ?? '',
    byId: Map.groupBy(all, ({ id }) => id),
    byName: Map.groupBy(byMakers(all), ({ id }) => plainName(id)),
    byBrand: Map.groupBy(byMakers(recent), ({ id }) => wordsOf(id)[0]),
  }
}

let loaded: ReturnType<typeof load> | undefined

/** It takes 0.1 s and 20 MB, so it is loaded only for a model that needs it. */
function list(): ReturnType<typeof load> {
  loaded ??= load()
  return loaded
}

export const priceListDate = (): string => list().date

/** A model's name without what routers add or change: `us.anthropic.Claude-Opus-4.8` is `claude-opus-4-8`. */
export function plainName(model: string): string {
  return model
    .toLowerCase()
    .replace(/^.*\/|\[.*\]$/g, '')
    .replace(/^(?:[a-z]+\.)+/, '')
    .replaceAll('.', '-')
}

/** The words of a name, without its version. The first is its brand. */
const wordsOf = (model: string): string[] => plainName(model).match(/[a-z]{2,}/g) ?? []

/** The listing of whoever serves a route, known by its address or else by the provider's name. */
export function sellersListing({ provider, model }: Route, url: string | undefined): Listing | undefined {
  const listings = list().byId.get(model) ?? []
  const origin = URL.parse(url ?? '')?.origin
  const named = listings.find((listing) => listing.provider === provider)
  const addressed = listings.filter((listing) => origin && URL.parse(listing.baseUrl)?.origin === origin)
  return addressed.find((listing) => listing === named) ?? addressed[0] ?? named
}

/** The listing of whoever made a model, for a proxy that passes it on. A dated snapshot costs what its model does. */
export function makersListing(model: string): Listing | undefined {
  const name = plainName(model)
  const undated = name.replace(/[-@]20\d\d-?\d\d-?\d\d(?:-v\d+(?::\d+)?)?$/, '')
  return (list().byName.get(name) ?? list().byName.get(undated))?.[0]
}

/**
 * A model's family is those of its brand that share the most words with it: for `claude-opus-9`, every Opus on sale.
 * Models with no cache are left out: an agent's prompts are nearly all cached, so they would count it many times over.
 */
export function dearestOfFamily(model: string): Listing | undefined {
  const words = wordsOf(model)
  const shared = ({ id }: Listing): number => wordsOf(id).filter((word) => words.includes(word)).length
  const brand = (words[0] && list().byBrand.get(words[0])) || []
  return brand
    .filter(({ cost }) => cost.cacheRead > 0)
    .sort((a, b) => shared(b) - shared(a) || b.cost.output - a.cost.output || b.cost.cacheRead - a.cost.cacheRead)[0]
}
