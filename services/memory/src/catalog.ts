import type { Conflict, Event, Memory, MemoryFilter, Passage } from '@trisoul/proto'
import { goesOnFrom, type Hit, Index, termsOf } from './search/index.ts'

export interface Held {
  memory: Memory
  /** Oldest first, each with when it was stored and whether the user made it. */
  history: { memory: Memory; time: number; byUser: boolean }[]
  /** The conversations that were shown it. */
  shownIn: string[]
  place: number
}

type Wording = Pick<Memory, 'project' | 'scope' | 'text'>

/** Memories that may be merged with each other: those of one project, or of one wider scope. */
export const groupOf = ({ project, scope }: Pick<Memory, 'project' | 'scope'>): string => project || scope

/** Equal for two memories of one group that differ only in case, spacing or a full stop. */
export function keyOf(memory: Wording): string {
  const spaced = memory.text.normalize('NFKC').toLowerCase().replace(/\s+/g, ' ')
  return `${groupOf(memory)}\0${spaced.replace(/[.。]$/, '')}`
}

/** The machine may not retire or rewrite what the user wrote, changed or pinned. */
export const isUsers = ({ memory, history }: Held): boolean =>
  memory.pinned || history.some((version) => version.byUser)

/** When it last changed. For a retired memory, that is when it was retired. */
export const changedAt = ({ history }: Held): number => history.at(-1)?.time ?? 0

function passes({ project, scope, kind, pinned, retired }: Memory, filter: Partial<MemoryFilter>): boolean {
  const state = filter.state === 'all' || retired === (filter.state === 'retired')
  return (
    state &&
    (pinned || filter.state !== 'pinned') &&
    (!filter.project || !project || project === filter.project) &&
    (!filter.scope || scope === filter.scope) &&
    (!filter.kind || kind === filter.kind)
  )
}

/** The memories as their events leave them, with a search index. It touches nothing outside itself. */
export class Catalog {
  readonly held = new Map<string, Held>()
  readonly forgotten = new Set<string>()
  /** The ids of messages that say what was forgotten. */
  readonly hidden = new Set<string>()
  /** For each group, how many memories it has learned since it was tidied. */
  readonly untidy = new Map<string, number>()
  /** For each conversation that knew something that was then forgotten, when that first happened. */
  readonly #knewUntil = new Map<string, number>()
  /** For each memory, the ids of those that have ever contradicted it. */
  readonly #contradictedBy = new Map<string, Set<string>>()
  readonly #index = new Index<Held>()
  readonly #byText = new Map<string, Held>()

  apply({ type, data, time, conversation }: Event): void {
    switch (type) {
      case 'MemoryLearned': {
        if (!data.memory) return
        const by = data.memory.source?.by
        const group = groupOf(data.memory)
        if (by === 'digest') this.untidy.set(group, (this.untidy.get(group) ?? 0) + 1)
        this.#put(data.memory, time, by === 'user' || by === 'import')
        return
      }
      case 'MemoryRevised':
        if (data.memory) this.#put(data.memory, time, data.byUser)
        return
      case 'MemoryForgotten':
        this.#drop(data.id)
        this.forgotten.add(data.id)
        for (const id of data.hidden) this.hidden.add(id)
        for (const knower of data.knew) if (!this.#knewUntil.has(knower)) this.#knewUntil.set(knower, time)
        return
      case 'MemoriesShown':
        for (const held of data.memories.flatMap((id) => this.held.get(id) ?? [])) {
          held.shownIn.push(conversation)
          held.memory.uses = held.shownIn.length
        }
        return
      case 'MemoriesTidied':
        this.untidy.delete(data.group)
    }
  }

  /** The memory of the same group that says just this, in any case or spacing. */
  twinOf(memory: Wording): Held | undefined {
    return this.#byText.get(keyOf(memory))
  }

  /** Those of some memories that are still there with the same words, and have not been retired. */
  unchanged(memories: Memory[]): Held[] {
    return memories.flatMap(({ id, text }) => {
      const held = this.held.get(id)
      return held?.memory.text === text && !held.memory.retired ? [held] : []
    })
  }

  /** Whether the agent may be repeating something forgotten, which the context of its conversation still holds. */
  mayRepeatForgotten({ conversation, role, time }: Pick<Passage, 'conversation' | 'role' | 'time'>): boolean {
    return role === 'assistant' && time >= (this.#knewUntil.get(conversation) ?? Infinity)
  }

  /** A memory with its open conflicts, as far as `project` can see them. Retiring or rewording either side ends one. */
  view(memory: Memory, project = ''): Memory {
    const others = [...memory.contradicts, ...(this.#contradictedBy.get(memory.id) ?? [])]
    if (memory.retired || others.length === 0) return memory
    const contradicts = (newer: Memory, older: Memory): boolean =>
      newer.contradicts.includes(older.id) && older.time <= newer.time
    const conflicts = [...new Set(others)].flatMap((id): Conflict[] => {
      const other = this.held.get(id)?.memory
      if (!other || !passes(other, { project })) return []
      const newer = contradicts(other, memory)
      return newer || contradicts(memory, other) ? [{ id, text: other.text, newer }] : []
    })
    return { ...memory, conflicts }
  }

  /** Newest first. */
  list(filter: Partial<MemoryFilter>): Memory[] {
    return Array.from(this.held.values(), ({ memory }) => memory)
      .filter((memory) => passes(memory, filter))
      .reverse()
      .sort((a, b) => b.time - a.time)
      .map((memory) => this.view(memory, filter.project))
  }

  search(query: string, filter: Partial<MemoryFilter>, limit: number, loose = true): Hit<Memory>[] {
    return this.#index
      .search(query, { limit, loose, accept: ({ memory }) => passes(memory, filter) })
      .map((hit) => ({ ...hit, item: this.view(hit.item.memory, filter.project) }))
  }

  /** For a person, whose last word may be unfinished. Memories with a word that it begins follow the ranked ones. */
  searchAsTyped(query: string, filter: Partial<MemoryFilter>, limit: number): Memory[] {
    const found = new Map(this.search(query, filter, limit).map(({ item }) => [item.id, item]))
    const goesOn = goesOnFrom(query)
    for (const memory of goesOn && found.size < limit ? this.list(filter) : []) {
      if (goesOn?.(memory.text)) found.set(memory.id, memory)
      if (found.size === limit) break
    }
    return [...found.values()]
  }

  #put(memory: Memory, time: number, byUser: boolean): void {
    if (this.forgotten.has(memory.id)) return
    const { history = [], shownIn = [] } = this.#drop(memory.id) ?? {}
    const held = {
      memory: { ...memory, uses: shownIn.length },
      history: [...history, { memory, time, byUser }],
      shownIn,
      place: 0,
    }
    held.place = this.#index.add(held, termsOf(memory.text))
    this.held.set(memory.id, held)
    const hasLiveTwin = this.twinOf(memory)?.memory.retired === false
    if (!hasLiveTwin) this.#byText.set(keyOf(memory), held)
    for (const older of memory.contradicts)
      this.#contradictedBy.set(older, new Set(this.#contradictedBy.get(older)).add(memory.id))
  }

  #drop(id: string): Held | undefined {
    const held = this.held.get(id)
    if (!held) return undefined
    this.held.delete(id)
    this.#index.remove(held.place)
    if (this.twinOf(held.memory) === held) this.#byText.delete(keyOf(held.memory))
    return held
  }
}
