// Which conversation a request belongs to. Some agents say so, and for the others its history tells.
import { randomBytes } from 'node:crypto'
import type { ToolCall } from '@trisoul/proto'
import { argumentsOf, toolOf, toolsOf } from '@trisoul/tool-calls'
import { LRUCache } from 'lru-cache'
import { isModels, isUsers, type Message, textOf } from '../core/messages.ts'
import { EndpointConversation, type Surroundings } from './conversation.ts'
import { lineKeysOf } from './keys.ts'
import type { Names } from './names.ts'
import type { State, Stored } from './store.ts'

/** More than this many are put away, and read again when they go on. */
const MAX_OPEN = 32
/** A summary lies among the first messages of a history. */
const SUMMARY_PLACES = 8
/** A subagent may wait its turn for a while. */
const TASK_MS = 30 * 60_000
/** A shorter task is known only if it is all that its subagent is told. */
const MIN_TASK_CHARS = 20

const BEGINNING: State = {
  entries: 0,
  turn: 0,
  steps: 0,
  inTurn: false,
  acknowledged: '',
  asked: '',
  delivered: [],
  ownTools: [],
}

/** A request's messages, each with its key. */
export interface Keyed {
  messages: Message[]
  keys: string[]
}

export interface Listeners {
  /** A conversation has begun as a fork or a subagent of another. */
  descended(conversation: string, from: string): void
  putAway(conversation: EndpointConversation): void
}

/** Whether a history goes on from where a conversation stands, or asks its last request again. Otherwise it forks. */
function continues({ delivered, acknowledged, asked }: State, lastReply: string, { messages, keys }: Keyed): boolean {
  if (delivered.includes(lastReply)) return true
  // A reply after the last known one is one that the client has changed, as when it mends a call.
  const wasChanged = keys[messages.findLastIndex(isModels)] !== lastReply
  return acknowledged === lastReply && (delivered.length === 0 || wasChanged || keys.includes(asked))
}

export class Conversations {
  readonly #surroundings: Surroundings
  readonly #listeners: Listeners
  /** The one that was used last comes last. */
  readonly #open = new Map<string, EndpointConversation>()
  /** The conversation that made each recent call which may have given a subagent its task. */
  readonly #tasks = new LRUCache<string, string>({ max: 200, ttl: TASK_MS })

  constructor(surroundings: Surroundings, listeners: Listeners) {
    this.#surroundings = surroundings
    this.#listeners = listeners
  }

  get(id: string): EndpointConversation | undefined {
    return this.#open.get(id)
  }

  /** The one that was used last comes last. */
  all(): EndpointConversation[] {
    return [...this.#open.values()]
  }

  /** The conversation that a request goes on with. It may be a new one. */
  recognise(request: Keyed, names?: Names): EndpointConversation {
    return this.#opened(names ? this.#byName(request, names) : this.#byHistory(request))
  }

  named(name: string | undefined): Stored | undefined {
    return name ? this.#surroundings.store.holding(name)[0] : undefined
  }

  #byName(request: Keyed, { own, parent }: Names): Stored {
    const known = this.named(own)
    if (known && this.#isFree(known)) return known
    // An agent may ask something on the side, under the name of a conversation that is at work.
    const begun = this.#begin(request, this.holderOf(request), (known ?? this.named(parent))?.id)
    if (!known) this.#surroundings.store.put(begun.id, own, { entry: -1 })
    return begun
  }

  #byHistory(request: Keyed): Stored {
    const { lastReply, holders } = this.#lastKnownReply(request)
    const same = lastReply
      ? holders.find((one) => this.#isFree(one) && continues(one.state, lastReply, request))
      : (this.#retried(request) ?? this.#summarised(request))
    return same ?? this.#begin(request, holders[0], this.#parentOf(request) ?? holders[0]?.parent)
  }

  /** The conversation that holds a history, wherever that ends. Nothing is begun, and nothing changes. */
  holderOf(request: Keyed): Stored | undefined {
    return this.#lastKnownReply(request).holders[0]
  }

  /** The conversation that a text tells of, as when a client has written a history out as one message. */
  quotedIn(text: string): Stored | undefined {
    const open = this.all()
    if (open.length === 1) return open[0]
    const quotes = open.map((conversation) => {
      const words = conversation.inView().filter(isUsers)
      const quoted = words.map(({ blocks }) => textOf(blocks).trim()).filter((said) => text.includes(said))
      return { conversation, chars: quoted.join('').length }
    })
    const most = quotes.sort((a, b) => a.chars - b.chars).at(-1)
    return most?.chars ? most.conversation : undefined
  }

  /** A summary of a conversation has been written from `source`. A history that opens with it is that conversation's. */
  summarised(conversation: string, summary: string, source: string): void {
    // A line that it has copied, as from a task or from AGENTS.md, may open any other conversation too.
    const ownLines = summary.split('\n').filter((line) => !source.includes(line.trim()))
    const [key] = lineKeysOf(ownLines.join('\n'))
    if (key) this.#surroundings.store.put(conversation, key, { entry: -1 })
  }

  /** A call has gone to the client. If it starts a subagent, its longest text is the task. */
  called(conversation: string, call: ToolCall): void {
    const args = argumentsOf(call)
    if (toolOf(call.name, args, toolsOf(this.#surroundings.agent)).does !== 'other') return
    const texts = Object.values(args).filter((value) => typeof value === 'string')
    const task = texts.sort((a, b) => b.length - a.length)[0]?.trim()
    if (task) this.#tasks.set(task, conversation)
  }

  #lastKnownReply({ messages, keys }: Keyed): { lastReply?: string; holders: Stored[] } {
    for (const lastReply of keys.filter((_, at) => isModels(messages[at] as Message)).reverse()) {
      const holders = this.#surroundings.store.holding(lastReply)
      if (holders.length > 0) return { lastReply, holders }
    }
    return { holders: [] }
  }

  /** A conversation takes one request at a time. A second one, while the client still waits for the first, is a fork. */
  #isFree({ id }: Stored): boolean {
    return this.#open.get(id)?.work?.signal.aborted ?? true
  }

  /** A first request that failed is the same conversation when it comes again. One that was answered is a new one. */
  #retried({ messages, keys }: Keyed): Stored | undefined {
    const hasReply = messages.some(isModels)
    return this.all().findLast((one) => {
      const { acknowledged, asked, delivered } = one.state
      return this.#isFree(one) && !acknowledged && keys.includes(asked) && (delivered.length === 0 || hasReply)
    })
  }

  #summarised({ messages }: Keyed): Stored | undefined {
    const keys = messages.slice(0, SUMMARY_PLACES).flatMap(({ blocks }) => lineKeysOf(textOf(blocks)))
    return keys.flatMap((key) => this.#surroundings.store.holding(key)).find((one) => this.#isFree(one))
  }

  #parentOf({ messages }: Keyed): string | undefined {
    const entering = messages.slice(messages.findLastIndex(isModels) + 1).filter(isUsers)
    const told = entering.map(({ blocks }) => textOf(blocks).trim())
    const gives = ([task, caller]: [string, string]): boolean => {
      // The text may as well be a search's, which the user's next conversation happens to hold.
      const mayBePart = task.length >= MIN_TASK_CHARS && this.#open.get(caller)?.state.inTurn
      return told.some((text) => text === task || (mayBePart && text.includes(task)))
    }
    return this.#tasks.entries().find(gives)?.[1]
  }

  #begin(request: Keyed, forked: Stored | undefined, parent: string | undefined): Stored {
    const { store } = this.#surroundings
    const id = `endpoint-${randomBytes(8).toString('hex')}`
    const { entries, steps, ownTools, place } = forked?.state ?? BEGINNING
    const begun = { id, parent, state: { ...BEGINNING, entries, steps, ownTools, place } }
    store.save(begun)
    if (forked) store.copy(forked.id, id, request.keys)
    const origin = forked?.id ?? parent
    if (origin) this.#listeners.descended(id, origin)
    return begun
  }

  #opened(stored: Stored): EndpointConversation {
    const held = this.#open.get(stored.id)
    // Another endpoint may have carried it on meanwhile.
    const isCurrent = held && held.state.entries >= stored.state.entries
    const conversation = isCurrent ? held : new EndpointConversation(stored, this.#surroundings)
    if (held && !isCurrent) this.#listeners.putAway(held)
    this.#open.delete(stored.id)
    const oldest = this.#open.size >= MAX_OPEN ? this.all().find(({ work }) => !work) : undefined
    if (oldest) {
      this.#listeners.putAway(oldest)
      this.#open.delete(oldest.id)
    }
    this.#open.set(stored.id, conversation)
    return conversation
  }
}
