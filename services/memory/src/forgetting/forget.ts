import type { Bus } from '@trisoul/bus'
import { Refusal } from '@trisoul/bus/rpc'
import {
  events,
  type ForgetConversationResponse,
  type ForgetMemoryResponse,
  fact,
  MEMORIES,
  type Memory,
  THE_LOG,
} from '@trisoul/proto'
import { type Catalog, type Held, isUsers } from '../catalog.ts'
import { messagesOf, searchableText } from '../passages.ts'
import type { Store } from '../store.ts'
import { forgetCopies } from './copies.ts'
import { type Dictionary, readDictionary } from './dictionary.ts'
import { Echoes, isSameFact, type Trace, traceOf } from './echoes.ts'
import { earlierWordings, versionsOf, withMergers } from './lineage.ts'

const SIMILAR_MEMORIES = 10

/** Where a fact lives on: the ids of the messages that say it, and the conversations that knew it. */
interface Remains {
  hidden: string[]
  knew: string[]
}

async function erase(bus: Bus, id: string, remains: Partial<Remains> = {}): Promise<void> {
  const tombstone = fact(MEMORIES, 'MemoryForgotten', { id, ...remains })
  const shred = (): Promise<void> => bus.log.shred(MEMORIES, events.MemoryForgotten.slot(tombstone.data))
  // A full stream has no room for the tombstone until the versions are gone.
  await bus.log.append(tombstone).catch(() => shred().then(() => bus.log.append(tombstone)))
  await shred()
  forgetCopies(bus)
}

/** The first tombstone hides the remains of them all, so that a crash halfway leaves none of those to be found. */
async function eraseAll(bus: Bus, memories: Held[], remains: Remains): Promise<void> {
  for (const [index, { memory }] of memories.entries()) await erase(bus, memory.id, index === 0 ? remains : {})
}

/** The conversations of every project in which one of these versions could be shown. */
async function conversationsNear({ log }: Bus, versions: Memory[]): Promise<string[]> {
  const projects = new Set(versions.map(({ project }) => project))
  const everywhere = projects.has('')
  const near: string[] = []
  for await (const { type, data, conversation } of log.read({ flow: 'talk', unit: 'conversation', name: 'project' }))
    if (type === 'ProjectEntered' && (everywhere || projects.has(data.project))) near.push(conversation)
  return near
}

async function readInto(echoes: Echoes, bus: Bus, conversations: Iterable<string>): Promise<void> {
  for (const conversation of conversations) {
    for await (const { id, data } of messagesOf(bus, conversation))
      echoes.read({ id, conversation, byAgent: data.role === 'assistant', text: searchableText(data) })
  }
}

/** All that says what some memories say, wherever a search could find it. */
async function remainsOf(bus: Bus, memories: Held[], traces: Trace[]): Promise<Remains> {
  const versions = memories.flatMap(versionsOf)
  const taughtIn = versions.flatMap(({ source }) => (source?.by === 'digest' ? [source.conversation] : []))
  const knew = new Set([...taughtIn, ...memories.flatMap(({ shownIn }) => shownIn)])
  const echoes = new Echoes(traces, knew)
  await readInto(echoes, bus, knew.union(new Set(await conversationsNear(bus, versions))))
  const found = echoes.found()
  const hidden = new Set([...versions.flatMap(({ source }) => source?.events ?? []), ...found.map(({ id }) => id)])
  return { hidden: [...hidden], knew: [...new Set([...knew, ...found.map(({ conversation }) => conversation)])] }
}

/** The agent's answers that drew on some memories. What the user or a tool said elsewhere was said independently. */
async function answersFrom(bus: Bus, memories: Held[]): Promise<Remains> {
  const knew = new Set(memories.flatMap(({ shownIn }) => shownIn))
  if (knew.size === 0) return { hidden: [], knew: [] }
  const dictionary = readDictionary()
  const traces = memories.flatMap((one) => tracesOf(one, dictionary))
  const echoes = new Echoes(traces, knew)
  await readInto(echoes, bus, knew)
  const answers = echoes.found().filter(({ byAgent }) => byAgent)
  return { hidden: answers.map(({ id }) => id), knew: [...knew] }
}

const tracesOf = (held: Held, dictionary: Dictionary): Trace[] =>
  versionsOf(held).map(({ text }) => traceOf(text, dictionary))

/** The other memories that forgetting one would erase. */
export function goingWith(catalog: Catalog, held: Held): Held[] {
  let dictionary: Dictionary | undefined
  return earlierWordings(catalog, held, (one) => {
    dictionary ??= readDictionary()
    return tracesOf(one, dictionary)
  })
}

export async function forgetMemory(bus: Bus, store: Store, given: string): Promise<ForgetMemoryResponse> {
  const catalog = await store.current()
  if (catalog.forgotten.has(given)) {
    await erase(bus, given)
    return { conversations: [], similar: [], replaced: [] }
  }
  const held = await store.find(given)
  const earlier = goingWith(catalog, held)
  const dictionary = readDictionary()
  // It goes last, so that after a crash the same command finds what is left.
  const doomed = [...earlier.toReversed(), held]
  const traces = doomed.flatMap((one) => tracesOf(one, dictionary))
  const remains = await remainsOf(bus, doomed, traces)
  await eraseAll(bus, doomed, remains)

  const { text, project } = held.memory
  const similar = (await store.current())
    .search(text, { state: 'all', project }, SIMILAR_MEMORIES)
    .map(({ item }) => item)
    .filter((other) => traces.some((trace) => isSameFact(trace, traceOf(other.text, dictionary))))
  return { conversations: remains.knew, similar, replaced: earlier.map(({ memory }) => memory) }
}

export async function forgetConversation(
  bus: Bus,
  store: Store,
  conversation: string,
): Promise<ForgetConversationResponse> {
  if (conversation === MEMORIES || conversation === THE_LOG || !(await bus.log.has({ conversation })))
    throw new Refusal(`There is no conversation ${JSON.stringify(conversation)}.`)
  const family = [conversation, ...(await bus.log.subagentsOf(conversation))]
  // The subagents go first, since only the parent's events name them.
  for (const member of family.toReversed()) await bus.log.erase(member)
  forgetCopies(bus, family)

  const catalog = await store.current()
  const cameFrom = (held: Held): boolean =>
    versionsOf(held).some(({ source }) => source?.by === 'digest' && family.includes(source.conversation))
  const learned = [...catalog.held.values()].filter(cameFrom)
  const untouched = learned.filter((held) => !isUsers(held))
  const { doomed, freed } = withMergers(catalog, untouched)
  for (const { memory } of freed)
    await store.write({ ...memory, version: memory.version + 1, retired: false, replacedBy: '' }, false)
  await eraseAll(bus, doomed.toReversed(), await answersFrom(bus, doomed))
  return {
    conversations: family,
    forgotten: doomed.map(({ memory }) => memory.id),
    kept: learned.filter(isUsers).map(({ memory }) => memory),
  }
}
