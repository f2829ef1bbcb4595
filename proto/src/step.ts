import {
  BallotCast,
  DraftFailed,
  DraftingClosed,
  DraftWritten,
  StepAbandoned,
  StepDecided,
  StepPassed,
  StepRequested,
} from '../gen/trisoul/v1/step.ts'
import { define, type Slot, slot } from './definition.ts'

export {
  BallotCast,
  CommandRun,
  DraftFailed,
  DraftWritten,
  Flaw,
  Soul,
  StepDecided,
  StepRequested,
} from '../gen/trisoul/v1/step.ts'

export const stepSlots = {
  request: (step: string): Slot<'StepRequested'> => slot('step', step, 'request'),
  draft: (step: string, soul: number): Slot<'DraftWritten' | 'DraftFailed'> => slot('step', step, `draft-${soul}`),
  closed: (step: string): Slot<'DraftingClosed'> => slot('step', step, 'closed'),
  ballot: (step: string, soul: number): Slot<'BallotCast'> => slot('step', step, `ballot-${soul}`),
  outcome: (step: string): Slot<'StepDecided' | 'StepAbandoned'> => slot('step', step, 'outcome'),
}

export const stepEvents = {
  StepRequested: define(StepRequested, 'gateway', (data) => stepSlots.request(data.step)),
  DraftWritten: define(DraftWritten, 'soul-runner', (data) => stepSlots.draft(data.step, data.soul)),
  DraftFailed: define(DraftFailed, 'soul-runner', (data) => stepSlots.draft(data.step, data.soul)),
  DraftingClosed: define(DraftingClosed, 'soul-runner', (data) => stepSlots.closed(data.step)),
  BallotCast: define(BallotCast, 'voter', (data) => stepSlots.ballot(data.step, data.soul)),
  StepDecided: define(StepDecided, 'voter', (data) => stepSlots.outcome(data.step)),
  StepAbandoned: define(StepAbandoned, 'gateway, soul-runner, voter', (data) => stepSlots.outcome(data.step)),
  StepPassed: define(StepPassed, 'gateway', (data) => slot('step', data.step, 'passed')),
}
