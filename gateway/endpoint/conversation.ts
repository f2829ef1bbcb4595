import { existsSync } from 'node:fs'
import type { Failure, Route, ToolCall } from '@trisoul/proto'
import type { Check, Outcome } from '@trisoul/service-voter/policy'
import { type Call, shellOf, toolsOf } from '@trisoul/tool-calls'
import type { Conversation, Said } from '../core/host.ts'
import type { Message } from '../core/messages.ts'
import { NO_SANDBOX } from '../core/trials/run.ts'
import { History } from './history.ts'
import type { State, Store, Stored } from './store.ts'

export type Given = Omit<ToolCall, 'problem'>

/** What a conversation needs of the endpoint. */
export interface Surroundings {
  agent: string
  workspace: string
  store: Store
  runTool(conversation: EndpointConversation, call: Given, signal: AbortSignal): Promise<Outcome>
}

/** One of a client's conversations, as the core sees it. */
export class EndpointConversation implements Conversation, Stored {
  readonly id: string
  readonly parent: string | undefined
  readonly state: State
  readonly history: History
  /** The request that is being answered. Its signal aborts when the client hangs up. */
  work: { signal: AbortSignal; done: Promise<unknown> } | undefined
  /** Of the latest request. */
  latest: { route: Route; mayChange: boolean; canRecall: boolean } | undefined
  /** Why the latest request failed. The turn goes on, since the client may try again. */
  failure: Failure | undefined
  readonly #surroundings: Surroundings

  constructor({ id, parent, state }: Stored, surroundings: Surroundings) {
    this.id = id
    this.parent = parent
    this.state = state
    this.history = new History(id, state, surroundings.store)
    this.#surroundings = surroundings
  }

  /** A worktree may have been removed since the agent was there. */
  get workspace(): string {
    const { workspace } = this.state.place ?? {}
    return workspace && existsSync(workspace) ? workspace : this.#surroundings.workspace
  }

  route(): Route | undefined {
    return this.latest?.route
  }

  inView(): readonly Message[] {
    return this.history.inView().map(({ message }) => message)
  }

  saidAfter(after: number): Said[] {
    return this.history.all().filter(({ entry }) => entry > after)
  }

  cutEntries(): number[] {
    const inView = new Set(this.history.inView().map(({ entry }) => entry))
    return Array.from({ length: this.state.entries }, (_, entry) => entry).filter((entry) => !inView.has(entry))
  }

  runTool(call: Given, signal: AbortSignal): Promise<Outcome> {
    return this.#surroundings.runTool(this, call, signal)
  }

  callFor({ command, workdir, timeoutMs }: Check): Call {
    return {
      name: shellOf(toolsOf(this.#surroundings.agent)),
      arguments: JSON.stringify({ command, workdir, timeoutMs }),
    }
  }

  mayChange(): boolean {
    return this.latest?.mayChange ?? false
  }

  /** A draft that is tried has had nobody's approval, so it never runs without a sandbox. */
  confine(): string[] {
    throw new Error(NO_SANDBOX)
  }

  async ask(): Promise<boolean> {
    return false
  }
}
