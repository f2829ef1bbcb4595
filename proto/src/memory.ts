import {
  DigestFinished,
  DigestRequested,
  MemoriesShown,
  MemoriesTidied,
  MemoryForgotten,
  MemoryLearned,
  MemoryRevised,
  ProjectEntered,
} from '../gen/trisoul/v1/memory.ts'
import { define, type Slot, slot } from './definition.ts'

export { HealthCheckResponse_ServingStatus, type HealthServer, HealthService } from '../gen/grpc/health/v1/health.ts'
export {
  AddMemoriesRequest,
  ChangeMemoryRequest,
  DigestRequested,
  ForgetConversationResponse,
  ForgetMemoryResponse,
  GetMemoryResponse,
  Memory,
  MemoryFilter,
  type MemoryServiceServer,
  MemoryServiceService,
  MemoryVersion,
  NewMemory,
  Passage,
  RemindRequest,
  SearchPastRequest,
} from '../gen/trisoul/v1/memory.ts'
export {
  ListRowsRequest,
  type ProjectionServiceServer,
  ProjectionServiceService,
  ReplayResponse,
  SummariseResponse,
  TurnTally,
} from '../gen/trisoul/v1/projection.ts'

/** Memories outlive the conversations that they came from, so their events are filed under this name instead. */
export const MEMORIES = 'memories'
export const SCOPES = ['project', 'shared', 'global']
export const KINDS = ['preference', 'fact', 'decision', 'lesson']

export const digestSlot = (batch: number): Slot<'DigestFinished'> => slot('digest', batch, 'finished')
const versionSlot = ({ memory }: MemoryLearned): Slot => slot('memory', memory?.id ?? '', memory?.version ?? 0)

export const memoryEvents = {
  ProjectEntered: define(ProjectEntered, 'gateway', () => slot('talk', 'conversation', 'project')),
  DigestRequested: define(DigestRequested, 'gateway', (data) => slot('digest', data.batch, 'requested')),
  DigestFinished: define(DigestFinished, 'memory', (data) => digestSlot(data.batch)),
  MemoryLearned: define(MemoryLearned, 'memory', versionSlot),
  MemoryRevised: define(MemoryRevised, 'memory', versionSlot),
  MemoryForgotten: define(MemoryForgotten, 'memory', (data) => slot('memory', data.id, 'forgotten')),
  MemoriesShown: define(MemoriesShown, 'memory', (data) => slot('memory', data.id, 'shown')),
  MemoriesTidied: define(MemoriesTidied, 'memory', (data) => slot('memory', data.id, 'tidied')),
}
