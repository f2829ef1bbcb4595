// Sorts the requests that reach the endpoint: steps, asides, and those that are not to a model.
import type { ServerResponse } from 'node:http'
import { homeAt } from '@trisoul/home'
import { messageOf } from '@trisoul/problems'
import { hostOffering, UNKNOWN_HOST } from '@trisoul/tool-calls'
import { type Message, textOf } from '../core/messages.ts'
import { type AgentConfig, AgentGateway } from './agent-gateway.ts'
import { passAside, summarise } from './asides.ts'
import { Bodies } from './bodies.ts'
import { Database } from './database.ts'
import { exchange } from './exchange.ts'
import type { Reading } from './formats/format.ts'
import { Callers } from './host.ts'
import { hangUpOf, Outlet } from './outlet.ts'
import { Refused } from './server.ts'
import { asksForSummary } from './signs.ts'
import { compacts, countsTokens, decoded, formatAt, refuseIfToModel } from './sorting.ts'
import { type Address, keysIn, passBack, send } from './upstream.ts'

/** A request with one of these comes from TriSoul's plugin, or from another endpoint, and has had its souls. */
const OWN_TOOLS = ['trisoul_recall', 'task_original']
const OWN_TAG = /^\[trisoul:\w+\]/

function orRefused<Read>(read: () => Read): Read {
  try {
    return read()
  } catch (error) {
    throw new Refused(400, `The request cannot be read. ${messageOf(error)}`)
  }
}

/** A host's own message may follow the user's. */
const lastSaidIn = ({ parts }: Reading): Message | undefined =>
  parts.findLast(({ message }) => message.author !== 'host')?.message

function asksToCompact(reading: Reading): boolean {
  const last = lastSaidIn(reading)
  return reading.compacts || (last?.author === 'user' && asksForSummary(textOf(last.blocks)))
}

function isTriSouls(reading: Reading): boolean {
  return reading.tools.length > 0
    ? reading.tools.some(({ name }) => OWN_TOOLS.includes(name))
    : OWN_TAG.test(textOf(lastSaidIn(reading)?.blocks ?? []))
}

export class Endpoint {
  /** How many requests have come that an agent would act on. */
  steps = 0
  /** The secrets of the URLs under which it is served. */
  readonly urlSecrets: string[] = []
  readonly #config: AgentConfig
  readonly #database: Database
  readonly #bodies = new Bodies()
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

  async #sort(given: Address, sent: Buffer, response: ServerResponse): Promise<void> {
    const pass = async (to: Address, body: string | Buffer): Promise<void> =>
      passBack(await send(to, body, hangUpOf(response)), response)
    const format = formatAt(given)
    if (!format && !countsTokens(given)) {
      refuseIfToModel(given, sent)
      return pass(given, sent)
    }
    const { address, bytes } = decoded(given, sent)
    const body = orRefused(() => this.#bodies.parse(bytes, format?.history ?? []))
    if (!format) return pass(address, JSON.stringify(this.#lastUsed(address).masker().maskJson(body)))
    const reading = orRefused(() => format.read(body))
    if (isTriSouls(reading)) return pass(address, bytes)

    const caller = { address, format, body }
    const { model, streams } = format.callOf(address.url, body)
    const route = { provider: address.url.host, model }
    if (!reading.isStep || compacts(address))
      return passAside(() => this.#lastUsed(address), { ...caller, route, reading, bytes }, response)

    this.steps++
    this.#callers.heard(route, caller)
    const kind = hostOffering(reading.tools, [...this.#gateways.keys()].reverse())
    if (kind === UNKNOWN_HOST)
      this.#tell(
        "This agent's tools are not known, so no draft is tried, and the guard goes by their names and arguments.",
      )
    const agent = this.#gatewayFor(kind, address)
    const arrival = { ...caller, route, reading, outlet: new Outlet(response, format, body, streams) }
    await agent.ready
    try {
      await (asksToCompact(reading) ? summarise(agent, arrival) : exchange(agent, arrival))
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
