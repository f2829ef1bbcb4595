import type { BallotCast } from '@trisoul/proto'

type Ballot = Pick<BallotCast, 'first' | 'second' | 'pick' | 'margin' | 'tip'>

export interface Tally {
  winner: number
  basis: 'votes' | 'margins' | 'rotation'
  /** Ballots won, by soul. */
  votes: number[]
  tips: string[]
}

const loserOf = ({ first, second, pick }: Ballot): number => (pick === first ? second : first)

function best(souls: number[], score: (soul: number) => number): number[] {
  const top = Math.max(...souls.map(score))
  return souls.filter((soul) => score(soul) === top)
}

/** Most ballots wins. A tie goes to the margins won less the margins lost, and only then to whoever's turn it is. */
export function tally(sound: number[], ballots: Ballot[], index: number): Tally {
  const cast = ballots.filter((ballot) => ballot.pick !== undefined)
  const votes = [0, 1, 2].map((soul) => cast.filter((ballot) => ballot.pick === soul).length)
  const netMargin = (soul: number): number =>
    cast.reduce((sum, one) => sum + (one.pick === soul ? one.margin : loserOf(one) === soul ? -one.margin : 0), 0)

  const byVotes = best(sound.toSorted(), (soul) => votes[soul] ?? 0)
  const byMargins = best(byVotes, netMargin)
  const winner = byMargins[index % byMargins.length] as number
  const basis = byVotes.length === 1 ? 'votes' : byMargins.length === 1 ? 'margins' : 'rotation'

  // A tip is what a ballot's loser got right, so one drawn from the winner would tell it nothing.
  const tips = cast
    .filter((ballot) => ballot.tip && loserOf(ballot) !== winner)
    .map((ballot) => ballot.tip.replace(/\b(?:the )?candidate\s*#?[12]\b/gi, 'another approach'))
  return { winner, basis, votes, tips: [...new Set(tips)].sort() }
}
