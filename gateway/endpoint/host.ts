import { dshHomeInUse } from '@trisoul/home'
import type { Route } from '@trisoul/proto'
import type { Conversation, Host, ModelFacts, Patience, Server } from '../core/host.ts'
import { isSameRoute, type Piece, type Request } from '../core/messages.ts'
import type { Body } from './formats/format.ts'
import { type Caller, type Native, streamOn } from './model.ts'
import { problemOf } from './schemas.ts'

/** The client tries its own request again, and only one layer may. */
const NO_RETRY: Patience = { retries: 0, firstPauseMs: 0, maxPauseMs: 0 }

/** A request without its lists, which hold all that is large. */
const settingsIn = (body: Body): Body =>
  Object.fromEntries(Object.entries(body).filter(([name, value]) => !Array.isArray(value) && name !== 'request'))

/** The latest client of each route, in whose name the side calls are made. A route's provider is its upstream's host. */
export class Callers {
  /** The one that called last comes last. */
  #latest: { route: Route; caller: Caller }[] = []

  heard(route: Route, { address, format, body }: Caller): void {
    const caller = { address, format, body: settingsIn(body) }
    this.#latest = [...this.#latest.filter((one) => !isSameRoute(one.route, route)), { route, caller }]
  }

  /** One host may serve each of its models at another path, in another format or for another key. */
  of(provider: string, model?: string): Caller | undefined {
    const ofProvider = this.#latest.filter(({ route }) => route.provider === provider)
    return (ofProvider.find(({ route }) => route.model === model) ?? ofProvider.at(-1))?.caller
  }

  routes(): Route[] {
    return this.#latest.map(({ route }) => route)
  }
}

/** An agent that reaches its model through the endpoint, as the core sees it. */
export class EndpointHost implements Host {
  readonly name: string
  readonly headless = true
  readonly blind = true
  /** Of the agents' own folders, the guard knows the layout of DSH's alone. */
  readonly home = dshHomeInUse()
  readonly problemOf = problemOf
  readonly conversation: (id: string) => Conversation | undefined
  readonly #callers: Callers

  constructor(agent: string, callers: Callers, conversation: (id: string) => Conversation | undefined) {
    this.name = agent
    this.conversation = conversation
    this.#callers = callers
  }

  defaultRoute(): Route | undefined {
    return this.#callers.routes().at(-1)
  }

  async describe(): Promise<ModelFacts> {
    return { windowTokens: 0 }
  }

  server(provider: string): Server {
    return { url: this.#callers.of(provider)?.address.url.origin }
  }

  patience(): Patience {
    return NO_RETRY
  }

  async routes(): Promise<string[]> {
    return this.#callers.routes().map(({ provider, model }) => `${provider}/${model}`)
  }

  stream(request: Request, signal: AbortSignal): AsyncIterable<Piece> {
    const { provider, model } = request.route
    const caller = (request.native as Native | undefined) ?? this.#callers.of(provider, model)
    if (!caller) throw new Error(`No client of this endpoint has called ${provider}.`)
    return streamOn(caller, request, signal)
  }

  /** Only TriSoul's own tools are ever hidden from a soul, and no agent's prompt speaks of those. */
  withoutMentions(system: string): string {
    return system
  }
}
