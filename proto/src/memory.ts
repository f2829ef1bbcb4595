import type { MessageFns } from '../gen/trisoul/v1/memory.ts'
import * as wire from '../gen/trisoul/v1/memory.ts'
import { define, type Narrow, type Slot, slot } from './definition.ts'

export { HealthCheckResponse_ServingStatus, type HealthServer, HealthService } from '../gen/grpc/health/v1/health.ts'
export {
  AddMemoriesRequest,
  ChangeMemoryRequest,
  Conflict,
  DigestFinished,
  DigestRequested,
  ForgetConversationResponse,
  ForgetMemoryResponse,
  GetMemoryResponse,
  GetPendingResponse,
  GetReachRequest,
  MemoryFilter,
  type MemoryServiceServer,
  MemoryServiceService,
  NewMemory,
  Passage,
  RemindRequest,
  RemindResponse,
  SearchPastRequest,
} from '../gen/trisoul/v1/memory.ts'
export {
  CostRequest,
  CostResponse,
  type CostRow,
  ListConversationsRequest,
  ListConversationsResponse,
  type ListedConversation,
  ListRowsRequest,
  ListRowsResponse,
  type ProjectionServiceServer,
  ProjectionServiceService,
  ReplayResponse,
  ReportResponse,
  type Saving,
  Selection,
  Spending,
  Spent,
  SummariseResponse,
  TurnTally,
} from '../gen/trisoul/v1/projection.ts'

/** Memories outlive the conversations that they came from, so their events are filed under this name instead. */
export const MEMORIES = 'memories'
export const SCOPES = ['project', 'shared', 'global'] as const
export const KINDS = ['preference', 'fact', 'decision', 'lesson'] as const
export type MemoryScope = (typeof SCOPES)[number]
export type MemoryKind = (typeof KINDS)[number]
export const isScope = (word: string): word is MemoryScope => SCOPES.some((scope) => scope === word)
export const isKind = (word: string): word is MemoryKind => KINDS.some((kind) => kind === word)

export type MemorySource = Narrow<wire.MemorySource, { by: 'user' | 'import' | 'digest' | 'tidy' }>
export type Memory = Narrow<wire.Memory, { scope: MemoryScope; kind: MemoryKind; source: MemorySource | undefined }>
export const Memory = wire.Memory as MessageFns<Memory>
/** A memory as a gRPC client gets it. */
export type ServedMemory = wire.Memory

type MemoryLearned = Narrow<wire.MemoryLearned, { memory: Memory | undefined }>
const MemoryLearned = wire.MemoryLearned as MessageFns<MemoryLearned>
type MemoryRevised = Narrow<wire.MemoryRevised, { memory: Memory | undefined }>
const MemoryRevised = wire.MemoryRevised as MessageFns<MemoryRevised>
type MemoriesShown = Narrow<wire.MemoriesShown, { way: 'push' | 'pull' }>
const MemoriesShown = wire.MemoriesShown as MessageFns<MemoriesShown>

export const digestSlot = (batch: number): Slot<'DigestFinished'> => slot('digest', batch, 'finished')
const versionSlot = ({ memory }: MemoryLearned): Slot => slot('memory', memory?.id ?? '', memory?.version ?? 0)

export const memoryEvents = {
  ProjectEntered: define(wire.ProjectEntered, 'gateway', () => slot('talk', 'conversation', 'project')),
  DigestRequested: define(wire.DigestRequested, 'gateway', (data) => slot('digest', data.batch, 'requested')),
  DigestFinished: define(wire.DigestFinished, 'memory', (data) => digestSlot(data.batch)),
  MemoryLearned: define(MemoryLearned, 'memory', versionSlot),
  MemoryRevised: define(MemoryRevised, 'memory', versionSlot),
  MemoryForgotten: define(wire.MemoryForgotten, 'memory', (data) => slot('memory', data.id, 'forgotten')),
  MemoriesShown: define(MemoriesShown, 'memory', (data) => slot('memory', data.id, 'shown')),
  MemoriesTidied: define(wire.MemoriesTidied, 'memory', (data) => slot('memory', data.id, 'tidied')),
}
