// What `doctor` checks of the models in use. It makes no model call.

import { once } from 'node:events'
import { connect } from 'node:net'
import { join } from 'node:path'
import {
  addressOf,
  DEEPSEEK,
  defaultRouteOf,
  isInEnvFile,
  isLoopback,
  keyStateOf,
  type Provider,
  providersOf,
  readHostSettings,
  routesOf,
} from '@trisoul/gateway/models'
import type { Home } from '@trisoul/home'
import { namesProxy, networkFault, proxyFor } from '@trisoul/network'
import { explain, messageOf, worded } from '@trisoul/problems'
import type { Route } from '@trisoul/proto'
import { loadSettings, ROUTE_KEYS, routeFault, routeOf, type Settings } from '@trisoul/settings'
import { savedRouteFaults } from './routes.ts'

const CONNECT_MS = 5000
const PROXY_MS = 15_000

/** What one task or chat chooses in place of the saved routes. */
export interface Choices {
  route?: Route
  overrides?: Partial<Settings>
}

/** The providers of new conversations, of the souls and of side calls. */
function providersInUse(home: Home, { route, overrides }: Choices = {}): Provider[] {
  const [host, settings] = [readHostSettings(home.dsh), { ...loadSettings(home), ...overrides }]
  const names = [(route ?? defaultRouteOf(host)).provider, ...ROUTE_KEYS.map((key) => routeOf(settings[key])?.provider)]
  return providersOf(host, process.env).filter(({ name }) => names.includes(name))
}

async function isListening(address: string): Promise<boolean> {
  const { hostname, port, protocol } = new URL(address)
  const socket = connect(Number(port || (protocol === 'https:' ? 443 : 80)), hostname.replace(/^\[|\]$/g, ''))
  try {
    await once(socket, 'connect', { signal: AbortSignal.timeout(CONNECT_MS) })
    return true
  } catch {
    return false
  } finally {
    socket.destroy()
  }
}

export async function checkModels(home: Home): Promise<string> {
  const host = readHostSettings(home.dsh)
  const { provider, model } = defaultRouteOf(host)
  // DSH passes any name on to DeepSeek, so one that was chosen there may be newer than our list.
  const fault = provider !== DEEPSEEK && routeFault(`${provider}/${model}`, routesOf(providersOf(host, process.env)))
  if (fault) throw new Error(`New conversations cannot start. ${worded(fault)}`)
  const faults = await savedRouteFaults(home, loadSettings(home))
  if (faults.length > 0) throw new Error(faults.join(' '))
  for (const { name, url } of providersInUse(home)) {
    if (url && isLoopback(url) && !(await isListening(url)))
      throw new Error(`Nothing listens at ${new URL(url).origin}. Start the server of ${name}.`)
  }
  return `new conversations start on ${provider}/${model}`
}

/** How a server is reached. One behind a proxy is asked for its headers, with no key. Any answer will do. */
async function wayTo(url: URL): Promise<string> {
  try {
    const proxy = proxyFor(url)
    if (!proxy) return `${url.host} is dialled directly`
    await fetch(url.origin, { method: 'HEAD', redirect: 'manual', signal: AbortSignal.timeout(PROXY_MS) })
    return `${url.host} answers through ${proxy.host}`
  } catch (error) {
    const fault = networkFault(error, url)
    throw new Error(fault ? explain(fault) : `${url.host} does not answer through the proxy (${messageOf(error)}).`)
  }
}

export async function checkProxy(home: Home): Promise<string> {
  if (!namesProxy()) return 'none is set'
  using undo = new DisposableStack()
  undo.defer((await import('@trisoul/network/dispatcher')).useProxies())
  const urls = providersInUse(home).flatMap((provider) => URL.parse(addressOf(provider) ?? '') ?? [])
  return (await Promise.all(urls.map(wayTo))).join('; ') || 'no provider in use has a known address'
}

/** A line for each key that is needed and is only in the project's `.env`, with the fix. */
export async function misplacedKeys(home: Home, workspace: string, choices?: Choices): Promise<string[]> {
  const lines = []
  for (const provider of providersInUse(home, choices)) {
    const { keyVariable } = provider
    if (!keyVariable || !isInEnvFile(workspace, keyVariable)) continue
    if ((await keyStateOf(provider, home.dsh)) !== 'missing') continue
    const cause = `${keyVariable} is only in ${join(workspace, '.env')}, and TriSoul does not load a project's .env.`
    const fix = `Export it in your shell, copy its line to ${join(home.dsh, '.env')}, or save it in the page under Settings, Models.`
    lines.push(`${cause} ${fix}`)
  }
  return lines
}

export async function checkKeys(home: Home): Promise<string> {
  const misplaced = await misplacedKeys(home, process.cwd())
  if (misplaced.length > 0) throw new Error(misplaced.join(' '))
  const found = []
  for (const provider of providersInUse(home)) {
    const { name, keyVariable } = provider
    const state = await keyStateOf(provider, home.dsh)
    if (state === 'missing') {
      const fix = keyVariable ? `Set ${keyVariable}` : 'Name its variable with `trisoul models add --key-env`'
      const page = 'or run `trisoul start` and save one under Settings, Models'
      throw new Error(`There is none for ${name}. ${fix}, ${page}. For another model, see: trisoul models list`)
    }
    found.push(state === 'set' ? `${name} has one (it was not tried)` : `${name} needs none`)
  }
  return found.join('; ') || 'no provider is in use'
}
