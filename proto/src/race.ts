import type { MessageFns } from '../gen/trisoul/v1/race.ts'
import * as wire from '../gen/trisoul/v1/race.ts'
import { define, type Narrow, type Slot, slot } from './definition.ts'

export { CrossTested, RaceBallotCast, RaceLanded } from '../gen/trisoul/v1/race.ts'

/** Why an arrival is not sound. */
export type AttemptFault = 'failed' | 'weakened' | 'copied' | 'broke' | 'unchanged'
/** What settled a race. */
export type RaceBasis = 'only' | 'check' | 'tests' | 'same' | 'earliest' | 'judge' | 'least-faulty'

export type AttemptArrived = Narrow<
  wire.AttemptArrived,
  { end: 'answer' | 'outside' | 'failure'; fault: AttemptFault | '' }
>
export const AttemptArrived = wire.AttemptArrived as MessageFns<AttemptArrived>
export type AttemptStopped = Narrow<wire.AttemptStopped, { cause: 'late' | 'budget' | 'cancelled' }>
export const AttemptStopped = wire.AttemptStopped as MessageFns<AttemptStopped>
export type RaceDecided = Narrow<wire.RaceDecided, { basis: RaceBasis }>
export const RaceDecided = wire.RaceDecided as MessageFns<RaceDecided>

export const raceSlot = (race: string): Slot<'RaceStarted'> => slot('race', race, 'started')

export const raceEvents = {
  RaceStarted: define(wire.RaceStarted, 'gateway', ({ race }) => raceSlot(race)),
  AttemptArrived: define(AttemptArrived, 'gateway', ({ race, lens }) => slot('race', race, `end-${lens}`)),
  AttemptStopped: define(AttemptStopped, 'gateway', ({ race, lens }) => slot('race', race, `end-${lens}`)),
  CrossTested: define(wire.CrossTested, 'gateway', ({ race, testsOf, codeOf }) =>
    slot('race', race, `tests-${testsOf}-${codeOf}`),
  ),
  RaceBallotCast: define(wire.RaceBallotCast, 'gateway', ({ race, first, second }) =>
    slot('race', race, `ballot-${first}-${second}`),
  ),
  RaceDecided: define(RaceDecided, 'gateway', ({ race }) => slot('race', race, 'decided')),
  RaceLanded: define(wire.RaceLanded, 'gateway', ({ race }) => slot('race', race, 'outcome')),
  RaceAbandoned: define(wire.RaceAbandoned, 'gateway', ({ race }) => slot('race', race, 'outcome')),
}
