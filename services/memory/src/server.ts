import type { Bus } from '@trisoul/bus'
import { unary } from '@trisoul/bus/rpc'
import type { GetMemoryResponse, MemoryServiceServer } from '@trisoul/proto'
import { forgetConversation, forgetMemory, goingWith } from './forgetting/forget.ts'
import type { Learner } from './learning/learner.ts'
import { messagesOf, passageOf } from './passages.ts'
import type { ProjectionThread } from './projection/thread.ts'
import { reachOf } from './reach.ts'
import { remind, type Sources, searchPast } from './recall.ts'
import type { Store } from './store.ts'

const MAX_PAGE = 1000

async function details(bus: Bus, store: Store, id: string): Promise<GetMemoryResponse> {
  const held = await store.find(id)
  const { memory, history } = held
  const sources = []
  if (memory.source?.events.length) {
    for await (const message of messagesOf(bus, memory.source.conversation))
      if (memory.source.events.includes(message.id)) sources.push(passageOf(message, memory.text))
  }
  const catalog = await store.current()
  return {
    memory: catalog.view(memory),
    history,
    sources,
    replaced: catalog.list({ state: 'retired' }).filter(({ replacedBy }) => replacedBy === memory.id),
    forgottenWith: goingWith(catalog, held).map((old) => old.memory),
  }
}

export function memoryServer(bus: Bus, store: Store, learner: Learner, thread: ProjectionThread): MemoryServiceServer {
  const sources: Sources = {
    bus,
    store,
    searchPassages: (...args) => thread.use((projections) => projections.searchPassages(...args)),
    async isIndexing() {
      const behind = await thread.use((projections) => projections.isFarBehind())
      // Whoever needs whole tables meets the same error, and reports it.
      if (behind) thread.use((projections) => projections.catchUp()).catch(() => {})
      return behind
    },
  }
  return {
    listMemories: unary(async ({ filter = {}, offset, limit }) => {
      const all = (await store.current()).list(filter)
      return { memories: all.slice(offset, offset + Math.min(limit || 100, MAX_PAGE)), total: all.length }
    }),
    searchMemories: unary(async ({ filter = {}, query, limit }) => ({
      memories: (await store.current()).searchAsTyped(query, filter, Math.min(limit || 10, MAX_PAGE)),
    })),
    getMemory: unary(({ id }) => details(bus, store, id)),
    addMemories: unary((request) => store.add(request)),
    changeMemory: unary(async (request) => ({ memory: await store.change(request) })),
    getReach: unary(async (request) => ({
      sentences: reachOf((await store.find(request.id)).memory, await store.current(), request),
    })),
    forgetMemory: unary(({ id }) => forgetMemory(bus, store, id)),
    forgetConversation: unary(({ conversation }) => forgetConversation(bus, store, conversation)),
    remind: unary((request) => remind(sources, request)),
    searchPast: unary((request) => searchPast(sources, request)),
    getPending: unary(async () => {
      const live = (await store.current()).list({})
      const conflicts = live.filter((memory) => memory.conflicts.some((other) => !other.newer))
      return { ...(await learner.pending()), conflicts }
    }),
  }
}
