import { EventEmitter, on } from 'node:events'
import type { Bus } from '@trisoul/bus'
import { messageOf } from '@trisoul/home'
import type { GetMemoryResponse, MemoryServiceServer, ProjectionServiceServer } from '@trisoul/proto'
import { streaming, unary } from '@trisoul/rpc'
import { forgetConversation, forgetMemory } from './forget.ts'
import { messagesOf, passageOf } from './passages.ts'
import type { Projections } from './projection/index.ts'
import { remind, type Sources, searchPast } from './recall.ts'
import type { Store } from './store.ts'

const MAX_PAGE = 1000
const FOLD_MS = 250

async function details(bus: Bus, store: Store, id: string): Promise<GetMemoryResponse> {
  const { memory, history } = await store.find(id)
  const sources = []
  if (memory.source?.events.length) {
    for await (const message of messagesOf(bus, memory.source.conversation))
      if (memory.source.events.includes(message.id)) sources.push(passageOf(message, memory.text))
  }
  return {
    memory,
    history,
    sources,
    replaced: (await store.current()).list({ state: 'retired' }).filter(({ replacedBy }) => replacedBy === memory.id),
  }
}

export function memoryServer(bus: Bus, store: Store, projections: () => Promise<Projections>): MemoryServiceServer {
  const sources: Sources = {
    bus,
    store,
    searchPassages: async (...args) => (await projections()).searchPassages(...args),
  }
  return {
    listMemories: unary(async ({ filter = {}, offset, limit }) => {
      const all = (await store.current()).list(filter)
      return { memories: all.slice(offset, offset + Math.min(limit || 100, MAX_PAGE)), total: all.length }
    }),
    searchMemories: unary(async ({ filter = {}, query, limit }) => ({
      memories: (await store.current()).search(query, filter, Math.min(limit || 10, MAX_PAGE)).map(({ item }) => item),
    })),
    getMemory: unary(({ id }) => details(bus, store, id)),
    addMemories: unary((request) => store.add(request)),
    changeMemory: unary(async (request) => ({ memory: await store.change(request) })),
    forgetMemory: unary(({ id }) => forgetMemory(bus, store, id)),
    forgetConversation: unary(({ conversation }) => forgetConversation(bus, store, conversation)),
    remind: unary((request) => remind(sources, request)),
    searchPast: unary((request) => searchPast(sources, request)),
  }
}

/** Once `isOpen`, new events are folded in as they come. Returns the methods, and how to stop that. */
export function projectionServer(
  bus: Bus,
  store: Store,
  projections: () => Promise<Projections>,
  isOpen: () => boolean,
): [ProjectionServiceServer, () => void] {
  const changes = new EventEmitter().setMaxListeners(0)
  let touched = new Map<string, number>([['', 0]])
  let folding = false
  let lastError = ''
  const unwatch = bus.log.watchSubjects((conversation, seq) => isOpen() && touched.set(conversation, seq))
  const timer = setInterval(async () => {
    if (folding || touched.size === 0 || !isOpen()) return
    const batch = touched
    touched = new Map()
    folding = true
    try {
      await (await projections()).projector.read(async () => {})
      for (const [conversation, seq] of batch) changes.emit(`of ${conversation}`, seq)
    } catch (error) {
      if (messageOf(error) !== lastError)
        console.error(
          `memory: the database is not taking rows (${messageOf(Object(error).cause ?? error).slice(0, 300)}).`,
        )
      lastError = messageOf(error)
    }
    folding = false
  }, FOLD_MS).unref()

  const methods: ProjectionServiceServer = {
    summarise: unary(async ({ conversation }) => (await projections()).summarise(conversation)),
    listRows: unary(async (request) => (await projections()).listRows(request)),
    watch: streaming(async function* ({ conversation }, signal) {
      await projections()
      const heard = on(changes, `of ${conversation}`, { signal })
      yield { seq: 0 }
      for await (const [seq] of heard) yield { seq }
    }),
    replay: streaming(async function* ({ verify }) {
      const { projector } = await projections()
      yield* verify ? projector.verify((await store.current()).hidden) : projector.rebuild()
    }),
  }
  const stop = (): void => {
    unwatch()
    clearInterval(timer)
  }
  return [methods, stop]
}
