// What the user is told of a memory that they have added: where it went, and whether the model will see it.
import { type Phrase, phrase } from '@trisoul/problems'
import { type GetReachRequest, type Memory, RemindRequest } from '@trisoul/proto'
import type { Catalog } from './catalog.ts'
import { chooseMemories, tokensOf } from './choice.ts'

/** It goes by the opening of a conversation whose task bears on no memory. */
function whenSeen(memory: Memory, catalog: Catalog, request: GetReachRequest): Phrase[] {
  const { project, enabled, budgetTokens: budget } = request
  if (!enabled) return [phrase('reach.off')]
  if (memory.retired) return [phrase('reach.retired')]
  const opening = RemindRequest.create({ project, budgetTokens: budget, opening: true })
  const { memories, pinnedLeftOut } = chooseMemories(catalog, opening)
  const overPinned = pinnedLeftOut > 0 ? [phrase('memory.overPinned', { count: pinnedLeftOut })] : []
  if (memories.some(({ id }) => id === memory.id)) {
    const count = catalog.list({ project }).length - memories.length - pinnedLeftOut
    return [phrase('reach.opening'), ...overPinned, ...(count > 0 ? [phrase('reach.crowded', { budget, count })] : [])]
  }
  if (memory.pinned) return overPinned
  return [phrase(tokensOf(memory) > budget ? 'reach.searched' : 'reach.relevant', { budget })]
}

export function reachOf(memory: Memory, catalog: Catalog, request: GetReachRequest): Phrase[] {
  const { project } = memory
  const where = project ? phrase('reach.project', { project }) : phrase('reach.everywhere')
  return [where, ...whenSeen(memory, catalog, request)]
}
