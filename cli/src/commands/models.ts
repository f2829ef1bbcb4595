import {
  addListedProvider,
  addServer,
  catalogueProviders,
  DEEPSEEK,
  defaultRouteOf,
  editHostSettings,
  keyStateOf,
  type Price,
  priceListDate,
  priceOf,
  providersOf,
  readHostSettings,
  removeServer,
  type ServerApi,
  setDefaultRoute,
} from '@trisoul/gateway/models'
import { type Home, homeAt, prepareHome } from '@trisoul/home'
import { Problem } from '@trisoul/problems'
import type { Route } from '@trisoul/proto'
import { servedRoute } from '@trisoul/runtime/routes'
import { DEEPSEEK_PRICES_DATE, isPeak, loadSettings, ROUTE_KEYS, saveSettings } from '@trisoul/settings'
import { keyCautions, keyVariable, modelId, providerName, serverCautions, serverUrl } from '../new-server.ts'
import { inert, print, printJson, table, tell } from '../output.ts'

const nameOf = ({ provider, model }: Route): string => `${provider}/${model}`

function priceCells({ source, cached, input, output }: Price): string[] {
  if (source === 'unknown') return ['unknown', '', '']
  if (input === 0 && output === 0) return ['free', '', '']
  return [input, cached, output].map((usd) => String(Number(usd.toPrecision(4))))
}

export async function list({ json }: { json?: boolean }): Promise<void> {
  const home = homeAt()
  const [host, settings, time] = [readHostSettings(home.dsh), loadSettings(home), Date.now()]
  const models = []
  for (const server of providersOf(host, process.env)) {
    const key = await keyStateOf(server, home.dsh)
    for (const model of server.models) {
      const route = { provider: server.name, model }
      const price = priceOf({ route, server, time }, settings)
      const isDefault = nameOf(route) === nameOf(defaultRouteOf(host))
      models.push({ route: nameOf(route), ...route, default: isDefault, key, keyEnv: server.keyVariable, price })
    }
  }
  if (json) return printJson(models.map((one) => (one.price.source === 'unknown' ? { ...one, price: null } : one)))
  const rows = models.map(({ route, default: isDefault, key, keyEnv, price }) => [
    isDefault ? '*' : '',
    inert(route),
    ...priceCells(price),
    keyEnv ? `${inert(keyEnv)} is ${key}` : key,
  ])
  print(table([['', 'model', 'input', 'cached', 'output', 'key'], ...rows]))
  const hours = isPeak(time) ? 'at its peak rate now, twice the usual' : 'off-peak now, and double in peak hours'
  print(`\n* starts new conversations. Prices are US dollars for a million tokens.`)
  print(`DeepSeek's are of ${DEEPSEEK_PRICES_DATE}, ${hours}. Other providers' are of ${priceListDate()}.`)
}

interface AddOptions {
  url?: string
  model?: string
  api?: ServerApi
  keyEnv?: string
  window?: number
}

async function addFromCatalogue(home: Home, name: string, variable: string | undefined): Promise<void> {
  const listed = catalogueProviders()
  if (!listed.includes(name) || !variable)
    throw new Problem(`Give --url and --model. Or give --key-env alone, for one of: ${listed.join(', ')}.`, 2)
  await editHostSettings(home.dsh, (document) => addListedProvider(document, name, variable))
  print(`Added ${name}. See its models with: trisoul models list`)
  for (const caution of keyCautions(variable)) tell(caution)
}

export async function add(typedName: string, { url, model, api, keyEnv, window }: AddOptions): Promise<void> {
  const home = homeAt()
  const name = providerName(typedName)
  if (name === DEEPSEEK) throw new Problem(`${DEEPSEEK} is DSH's own provider. Give this server another name.`, 2)
  const variable = keyEnv === undefined ? undefined : keyVariable(keyEnv)
  prepareHome(home)
  if (!url && !model && !api && !window) return addFromCatalogue(home, name, variable)
  if (!url || !model) throw new Problem('Give both --url and --model.', 2)
  const server = {
    name,
    url: serverUrl(url, api ?? 'openai'),
    model: modelId(model),
    api,
    keyVariable: variable,
    windowTokens: window,
  }
  await editHostSettings(home.dsh, (document, settings) => addServer(document, settings, server))
  print(
    `Added ${name}/${server.model}. Choose it with run --model, or with: trisoul models use ${name}/${server.model}`,
  )
  for (const caution of serverCautions(server)) tell(caution)
}

/** Whatever pointed at it goes back to its default, so that nothing is left to fail later. */
export async function remove(typed: string): Promise<void> {
  const home = homeAt()
  const target = typed.trim()
  const isGone = (route: string): boolean => (target.includes('/') ? route === target : route.startsWith(`${target}/`))
  const settings = loadSettings(home)
  prepareHome(home)
  const wasDefault = await editHostSettings(home.dsh, (document, host) => {
    removeServer(document, host, target)
    const chosen = isGone(nameOf(defaultRouteOf(host)))
    if (chosen) setDefaultRoute(document, undefined)
    return chosen
  })
  const orphans = ROUTE_KEYS.filter((key) => isGone(settings[key]))
  if (orphans.length > 0) await saveSettings(home, Object.fromEntries(orphans.map((key) => [key, undefined])))
  print(`Removed ${target}.`)
  if (wasDefault) print(`New conversations now start on ${nameOf(defaultRouteOf({}))}.`)
  for (const key of orphans) print(`${key} is now the conversation's own model.`)
}

export async function use(typed: string): Promise<void> {
  const home = homeAt()
  const route = await servedRoute(home, typed)
  prepareHome(home)
  await editHostSettings(home.dsh, (document) => setDefaultRoute(document, route))
  print(`New conversations start on ${nameOf(route)}.`)
}
