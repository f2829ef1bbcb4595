import type { BallotCast } from '@trisoul/proto'

type Ballot = Pick<BallotCast, 'first' | 'second' | 'pick' | 'margin' | 'tip'>

export interface Tally {
  winner: number
  basis: 'votes' | 'margins' | 'authors' | 'rotation'
  /** Ballots won, by soul. */
  votes: number[]
  tips: string[]
}

/** The ways in which a judge speaks of what it compared. */
const NAMES_A_DRAFT =
  /\bcandidates?\b|\b(?:option|draft|move|approach|version|answer) *#?[12AB]\b|\b(?:other|another|alternative|first|second|both|neither|either|losing|rejected|winning|chosen|picked) (?:one|option|draft|move|approach|answer|proposal)s?\b|\bthe (?:other|alternative|former|latter)(?:'s|[.,;]|$| (?:is|was|has|does|did)\b)|(?<![\w/])#[12]\b|候选|(?:方案|选项) *[12一二]|另一[个种]?(?:方案|选项|做法)/i

const loserOf = ({ first, second, pick }: Ballot): number => (pick === first ? second : first)

function best(souls: number[], score: (soul: number) => number): number[] {
  const top = Math.max(...souls.map(score))
  return souls.filter((soul) => score(soul) === top)
}

/**
 * `authors` has the souls behind each candidate, of which the first stands for it. Most ballots wins. A tie goes to
 * the margins won less the margins lost, then to the candidate that two souls wrote, and only then to whoever's turn it is.
 */
export function tally(authors: number[][], ballots: Ballot[], index: number): Tally {
  const cast = ballots.filter((ballot) => ballot.pick !== undefined)
  const votes = [0, 1, 2].map((soul) => cast.filter((ballot) => ballot.pick === soul).length)
  const marginOf = (some: Ballot[]): number => some.reduce((sum, ballot) => sum + ballot.margin, 0)
  const netMargin = (soul: number): number =>
    marginOf(cast.filter((one) => one.pick === soul)) - marginOf(cast.filter((one) => loserOf(one) === soul))
  const authorCounts = new Map(authors.map((souls) => [souls[0] as number, souls.length]))

  const byVotes = best([...authorCounts.keys()].sort(), (soul) => votes[soul] ?? 0)
  const byMargins = best(byVotes, netMargin)
  const byAuthors = best(byMargins, (soul) => authorCounts.get(soul) ?? 0)
  const winner = byAuthors[index % byAuthors.length] as number
  const rounds = [
    ['votes', byVotes],
    ['margins', byMargins],
    ['authors', byAuthors],
  ] as const
  const basis = rounds.find(([, left]) => left.length === 1)?.[0] ?? 'rotation'

  // A tip is what a ballot's pick lacks, and the model gets to see no draft but the winner.
  const tips = cast.filter(({ pick, tip }) => pick === winner && tip && !NAMES_A_DRAFT.test(tip)).map(({ tip }) => tip)
  return { winner, basis, votes, tips: [...new Set(tips)].sort() }
}
