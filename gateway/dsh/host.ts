import type { Context } from '@deepseek-ai/cordis'
import type {} from '@deepseek-ai/dsh-agent'
import type {} from '@deepseek-ai/dsh-agent-default-model'
import type { GenerateOptions, StreamChunk } from '@deepseek-ai/dsh-llm'
import type { Session, SessionId } from '@deepseek-ai/dsh-session'
import type { SettingsNamespace } from '@deepseek-ai/dsh-settings'
import { dshHomeInUse } from '@trisoul/home'
import type { Phrase } from '@trisoul/problems'
import type { Route } from '@trisoul/proto'
import type { Gateway } from '../core/gateway.ts'
import type { Approval, Decision } from '../core/guard/approval.ts'
import type { Conversation, Host, ModelFacts, Patience, Server } from '../core/host.ts'
import type { Piece, Request } from '../core/messages.ts'
import type { Place } from '../core/race/place.ts'
import { DshConversation } from './conversation.ts'
import { streamOn } from './model.ts'
import { hostSettings, type Provider, providersOf, routesOf } from './providers.ts'
import { problemOf, withoutMentions } from './tools.ts'

export type DshGateway = Gateway<DshHost>

/** What a command has printed so far. Of much, only its end. */
export type Printing = Partial<Record<'stdout' | 'stderr', { readFrom(byte: number): { text: string } }>>

/** DSH, as the core sees it. */
export class DshHost implements Host {
  readonly name = 'dsh'
  readonly headless: boolean
  readonly home = dshHomeInUse()
  readonly problemOf = problemOf
  readonly withoutMentions = withoutMentions
  /** Asks the person at a terminal, if there is one. */
  approve?: (approval: Approval, signal: AbortSignal | undefined) => Promise<Decision>
  /** Lets a terminal show what a command prints while it runs. */
  commandStarted?: (conversation: string, printing: Printing) => void
  /** Lets go of the layer over the home, which a race's views and its landing must have to themselves. */
  releaseShell?: (session: Session) => Promise<void>
  /** Ends the attempt that works in a place. If it wins, its call is made in the real workspace. */
  needsOutside?: (place: Place, why: Phrase) => void
  /** The place of each attempt of a race that runs. */
  readonly places = new Map<string, Place>()
  readonly #ctx: Context
  readonly #conversations = new WeakMap<Session, Conversation>()
  /** As last seen. DSH drops its settings as it shuts down, before the calls that this cuts off are priced. */
  readonly #servers = new Map<string, Server>()
  readonly #ownRequests = new WeakSet<AbortSignal>()

  constructor(ctx: Context, headless: boolean) {
    this.#ctx = ctx
    this.headless = headless
    ctx.on('llm/stream', (_, next) => {
      this.#noteServers()
      return next()
    })
  }

  conversationOf(session: Session): Conversation {
    const conversation =
      this.#conversations.get(session) ?? new DshConversation(this.#ctx, session, this.#placeOf(session))
    this.#conversations.set(session, conversation)
    return conversation
  }

  #placeOf({ id, header: { origin, parentSession } }: Session): Place | undefined {
    const parent = origin === 'subagent' && parentSession ? this.conversation(parentSession) : undefined
    return this.places.get(id) ?? parent?.attempt
  }

  /** The view of the agent on whose behalf this code runs, if it works in one. */
  viewNow(): Place['view'] | undefined {
    const agent = this.#ctx.get('agents')?.currentInitiator()
    return agent && this.conversationOf(agent.session).attempt?.view
  }

  /** A check may still ask while DSH shuts down, when it has no agents any more. */
  sessionOf(id: string): Session | undefined {
    return this.#ctx.get('agents')?.get(id as SessionId)?.session
  }

  conversation(id: string): Conversation | undefined {
    const session = this.sessionOf(id)
    return session && this.conversationOf(session)
  }

  defaultRoute(): Route | undefined {
    const { provider, model } = this.#ctx.get('agentDefaultModel')?.currentSelection() ?? {}
    return provider && model ? { provider, model } : undefined
  }

  /** Asked anew each time, since `models add --window` changes it while DSH runs. */
  async describe({ provider, model }: Route): Promise<ModelFacts> {
    const info = await this.#ctx.llm.resolveModelInfo(provider, model).catch(() => undefined)
    return { windowTokens: info?.context?.contextWindow ?? 0 }
  }

  patience(provider: string): Patience | undefined {
    const { llm } = this.#ctx
    if (!llm.listProviders().some(({ id }) => id === provider)) return undefined
    const policy = llm.providerRetryPolicy(provider)
    const retries = policy.mode === 'always' ? Number.POSITIVE_INFINITY : policy.maxRetries
    return { retries, firstPauseMs: policy.initialDelayMs, maxPauseMs: policy.maxDelayMs }
  }

  server(provider: string): Server {
    this.#noteServers()
    return this.#servers.get(provider) ?? {}
  }

  keyVariable(provider: string): string | undefined {
    return this.#providers().find(({ name }) => name === provider)?.keyVariable
  }

  #noteServers(): void {
    for (const provider of this.#providers()) this.#servers.set(provider.name, provider)
  }

  /** Other plugins may add providers that DSH's settings do not name. */
  async routes(): Promise<string[]> {
    const { llm } = this.#ctx
    const models = await Promise.all(llm.listProviders().map(({ id }) => llm.listModels(id)))
    return [...routesOf(this.#providers()), ...models.flat().map(({ provider, id }) => `${provider}/${id}`)]
  }

  #providers(): Provider[] {
    const section = (name: string): unknown => this.#ctx.get('settings')?.get(name as SettingsNamespace)
    const sections = { 'llm-deepseek': section('llm-deepseek'), 'llm-pi-ai': section('llm-pi-ai') }
    return providersOf(hostSettings.safeParse(sections).data ?? {}, process.env)
  }

  stream(request: Request, signal: AbortSignal): AsyncIterable<Piece> {
    this.#ownRequests.add(signal)
    return streamOn(this.#ctx, request, signal)
  }

  /** Makes a request in place of one of DSH's. */
  send(options: GenerateOptions): AsyncIterable<StreamChunk> {
    const signal = AbortSignal.any(options.signal ? [options.signal] : [])
    this.#ownRequests.add(signal)
    return this.#ctx.llm.stream({ ...options, signal })
  }

  /** Whether the core made this request, which then comes through DSH's hooks like any other. */
  isOwnRequest({ signal }: GenerateOptions): boolean {
    return signal !== undefined && this.#ownRequests.has(signal)
  }
}
