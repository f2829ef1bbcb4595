import { hash } from 'node:crypto'
import type { Bus } from '@trisoul/bus'
import { Refusal } from '@trisoul/bus/rpc'
import { messageOf, phrase } from '@trisoul/problems'
import {
  type AddMemoriesRequest,
  type ChangeMemoryRequest,
  fact,
  isKind,
  isScope,
  KINDS,
  MEMORIES,
  Memory,
  type MemoryKind,
  type MemoryScope,
  type NewMemory,
  SCOPES,
} from '@trisoul/proto'
import { holdsSecret } from '@trisoul/redact'
import pLimit from 'p-limit'
import { Catalog, changedAt, type Held, keyOf } from './catalog.ts'

export const MAX_TEXT_CHARS = 4000
const WRITES_AT_ONCE = 200
const USUAL_KINDS: Record<MemoryScope, MemoryKind> = { project: 'fact', shared: 'lesson', global: 'preference' }

interface Added {
  memories: Memory[]
  added: number
}

export const idFrom = (seed: string): string => `m${hash('sha256', seed).slice(0, 11)}`

/** A memory's own fields, cleaned. Throws a Refusal that says what is wrong. */
export function checked(
  given: Pick<NewMemory, 'text' | 'scope' | 'kind' | 'project'>,
): Pick<Memory, 'text' | 'scope' | 'kind' | 'project'> {
  const text = given.text.replace(/[^\P{Cc}\n\t]/gu, '').trim()
  const scope = given.scope.trim().toLowerCase() || 'project'
  if (!text) throw new Refusal(phrase('memory.empty'))
  if (text.length > MAX_TEXT_CHARS) throw new Refusal(phrase('memory.long', { count: MAX_TEXT_CHARS }))
  if (holdsSecret(text)) throw new Refusal(phrase('memory.secret'))
  if (!isScope(scope)) throw new Refusal(`The scope must be one of ${SCOPES.join(', ')}.`)
  const kind = given.kind.trim().toLowerCase() || USUAL_KINDS[scope]
  if (!isKind(kind)) throw new Refusal(`The kind must be one of ${KINDS.join(', ')}.`)
  if (scope === 'project' && !given.project) throw new Refusal("A project's memory needs a project.")
  return { text, scope, kind, project: scope === 'project' ? given.project : '' }
}

function checkedLine(given: NewMemory): ReturnType<typeof checked> {
  try {
    return checked(given)
  } catch (error) {
    throw given.line ? new Refusal(`Line ${given.line}: ${messageOf(error)} Nothing was imported.`) : error
  }
}

function firstVersion(given: NewMemory): Memory {
  return Memory.create({
    ...checkedLine(given),
    id: idFrom(crypto.randomUUID()),
    version: 1,
    pinned: given.pinned,
    retired: given.retired,
    time: given.time || Date.now(),
    source: { by: given.line ? 'import' : 'user' },
  })
}

/**
 * What adding a memory does to the one that says the same already. Undefined if nothing. Typed by hand, it becomes the
 * user's own. Imported, it only comes back from retirement, and not if the file is from before it was retired.
 */
function addedAgain(twin: Held, added: Memory): Memory | undefined {
  const { memory } = twin
  const revives = memory.retired && !added.retired && added.time >= changedAt(twin)
  if (added.source?.by === 'import' && !revives) return undefined
  const next = { ...memory, version: memory.version + 1, pinned: memory.pinned || added.pinned, contradicts: [] }
  return revives ? { ...next, retired: false, replacedBy: '', time: added.time } : next
}

/** Reads and writes memories, through the log. Every replica has a catalog of its own. */
export class Store {
  readonly #bus: Bus
  readonly #inTurn = pLimit(1)
  /** Two requests to add the same words would each find no twin. */
  readonly #addsInTurn = pLimit(1)
  #catalog = new Catalog()
  #seq = 0

  constructor(bus: Bus) {
    this.#bus = bus
  }

  /** The catalog, with every change so far. */
  current(): Promise<Catalog> {
    return this.#inTurn(async () => {
      const last = await this.#bus.log.lastSeq()
      // A NATS that nobody mends has lost its latest events, and gives their numbers out again.
      if (last < this.#seq) this.#clear()
      if (last === this.#seq) return this.#catalog
      for await (const event of this.#bus.log.read({ flow: 'memory' }, this.#seq)) {
        this.#catalog.apply(event)
        this.#seq = event.seq
      }
      this.#seq = Math.max(this.#seq, last)
      return this.#catalog
    })
  }

  /** For when earlier events have come back. */
  readAgain(): Promise<void> {
    return this.#inTurn(() => this.#clear())
  }

  #clear(): void {
    this.#catalog = new Catalog()
    this.#seq = 0
  }

  async find(id: string): Promise<Held> {
    const held = (await this.current()).held.get(id.trim().toLowerCase())
    if (!held) throw new Refusal(phrase('memory.unknown', { id: JSON.stringify(id.slice(0, 40)) }))
    return held
  }

  /** Stores a version. False if another writer took its number first. */
  async write(memory: Memory, byUser: boolean): Promise<boolean> {
    const data = { memory: { ...memory, uses: 0, conflicts: [] }, byUser }
    const event = memory.version === 1 ? fact(MEMORIES, 'MemoryLearned', data) : fact(MEMORIES, 'MemoryRevised', data)
    return (await this.#bus.log.append(event)).id === event.id
  }

  /** Checks all before it stores any. One that comes back from retirement counts as added. */
  add({ memories }: AddMemoriesRequest): Promise<Added> {
    return this.#addsInTurn(() => this.#add(memories))
  }

  async #add(memories: NewMemory[]): Promise<Added> {
    const catalog = await this.current()
    const toWrite = new Map<string, Memory>()
    let added = 0
    const all = memories.map(firstVersion).map((memory) => {
      const repeated = toWrite.get(keyOf(memory))
      if (repeated) return repeated
      const twin = catalog.twinOf(memory)
      const next = twin ? addedAgain(twin, memory) : memory
      if (!next) return twin?.memory ?? memory
      toWrite.set(keyOf(memory), next)
      if (!twin || twin.memory.retired !== next.retired) added++
      return next
    })
    const written = await pLimit(WRITES_AT_ONCE).map(toWrite.values(), (memory) => this.write(memory, true))
    if (written.every(Boolean)) return { memories: all, added }
    // Another writer changed a twin meanwhile. Those that were stored are twins themselves now.
    return { ...(await this.#add(memories)), added }
  }

  async change(request: ChangeMemoryRequest): Promise<Memory> {
    const { memory } = await this.find(request.id)
    const { text = memory.text, scope = memory.scope, kind = memory.kind, project = memory.project } = request
    const { pinned = memory.pinned, retired = memory.retired, keepBoth, oldText = memory.text } = request
    const fields = checked({ text, scope, kind, project })
    const reworded = fields.text !== memory.text
    if (reworded && oldText !== memory.text) throw new Refusal(phrase('memory.changed', { text: memory.text }))
    const next: Memory = {
      ...memory,
      ...fields,
      pinned,
      retired,
      version: memory.version + 1,
      replacedBy: retired ? memory.replacedBy : '',
      contradicts: reworded || keepBoth ? [] : memory.contradicts,
      ...(reworded && { time: Date.now(), source: { by: 'user', conversation: '', events: [] } }),
    }
    return (await this.write(next, true)) ? next : this.change(request)
  }
}
