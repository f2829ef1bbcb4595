import { Reply } from '@trisoul/proto'
import * as fc from 'fast-check'
import { expect, test } from 'vitest'
import { pairings, readBallot } from '../src/ballot.ts'
import { showPair } from '../src/candidates.ts'
import { tally } from '../src/tally.ts'

const ALL = [0, 1, 2]
const beats = (pick, loser, margin = 1, tip = '') => ({ first: pick, second: loser, pick, margin, tip })
const alone = (souls) => souls.map((soul) => ({ draft: { soul }, authors: [soul] }))
const EACH = [[0], [1], [2]]

test.each([0, 1])('at step %i nobody meets their own draft, and each draft is first once', (index) => {
  const pairs = pairings(alone(ALL), ALL, index)
  for (const { soul, first, second } of pairs) expect([soul, first, second].sort()).toEqual(ALL)
  expect(pairs.map((pair) => pair.first).sort()).toEqual(ALL)
})

test('two drafts are judged by the third soul, in an order that alternates', () => {
  expect([0, 1].flatMap((index) => pairings(alone([0, 2]), ALL, index))).toEqual([
    { soul: 1, first: 0, second: 2 },
    { soul: 1, first: 2, second: 0 },
  ])
})

test('if the third soul has no lane, the two authors judge, once in each order', () => {
  expect(pairings(alone([0, 2]), [0, 2], 0)).toEqual([
    { soul: 0, first: 0, second: 2 },
    { soul: 2, first: 2, second: 0 },
  ])
})

test('if every judge abstains, what two souls wrote wins', () => {
  expect(tally([[0], [1, 2]], [], 0)).toMatchObject({ winner: 1, basis: 'authors' })
})

test('two wins beat any margin', () => {
  expect(tally(EACH, [beats(2, 0), beats(2, 1), beats(0, 1, 3)], 0)).toMatchObject({ winner: 2, basis: 'votes' })
})

test('a cycle goes to the margins, and to rotation only when they tie too', () => {
  expect(tally(EACH, [beats(0, 1, 2), beats(1, 2, 3), beats(2, 0, 2)], 0)).toMatchObject({
    winner: 1,
    basis: 'margins',
  })
  const even = [beats(0, 1), beats(1, 2), beats(2, 0)]
  expect(ALL.map((index) => tally(EACH, even, index))).toMatchObject(
    ALL.map((winner) => ({ winner, basis: 'rotation' })),
  )
})

test.each([
  ['Run the tests for the other platform.', true],
  ['The second argument may be null.', true],
  ['Candidate 2 checks null.', false],
  ['Unlike the other option, this skips null.', false],
  ['Both drafts miss the null case.', false],
  ['Take the null check from #2.', false],
  ['候选 1 检查了空值。', false],
])('the tip "%s" is passed on, once: %s', (tip, passedOn) => {
  const ballots = [beats(1, 0, 2, tip), beats(1, 2, 2, tip), beats(2, 0, 1, 'What another draft lacks.')]
  expect(tally(EACH, ballots, 0).tips).toEqual(passedOn ? [tip] : [])
})

test('the order of ballots never matters, and only a sound draft wins', async () => {
  const choice = fc.record({
    place: fc.constantFrom('first', 'second', 'none'),
    margin: fc.integer({ min: 1, max: 3 }),
    tip: fc.string(),
  })
  await fc.assert(
    fc.property(
      fc.subarray(ALL, { minLength: 2 }),
      fc.tuple(choice, choice, choice),
      fc.nat(),
      (sound, choices, index) => {
        const ballots = pairings(alone(sound), ALL, index).map((pair, n) => ({
          ...pair,
          ...choices[n],
          pick: pair[choices[n].place],
        }))
        const authors = sound.map((soul) => [soul])
        const result = tally(authors, ballots, index)
        expect(sound).toContain(result.winner)
        expect(tally(authors.toReversed(), ballots.toReversed(), index)).toEqual(result)
      },
    ),
    { seed: 1 },
  )
})

test.each([
  ['{"pick": "2", "margin": 9, "tip": "None."}', { pick: 0, margin: 3, tip: '' }],
  ['{"pick": 1}', { pick: 2, margin: 1 }],
  ['So: {"difference": "One checks null.", "pick": "Candidate 1"}', { pick: 2, difference: 'One checks null.' }],
])('reads the ballot %s', (reply, choice) =>
  expect(readBallot(reply, { soul: 1, first: 2, second: 0 })).toMatchObject(choice),
)

test.each(['{"pick": 3, "margin": 2}', 'Both are fine.'])('cannot read the ballot %s', (reply) =>
  expect(readBallot(reply, { soul: 1, first: 2, second: 0 })).toBeUndefined(),
)

test('one changed character in the middle of a long file reaches the ballot', () => {
  const file = (sign) =>
    Array.from({ length: 3000 }, (_, n) => (n === 1500 ? `if (a ${sign} b)` : `line ${n}`)).join('\n')
  const writes = (content) => Reply.fromPartial({ calls: [{ name: 'write', arguments: JSON.stringify({ content }) }] })
  const [one, two] = showPair(
    ...['<', '<='].map((sign) => ({ draft: { reply: writes(file(sign)), evidence: [] } })),
    'dsh',
  )
  expect([one.includes('if (a < b)'), two.includes('if (a <= b)'), one.length < 3000]).toEqual([true, true, true])
})

test('a file that a command writes is shown once, and the rest of the command whole', () => {
  const lines = Array.from({ length: 9 }, (_, at) => `line ${at}`)
  const command = `cat > a.txt <<EOF\n${lines.join('\n')}\nEOF\n./deploy`
  const draft = {
    reply: Reply.create({ calls: [{ name: 'bash', arguments: JSON.stringify({ command }) }] }),
    evidence: [],
  }
  const diff = lines.map((line) => `+${line}`).join('\n')
  const [tried, untried] = showPair({ draft, trial: { diff } }, { draft }, 'dsh')
  expect(tried.match(/line 4/g)).toHaveLength(1)
  expect(tried).toContain('cat > a.txt <<EOF\n[… 9 lines that the change above adds …]\nEOF\n./deploy')
  expect(untried).toContain(command)
})
