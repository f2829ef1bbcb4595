import type { Bus } from '@trisoul/bus'
import { callRpc } from '@trisoul/bus/rpc'
import { type Phrase, Problem, phrase } from '@trisoul/problems'
import {
  ChangeMemoryRequest,
  type ForgetMemoryResponse,
  type GetMemoryResponse,
  MemoryFilter,
  MemoryServiceService as memory,
  NewMemory,
  type ServedMemory,
} from '@trisoul/proto'
import { projectOf } from '@trisoul/workspace'
import type { Basics } from '../basics.ts'
import { settingsAt, type WorkspaceOf } from './projects.ts'

type Parts = Pick<Basics, 'home' | 'settings'>

const SLOW_MS = 10 * 60_000
const PAGE = 100
const MAX_FOUND = 1000

type In<Fields> = { conversation: string } & Fields

export interface MemoryPage {
  memories: ServedMemory[]
  total: number
  /** The page that was asked for, from 0, or the last if there are no longer so many. */
  page: number
  pageSize: number
}

export interface MemoriesApi {
  memories(request: In<Partial<MemoryFilter> & { query: string; page: number }>): Promise<MemoryPage>
  memory(request: { id: string }): Promise<GetMemoryResponse>
  /** `reach` says where it went, and whether the model will see it. */
  addMemory(request: In<Partial<NewMemory>>): Promise<{ isNew: boolean; reach: Phrase[] }>
  changeMemory(request: In<ChangeMemoryRequest>): Promise<{ memory?: ServedMemory }>
  forgetMemory(request: { id: string }): Promise<ForgetMemoryResponse>
}

export function memoriesApi(gateway: Parts, bus: () => Bus, workspaceOf: WorkspaceOf): MemoriesApi {
  async function workspaceIn(conversation: string): Promise<string> {
    const workspace = await workspaceOf(conversation)
    if (!workspace) throw new Problem(phrase('error.noProject'))
    return workspace
  }
  const projectIn = (conversation: string): Promise<string> => workspaceIn(conversation).then(projectOf)

  async function pageOf(
    filter: MemoryFilter,
    query: string,
    page: number,
  ): Promise<Pick<MemoryPage, 'memories' | 'total'>> {
    const offset = page * PAGE
    if (!query.trim()) return callRpc(bus(), 'memory', memory.listMemories, { filter, offset, limit: PAGE })
    const { memories } = await callRpc(bus(), 'memory', memory.searchMemories, { filter, query, limit: MAX_FOUND })
    return { memories: memories.slice(offset, offset + PAGE), total: memories.length }
  }

  return {
    async memories({ conversation, query, page: asked, ...fields }) {
      const filter = MemoryFilter.create({ ...fields, project: await projectIn(conversation) })
      const found = await pageOf(filter, query, asked)
      const page = Math.min(asked, Math.max(0, Math.ceil(found.total / PAGE) - 1))
      return { ...(page === asked ? found : await pageOf(filter, query, page)), page, pageSize: PAGE }
    },
    memory: ({ id }) => callRpc(bus(), 'memory', memory.getMemory, { id }),
    async addMemory(request) {
      const workspace = await workspaceIn(request.conversation)
      const project = projectOf(workspace)
      const given = [NewMemory.create({ ...request, project })]
      const { memories, added } = await callRpc(bus(), 'memory', memory.addMemories, { memories: given })
      const { 'memory.enabled': enabled, 'memory.budgetTokens': budgetTokens } = settingsAt(gateway, workspace)
      const asked = { id: memories[0]?.id ?? '', project, enabled, budgetTokens }
      return { isNew: added > 0, reach: (await callRpc(bus(), 'memory', memory.getReach, asked)).sentences }
    },
    async changeMemory(request) {
      const change = ChangeMemoryRequest.create({ ...request, project: await projectIn(request.conversation) })
      return callRpc(bus(), 'memory', memory.changeMemory, change)
    },
    forgetMemory: ({ id }) => callRpc(bus(), 'memory', memory.forgetMemory, { id }, SLOW_MS),
  }
}
