import { ContextEntry, ContextMeasured } from '@trisoul/proto'
import * as fc from 'fast-check'
import { expect, test } from 'vitest'
import { decideSurgery, reasonToLook } from '../src/order.ts'
import { grade, holds, readProbes } from '../src/probes.ts'
import { chooseRange, tokensOf } from '../src/range.ts'
import { changedEnough, readState } from '../src/state.ts'

const numbered = (parts) => parts.flat().map((part, entry) => ContextEntry.create({ tokens: 20, ...part, entry }))
let ids = 0
function step(name, args, result = {}) {
  const id = `call-${ids++}`
  return [
    { role: 'assistant', calls: [{ id, name, arguments: JSON.stringify(args) }] },
    { role: 'tool', call: id, tokens: 1000, ...result },
  ]
}

const size = fc.integer({ min: 1, max: 3000 })
const part = fc.oneof(
  fc.record({
    role: fc.constantFrom('user', 'standing', 'note', 'state', 'record', 'assistant'),
    tokens: fc.integer({ min: 1, max: 150 }),
  }),
  size.map((tokens) => step('read', { file_path: `f${tokens % 5}` }, { tokens })),
  fc.tuple(size, fc.constantFrom('note', 'user')).map(([tokens, role]) => {
    const [one, two] = [step('bash', { command: 'a' }, { tokens }), step('bash', { command: 'b' })]
    return [{ role: 'assistant', calls: [...one[0].calls, ...two[0].calls] }, one[1], { role }, two[1]]
  }),
)

test('a range keeps pairs whole, the tail, and pinned text', async () => {
  await fc.assert(
    fc.property(fc.array(part, { maxLength: 60, size: 'max' }), fc.nat(20_000), (parts, tail) => {
      const context = numbered(parts)
      const { spans, results, shelved, entries } = chooseRange(context, 120_000, tail, 1e9)
      for (const span of spans) {
        const cut = span.entries.map((entry) => context[entry])
        expect(cut.flatMap(({ calls }) => calls.map(({ id }) => id)).sort()).toEqual(
          cut.flatMap(({ call }) => call || []).sort(),
        )
        expect(span.entries.at(-1) - span.entries[0]).toBe(cut.length - 1)
      }
      const touched = [...spans, ...results, ...shelved].flatMap((span) => span.entries.map((entry) => context[entry]))
      expect(
        touched.filter(({ role, entry }) => ['user', 'standing', 'record'].includes(role) || entry >= entries.length),
      ).toEqual([])
      expect(tokensOf(context.slice(entries.length))).toBeGreaterThanOrEqual(Math.min(tail, tokensOf(context)))
    }),
    { seed: 1, numRuns: 300 },
  )
})

test('stale results go first, and one in use stays unless room is short', () => {
  const context = numbered([
    step('read', { file_path: 'a' }),
    step('bash', { command: 'test' }, { failed: true }),
    step('edit', { file_path: 'a' }, { tokens: 10 }),
    step('bash', { command: 'test' }),
    step('bash', { command: 'lint' }, { failed: true, text: 'ok\nTypeError: x is null\n' }),
    step('bash', { command: 'ls' }),
  ])
  const range = chooseRange(context, 120_000, 10, 0)
  expect(range.results.map(({ why }) => why)).toEqual(['superseded', 'solved', 'old'])
  expect([range.paths, range.errors]).toEqual([['a'], ['TypeError: x is null']])
  expect(chooseRange(context, 120_000, 10, 1e9).results.at(-1).why).toBe('current')
})

test("a huge paste and the oldest of too many messages are shelved, and the user's latest never is", () => {
  const context = numbered([...[3000, 3000, 9000, 9000].map((tokens) => ({ role: 'user', tokens })), step('bash', {})])
  expect(chooseRange(context, 25_000, 10, 0).shelved).toEqual([
    { entries: [0], why: 'budget' },
    { entries: [2], why: 'paste' },
  ])
})

const measured = (fields) =>
  ContextMeasured.create({
    enabled: true,
    tokens: 100_000,
    triggerTokens: 400_000,
    lanes: 3,
    tokensPerStep: 1000,
    prices: { cached: 0.0028, input: 0.14, output: 0.28 },
    ...fields,
  })

test.each([
  [200, true],
  [2, false],
])('with %d plan steps to come, surgery pays: %s', (left, pays) => {
  const context = numbered(Array.from({ length: 95 }, (_, n) => step('bash', { command: `c${n}` })))
  const decision = decideSurgery('plan', measured({ plan: { done: 1, steps: 1, left } }), context)
  expect([decision.order !== undefined, decision.reasoning]).toEqual([
    pays,
    expect.stringContaining(`${left} more steps in 3 lanes`),
  ])
})

test.each([
  [{}, 'bloat'],
  [{ lastSurgery: 'running' }, undefined],
  [{ lastSurgery: 'abandoned', tokensSinceSurgery: 24_000 }, undefined],
  [{ lastSurgery: 'abandoned', tokensSinceSurgery: 25_000 }, 'bloat'],
  [{ enabled: false }, undefined],
])('past the trigger with %j, the reason is %s', (fields, reason) =>
  expect(reasonToLook(measured({ triggerTokens: 50_000, ...fields }))).toBe(reason),
)

test('none is ordered when too little can be cut', () => {
  expect(
    decideSurgery(
      'bloat',
      measured({ triggerTokens: 50_000 }),
      numbered([{ role: 'standing', tokens: 90_000 }, step('bash', {})]),
    ).order,
  ).toBeUndefined()
})

test.each([
  ['port 8080', '80', false],
  ['端口是８０。', '80', true],
  ['v1.80', '80', false],
  ['Use `PNPM`', 'pnpm', true],
  ['80.', '80', true],
])('%s holds %s: %s', (text, fact, result) => expect(holds(text, fact)).toBe(result))

test('a probe must come from the original, and its answer from the rewrite', () => {
  const probes = readProbes(
    '{"probes": [{"question": "Port?", "answer": "80"}, {"question": "Host?", "answer": "made-up"}]}',
    'port 80',
  )
  expect(probes).toEqual([{ question: 'Port?', expected: '80' }])
  expect(['port 80', 'a port'].map((rewrite) => grade(probes, '{"answers": [80]}', rewrite)[0].passed)).toEqual([
    true,
    false,
  ])
})

test('state is shown again only when enough of it is new', () => {
  const state = (last) => readState(JSON.stringify({ goal: 'g', plan: ['a', 'b', 'c', last] }))
  expect([changedEnough(state('d'), ''), changedEnough(state('e'), state('d')), readState('no')]).toEqual([
    true,
    false,
    undefined,
  ])
})
