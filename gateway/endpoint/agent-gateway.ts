import { type Masker, secretsOfVariable } from '@trisoul/redact'
import type { Settings } from '@trisoul/settings'
import { announceWork } from '../core/busy.ts'
import { createGateway, type Gateway, type GatewayConfig } from '../core/gateway.ts'
import type { Said } from '../core/host.ts'
import { servePrivateTools } from '../core/officers/private.ts'
import { inheritArchives } from '../core/pruner/recall.ts'
import { Turn } from '../core/turn.ts'
import { Allowances } from './allowances.ts'
import type { EndpointConversation, Surroundings } from './conversation.ts'
import { Conversations } from './conversations.ts'
import type { Database } from './database.ts'
import { type Callers, EndpointHost } from './host.ts'
import type { Place } from './places.ts'
import { RunningCalls } from './running.ts'
import { Store } from './store.ts'
import { OwnTools } from './tools.ts'

/** The results of most calls are back within this time, and the conversation then goes on without taking its locks anew. */
const QUICK_CALL_MS = 500
const FEATURES = ['budget', 'consensus', 'finishing', 'memory', 'checkpoints', 'pack', 'receipts']
/** The endpoint has the client's key alone, so no call can go by another route. */
const OWN_ROUTE: Partial<Settings> = {
  'models.align': '',
  'models.erudite': '',
  'models.empiric': '',
  'models.side': '',
}

export interface AgentConfig extends Pick<GatewayConfig, 'home' | 'overrides'> {
  workspace: string
}

/** A gateway for one kind of agent, with the life of its turns. Each kind has its own, since its tools are its own. */
export class AgentGateway {
  readonly gateway: Gateway
  readonly store: Store
  readonly conversations: Conversations
  readonly allowances: Allowances
  readonly ownTools: OwnTools
  readonly running: RunningCalls
  readonly turn: Turn
  /** Resolves once the bus has been tried. */
  readonly ready: Promise<void>
  /** The folder that the endpoint serves. */
  readonly served: string
  readonly #secrets = new Map<string, { name: string; value: string }>()
  readonly #workspaces: Set<string>
  readonly #announce: (conversation: string, works: boolean) => void
  /** The conversations that count as at work. A timer ends that for one whose calls are out. */
  readonly #working = new Map<EndpointConversation, NodeJS.Timeout | undefined>()

  constructor(agent: string, { home, overrides, workspace }: AgentConfig, database: Database, callers: Callers) {
    const host = new EndpointHost(agent, callers, (id) => this.conversations.get(id))
    const gateway = createGateway(host, { home, overrides: { ...overrides, ...OWN_ROUTE } })
    for (const feature of FEATURES) gateway.features.add(feature)
    this.gateway = gateway
    this.store = new Store(database, `${agent} ${workspace}`)
    this.allowances = new Allowances(database)
    this.turn = new Turn(gateway)
    this.ownTools = new OwnTools(gateway)
    this.running = new RunningCalls(this.turn)
    this.served = workspace
    this.#workspaces = new Set([workspace])
    const surroundings: Surroundings = {
      agent,
      workspace,
      store: this.store,
      runTool: (...use) => this.ownTools.run(...use),
    }
    this.conversations = new Conversations(surroundings, {
      descended: (conversation, from) => inheritArchives(gateway, conversation, from),
      putAway: (conversation) => void this.running.end(conversation, new Map(), true),
    })
    servePrivateTools(gateway)
    this.#announce = announceWork(gateway.link)
    this.ready = gateway.link.open()
  }

  /** An agent may print any of these, from its environment, its settings or its own transcript. */
  hide({ keys, urlSecrets }: { keys: string[]; urlSecrets: string[] }): void {
    const secrets = [
      ...keys.flatMap((key) => secretsOfVariable('API_KEY', key)),
      ...urlSecrets.map((value) => ({ name: 'ENDPOINT_SECRET', value })),
      ...this.allowances.codes().map((value) => ({ name: 'ALLOWANCE_CODE', value })),
    ].filter(({ value }) => !this.#secrets.has(value))
    if (secrets.length === 0) return
    for (const secret of secrets) this.#secrets.set(secret.value, secret)
    for (const workspace of this.#workspaces) this.gateway.masks.ofWorkspace(workspace).learn(secrets)
  }

  /** For a request that is no step, and so may quote any folder in which the agent has been. */
  masker(): Pick<Masker, 'maskJson'> {
    const maskers = Array.from(this.#workspaces, (workspace) => this.gateway.masks.ofWorkspace(workspace))
    return { maskJson: (value) => maskers.reduce((hidden, masker) => masker.maskJson(hidden), value) }
  }

  /** A turn is checked and undone in one workspace, so a move to another begins a new one. */
  moveTo(conversation: EndpointConversation, place: Place): void {
    const workspace = place.workspace ?? this.served
    if (!this.#workspaces.has(workspace)) this.gateway.masks.ofWorkspace(workspace).learn([...this.#secrets.values()])
    this.#workspaces.add(workspace)
    const moves = workspace !== conversation.workspace
    if (moves) this.endTurn(conversation, 'completed')
    conversation.state.place = place
    if (moves) this.gateway.checkpoints.setWorking(conversation, true)
  }

  /** While a conversation is at work, `undo` and `restart` do not start. */
  startWork(conversation: EndpointConversation): void {
    if (!this.#working.has(conversation)) this.#setWorking(conversation, true)
    clearTimeout(this.#working.get(conversation))
    this.#working.set(conversation, undefined)
  }

  stopWork(conversation: EndpointConversation, callsAreOut = false): void {
    clearTimeout(this.#working.get(conversation))
    if (callsAreOut) {
      this.#working.set(conversation, setTimeout(() => this.stopWork(conversation), QUICK_CALL_MS).unref())
    } else if (this.#working.delete(conversation)) this.#setWorking(conversation, false)
  }

  #setWorking(conversation: EndpointConversation, works: boolean): void {
    this.#announce(conversation.id, works)
    this.gateway.checkpoints.setWorking(conversation, works)
  }

  said(conversation: EndpointConversation, ...all: Said[]): void {
    for (const said of all) this.turn.said(conversation, said)
  }

  startTurn(conversation: EndpointConversation): void {
    this.endTurn(conversation)
    conversation.state.turn++
    conversation.state.inTurn = true
    this.turn.start(conversation)
  }

  /** With no `reason`, the client has left the turn unfinished. */
  endTurn(conversation: EndpointConversation, reason?: string): void {
    const { state, failure } = conversation
    if (!state.inTurn) return
    state.inTurn = false
    conversation.failure = undefined
    this.turn.end(conversation, { turn: state.turn, reason: reason ?? (failure ? 'error' : 'aborted'), failure })
  }

  /** If the agent lives on, its turns stay open for the next endpoint. */
  async close(agentEnded: boolean): Promise<void> {
    await Promise.all(
      this.conversations.all().map(async (conversation) => {
        await conversation.work?.done
        this.stopWork(conversation)
        await this.running.end(conversation, new Map(), true)
        if (agentEnded && conversation.state.inTurn) {
          this.endTurn(conversation)
          this.store.save(conversation)
        }
        await this.turn.leave(conversation.id)
      }),
    )
    await this.gateway.close()
  }
}
