// Which memories a conversation is given unasked.
import { estimateTokens } from '@trisoul/prompting'
import type { Memory, RemindRequest } from '@trisoul/proto'
import type { Catalog } from './catalog.ts'
import { memoryLine } from './prompts.ts'

const MAX_HITS = 20
const OPENING_MEMORIES = 500
const LATER_MEMORIES = 3
/** Unasked, a memory must share this many words with the present work. */
const LEAST_MATCHES = 2
/** Pinned memories are sent whatever the budget, up to this. */
const MAX_PINNED_TOKENS = 20_000

export interface Choice {
  memories: Memory[]
  pinnedLeftOut: number
}

/** A memory and the other sides of its conflicts. One side alone would pass for the truth. */
export function withRivals(memory: Memory, catalog: Catalog, project: string): Memory[] {
  const rivals = memory.conflicts.flatMap(({ id }) => catalog.held.get(id) ?? [])
  return [memory, ...rivals.map((held) => catalog.view(held.memory, project))]
}

export const tokensOf = (memory: Memory): number => estimateTokens(memoryLine(memory))

/** Takes each group that still fits whole, and each memory once. */
function fit(groups: Memory[][], tokens: number, skipped: ReadonlySet<string>): Memory[] {
  const taken = new Map<string, Memory>()
  let left = tokens
  for (const group of groups) {
    const fresh = group.filter(({ id }) => !taken.has(id) && !skipped.has(id))
    const cost = fresh.reduce((sum, memory) => sum + tokensOf(memory), 0)
    if (cost > left) continue
    left -= cost
    for (const memory of fresh) taken.set(memory.id, memory)
  }
  return [...taken.values()]
}

/** Best first. An opening has what bears on the task, the user's preferences, and the project's latest. */
function ranked(catalog: Catalog, all: Memory[], { project, query, opening }: RemindRequest): Memory[] {
  const hits = catalog.search(query, { project }, MAX_HITS, false)
  const close = hits.filter(({ matches }) => matches >= LEAST_MATCHES).map(({ item }) => item)
  if (!opening) return close
  const global = all.filter(({ scope }) => scope === 'global')
  const own = all.filter(({ scope }) => scope === 'project')
  return [...close, ...global, ...hits.map(({ item }) => item), ...own, ...all]
}

/** Every pinned memory that the conversation lacks, and then as many others as the budget holds. */
export function chooseMemories(catalog: Catalog, request: RemindRequest): Choice {
  const { project, opening, budgetTokens } = request
  const groupsOf = (memories: Memory[]): Memory[][] => memories.map((memory) => withRivals(memory, catalog, project))
  const all = catalog.list({ project })
  const allPinned = all.filter((memory) => memory.pinned)
  const pinned = fit(groupsOf(allPinned), MAX_PINNED_TOKENS, new Set())

  const given = new Set([...request.shown, ...pinned.map(({ id }) => id)])
  const candidates = new Map(ranked(catalog, all, request).map((memory) => [memory.id, memory]))
  const fresh = [...candidates.values()].filter(({ id }) => !given.has(id))
  const others = fit(groupsOf(fresh.slice(0, opening ? OPENING_MEMORIES : LATER_MEMORIES)), budgetTokens, given)

  const shown = new Set(request.shown)
  const sent = given.union(new Set(others.map(({ id }) => id)))
  return {
    memories: [...pinned.filter(({ id }) => !shown.has(id)), ...others],
    pinnedLeftOut: allPinned.filter(({ id }) => !sent.has(id)).length,
  }
}
