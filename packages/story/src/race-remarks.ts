// Which words tell a race as it stands. The terminal and the page only put them in a language.
import type { CrossTested, RaceBallotCast } from '@trisoul/proto'
import type { Attempt, Race } from './race.ts'
import { isRaceWord, type RaceWord, type Remark } from './race-words.ts'

/** An imported log may hold a code that this release does not know. */
const known = (word: string, otherwise: RaceWord): RaceWord => (isRaceWord(word) ? word : otherwise)

/** It needed the outside before it could change anything, which is no fault of its own. */
const isHeldUp = ({ arrival }: Attempt): boolean => arrival?.end === 'outside' && arrival.fault === 'unchanged'

function faultOf(attempt: Attempt): Remark | undefined {
  const { fault } = attempt.arrival ?? {}
  if (isHeldUp(attempt)) return { word: 'attempt.heldUp', tone: 'warning' }
  return fault ? { word: known(`attempt.${fault}`, 'attempt.failed'), tone: 'bad' } : undefined
}

/** How an attempt stands. Of a winner that is not sound, this says what is wrong with it. */
export function stateOf(race: Race, attempt: Attempt): Remark {
  const outcome = race.outcomeOf(attempt)
  if (outcome === 'stopped') return { word: known(`attempt.${attempt.stop?.cause}`, 'attempt.stopped'), tone: 'quiet' }
  if (outcome !== 'running')
    return faultOf(attempt) ?? { word: `attempt.${outcome}`, tone: outcome === 'lost' ? 'plain' : 'good' }
  const last = attempt.moves.at(-1)
  if (!last) return { word: 'attempt.starting', tone: 'quiet' }
  return { word: last.action ? 'attempt.running' : 'attempt.checking', tone: 'quiet' }
}

/** What an attempt needed from outside its view, if that is how it arrived. */
export function needOf({ arrival }: Attempt): Remark | undefined {
  return arrival?.end === 'outside'
    ? { word: 'attempt.needs', tone: 'warning', values: { why: arrival.why } }
    : undefined
}

/** What is being done. Undefined once the race is over. */
export function phaseOf(race: Race): Remark | undefined {
  if (race.isOver) return undefined
  if (race.winner) return { word: 'racePhase.landing', tone: 'quiet', values: { winner: race.winner.lens } }
  const outcomes = race.attempts.map((attempt) => race.outcomeOf(attempt))
  if (!outcomes.includes('running')) return { word: 'racePhase.choosing', tone: 'quiet' }
  return { word: outcomes.includes('arrived') ? 'racePhase.closing' : 'racePhase.running', tone: 'quiet' }
}

export function crossTestRemark({ testsOf: other, codeOf: lens, telling, failing }: CrossTested): Remark {
  if (!telling) return { word: 'crossTest.unknown', tone: 'quiet', values: { lens, other } }
  if (failing.length === 0) return { word: 'crossTest.passes', tone: 'plain', values: { lens, other } }
  return { word: 'crossTest.fails', tone: 'bad', values: { lens, other, names: failing } }
}

export function ballotRemark({ first: lens, second: other, pick: winner }: RaceBallotCast): Remark {
  return { word: winner ? 'raceBallot.picks' : 'raceBallot.abstains', tone: 'plain', values: { lens, other, winner } }
}

/** Why the winner won. Undefined until there is one. */
export function whyItWon({ winner, decision }: Race): Remark | undefined {
  if (!winner || !decision) return undefined
  const word = isHeldUp(winner) ? 'raceBasis.heldUp' : known(`raceBasis.${decision.basis}`, 'raceBasis.unknown')
  return { word, tone: winner.arrival?.fault ? 'warning' : 'plain', values: { winner: winner.lens } }
}

/** What came of the landing, or why there was none. */
export function landingRemarks({ landing, abandoned, winner, isOver }: Race): Remark[] {
  if (abandoned) return [{ word: 'raceEnd.abandoned', tone: 'warning', values: { why: abandoned } }]
  if (!landing) return isOver ? [{ word: 'raceEnd.cutOff', tone: 'warning' }] : []
  const { merged, clashes } = landing
  const need = winner && needOf(winner)
  const remarks: Remark[] = need ? [{ ...need, word: 'raceEnd.goesOn', tone: 'plain' }] : []
  if (merged.length > 0) remarks.push({ word: 'raceEnd.merged', tone: 'plain', values: { names: merged } })
  if (clashes.length > 0) remarks.push({ word: 'raceEnd.clashes', tone: 'warning', values: { names: clashes } })
  return remarks
}
