import { randomUUID } from 'node:crypto'
import { callRpc } from '@trisoul/bus/rpc'
import { estimateTokens } from '@trisoul/prompting'
import { fact, PrunerServiceService } from '@trisoul/proto'
import { NO_ARCHIVES, RECALL_TOOL, recalledPage } from '@trisoul/service-pruner/policy'
import type { Basics } from '../basics.ts'
import type { OwnTool } from '../host.ts'

type Parts = Pick<Basics, 'link' | 'journal'>

/** The tool is there whatever the settings, since a context may hold handles from before they changed. */
export function recallTool({ link, journal }: Parts): OwnTool<{ id: string; offset?: number; pattern?: string }> {
  return {
    ...RECALL_TOOL,
    async run({ id: handle, offset = 0, pattern = '' }, { conversation: { id: conversation }, call }) {
      if (!link.bus) throw new Error(NO_ARCHIVES)
      const request = { conversation, handle, offset, pattern }
      const text = recalledPage(await callRpc(link.bus, 'pruner', PrunerServiceService.recall, request), pattern !== '')
      const spent = { id: randomUUID(), mechanism: 'recall', tokensAfter: estimateTokens(text), steps: -1 }
      void journal.record(fact(conversation, 'TokensSaved', { ...spent, call, tool: RECALL_TOOL.name, handle }))
      return text
    },
  }
}

/** Lets a conversation that began as a copy of another, or as its subagent, read that one's archives. */
export function inheritArchives({ journal }: Parts, conversation: string, parent: string): void {
  void journal.record(fact(conversation, 'ArchivesInherited', { parent }))
}
