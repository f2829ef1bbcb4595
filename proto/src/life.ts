import { ConversationForgotten, EventParked, LogDamaged } from '../gen/trisoul/v1/envelope.ts'
import { define, slot } from './definition.ts'

export { BlobRef, Envelope, Payload } from '../gen/trisoul/v1/envelope.ts'
export { Segment, SegmentHead, SegmentIndexEntry, StoredEvent } from '../gen/trisoul/v1/segment.ts'

export const tombstoneSlot = slot<'ConversationForgotten'>('life', 'conversation', 'forgotten')

/** What happens to the log itself is filed under this name, in place of a conversation's. */
export const THE_LOG = 'log'

export const lifeEvents = {
  ConversationForgotten: define(ConversationForgotten, 'memory', () => tombstoneSlot),
  EventParked: define(EventParked, 'any service', (data) => slot('parked', data.service, data.seq)),
  LogDamaged: define(LogDamaged, 'supervisor', (data) => slot('life', 'damage', data.found)),
}
