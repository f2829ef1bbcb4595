// What the endpoint runs by itself: TriSoul's own tools.
import { messageOf } from '@trisoul/problems'
import { refusal } from '@trisoul/service-guard/policy'
import type { Outcome } from '@trisoul/service-voter/policy'
import { argumentsOf } from '@trisoul/tool-calls'
import type { Gateway } from '../core/gateway.ts'
import { allowedAlready } from '../core/guard/allowances.ts'
import { verdictOn } from '../core/guard/verdict.ts'
import type { Conversation, OwnTool } from '../core/host.ts'
import { searchTool } from '../core/memory/search.ts'
import type { ToolSchema } from '../core/messages.ts'
import { officerTools } from '../core/officers/tools.ts'
import { recallTool } from '../core/pruner/recall.ts'
import type { EndpointConversation, Given } from './conversation.ts'
import { violationOf } from './schemas.ts'

type Parts = Pick<Gateway, 'home' | 'host' | 'settings' | 'allowedRules' | 'link' | 'journal' | 'masks' | 'checkpoints'>

const failure = (text: string): Outcome => ({ text, isError: true, failed: true })

export class OwnTools {
  readonly #gateway: Parts
  readonly #recall: OwnTool
  readonly #search: OwnTool
  readonly #all: OwnTool[]

  constructor(gateway: Parts) {
    this.#gateway = gateway
    this.#recall = recallTool(gateway)
    this.#search = searchTool(gateway)
    this.#all = [this.#recall, this.#search, ...officerTools]
  }

  /** Adds those that are of use now to a conversation's, since each costs tokens in every request. */
  widen({ id, state }: EndpointConversation): void {
    if (!this.#gateway.link.bus) return
    const settings = this.#gateway.settings(id)
    const wanted = [
      ...(settings['savings.pack'] || settings['savings.receipts'] ? [this.#recall] : []),
      ...(settings['memory.enabled'] ? [this.#search] : []),
      ...(settings['consensus.mode'] === 'off' ? [] : officerTools),
    ]
    state.ownTools = [...new Set([...state.ownTools, ...wanted.map(({ name }) => name)])]
  }

  /** Those of some names, less any whose name one of the client's own tools has. */
  beside(clients: ToolSchema[], names: string[]): OwnTool[] {
    const taken = new Set(clients.map(({ name }) => name))
    return this.#all.filter(({ name }) => names.includes(name) && !taken.has(name))
  }

  /** Runs one of them. It passes the guard, and what it gives is masked. */
  async run(conversation: Conversation, call: Given, signal: AbortSignal): Promise<Outcome> {
    const { id, workspace } = conversation
    const proposed = { conversation: id, workspace, call, parent: '' }
    const judged = await verdictOn(this.#gateway, proposed)
    if (judged.verdict !== 'allow' && !allowedAlready(this.#gateway, proposed, judged))
      return failure(refusal(judged.kind))
    const tool = this.#all.find(({ name }) => name === call.name)
    if (!tool) return failure(`Error: There is no tool ${call.name}.`)
    const outcome = await this.#use(tool, conversation, call, signal).catch((error) =>
      failure(`Error: ${messageOf(error)}`),
    )
    return { ...outcome, text: this.#gateway.masks.mask(id, outcome.text) }
  }

  async #use(tool: OwnTool, conversation: Conversation, call: Given, signal: AbortSignal): Promise<Outcome> {
    const args = argumentsOf(call)
    const violation = violationOf(tool.parameters, args)
    if (violation) throw new Error(violation)
    return {
      text: await tool.run(args as never, { conversation, call: call.id, signal }),
      isError: false,
      failed: false,
    }
  }
}
