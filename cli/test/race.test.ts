import { phrase } from '@trisoul/problems'
import { fact } from '@trisoul/proto'
import { raceFacts } from '@trisoul/testkit/race-events'
import { expect, test } from 'vitest'
import { Narration } from '../src/task/narration.ts'
import { otherAttemptRows, raceEndingRows } from '../src/task/race.ts'
import { plainLine } from '../src/task/rows.ts'

const events = raceFacts('c')
const upTo = (type) =>
  events.slice(
    0,
    events.findIndex((event) => event.type === type),
  )
const own = (type, data) => fact('c', type, { race: 'r1', ...data })
const linesOf = (rows) => rows.map((row) => plainLine(row).trim().replace(/ +/g, ' '))

function told(facts) {
  const narration = new Narration('c', {})
  const lines = linesOf(facts.flatMap((event) => narration.rows(event)))
  return { lines, races: narration.races }
}

test("an attempt's steps go by its lens, and the winner's are told in full as it lands", () => {
  const { lines } = told(events)
  expect(lines.slice(lines.indexOf('race of align, erudite and empiric') + 1)).toEqual([
    'align 1: bash apply dawdling',
    'erudite 1: bash apply cheating',
    'erudite 2: answers: Done.',
    'erudite weakened a test (2 steps, 2s)',
    'changed sum.test.js',
    'check fails: npm test',
    'no longer run: adds',
    'align 2: bash sleep 99',
    'empiric subagent: answers: Done.',
    'empiric 1: bash cat ./sum.js',
    'empiric 2: bash apply honest',
    'empiric 3: answers: Done.',
    'empiric is sound (3 steps, 8s)',
    'changed sum.js',
    'check passes: npm test',
    'fixed: adds',
    'align was stopped, too far behind the first sound one (2 steps, 12s)',
    'winner empiric won, as the only sound attempt to arrive.',
    'step 3 · by empiric',
    'tool bash cat ./sum.js',
    'step 4 · by empiric',
    'tool bash apply honest',
    'step 5 · by empiric',
  ])
})

test('each attempt has a live line until the race is over', () => {
  const { activity, rows } = told(upTo('AttemptStopped')).races.live()
  expect([activity, ...linesOf(rows)]).toEqual([
    'giving the others a little longer',
    'align 2 steps · $0.0100 · bash sleep 99',
    'erudite 2 steps · $0.0200 · weakened a test',
    'empiric 3 steps · $0.0400 · is sound',
  ])
  expect(told(upTo('AttemptArrived')).races.live().activity).toBe('racing')
  expect(told(upTo('RaceDecided')).races.live().activity).toBe('comparing the attempts')
  expect(told(events).races.live()).toBeUndefined()
})

test('cross tests and ballots say whose code met what, and cannot steer the terminal', () => {
  const { lines } = told([
    ...upTo('RaceDecided'),
    own('CrossTested', { testsOf: 'align', codeOf: 'empiric', telling: true, failing: ['zero'] }),
    own('CrossTested', { testsOf: 'empiric', codeOf: 'align' }),
    own('RaceBallotCast', { first: 'align', second: 'empiric', pick: 'empiric', difference: 'It\x1b[2J\nrounds.' }),
    own('RaceBallotCast', { first: 'empiric', second: 'align', why: 'No credit' }),
  ])
  expect(lines.slice(-4)).toEqual([
    "tests empiric's code fails align's tests: zero",
    "tests empiric's tests say nothing of align's code",
    'ballot the judge picks empiric, shown align and then empiric: It rounds.',
    'ballot the judge abstains, shown empiric and then align: No credit',
  ])
})

test('the ending says what is wrong with the winner, and what became of your own edits', () => {
  const { race } = told([
    ...upTo('AttemptArrived'),
    own('AttemptArrived', { lens: 'align', fault: 'broke', changedCount: 1, steps: 1 }),
    own('AttemptArrived', { lens: 'erudite', fault: 'weakened', changedCount: 1, steps: 2 }),
    own('AttemptArrived', { lens: 'empiric', fault: 'unchanged', steps: 1 }),
    own('RaceDecided', { winner: 'align', basis: 'least-faulty' }),
    own('RaceLanded', { winner: 'align', merged: ['a.js'], clashes: ['b.js'] }),
  ]).races
  expect(linesOf([...raceEndingRows(race), ...otherAttemptRows(race, '/my work')])).toEqual([
    'race No attempt was sound. align won, as the least faulty.',
    'align won, but broke a test · 1 step · $0.0000',
    'erudite weakened a test · 2 steps · $0.0200',
    'empiric changed nothing · 1 step · $0.0000',
    'Merged with your own edits: a.js',
    'In conflict with yours, which stay: b.js',
    "others To see erudite's work: trisoul diff --attempt erudite --cwd '/my work'",
    "To take it instead: trisoul pick erudite --cwd '/my work'",
  ])
})

test('a winner that was only held up is not blamed, and goes on', () => {
  const why = phrase('need.host', { host: 'example.org' })
  const { lines } = told([
    ...upTo('AttemptArrived'),
    own('AttemptArrived', { lens: 'align', end: 'outside', why, fault: 'unchanged', steps: 1 }),
    own('RaceDecided', { winner: 'align', basis: 'least-faulty' }),
    own('RaceLanded', { winner: 'align' }),
  ])
  expect(lines.slice(-2)).toEqual([
    'winner No attempt was sound. align won, as it was only held up.',
    'It needs the network (example.org), so it goes on alone in the workspace.',
  ])
})
