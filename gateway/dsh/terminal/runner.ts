// Takes the place of DSH's headless runner, which does one task in a new conversation and can ask nobody.
import { randomUUID } from 'node:crypto'
import type { Context } from '@deepseek-ai/cordis'
import { type Agent, type AgentHandle, installModelSelection, type ModelSelection } from '@deepseek-ai/dsh-agent'
import { createUserMessage } from '@deepseek-ai/dsh-llm'
import { foldPlanMode } from '@deepseek-ai/dsh-plan-mode'
import { type SessionHeader, SessionId } from '@deepseek-ai/dsh-session'
import { messageOf } from '@trisoul/problems'
import type { Route } from '@trisoul/proto'
import type { Settings } from '@trisoul/settings'
import type { Holdings } from '../../core/holding.ts'
import { isModels, isUsers, type Message, textOf } from '../../core/messages.ts'
import { Transcript } from '../../core/transcript.ts'
import type { DshGateway } from '../host.ts'
import { noteTo } from '../messages.ts'
import { serviceOf } from '../services-of.ts'
import { BesideNotes } from './beside.ts'
import { watchWriting } from './live.ts'
import { pointsOf } from './points.ts'
import type { Beside, Opened, Orders, Point } from './protocol.ts'

const NEEDED = ['soul-runner', 'voter', 'guard', 'pruner']
/** After this long a task starts without what is missing, and falls back. */
const READY_MS = 15_000

const newId = (): SessionId => SessionId(`session-${randomUUID()}`)

function lastText(messages: Message[], isBy: (message: Message) => boolean): string {
  const texts = messages.filter(isBy).map(({ blocks }) => textOf(blocks))
  return texts.findLast((text) => text.trim()) ?? ''
}

/** Does the command line's orders, in one conversation at a time. */
export class Runner implements Orders {
  readonly writing: Orders['writing']
  readonly #ctx: Context
  readonly #gateway: DshGateway
  readonly #holdings: Holdings
  readonly #notes: BesideNotes
  #handle: AgentHandle | undefined
  /** The conversations that are being closed. */
  readonly #leaving = new Map<string, Promise<void>>()
  /** The route that the user chose for this process. */
  #route: Route | undefined
  /** Stops what is done before a turn or between turns, which DSH knows nothing of. */
  #stopping = new AbortController()

  constructor(ctx: Context, gateway: DshGateway, holdings: Holdings, route: Route | undefined) {
    this.#ctx = ctx
    this.#gateway = gateway
    this.#holdings = holdings
    this.#route = route
    this.#notes = new BesideNotes(ctx, gateway)
    this.writing = watchWriting(ctx, gateway, () => this.conversation)
  }

  get conversation(): string | undefined {
    return this.#handle?.agent.id
  }

  get lead(): Agent | undefined {
    return this.#handle?.agent
  }

  get #agent(): Agent {
    if (!this.#handle) throw new Error('No conversation is open.')
    return this.#handle.agent
  }

  async open(conversation?: string): Promise<Opened> {
    // DSH's plugins load side by side, and an agent that is made too early lacks their tools.
    await (this.#ctx.get('loader') as { await(): Promise<void> } | undefined)?.await()
    // The stack starts beside DSH.
    if (!this.#handle) await this.#gateway.link.untilThere(NEEDED, READY_MS)
    return this.#takeUp(await (conversation ? this.#resume(conversation) : this.#create()), conversation)
  }

  async points(): Promise<Point[]> {
    const { session } = this.#agent
    const store = this.#ctx.get('sessionPersistence') as { list(): Promise<SessionHeader[]> } | undefined
    return pointsOf(session, (session.header.seedLength && (await store?.list())) || [])
  }

  async branch(entries: number): Promise<Opened> {
    const { id, events } = this.#agent.session
    const meta = { cwd: process.cwd(), parentSession: id, seedLength: entries }
    const copy = { sessionId: newId(), seed: events.slice(0, entries), meta }
    const opened = await this.#takeUp(await this.#ctx.agents.create({ ...copy, ...this.#options() }))
    // The user may leave before the copy's first turn, and `--continue` must not find the conversation that they left.
    if (opened.steps > 0) {
      const { session } = this.#agent
      new Transcript(this.#gateway).turnStarted(this.#gateway.host.conversationOf(session))
    }
    return opened
  }

  async #takeUp(handle: AgentHandle, resumed?: string): Promise<Opened> {
    const left = this.#handle
    this.#handle = handle
    if (left) {
      const leaving = this.#leave(left).catch((error) => console.error(`trisoul: ${messageOf(error)}`))
      this.#leaving.set(left.agent.id, leaving)
    }

    const { session } = this.#agent
    const said = this.#gateway.host.conversationOf(session).saidAfter(-1)
    const messages = said.map(({ message }) => message)
    const { provider, model } = this.#selectionFor(this.#agent)
    const balance = resumed ? await this.#gateway.ledger.balanceOf(resumed) : undefined
    return {
      conversation: session.id,
      route: { provider, model },
      access: this.#ctx.get('sandboxPolicy')?.resolve({ session }).mode,
      planning: foldPlanMode(session.events),
      steps: session.events.filter(({ type }) => type === 'step/start').length,
      costUsd: balance?.usd ?? 0,
      knownUsd: balance?.knownUsd ?? 0,
      priceUnknown: balance?.priceUnknown ?? false,
      lastAsked: lastText(messages, isUsers),
      lastAnswer: lastText(messages, isModels),
    }
  }

  async say(text: string, beside: Beside = {}): Promise<void> {
    const agent = this.#agent
    const { signal } = this.#stopping
    const notes = await this.#notes.of(agent, this.#selectionFor(agent), beside, signal)
    if (signal.aborted) return
    // A race passes on the message itself to its attempts, and not what comes with it.
    const attempts = [...this.#gateway.host.places.keys()].flatMap((id) => this.#ctx.agents.get(SessionId(id)) ?? [])
    for (const note of notes.map(noteTo)) for (const reader of [agent, ...attempts]) reader.inject(note)
    const message = createUserMessage({ content: [{ type: 'text', text }], source: { kind: 'user' } })
    if (agent.status === 'idle') agent.followup(message)
    else agent.steer(message)
    await agent.whenIdle()
  }

  plan(active: boolean): void {
    const planMode = this.#ctx.get('planMode')
    if (!planMode) throw new Error('This DSH has no plan mode.')
    planMode.set(this.#agent, active)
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
    return this.#ctx.agents.create({ sessionId: newId(), meta: { cwd: process.cwd() }, ...this.#options() })
  }

  async #resume(conversation: string): Promise<AgentHandle> {
    await this.#leaving.get(conversation)
    this.#holdings.take(conversation)
    try {
      return await this.#ctx.agents.resume({ resumeSessionId: SessionId(conversation), ...this.#options() })
    } catch (error) {
      this.#holdings.release(conversation)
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
