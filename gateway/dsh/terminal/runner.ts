// Takes the place of DSH's headless runner, which does one task in a new conversation and can ask nobody.
import { randomUUID } from 'node:crypto'
import type { Context } from '@deepseek-ai/cordis'
import { type Agent, type AgentHandle, installModelSelection, type ModelSelection } from '@deepseek-ai/dsh-agent'
import { createUserMessage } from '@deepseek-ai/dsh-llm'
import { SessionId } from '@deepseek-ai/dsh-session'
import { messageOf } from '@trisoul/problems'
import type { Route } from '@trisoul/proto'
import type { Settings } from '@trisoul/settings'
import type { Holdings } from '../../core/holding.ts'
import { isModels, isUsers, type Message, textOf } from '../../core/messages.ts'
import { pipedNotes } from '../../core/piped.ts'
import type { DshGateway } from '../host.ts'
import { noteTo } from '../messages.ts'
import { serviceOf } from '../services-of.ts'
import type { Opened, Orders } from './protocol.ts'

function lastText(messages: Message[], isBy: (message: Message) => boolean): string {
  const texts = messages.filter(isBy).map(({ blocks }) => textOf(blocks))
  return texts.findLast((text) => text.trim()) ?? ''
}

/** Does the command line's orders, in one conversation at a time. */
export class Runner implements Orders {
  readonly #ctx: Context
  readonly #gateway: DshGateway
  readonly #holdings: Holdings
  #handle: AgentHandle | undefined
  /** The route that the user chose for this process. */
  #route: Route | undefined
  /** Stops what is done before a turn or between turns, which DSH knows nothing of. */
  #stopping = new AbortController()

  constructor(ctx: Context, gateway: DshGateway, holdings: Holdings, route: Route | undefined) {
    this.#ctx = ctx
    this.#gateway = gateway
    this.#holdings = holdings
    this.#route = route
  }

  get conversation(): string | undefined {
    return this.#handle?.agent.id
  }

  get #agent(): Agent {
    if (!this.#handle) throw new Error('No conversation is open.')
    return this.#handle.agent
  }

  async open(conversation?: string): Promise<Opened> {
    // DSH's plugins load side by side, and an agent that is made too early lacks their tools.
    await (this.#ctx.get('loader') as { await(): Promise<void> } | undefined)?.await()
    const left = this.#handle
    this.#handle = await (conversation ? this.#resume(conversation) : this.#create())
    if (left) void this.#leave(left).catch((error) => console.error(`trisoul: ${messageOf(error)}`))

    const { session } = this.#agent
    const said = this.#gateway.host.conversationOf(session).saidAfter(-1)
    const messages = said.map(({ message }) => message)
    const { provider, model } = this.#selectionFor(this.#agent)
    const balance = conversation ? await this.#gateway.ledger.balanceOf(conversation) : undefined
    return {
      conversation: session.id,
      route: { provider, model },
      access: this.#ctx.get('sandboxPolicy')?.resolve({ session }).mode,
      steps: session.events.filter(({ type }) => type === 'step/start').length,
      costUsd: balance?.usd ?? 0,
      knownUsd: balance?.knownUsd ?? 0,
      priceUnknown: balance?.priceUnknown ?? false,
      lastAsked: lastText(messages, isUsers),
      lastAnswer: lastText(messages, isModels),
    }
  }

  async say(text: string, piped?: string): Promise<void> {
    const agent = this.#agent
    const { signal } = this.#stopping
    const notes = piped ? await pipedNotes(this.#gateway, agent.id, piped, signal) : []
    if (signal.aborted) return
    for (const note of notes) agent.inject(noteTo(note))
    const message = createUserMessage({ content: [{ type: 'text', text }], source: { kind: 'user' } })
    if (agent.status === 'idle') agent.followup(message)
    else agent.steer(message)
    await agent.whenIdle()
  }

  stop(): void {
    this.#stopping.abort()
    this.#stopping = new AbortController()
    this.#handle?.agent.cancel({ kind: 'user' })
  }

  useRoute(route: Route): void {
    this.#route = route
  }

  useSettings(settings: Partial<Settings>): void {
    Object.assign(this.#gateway.overrides, settings)
  }

  async compact(): Promise<boolean> {
    const compaction = serviceOf(this.#ctx, this.#agent, 'compaction')
    return Boolean(await compaction?.compactNow(this.#agent, this.#stopping.signal))
  }

  progress(): ReturnType<Orders['progress']> {
    return this.#gateway.modelCalls.progressOf(this.#agent.id) ?? {}
  }

  async close(): Promise<void> {
    if (this.#handle) await this.#settle(this.#handle.agent)
    const exit = this.#ctx.get('appExit') as (code: number) => void
    process.channel?.unref()
    exit(0)
  }

  /** The user's choice, or else the conversation's last, or else DSH's default. */
  #selectionFor(agent: Agent | undefined): ModelSelection {
    const usual = (this.#ctx.get('agentDefaultModel') as Context['agentDefaultModel']).currentSelection()
    const { provider, model, reasoningEffort } = agent?.session.requestHeader()?.config ?? usual
    const chosen = this.#route
    if (!chosen || (chosen.provider === provider && chosen.model === model)) return { provider, model, reasoningEffort }
    return chosen.provider === usual.provider && chosen.model === usual.model ? usual : chosen
  }

  #options(): { agentOptions: Route; setup(scope: Context): void } {
    const { provider, model } = this.#selectionFor(undefined)
    const selectionFor = (scope: Context): ModelSelection => this.#selectionFor(scope.agent)
    return {
      agentOptions: { provider, model },
      setup(scope) {
        installModelSelection(scope, {
          get current() {
            return selectionFor(scope)
          },
          assembled: undefined,
        })
      },
    }
  }

  #create(): Promise<AgentHandle> {
    const sessionId = SessionId(`session-${randomUUID()}`)
    return this.#ctx.agents.create({ sessionId, meta: { cwd: process.cwd() }, ...this.#options() })
  }

  async #resume(conversation: string): Promise<AgentHandle> {
    this.#holdings.take(conversation)
    try {
      return await this.#ctx.agents.resume({ resumeSessionId: SessionId(conversation), ...this.#options() })
    } catch (error) {
      const elsewhere =
        'One that was imported, or that ran in another agent or in your own DSH, cannot be continued here.'
      throw new Error(`DSH cannot open the conversation (${messageOf(error)}). ${elsewhere}`)
    }
  }

  /** Memory's hook holds the flush until it has learned from the last turn. */
  async #settle(agent: Agent): Promise<void> {
    agent.cancel({ kind: 'user' })
    await agent.whenIdle()
    await this.#ctx.get('sessions')?.flush(agent.session)
  }

  async #leave({ agent, dispose }: AgentHandle): Promise<void> {
    await this.#settle(agent)
    await dispose()
    this.#holdings.release(agent.id)
  }
}
