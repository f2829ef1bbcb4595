// A conversation as the model sees it: the client's messages, with TriSoul's changes put back where they were made.
import type { Said } from '../core/host.ts'
import { type Message, textOf } from '../core/messages.ts'
import type { Origins, Part } from './formats/format.ts'
import { digestOf } from './keys.ts'
import type { Entry, State, Store } from './store.ts'

/** A message of the client's, with what is known of it. */
export interface Line {
  key: string
  part: Part
  /** The same object for as long as the client sends the same, so that the core can key its state by it. */
  message: Message
  /** Undefined until it has been taken in. */
  entry: Entry | undefined
  /** The client has changed a result since it was taken in, as when it prunes one. */
  rewritten?: boolean
}

export class History {
  readonly #id: string
  readonly #state: Pick<State, 'entries'>
  readonly #store: Store
  /** Those of the latest request alone, so that memory is in step with the context. */
  #lines: Line[] = []

  constructor(id: string, state: Pick<State, 'entries'>, store: Store) {
    this.#id = id
    this.#state = state
    this.#store = store
  }

  get lines(): readonly Line[] {
    return this.#lines
  }

  /** Makes a request's messages the history. */
  follow(parts: Part[], keys: string[]): void {
    const earlier = new Map(this.#lines.map((line) => [line.key, line]))
    this.#lines = parts.map((part, at): Line => {
      const key = keys[at] as string
      const { message } = part
      const known = earlier.get(key)
      if (known?.part === part) return known
      const isResult = message.author === 'tool'
      if (known && (!isResult || textOf(known.message.blocks) === textOf(message.blocks))) return { ...known, part }
      const entry = this.#store.entry(this.#id, key)
      const rewritten = isResult && entry !== undefined && entry.madeFrom !== digestOf(textOf(message.blocks))
      return { key, part, message, entry, rewritten }
    })
  }

  /** Notes what a message has become. It returns it as the model sees it. */
  enter(line: Line, instead: Message | undefined): Said {
    const { message } = line
    const text = textOf(message.blocks)
    line.rewritten = false
    line.entry = {
      entry: line.entry?.entry ?? this.#state.entries++,
      added: line.entry?.added,
      instead,
      madeFrom: message.author === 'tool' ? digestOf(text) : undefined,
      words: message.author === 'user' ? text : undefined,
    }
    this.#store.put(this.#id, line.key, line.entry)
    return { entry: line.entry.entry, message: instead ?? message }
  }

  /** Adds messages that only the model sees. They follow a message that the client is sure to send again. */
  add(messages: Message[]): Said[] {
    const line = this.#lines.findLast(({ message }) => message.author !== 'host') ?? this.#lines.at(-1)
    if (!line?.entry || messages.length === 0) return []
    const said = this.numbered(messages)
    line.entry.added = [...(line.entry.added ?? []), ...said]
    this.#store.put(this.#id, line.key, line.entry)
    return said
  }

  numbered(messages: Message[]): Said[] {
    return messages.map((message) => ({ entry: this.#state.entries++, message }))
  }

  /** What the model sees, in order. `origins` learns where each of the client's messages came from. */
  inView(origins?: Origins): Said[] {
    const view: Said[] = []
    const waiting: Said[] = []
    for (const { part, message: sent, entry } of this.#lines) {
      // The host's messages came in the same request as the one before them, so what was added then follows them.
      if (sent.author !== 'host' && waiting.length > 0) view.push(...waiting.splice(0))
      const message = entry?.instead ?? sent
      origins?.set(message, { part, changed: message !== sent, lane: entry?.lane })
      view.push({ entry: entry?.entry ?? -1, message })
      // After a reply come the results of the calls that were answered here, and nothing may stand between.
      if (entry?.added) (sent.author === 'model' ? view : waiting).push(...entry.added)
    }
    return [...view, ...waiting]
  }

  /** What is in view, and the user's own words that no longer are. */
  all(): Said[] {
    const view = this.inView().filter(({ entry }) => entry >= 0)
    const seen = new Set(view.map(({ entry }) => entry))
    const cut = this.#store.usersWords(this.#id).filter(({ entry }) => !seen.has(entry))
    const spoken = cut.map(
      ({ entry, words: text }): Said => ({ entry, message: { author: 'user', blocks: [{ type: 'text', text }] } }),
    )
    return [...spoken, ...view].sort((a, b) => a.entry - b.entry)
  }
}
