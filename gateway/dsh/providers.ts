// Which providers and models DSH serves, as its own settings say.
import type { Route } from '@trisoul/proto'
import { DEEPSEEK_MODELS } from '@trisoul/settings'
import { z } from 'zod'
import type { Server } from '../core/host.ts'
import { catalogueModels } from '../core/model/catalogue.ts'
import { STAND_IN } from './stand-in.ts'

/** The one provider that DSH serves with an adapter of its own. pi-ai serves the others. */
export const DEEPSEEK = 'deepseek-official'
const DEFAULT_ROUTE: Route = { provider: DEEPSEEK, model: 'deepseek-v4-flash' }
const KEY_HEADERS = ['authorization', 'x-api-key']

const profile = z.object({
  baseURL: z.string().nullish(),
  apiKeyEnv: z.string().nullish(),
  headers: z.record(z.string(), z.string()).nullish(),
  cacheRetention: z.string().nullish(),
  models: z.array(z.object({ id: z.string() })).nullish(),
})

/** The parts of DSH's settings that concern models. */
export const hostSettings = z.object({
  'llm-deepseek': profile.nullish(),
  'llm-pi-ai': z.object({ providers: z.record(z.string(), profile).nullish() }).nullish(),
  'agent-default-model': z.object({ provider: z.string(), model: z.string() }).partial().nullish(),
})
export type HostSettings = z.infer<typeof hostSettings>

export interface Provider extends Server {
  name: string
  models: string[]
  /** The variable that holds its key. */
  keyVariable?: string
  /** Whether its settings send a key as a header. */
  keyInHeader?: boolean
  /** Whether it was added as a server that wants no key. */
  keyless?: boolean
}

export function providersOf(settings: HostSettings, env: NodeJS.ProcessEnv): Provider[] {
  const own = settings['llm-deepseek']
  const deepseek = {
    name: DEEPSEEK,
    url: own?.baseURL ?? env.DEEPSEEK_BASE_URL,
    models: [...new Set([...DEEPSEEK_MODELS.keys(), ...(own?.models ?? []).map(({ id }) => id)])],
    keyVariable: own?.apiKeyEnv ?? 'DEEPSEEK_API_KEY',
  }
  const others = Object.entries(settings['llm-pi-ai']?.providers ?? {}).map(([name, other]) => ({
    name,
    url: other.baseURL ?? undefined,
    longCache: other.cacheRetention === 'long',
    models: (other.models?.length ? other.models : catalogueModels(name)).map(({ id }) => id),
    keyless: other.apiKeyEnv === STAND_IN.variable,
    keyVariable: other.apiKeyEnv === STAND_IN.variable ? undefined : (other.apiKeyEnv ?? undefined),
    keyInHeader: Object.keys(other.headers ?? {}).some((header) => KEY_HEADERS.includes(header.toLowerCase())),
  }))
  return [deepseek, ...others]
}

/** Where its calls go, also if its settings name no address. */
export function addressOf({ name, url }: Provider): string | undefined {
  return url ?? (name === DEEPSEEK ? 'https://api.deepseek.com' : catalogueModels(name)[0]?.baseUrl)
}

export function routesOf(providers: Provider[]): string[] {
  return providers.flatMap(({ name, models }) => models.map((model) => `${name}/${model}`))
}

/** The route of a new conversation. */
export function defaultRouteOf(settings: HostSettings): Route {
  return { ...DEFAULT_ROUTE, ...settings['agent-default-model'] }
}
