import { callRpc } from '@trisoul/bus/rpc'
import { MemoryServiceService } from '@trisoul/proto'
import { MEMORY_AWAY, MEMORY_OFF, SEARCH_TOOL } from '@trisoul/service-memory/policy'
import { projectOf } from '@trisoul/workspace'
import type { Basics } from '../basics.ts'
import type { OwnTool } from '../host.ts'

const SEARCH_MS = 120_000
const MAX_RESULTS = 100

export function searchTool({
  link,
  settings,
}: Pick<Basics, 'settings' | 'link'>): OwnTool<{ query: string; scope?: string; limit?: number }> {
  return {
    ...SEARCH_TOOL,
    async run({ query, scope = '', limit = 0 }, { conversation }) {
      if (!settings(conversation.id)['memory.enabled']) throw new Error(MEMORY_OFF)
      if (!link.bus) throw new Error(MEMORY_AWAY)
      const request = {
        conversation: conversation.id,
        project: projectOf(conversation.workspace),
        query,
        scope,
        limit: Math.max(0, Math.min(limit, MAX_RESULTS)),
        cut: conversation.cutEntries(),
      }
      return (await callRpc(link.bus, 'memory', MemoryServiceService.searchPast, request, SEARCH_MS)).text
    },
  }
}
