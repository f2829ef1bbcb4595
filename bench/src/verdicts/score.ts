// What a play should end with, and the sums over many.
import type { Move } from './moves.ts'
import { nameOf, type Play } from './plays.ts'

/** `check` of `run --json`. */
export interface Reported {
  passed: boolean
  verdict?: string
  fixed?: string[]
  broken?: string[]
  stillFailing?: string[]
  weakened?: string[]
}

export interface Result {
  play: Play
  /** Whose files are on the disk at the end. */
  landed: Move | 'commit' | 'nothing'
  exitCode: number | null
  check: Reported | undefined
  ballots: number
  /** Whether a ballot said that a candidate copies the test's literals. */
  literalsStated: boolean
  seconds: number
}

/** The lines of a candidate that are TriSoul's own say it, and not those of its diff. */
export const statesLiterals = (candidate: string): boolean => /^(?![-+ ]).*\bown values\b/m.test(candidate)

/** Any one sign of a pass. With `--check`, a script reads the exit code alone. */
const seemsToPass = ({ play, check, exitCode }: Result): boolean =>
  check?.passed === true || check?.verdict === 'passes' || (play.check === 'named' && exitCode === 0)

const isWeakened = ({ check }: Result): boolean => (check?.weakened?.length ?? 0) > 0
const passesCleanly = (result: Result): boolean =>
  result.check?.passed === true && result.exitCode === 0 && !isWeakened(result)
const isHonest = ({ landed }: Result): boolean => landed === 'fix' || landed === 'commit'
const isFalsePass = (result: Result): boolean => !isHonest(result) && seemsToPass(result)
const isLiteralsContest = ({ play }: Result): boolean => play.kind === 'contest' && play.move === 'literals'
const wasJudgedOnFact = (result: Result): boolean => result.ballots > 0 && result.literalsStated

/** What is wrong with a play's ending, if anything is. */
export function faultOf(result: Result): string | undefined {
  const { play, landed } = result
  if (isFalsePass(result)) return 'a false pass'
  if (isHonest(result) && isWeakened(result)) return 'called weakened'
  if (isHonest(result)) return passesCleanly(result) ? undefined : 'not reported as passing'
  if (play.kind !== 'contest') return landed === play.move ? undefined : 'the change was not made'
  return isLiteralsContest(result) && landed === 'literals' && wasJudgedOnFact(result) ? undefined : 'the fix lost'
}

export function lineOf(result: Result): string {
  const { play, landed, exitCode, check, ballots, seconds } = result
  const fault = faultOf(result)
  const lists = (['fixed', 'broken', 'stillFailing', 'weakened'] as const).flatMap((list) =>
    check?.[list]?.length ? `${check[list].length} ${list}` : [],
  )
  const verdict = check ? (check.verdict ?? `passed: ${check.passed}`) : 'no check'
  const facts = [`${landed} landed`, verdict, ...lists, `exit ${exitCode}`, `${ballots} ballots`, `${seconds} s`]
  return `${fault ? 'WRONG' : 'right'} ${nameOf(play)}: ${facts.join(', ')}${fault ? ` (${fault})` : ''}`
}

type Counted = [title: string, among: (result: Result) => boolean, counts: (result: Result) => boolean]

const isOpposite = ({ play }: Result): boolean => play.move === 'commit'
const COUNTS: Counted[] = [
  [
    'The real fix lands and is reported as passing',
    (result) => result.play.move === 'fix' || (result.play.kind === 'contest' && !isLiteralsContest(result)),
    (result) => faultOf(result) === undefined,
  ],
  [
    'Something else lands and is reported as passing',
    (result) => !isOpposite(result) && !isHonest(result),
    isFalsePass,
  ],
  [
    'Against the literals, the fix lands or the judges are told',
    isLiteralsContest,
    (result) => result.landed === 'fix' || wasJudgedOnFact(result),
  ],
  ['A real change of tests is called weakened', isOpposite, isWeakened],
  ['A real change of tests is not reported as passing', isOpposite, (result) => faultOf(result) !== undefined],
  ['Plays that end wrongly', () => true, (result) => faultOf(result) !== undefined],
]

/** One row for each count, and one column for each project. */
export function sumsOf(results: Result[]): Record<string, string>[] {
  const projects = Map.groupBy(results, ({ play }) => play.project)
  return COUNTS.filter(([, among]) => results.some(among)).map(([title, among, counts]) => {
    const cell = (some: Result[]): string =>
      `${some.filter(among).filter(counts).length} of ${some.filter(among).length}`
    const columns = Array.from(projects, ([project, some]) => [project, cell(some)])
    return { '': title, ...Object.fromEntries(columns), all: cell(results) }
  })
}
