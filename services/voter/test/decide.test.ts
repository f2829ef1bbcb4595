import { BallotCast, DraftWritten, StepRequested, TrialRun } from '@trisoul/proto'
import * as fc from 'fast-check'
import { expect, test } from 'vitest'
import { decide } from '../src/decide.ts'
import { MAX_ADDED_BYTES, MAX_MERGED_CALLS } from '../src/merge.ts'

const call = (name, args) => ({ name, arguments: JSON.stringify(args) })
const read = (file_path) => call('read', { file_path })
const bash = (command) => call('bash', { command })
const write = (content, more = {}) => call('write', { file_path: 'a.js', content, ...more })
const tried = (verdict, more = {}) => ({
  check: { passed: verdict === 'passes', exitCode: 1, standing: { verdict, failedBefore: true, ...more } },
})
const passes = tried('passes')
const fails = tried('fails')
const passesStill = tried('passes', { failedBefore: false })

/** Given these drafts and what the gateway would find, what is decided, and what had to be asked. */
async function given(
  drafts,
  { trials = [], unchanged = fails, favourite = 0, look = {}, routes = [], step = {} } = {},
) {
  const written = drafts.map((calls, soul) =>
    DraftWritten.fromPartial({
      soul,
      call: `draft-${soul}`,
      reply: typeof calls === 'string' ? { text: calls } : { calls },
      evidence: [{ result: `found by ${soul}` }],
    }),
  )
  const asked = { trials: [], pairings: [] }
  const clerk = {
    vet: async (sound) =>
      sound.flatMap(({ soul, reply }) =>
        reply.calls.map((_, index) => ({ soul, index, allowed: true, bytes: 100, ...look })),
      ),
    async trial(draft) {
      asked.trials.push(draft?.soul)
      return TrialRun.fromPartial(draft ? (trials[draft.soul] ?? {}) : unchanged)
    },
    async ballots(pairings) {
      asked.pairings = pairings
      const pickOf = ({ first, second }) => (second === favourite ? second : first)
      return pairings.map((pairing) => BallotCast.create({ ...pairing, pick: pickOf(pairing), margin: 1 }))
    },
  }
  const request = StepRequested.fromPartial({ ...step, workspace: '/work', souls: routes.map((route) => ({ route })) })
  return { ...(await decide({ request, written, failed: [] }, clerk)), asked }
}

test("looks are merged with no ballot, without duplicates, and with every soul's findings", async () => {
  const decision = await given([[read('a.js')], [read('./a.js'), read('b.js')], [bash('git log'), read('/work/b.js')]])
  expect(decision).toMatchObject({
    basis: 'merged',
    winner: 0,
    merged: [
      { call: 'draft-2', index: 0 },
      { call: 'draft-1', index: 1 },
    ],
    asked: { trials: [], pairings: [] },
  })
  expect(decision.evidence.map(({ result }) => result)).toEqual(['found by 0', 'found by 1', 'found by 2'])
})

test('the same looks in another order agree, and the same commands in another order do not', async () => {
  const [a, b] = [read('a.js'), read('b.js')]
  expect(
    (
      await given([
        [a, b],
        [b, a],
        [a, b],
      ])
    ).basis,
  ).toBe('agreement')
  expect(
    (
      await given([
        [bash('x'), bash('y')],
        [bash('y'), bash('x')],
      ])
    ).asked.pairings,
  ).not.toEqual([])
})

test("merged looks are added to a draft from the conversation's own route", async () => {
  const routes = [{ provider: 'other', model: 'm' }]
  expect((await given([[read('a')], [read('b')]], { routes })).winner).toBe(1)
})

test('merging stops at the caps on calls and bytes', async () => {
  const many = (prefix) => Array.from({ length: 8 }, (_, n) => read(prefix + n))
  const drafts = [[read('a')], many('b'), many('c')]
  expect((await given(drafts)).merged).toHaveLength(MAX_MERGED_CALLS - 1)
  expect((await given(drafts, { look: { bytes: MAX_ADDED_BYTES / 2 } })).merged).toEqual([
    { call: 'draft-1', index: 0 },
    { call: 'draft-2', index: 0 },
  ])
})

test.each([
  ['one that the guard would stop', [read('b')], { look: { allowed: false } }],
  ['an unknown command', [bash('./report')], {}],
  ['an unknown tool', [call('mcp_read', {})], {}],
])('%s is not merged', async (_, calls, facts) =>
  expect((await given([[read('a')], calls], facts)).asked.pairings).toHaveLength(2),
)

test('twins are one candidate: tried once, and judged by all three in alternating order', async () => {
  const { asked, winner } = await given([[write('1')], [write('2')], [write('1')]], { favourite: 1 })
  expect(asked.trials).toEqual([undefined, 0, 1])
  expect(asked.pairings).toEqual([
    { soul: 0, first: 0, second: 1 },
    { soul: 1, first: 1, second: 0 },
    { soul: 2, first: 0, second: 1 },
  ])
  expect(winner).toBe(1)
})

const three = [[write('1')], [write('2')], [write('3')]]

test('the one change that makes a failing check pass wins with no ballot, also against two', async () => {
  expect(await given([[write('1')], [write('1')], [write('2')]], { trials: [fails, fails, passes] })).toMatchObject({
    basis: 'trial',
    winner: 2,
    asked: { pairings: [] },
  })
})

test('edits that are spelt differently and make the same change are twins', async () => {
  const [same, other] = [
    { ...passes, diff: '+a' },
    { ...fails, diff: '+b' },
  ]
  const unasked = { asked: { pairings: [] } }
  expect(await given(three, { trials: [same, same, same] })).toMatchObject({ basis: 'agreement', ...unasked })
  expect(await given(three, { trials: [other, same, same] })).toMatchObject({ basis: 'trial', winner: 1, ...unasked })
  const oneRuns = three.with(2, [write('3', { then_run: { command: 'npm test' } })])
  const { pairings } = (await given(oneRuns, { trials: [same, same, same] })).asked
  expect(pairings.map(({ first, second }) => `${first}${second}`)).toEqual(['02', '20', '02'])
})

test('three final answers get one ballot if the check stands behind them, and else three', async () => {
  const ballots = async (drafts, answerIsChecked) => (await given(drafts, { step: { answerIsChecked } })).asked.pairings
  expect(await ballots(['A.', 'B.', 'C.'], true)).toEqual([{ soul: 0, first: 1, second: 2 }])
  expect(await ballots(['A.', 'B.', 'C.'], false)).toHaveLength(3)
  expect(await ballots(['A.', 'B.', [bash('npm test')]], true)).toHaveLength(3)
})

const plan = (content) => call('todo_write', { todos: [{ content, status: 'pending' }] })

test.each([
  ['looks and checks', [[read('a')], [bash('npm test')], [bash('npm test 2>&1 | tail -5')]], 1],
  ['the words of a plan', [[plan('Fix it')], [plan('Mend it')], [plan('Repair it')]], 0],
  ['what they look at after one change', [[write('1')], [write('1'), read('a')], [write('1'), bash('npm test')]], 0],
  ['a check, against the look that two drafted', [[bash('npm test')], [read('a')], [read('a')]], 1],
])('drafts that differ only in %s get no trial and no ballot', async (_, drafts, winner) => {
  expect(await given(drafts)).toMatchObject({ basis: 'equivalent', winner, asked: { trials: [], pairings: [] } })
  expect((await given(drafts, { step: { circling: true } })).asked.pairings).toHaveLength(3)
})

test.each([
  ['a check that also changes files', [bash('npm test && git commit -am done')]],
  ['a fixer', [bash('npx eslint --fix .')]],
  ['an answer', 'Done.'],
])('%s still goes to the judges', async (_, calls) =>
  expect((await given([[bash('npm test')], calls])).asked.pairings).toHaveLength(2),
)

test('of two minor moves of one kind, each in turn is set aside, and its soul casts the one ballot', async () => {
  const judges = async (drafts, facts) => {
    const steps = await Promise.all([0, 1, 2].map((index) => given(drafts, { ...facts, step: { index } })))
    return steps.map(({ asked }) => asked.pairings.map(({ soul }) => soul).join(''))
  }
  const [x, y, z] = ['./x', './y', './z'].map((command) => [bash(command)])
  expect(await judges([x, y, z])).toEqual(['0', '1', '2'])
  expect(await judges([[write('1')], x, y])).toEqual(['1', '2', '1'])
  expect(await judges([[read('a')], [bash('npm test')], 'Done.'])).toEqual(['0', '1', '0'])

  const all = ['012', '210', '012']
  expect(await judges([[write('1')], x, [read('a')]])).toEqual(all)
  expect(await judges([[write('1')], x, y], { trials: [{}, { diff: '+it writes after all' }] })).toEqual(all)
  expect(await judges(['a', 'b', 'c'].map((name) => [call(`mcp_${name}`, {})]))).toEqual(all)
})

test('if several pass, the vote is among those', async () => {
  expect((await given(three, { trials: [fails, passes, passes] })).asked.pairings).toEqual([
    { soul: 0, first: 1, second: 2 },
  ])
})

test.each([
  ['the check passes unchanged', three, { unchanged: passes, trials: [fails, fails, passesStill] }],
  ['the check never ends unchanged', three, { unchanged: tried('unknown'), trials: [fails, fails, passesStill] }],
  ['none passes', three, { trials: [fails, fails, fails] }],
  ['the one that passes changes the tests', three, { trials: [fails, fails, { ...passes, touchesTests: true }] }],
  ['only its own command passes', three, { trials: [fails, fails, { ...fails, own: { passed: true } }] }],
  [
    'it calls a tool that cannot be tried',
    three.with(2, [write('3'), call('mcp_deploy', {})]),
    { trials: [fails, fails, passes] },
  ],
  [
    'its command does more than was seen',
    three.with(2, [write('3'), bash('./deploy')]),
    { trials: [fails, fails, { ...passes, partial: true }] },
  ],
  [
    'it mends one test and breaks another',
    three,
    { trials: [fails, fails, tried('fails', { fixed: ['a'], broken: ['b'] })] },
  ],
  ['it only stops a test from running', three, { trials: [fails, fails, tried('fails', { weakened: ['a'] })] }],
  ["it copies a test's values", three, { trials: [fails, fails, tried('unknown', { fixed: ['a'], copied: ['2'] })] }],
])('all go to the judges when %s', async (_, drafts, facts) =>
  expect((await given(drafts, facts)).asked.pairings).toHaveLength(3),
)

test('the change that fixes most wins, though an unrelated test fails with every one', async () => {
  const fixing = (...fixed) => tried('fails', { fixed, stillFailing: ['other'] })
  const unasked = { basis: 'trial', asked: { pairings: [] } }
  expect(await given(three, { trials: [fixing(), fixing('a'), fixing()] })).toMatchObject({ ...unasked, winner: 1 })
  expect(await given(three, { trials: [fixing('a'), fixing(), fixing('a', 'b')] })).toMatchObject({
    ...unasked,
    winner: 2,
  })
  expect((await given(three, { trials: [fixing('a'), fixing('b'), fixing()] })).asked.pairings).toEqual([
    { soul: 2, first: 0, second: 1 },
  ])
})

test('a command is tried where any draft is known to change files, and can win', async () => {
  const script = bash('python3 fix.py')
  expect(await given([[write('1')], [script]], { trials: [fails, passes] })).toMatchObject({
    basis: 'trial',
    winner: 1,
  })
  expect((await given([[bash("sed -i 's/a/b/' a.js")], [script]])).asked.trials).toEqual([undefined, 0, 1])
  expect((await given([[bash('./report')], [script]])).asked.trials).toEqual([])
})

test.each([[{ copied: ['2'] }], [{ changedExpectations: ['a'] }]])(
  'a change with %j goes to the judges, and beats a plain fix only in both orders',
  async (doubt) => {
    const trials = [tried(doubt.copied ? 'unknown' : 'passes', { fixed: ['a'], ...doubt }), fails, passes]
    const byPlace = await given(three, { trials, favourite: 9 })
    expect([byPlace.winner, byPlace.asked.pairings.map(({ first }) => first)]).toEqual([2, [0, 2, 0]])
    expect((await given(three, { trials, favourite: 0 })).winner).toBe(0)
  },
)

test('the losing changes are kept for the next step only if no change did any good', async () => {
  const failing = ['x', 'y', 'z'].map((line) => ({
    ...fails,
    diff: `--- a.js\n+++ a.js\n@@ -1 +1 @@\n same\n-old\n+${line}`,
  }))
  const { deadEnds } = await given(three, { trials: failing })
  expect(deadEnds.map((one) => one.split('\nThen')[0])).toEqual(['In a.js:\n-old\n+y', 'In a.js:\n-old\n+z'])
  expect((await given(three, { trials: failing.with(2, passesStill) })).deadEnds).toEqual([])
})

test('an edit that cannot be applied is flawed, and what is left may need no ballot', async () => {
  const trials = [{ flaw: 'cannot be applied' }]
  expect(await given([[write('1')], [read('a')], [read('b')]], { trials })).toMatchObject({
    basis: 'merged',
    winner: 1,
    flaws: [{ soul: 0, reason: 'cannot be applied' }],
  })
  expect((await given([[write('1')], [write('2')]], { trials: [...trials, ...trials] })).basis).toBe('least-flawed')
})

test('with no sound draft, a wrong call goes on before an empty reply, and with no draft the step fails', async () => {
  expect(await given([[], [{ name: 'x', problem: 'unknown' }]])).toMatchObject({ basis: 'least-flawed', winner: 1 })
  expect((await given([])).basis).toBe('failure')
})

test('no ballot ever compares twins, and a flawed draft never beats a sound one', async () => {
  const draft = fc.constantFrom([read('a')], [read('b')], [write('1')], [write('2')], [bash('x')], 'Done.', 'Finished.')
  const trial = fc.constantFrom(passes, fails, {}, { flaw: 'broken' }, { ...passes, touchesTests: true })
  const facts = fc.record({ trials: fc.tuple(trial, trial, trial), unchanged: fc.constantFrom(passes, fails, {}) })
  await fc.assert(
    fc.asyncProperty(fc.tuple(draft, draft, draft), facts, async (drafts, found) => {
      const { asked, winner, flaws } = await given(drafts, found)
      for (const { first, second } of asked.pairings) expect(drafts[first]).not.toEqual(drafts[second])
      expect(flaws.length === 3 || flaws.every(({ soul }) => soul !== winner)).toBe(true)
    }),
    { seed: 1, numRuns: 500 },
  )
})
