// The providers and models that DSH serves: the catalogue of its own pi-ai. Their prices are in price-list.ts.
import type { Api, Model } from '@earendil-works/pi-ai'
import { getBuiltinModels, getBuiltinProviders } from '@earendil-works/pi-ai/providers/all'

const PROVIDERS = new Map<string, Model<Api>[]>(getBuiltinProviders().map((name) => [name, getBuiltinModels(name)]))

export const catalogueProviders = (): string[] => [...PROVIDERS.keys()]

/** Empty for a provider that the catalogue does not have. */
export const catalogueModels = (provider: string): Model<Api>[] => PROVIDERS.get(provider) ?? []
