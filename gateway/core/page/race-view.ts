// One race, laid out for the page.
import type { Said } from '@trisoul/problems'
import type { AttemptArrived } from '@trisoul/proto'
import {
  type Attempt,
  type AttemptMove,
  ballotRemark,
  crossTestRemark,
  landingRemarks,
  needOf,
  phaseOf,
  type Race,
  type Remark,
  stateOf,
  whyItWon,
  withShortPaths,
} from '@trisoul/story'

/** What the chat shows of an attempt while it runs. */
export interface AttemptLine extends Pick<Attempt, 'lens' | 'steps' | 'knownUsd' | 'priceUnknown'> {
  state: Remark
}

export interface AttemptView extends AttemptLine {
  conversation: string
  won: boolean
  /** When it arrived or was stopped, from the start of the turn. */
  afterMs: number | undefined
  arrival: AttemptArrived | undefined
  need: Remark | undefined
  /** How its code did in the others' tests. */
  crossTests: Remark[]
  moves: AttemptMove[]
}

export interface RaceView {
  /** Undefined once it is over. */
  phase: Remark | undefined
  /** Why the winner won, and what came of its landing. */
  result: Remark[]
  attempts: AttemptView[]
  ballots: { remark: Remark; reason: Said }[]
}

export function attemptLine(race: Race, attempt: Attempt): AttemptLine {
  const { lens, steps, knownUsd, priceUnknown } = attempt
  return { lens, steps, knownUsd, priceUnknown, state: stateOf(race, attempt) }
}

export function raceView(race: Race, workspace: string): RaceView {
  const attempts = race.attempts.map((attempt): AttemptView => {
    const { lens, conversation, arrival, stop, moves } = attempt
    return {
      ...attemptLine(race, attempt),
      conversation,
      won: attempt === race.winner,
      afterMs: (arrival ?? stop)?.afterMs,
      arrival,
      need: needOf(attempt),
      crossTests: race.crossTests.filter(({ codeOf }) => codeOf === lens).map(crossTestRemark),
      moves: moves.map((move) => ({ ...move, action: withShortPaths(move.action, workspace) })),
    }
  })
  const won = whyItWon(race)
  return {
    phase: phaseOf(race),
    result: [...(won ? [won] : []), ...landingRemarks(race)],
    attempts,
    ballots: race.ballots.map((ballot) => ({
      remark: ballotRemark(ballot),
      reason: ballot.difference || (ballot.why ?? ''),
    })),
  }
}
