import { type Bus, Forgotten } from '@trisoul/bus'
import { Refusal } from '@trisoul/bus/rpc'
import {
  type Event,
  fact,
  isScope,
  type Memory,
  type Passage,
  type RemindRequest,
  type RemindResponse,
  SCOPES,
  type SearchPastRequest,
} from '@trisoul/proto'
import { chooseMemories, withRivals } from './choice.ts'
import { outdatedBy } from './outdated.ts'
import { passageOf, readMessages, searchableText } from './passages.ts'
import type { Found, Where } from './projection/search.ts'
import {
  foundLine,
  memoryLine,
  NOTHING_FOUND,
  noteOf,
  passageLabel,
  passageLines,
  pinnedLeftOut,
  STILL_INDEXING,
} from './prompts.ts'
import { Index, termsOf } from './search/index.ts'
import type { Store } from './store.ts'

const RECOVERED_PASSAGES = 2
/** Unasked, a passage must share this many words with the present work. */
const PASSAGE_MATCHES = 4
const USUAL_RESULTS = 5
const MAX_RESULTS = 20
/** Some of the messages that the database finds are dropped once they are read, so it is asked for more. */
const SPARE_PASSAGES = 40
const SEARCH_SCOPES = ['all', 'memories', 'conversations', ...SCOPES]

export interface Sources {
  bus: Bus
  store: Store
  searchPassages(where: Where, query: string, limit: number): Promise<Found[]>
  /** Whether the search misses the latest conversations, because a long log is still being folded. */
  isIndexing(): Promise<boolean>
}

async function countUse(
  { bus }: Sources,
  conversation: string,
  memories: Memory[],
  way: 'push' | 'pull',
): Promise<void> {
  if (memories.length === 0) return
  await bus.log
    .append(
      fact(conversation, 'MemoriesShown', { id: crypto.randomUUID(), memories: memories.map(({ id }) => id), way }),
    )
    .catch((error) => {
      if (!(error instanceof Forgotten)) throw error
    })
}

/** The database knows a word by a checksum, and a shortened word by its first letters. The text has the last word. */
function holdsQuery(text: string, query: string): boolean {
  const index = new Index<string>()
  index.add(text, termsOf(text))
  return index.search(query).length > 0
}

async function passagesFor(
  sources: Sources,
  where: Where,
  query: string,
  limit: number,
  leastMatches = 1,
): Promise<Passage[]> {
  const found = await sources.searchPassages(where, query, limit + SPARE_PASSAGES)
  const close = found.filter(({ matches }) => matches >= leastMatches)
  const catalog = await sources.store.current()
  const mayShow = ({ id, conversation, time, data }: Event<'MessageLogged'>): boolean =>
    !catalog.hidden.has(id) &&
    !catalog.mayRepeatForgotten({ conversation, time, role: data.role }) &&
    holdsQuery(searchableText(data), query)
  const passages: Passage[] = []
  // Each message may lie in a segment of its own, so no more are read than are needed.
  while (passages.length < limit && close.length > 0) {
    const messages = await readMessages(sources.bus, close.splice(0, limit - passages.length))
    passages.push(...messages.filter(mayShow).map((message) => passageOf(message, query)))
  }
  return passages
}

async function linesOf({ store }: Sources, project: string, passages: Passage[]): Promise<string[]> {
  return passages.length > 0 ? passageLines(outdatedBy(await store.current(), project, passages)) : []
}

export async function remind(sources: Sources, request: RemindRequest): Promise<RemindResponse> {
  const { conversation, project, query, cut, shown, opening } = request
  const choice = chooseMemories(await sources.store.current(), request)
  const { memories } = choice
  const recovered =
    cut.length > 0
      ? await passagesFor(sources, { conversation, cut, project: '' }, query, RECOVERED_PASSAGES, PASSAGE_MATCHES)
      : []
  const passages = recovered.filter((passage) => !shown.includes(passageLabel(passage)))
  const lines = [...memories.map((memory) => memoryLine(memory)), ...(await linesOf(sources, project, passages))]
  const items = memories.length + passages.length
  if (opening && choice.pinnedLeftOut > 0) lines.push(pinnedLeftOut(choice.pinnedLeftOut))
  await countUse(sources, conversation, memories, 'push')
  return { note: items > 0 ? noteOf(lines, memories) : '', items, pinnedLeftOut: choice.pinnedLeftOut }
}

async function memoriesFor({ store }: Sources, request: SearchPastRequest, limit: number): Promise<Memory[]> {
  const { project, query } = request
  const catalog = await store.current()
  const scope = isScope(request.scope) ? request.scope : ''
  const found = catalog
    .search(query, { project, scope }, limit)
    .flatMap(({ item }) => withRivals(item, catalog, project))
  return [...new Map(found.map((memory) => [memory.id, memory])).values()]
}

export async function searchPast(
  sources: Sources,
  request: SearchPastRequest,
): Promise<{ memories: Memory[]; passages: Passage[]; text: string }> {
  const scope = request.scope || 'all'
  if (!SEARCH_SCOPES.includes(scope)) throw new Refusal(`The scope must be one of ${SEARCH_SCOPES.join(', ')}.`)
  const limit = Math.min(request.limit || USUAL_RESULTS, MAX_RESULTS)
  const wantsPassages = scope === 'all' || scope === 'conversations'
  const memories = scope === 'conversations' ? [] : await memoriesFor(sources, request, limit)
  const isPartial = wantsPassages && (await sources.isIndexing())
  const passages = wantsPassages ? await passagesFor(sources, request, request.query, limit) : []
  await countUse(sources, request.conversation, memories, 'pull')
  const lines = [...memories.map(foundLine), ...(await linesOf(sources, request.project, passages))]
  const text = lines.length > 0 ? noteOf(lines, memories) : NOTHING_FOUND
  return { memories, passages, text: isPartial ? `${text}\n${STILL_INDEXING}` : text }
}
