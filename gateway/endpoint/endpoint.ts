// Sorts the requests that reach the endpoint: steps, asides, and all that passes through unread.
import type { ServerResponse } from 'node:http'
import { homeAt } from '@trisoul/home'
import { messageOf } from '@trisoul/problems'
import { hostOffering, UNKNOWN_HOST } from '@trisoul/tool-calls'
import { textOf } from '../core/messages.ts'
import { type AgentConfig, AgentGateway } from './agent-gateway.ts'
import { type Aside, bytesOf, passAside, summarise } from './asides.ts'
import { Database } from './database.ts'
import { exchange } from './exchange.ts'
import { anthropic } from './formats/anthropic.ts'
import { chat } from './formats/chat.ts'
import { type Body, type Format, isObject, type Reading } from './formats/format.ts'
import { Callers } from './host.ts'
import { hangUpOf, Outlet } from './outlet.ts'
import { Refused } from './server.ts'
import { asksForSummary } from './signs.ts'
import { type Address, keysIn, passBack, send } from './upstream.ts'

/** A request with one of these comes from TriSoul's plugin, or from another endpoint, and has had its souls. */
const OWN_TOOLS = ['trisoul_recall', 'task_original']
const OWN_TAG = /^\[trisoul:\w+\]/
const OTHER_APIS = /\/responses$|:(?:stream)?generateContent$/i
const COUNTS_TOKENS = /\/count_tokens$/
/** Anthropic runs these tools itself. */
const PROVIDERS_TOOL = /^(?:web_search|web_fetch|code_execution)/

function formatAt({ url, method, headers }: Address): Format | undefined {
  const path = url.pathname.replace(/\/+$/, '').replace(COUNTS_TOKENS, '')
  if (method !== 'POST') return undefined
  if (path.endsWith('/chat/completions')) return chat
  return path.endsWith('/v1/messages') || (path.endsWith('/messages') && headers['anthropic-version'])
    ? anthropic
    : undefined
}

/** Undefined for a body that the upstream is sure to refuse, in its own words. */
function bodyIn({ headers }: Address, bytes: Buffer): Body | undefined {
  if ((headers['content-encoding'] ?? 'identity') !== 'identity')
    throw new Refused(415, 'A compressed request cannot be read. Send it as it is.')
  try {
    const body: unknown = JSON.parse(new TextDecoder().decode(bytes))
    return isObject(body) && Array.isArray(body.messages) ? (body as Body) : undefined
  } catch {
    return undefined
  }
}

/** A request that might bring back a call is never passed on unread, since the guard would not see that call. */
function readingOf(format: Format, body: Body): Reading | undefined {
  try {
    return format.read(body)
  } catch (error) {
    if (body.tools) throw new Refused(400, `The request cannot be read. ${messageOf(error)}`)
    return undefined
  }
}

const lastTextOf = ({ parts }: Reading): string => textOf(parts.at(-1)?.message.blocks ?? [])

function isTriSouls(reading: Reading): boolean {
  return reading.tools.length > 0
    ? reading.tools.some(({ name }) => OWN_TOOLS.includes(name))
    : OWN_TAG.test(lastTextOf(reading))
}

export class Endpoint {
  /** How many requests have come that an agent would act on. */
  steps = 0
  /** The secrets of the URLs under which it is served. */
  readonly urlSecrets: string[] = []
  readonly #config: AgentConfig
  readonly #database: Database
  readonly #callers = new Callers()
  /** By agent. The one that was used last comes last. */
  readonly #gateways = new Map<string, AgentGateway>()
  readonly #answering = new Set<Promise<void>>()
  readonly #told = new Set<string>()

  constructor(config: AgentConfig) {
    this.#config = config
    this.#database = new Database(homeAt(config.home))
  }

  async handle(address: Address, bytes: Buffer, response: ServerResponse): Promise<void> {
    const answering = this.#sort(address, bytes, response)
    this.#answering.add(answering)
    await answering.finally(() => this.#answering.delete(answering))
  }

  /** Call it once no client is connected. */
  async close(agentEnded: boolean): Promise<void> {
    await Promise.allSettled(this.#answering)
    await Promise.all(Array.from(this.#gateways.values(), (agent) => agent.close(agentEnded)))
    this.#database.close()
  }

  async #sort(address: Address, bytes: Buffer, response: ServerResponse): Promise<void> {
    const { workspace } = this.#config
    const pass = async (sent: string | Buffer): Promise<void> =>
      passBack(await send(address, sent, hangUpOf(response)), response)
    const format = formatAt(address)
    const body = format && bodyIn(address, bytes)
    const reading = format && body && readingOf(format, body)
    const offersUnreadTools = reading ? body?.functions : bytes.includes('"tools"')
    if (OTHER_APIS.test(address.url.pathname) || offersUnreadTools)
      this.#tell('The agent uses an API that the endpoint does not read, so it has no souls, no guard and no masks.')
    if (!format || !body || !reading || isTriSouls(reading)) return pass(bytes)

    const caller = { address, format, body }
    const route = { provider: address.url.host, model: String(body.model ?? '') }
    const aside: Aside = { ...caller, route, reading, bytes }
    if (COUNTS_TOKENS.test(address.url.pathname)) return pass(bytesOf(this.#lastUsed(address), workspace, aside))
    if ((body.tools ?? []).every(({ type }) => PROVIDERS_TOOL.test(String(type))))
      return passAside(() => this.#lastUsed(address), workspace, aside, response)

    this.steps++
    this.#callers.heard(route, caller)
    const kind = hostOffering(reading.tools, [...this.#gateways.keys()].reverse())
    if (kind === UNKNOWN_HOST)
      this.#tell(
        "This agent's tools are not known, so no draft is tried, and the guard goes by their names and arguments.",
      )
    const agent = this.#gatewayFor(kind, address)
    const arrival = { ...caller, route, reading, outlet: new Outlet(response, format, body) }
    await agent.ready
    const isUsersTurn = reading.parts.at(-1)?.message.author === 'user'
    try {
      await (isUsersTurn && asksForSummary(lastTextOf(reading))
        ? summarise(agent, workspace, arrival)
        : exchange(agent, arrival))
    } catch (error) {
      if (arrival.outlet.signal.aborted) return
      arrival.outlet.refusal = undefined
      arrival.outlet.fail({ code: 'UNKNOWN', message: messageOf(error) })
    }
  }

  /** The gateway for a kind of agent, with masks that know its key. */
  #gatewayFor(kind: string, address: Address): AgentGateway {
    const agent = this.#gateways.get(kind) ?? new AgentGateway(kind, this.#config, this.#database, this.#callers)
    this.#gateways.delete(kind)
    this.#gateways.set(kind, agent)
    agent.hide({ keys: keysIn(address), urlSecrets: this.urlSecrets })
    return agent
  }

  #lastUsed(address: Address): AgentGateway {
    return this.#gatewayFor([...this.#gateways.keys()].at(-1) ?? UNKNOWN_HOST, address)
  }

  /** Not as a notice, which `with` holds back: the user must know at once what the guard does not see. */
  #tell(text: string): void {
    if (!this.#told.has(text)) console.warn(`trisoul: ${text}`)
    this.#told.add(text)
  }
}
