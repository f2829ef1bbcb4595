import {
  ArchivePruned,
  ArchivesInherited,
  OutputCaptured,
  OutputReduced,
  TextArchived,
  TokensSaved,
} from '../gen/trisoul/v1/pruner.ts'
import { define, type Slot, slot } from './definition.ts'

export {
  OutputCaptured,
  OutputReduced,
  PrunerServiceService,
  RecallRequest,
  RecallResponse,
  TextArchived,
  TokensSaved,
} from '../gen/trisoul/v1/pruner.ts'

export const archiveSlots = {
  stored: (handle: string, round: number): Slot<'TextArchived'> => slot('archive', handle, `stored-${round}`),
  pruned: (handle: string, round: number): Slot<'ArchivePruned'> => slot('archive', handle, `pruned-${round}`),
  inherited: slot<'ArchivesInherited'>('archive', 'conversation', 'inherited'),
}

export const reducedSlot = (id: string): Slot<'OutputReduced'> => slot('output', id, 'reduced')

export const prunerEvents = {
  TextArchived: define(TextArchived, 'gateway, any service', (data) => archiveSlots.stored(data.handle, data.round)),
  ArchivePruned: define(ArchivePruned, 'cli', (data) => archiveSlots.pruned(data.handle, data.round)),
  ArchivesInherited: define(ArchivesInherited, 'gateway', () => archiveSlots.inherited),
  OutputCaptured: define(OutputCaptured, 'gateway', (data) => slot('output', data.id, 'captured')),
  OutputReduced: define(OutputReduced, 'pruner', (data) => reducedSlot(data.id)),
  TokensSaved: define(TokensSaved, 'gateway, pruner', (data) => slot('saving', data.id, data.mechanism)),
}
