import type { AttemptOutcome, Race } from '@trisoul/story'

export interface RaceJson {
  /** Null if the race ended before it had one. */
  winner: string | null
  attempts: { lens: string; outcome: AttemptOutcome; steps: number; costUsd: number }[]
}

export function raceJson(race: Race): RaceJson {
  const attempts = race.attempts.map((attempt) => {
    const { lens, steps, costUsd } = attempt
    return { lens, outcome: race.outcomeOf(attempt), steps, costUsd }
  })
  return { winner: race.winner?.lens ?? null, attempts }
}
