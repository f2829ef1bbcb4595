import type { MessageFns } from '../gen/trisoul/v1/step.ts'
import * as wire from '../gen/trisoul/v1/step.ts'
import { define, type Narrow, type Slot, slot } from './definition.ts'

export {
  BallotCast,
  CallRef,
  CheckFinished,
  CheckResult,
  DraftFailed,
  DraftRef,
  DraftWritten,
  Flaw,
  LookFact,
  LooksAsked,
  LooksVetted,
  Standing,
  TrialAsked,
  TrialRun,
} from '../gen/trisoul/v1/step.ts'

export type Officer = 'align' | 'erudite' | 'empiric'
export type Level = 'off' | 'light' | 'standard' | 'strong'
export type Mode = 'full' | 'adaptive' | 'single'
/** What settled a step. */
export type Basis =
  | 'only'
  | 'agreement'
  | 'merged'
  | 'equivalent'
  | 'trial'
  | 'votes'
  | 'margins'
  | 'authors'
  | 'rotation'
  | 'least-flawed'
  | 'failure'

export type Soul = Narrow<wire.Soul, { officer: Officer; level: Level }>
export const Soul = wire.Soul as MessageFns<Soul>
export type StepRequested = Narrow<wire.StepRequested, { mode: Mode; souls: Soul[] }>
export const StepRequested = wire.StepRequested as MessageFns<StepRequested>
export type StepDecided = Narrow<wire.StepDecided, { basis: Basis }>
export const StepDecided = wire.StepDecided as MessageFns<StepDecided>

export const stepSlots = {
  request: (step: string): Slot<'StepRequested'> => slot('step', step, 'request'),
  draft: (step: string, soul: number): Slot<'DraftWritten' | 'DraftFailed'> => slot('step', step, `draft-${soul}`),
  closed: (step: string): Slot<'DraftingClosed'> => slot('step', step, 'closed'),
  looks: (step: string): Slot<'LooksVetted'> => slot('step', step, 'looks'),
  trial: (step: string, soul: number | undefined): Slot<'TrialRun'> =>
    slot('step', step, `trial-${soul ?? 'unchanged'}`),
  ballot: (step: string, soul: number): Slot<'BallotCast'> => slot('step', step, `ballot-${soul}`),
  outcome: (step: string): Slot<'StepDecided' | 'StepAbandoned'> => slot('step', step, 'outcome'),
}

export const stepEvents = {
  StepRequested: define(StepRequested, 'gateway', (data) => stepSlots.request(data.step)),
  DraftWritten: define(wire.DraftWritten, 'soul-runner', (data) => stepSlots.draft(data.step, data.soul)),
  DraftFailed: define(wire.DraftFailed, 'soul-runner', (data) => stepSlots.draft(data.step, data.soul)),
  DraftingClosed: define(wire.DraftingClosed, 'soul-runner', (data) => stepSlots.closed(data.step)),
  LooksVetted: define(wire.LooksVetted, 'voter', (data) => stepSlots.looks(data.step)),
  TrialRun: define(wire.TrialRun, 'soul-runner, voter', (data) => stepSlots.trial(data.step, data.soul)),
  BallotCast: define(wire.BallotCast, 'voter', (data) => stepSlots.ballot(data.step, data.soul)),
  StepDecided: define(StepDecided, 'voter', (data) => stepSlots.outcome(data.step)),
  StepAbandoned: define(wire.StepAbandoned, 'gateway, soul-runner, voter', (data) => stepSlots.outcome(data.step)),
  CheckFinished: define(wire.CheckFinished, 'gateway', (data) => slot('talk', 'check', data.id)),
  StepPassed: define(wire.StepPassed, 'gateway', (data) => slot('step', data.step, 'passed')),
}
