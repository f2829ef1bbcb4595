import type { Bus } from '@trisoul/bus'
import { callRpc, Refusal } from '@trisoul/bus/rpc'
import { homeAt } from '@trisoul/home'
import { Problem, worded } from '@trisoul/problems'
import {
  type ChangeMemoryRequest,
  isKind,
  isScope,
  KINDS,
  Memory,
  type MemoryFilter,
  MemoryServiceService as methods,
  NewMemory,
  SCOPES,
  type ServedMemory,
} from '@trisoul/proto'
import { withStack } from '@trisoul/runtime/stack'
import { settingsIn } from '@trisoul/settings'
import { REVISION_WORDS, type Revision, revisionsOf } from '@trisoul/story/memories'
import { checkoutOf, projectOf } from '@trisoul/workspace'
import { workspaceOf } from '../arguments.ts'
import { confirm } from '../confirm.ts'
import { edited } from '../editor.ts'
import { readInput } from '../input.ts'
import { readMemories } from '../memory-file.ts'
import { inert, oneLine, print, printJson, table, tell } from '../output.ts'

const MAX_FILE_BYTES = 40e6
const PAGE = 1000
const SLOW_MS = 10 * 60_000

interface Options {
  cwd?: string
  json?: boolean
  scope?: string
  kind?: string
  retired?: boolean
  all?: boolean
  pin?: boolean
  limit?: number
  yes?: boolean
}

const withMemory = <Result>(work: (bus: Bus) => Promise<Result>): Promise<Result> =>
  withStack(homeAt(), ['memory'], work)

function filterOf({ cwd, all, retired, ...options }: Options): MemoryFilter {
  const [scope = '', kind = ''] = [options.scope?.toLowerCase(), options.kind?.toLowerCase()]
  if (scope && !isScope(scope)) throw new Problem(`--scope must be one of ${SCOPES.join(', ')}.`, 2)
  if (kind && !isKind(kind)) throw new Problem(`--kind must be one of ${KINDS.join(', ')}.`, 2)
  return { project: all ? '' : projectOf(workspaceOf(cwd)), scope, kind, state: retired ? 'retired' : 'active' }
}

const plain = (memory: ServedMemory): object => ({ ...memory, time: new Date(memory.time).toISOString() })

function rowOf({ id, scope, kind, time, pinned, conflicts, text }: ServedMemory): string[] {
  const marks = conflicts.map((other) => (other.newer ? `(contradicted by ${other.id})` : `(newer than ${other.id})`))
  if (pinned) marks.unshift('(pinned)')
  return [id, scope, kind, new Date(time).toLocaleDateString('sv'), [...marks, oneLine(text, 300)].join(' ')]
}

function show(memories: ServedMemory[], { json }: Options): void {
  if (json) printJson(memories.map(plain))
  else if (memories.length === 0) tell('There are none.')
  else print(table(memories.map(rowOf)))
  if (!json && memories.some(({ conflicts }) => conflicts.length > 0))
    tell('Some contradict each other. Retire the one that no longer holds: trisoul memory retire ID')
}

function showOne(memory: ServedMemory | undefined, options: Options): void {
  if (memory && options.json) printJson(plain(memory))
  else if (memory) show([memory], options)
}

async function listAll(filter: MemoryFilter): Promise<ServedMemory[]> {
  return withMemory(async (bus) => {
    const all: ServedMemory[] = []
    for (let total = 1; all.length < total; ) {
      const page = await callRpc(bus, 'memory', methods.listMemories, { filter, offset: all.length, limit: PAGE })
      all.push(...page.memories)
      total = page.total
    }
    return all
  })
}

export async function addMemories(text: string, options: Options): Promise<void> {
  const filter = filterOf(options)
  const memories = [NewMemory.create({ ...filter, text, pinned: options.pin })]
  await withMemory(async (bus) => {
    const [memory] = (await callRpc(bus, 'memory', methods.addMemories, { memories })).memories
    showOne(memory, options)
    if (!memory || options.json) return
    const settings = settingsIn(homeAt(), checkoutOf(workspaceOf(options.cwd)))
    const { 'memory.enabled': enabled, 'memory.budgetTokens': budgetTokens } = settings
    const request = { id: memory.id, project: filter.project, enabled, budgetTokens }
    tell((await callRpc(bus, 'memory', methods.getReach, request)).sentences.map(worded).join(' '))
  })
}

export async function searchMemories(query: string, options: Options): Promise<void> {
  const request = { filter: filterOf(options), query, limit: options.limit ?? 0 }
  show((await withMemory((bus) => callRpc(bus, 'memory', methods.searchMemories, request))).memories, options)
}

export async function listMemories(options: Options): Promise<void> {
  show(await listAll(filterOf(options)), options)
}

function revisionLine({ time, by, differences, text }: Revision): string {
  const done = differences.map(({ did, from = '', to = '' }) =>
    REVISION_WORDS[did][0].replace('{from}', from).replace('{to}', to),
  )
  return `${new Date(time).toISOString()} ${[REVISION_WORDS[by][0], ...done].join(', ')}: ${text}`
}

export async function showMemories(id: string, options: Options): Promise<void> {
  const details = await withMemory((bus) => callRpc(bus, 'memory', methods.getMemory, { id }))
  if (options.json) return printJson(details)
  for (const revision of revisionsOf(details.history)) print(inert(revisionLine(revision)))
  for (const { id: other, text, newer } of details.memory?.conflicts ?? [])
    print(inert(`contradicts the ${newer ? 'newer' : 'older'} ${other}: ${text}`))
  for (const { id: old, text } of details.replaced) print(inert(`replaces ${old}: ${text}`))
  for (const { conversation, text } of details.sources) print(inert(`from ${conversation}: ${text}`))
}

const changing =
  (change: Omit<ChangeMemoryRequest, 'id'>) =>
  async (id: string, options: Options): Promise<void> => {
    const { memory } = await withMemory((bus) => callRpc(bus, 'memory', methods.changeMemory, { id, ...change }))
    showOne(memory, options)
  }
export const retireMemories = changing({ retired: true })
export const restoreMemories = changing({ retired: false })
/** A retired memory is never shown, so pinning one also restores it. */
export const pinMemories = changing({ pinned: true, retired: false })
export const unpinMemories = changing({ pinned: false })

export async function editMemories(id: string, typed: string | undefined, options: Options): Promise<void> {
  const { scope, kind, project } = filterOf(options)
  const opensEditor = typed === undefined && !scope && !kind
  if (opensEditor && !process.stdin.isTTY) throw new Problem('Give the new text, or --scope or --kind.', 2)
  const { memory } = await withMemory(async (bus) => {
    const { memory: old = Memory.create() } = await callRpc(bus, 'memory', methods.getMemory, { id })
    const text = opensEditor ? await edited(old.text) : typed
    if (opensEditor && text === old.text) return { memory: old }
    // A project's memory stays in its project, wherever it is edited from.
    const place = { scope: scope || undefined, kind: kind || undefined, project: old.project || project }
    return callRpc(bus, 'memory', methods.changeMemory, { id, text, oldText: old.text, ...place }).catch((error) => {
      if (opensEditor && text) tell(`This was not saved:\n${inert(text)}`)
      throw error
    })
  })
  showOne(memory, options)
}

/** Words cannot always tell an earlier wording from a fact that was corrected, so the user has the last word. */
async function confirmOthers(bus: Bus, id: string): Promise<void> {
  const details = await callRpc(bus, 'memory', methods.getMemory, { id }).catch((error) => {
    // A memory that is already gone may still have an erasure to finish.
    if (!(error instanceof Refusal)) throw error
  })
  if (!details?.forgottenWith.length) return
  for (const old of details.forgottenWith) tell(`It replaced ${old.id}: ${oneLine(old.text, 4000)}`)
  await confirm('Erase these too, for good? To keep one, answer no and restore it first.', false)
}

export async function forgetMemories(id: string, options: Options): Promise<void> {
  const { conversations, similar, replaced } = await withMemory(async (bus) => {
    if (process.stdin.isTTY && !options.yes) await confirmOthers(bus, id)
    return callRpc(bus, 'memory', methods.forgetMemory, { id }, SLOW_MS)
  })
  if (options.json)
    printJson({ forgotten: id, conversations, similar: similar.map(plain), replaced: replaced.map(plain) })
  tell(
    `Forgot ${oneLine(id)}. What remains: DSH's own transcript of any conversation that saw it, and exports that you made.`,
  )
  for (const old of replaced) tell(`Also forgot ${old.id}, which it had replaced: ${oneLine(old.text, 4000)}`)
  for (const conversation of conversations)
    tell(`Its words may also be in this conversation's events: trisoul forget --conversation ${oneLine(conversation)}`)
  for (const other of similar) tell(`${other.id} says much the same: ${oneLine(other.text)}`)
}

/** Without `--all` no project is named, so that the file can be imported into another. */
export async function exportMemories(options: Options): Promise<void> {
  const memories = await listAll({ ...filterOf(options), state: 'all' })
  for (const memory of memories.reverse())
    printJson({ ...plain(memory), project: (options.all && memory.project) || undefined, conflicts: undefined })
}

export async function importMemories(file: string, options: Options): Promise<void> {
  const { project, scope } = filterOf(options)
  const text = await readInput(file, MAX_FILE_BYTES)
  const memories = readMemories(file, text).map((memory) => ({
    ...memory,
    project: memory.project || project,
    scope: memory.scope || scope,
  }))
  const { added } = await withMemory((bus) => callRpc(bus, 'memory', methods.addMemories, { memories }, SLOW_MS))
  if (options.json) printJson({ added, known: memories.length - added })
  else print(`Added ${added}. ${memories.length - added} were there already.`)
}
