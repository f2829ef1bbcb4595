// The changes that `models add`, `remove` and `use` make to DSH's settings.
import { Problem } from '@trisoul/problems'
import type { Route } from '@trisoul/proto'
import { routeOf } from '@trisoul/settings'
import { type Document, isMap, isSeq, type YAMLMap, YAMLSeq } from 'yaml'
import { sellersListing } from '../core/model/price-list.ts'
import { DEEPSEEK, type HostSettings } from './providers.ts'
import { mapAt } from './settings-file.ts'
import { STAND_IN } from './stand-in.ts'

const PROVIDERS = ['llm-pi-ai', 'providers']
const PROTOCOLS = { openai: 'openai-completions', anthropic: 'anthropic-messages' }

export type ServerApi = keyof typeof PROTOCOLS

export interface NewServer {
  name: string
  url: string
  model: string
  /** Unset, it stays as it is for an address that is already there, and is `openai` for a new one. */
  api?: ServerApi
  keyVariable?: string
  windowTokens?: number
}

function entryOf(models: YAMLSeq, id: string): YAMLMap | undefined {
  return models.items.find((entry): entry is YAMLMap => isMap(entry) && entry.get('id') === id)
}

/** Adds a server, or one more model to a server that is there. */
export function addServer(document: Document, settings: HostSettings, server: NewServer): void {
  const { name, url, model, api, keyVariable } = server
  const earlier = settings['llm-pi-ai']?.providers?.[name]
  if (earlier && !earlier.models?.length)
    throw new Problem(`${name} already serves all the models in its catalogue. Give this server another name.`, 2)
  const profile = mapAt(document, [...PROVIDERS, name])
  // A key is for the server that it was given for.
  const sameServer = URL.parse(earlier?.baseURL ?? '')?.origin === new URL(url).origin
  if (!sameServer) profile.delete('headers')
  if (api || earlier?.baseURL !== url) profile.set('api', PROTOCOLS[api ?? 'openai'])
  profile.set('baseURL', url)
  if (keyVariable || !sameServer) profile.set('apiKeyEnv', keyVariable ?? STAND_IN.variable)

  const listed = profile.get('models')
  const models = isSeq(listed) ? listed : new YAMLSeq()
  profile.set('models', models)
  if (!entryOf(models, model)) models.add(document.createNode({ id: model }))
  const entry = entryOf(models, model) as YAMLMap
  const listing = sellersListing({ provider: name, model }, url)
  const windowTokens = server.windowTokens ?? entry.get('contextWindow') ?? listing?.contextWindow
  if (windowTokens) entry.set('contextWindow', windowTokens)
}

/** Adds a provider of the catalogue, with its own address and all its models. */
export function addListedProvider(document: Document, name: string, keyVariable: string): void {
  mapAt(document, [...PROVIDERS, name]).set('apiKeyEnv', keyVariable)
}

/** Removes `provider`, or `provider/model`. A provider goes with its last model. */
export function removeServer(document: Document, settings: HostSettings, target: string): void {
  const { provider, model } = routeOf(target) ?? { provider: target }
  if (provider === DEEPSEEK) throw new Problem(`${DEEPSEEK} is part of DSH, and cannot be removed.`, 2)
  const providers = new Map(Object.entries(settings['llm-pi-ai']?.providers ?? {}))
  if (!providers.has(provider)) {
    const added = [...providers.keys()].join(', ') || 'none'
    throw new Problem(`There is no provider ${JSON.stringify(provider)}. Those added are: ${added}.`, 2)
  }
  if (model !== undefined) {
    const models = document.getIn([...PROVIDERS, provider, 'models'])
    const entry = isSeq(models) && entryOf(models, model)
    if (!entry) throw new Problem(`${JSON.stringify(model)} was not added to ${provider}. See: trisoul models list`, 2)
    if (models.items.length > 1) return void models.delete(models.items.indexOf(entry))
  }
  mapAt(document, PROVIDERS).delete(provider)
}

/** Undefined goes back to DSH's own default. */
export function setDefaultRoute(document: Document, route: Route | undefined): void {
  if (!route) return void document.delete('agent-default-model')
  const section = mapAt(document, ['agent-default-model'])
  // One model's efforts need not exist on another.
  if (section.get('provider') !== route.provider || section.get('model') !== route.model)
    section.delete('reasoningEffort')
  section.set('provider', route.provider)
  section.set('model', route.model)
}
