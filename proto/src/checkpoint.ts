import type { MessageFns } from '../gen/trisoul/v1/checkpoint.ts'
import * as wire from '../gen/trisoul/v1/checkpoint.ts'
import { define, type Narrow, slot } from './definition.ts'

export type CheckpointTaken = Narrow<wire.CheckpointTaken, { moment: 'turn' | 'before' | 'after' }>
export const CheckpointTaken = wire.CheckpointTaken as MessageFns<CheckpointTaken>

export type ChangesReversed = Narrow<wire.ChangesReversed, { direction: 'undo' | 'redo' | 'pick' }>
export const ChangesReversed = wire.ChangesReversed as MessageFns<ChangesReversed>

export const checkpointEvents = {
  CheckpointTaken: define(CheckpointTaken, 'gateway', (data) => slot('checkpoint', 'taken', data.id)),
  ChangesReversed: define(ChangesReversed, 'gateway, command line', (data) => slot('checkpoint', 'reversed', data.id)),
}
