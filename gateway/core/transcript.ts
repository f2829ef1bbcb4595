import { fact, type MessageLogged, type TurnEnded } from '@trisoul/proto'
import { holdsMemories } from '@trisoul/service-memory/policy'
import { projectOf } from '@trisoul/workspace'
import type { Basics } from './basics.ts'
import type { Conversation, Said } from './host.ts'
import { callsOf, type Message, resultsOf, textOf } from './messages.ts'

type Parts = Pick<Basics, 'id' | 'host' | 'journal' | 'ledger'>

export type TurnEnd = Pick<TurnEnded, 'turn' | 'reason' | 'failure'>

/** A message as the log holds it. */
export function loggedOf(conversation: Conversation, message: Message): Partial<MessageLogged> {
  const { author } = message
  const text = textOf(message.blocks)
  if (author === 'model') return { role: 'assistant', text, calls: callsOf(message) }
  // A copy of a memory in the log would outlive its being forgotten.
  const kept = (author === 'trisoul' || author === 'tool') && holdsMemories(text) ? '' : text
  const [result] = resultsOf(message)
  if (result)
    return { role: 'tool', text: kept, call: result.call, failed: result.failed, thenRun: result.thenRun ?? '' }
  // A subagent's task comes as a user's message, but a model wrote it.
  return { role: author === 'user' && !conversation.parent ? 'user' : 'note', text: kept }
}

/** Copies what is said in the host's conversations to the log. */
export class Transcript {
  readonly #gateway: Parts
  readonly #announced = new WeakSet<Conversation>()

  constructor(gateway: Parts) {
    this.#gateway = gateway
  }

  turnStarted(conversation: Conversation): void {
    if (this.#announced.has(conversation)) return
    this.#announced.add(conversation)
    const { id: gateway, host, journal, ledger } = this.#gateway
    const { id, workspace: cwd, parent } = conversation
    const started = {
      gateway,
      cwd,
      parent,
      project: projectOf(cwd),
      host: host.name,
      inRace: Boolean(conversation.attempt),
    }
    void journal.record(fact(id, 'ConversationStarted', started))
    if (parent) void journal.record(fact(ledger.rootOf(parent), 'SubagentStarted', { subagent: id }))
  }

  /** `id` is the host's name for a model's message, by which its page knows it. */
  said(conversation: Conversation, { entry, message }: Said, id = ''): void {
    const logged = { entry, id, ...loggedOf(conversation, message) }
    void this.#gateway.journal.record(fact(conversation.id, 'MessageLogged', logged))
  }

  turnEnded({ id }: Conversation, end: TurnEnd): void {
    void this.#gateway.journal.record(fact(id, 'TurnEnded', { ...end, gateway: this.#gateway.id }))
  }
}
