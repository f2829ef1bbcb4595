import { ContextMeasured } from '@trisoul/proto'
import { expect, test } from 'vitest'
import { decideSurgery, reasonToLook } from '../src/order.ts'
import { numbered, run } from './contexts.ts'

const measured = (fields) =>
  ContextMeasured.create({
    enabled: true,
    early: true,
    tokens: 100_000,
    triggerTokens: 120_000,
    zones: { work: 90_000 },
    lanes: 3,
    reads: 4.5,
    tokensPerStep: 1000,
    prices: { cached: 0.003, input: 0.15, output: 0.6 },
    ...fields,
  })

/** 90,000 tokens of results, added over so many steps. */
const lent = (steps) => ({
  entries: numbered(Array.from({ length: steps }, (_, n) => run(`c${n}`, { tokens: 90_000 / steps }))),
  workspace: '',
})

test.each([
  [200, true],
  [2, false],
])('with %d plan steps to come, surgery pays: %s', (left, pays) => {
  const decision = decideSurgery(
    'plan',
    measured({ triggerTokens: 400_000, plan: { done: 1, steps: 1, left } }),
    lent(90),
  )
  expect([decision.order !== undefined, decision.why]).toEqual([
    pays,
    expect.stringContaining(`${Math.round(left * 0.8)} more steps, at 4.5 reads a step`),
  ])
})

test.each([
  ['work that has lain there for long', 90, {}, true],
  ['work that came in a few steps', 10, {}, false],
  ['the same where a cached token costs half', 10, { prices: { cached: 0.075, input: 0.15, output: 0.6 } }, true],
  ['a model that costs nothing', 90, { prices: {} }, false],
  ['one read a step in three caches', 90, { reads: 1 }, false],
])('before the trigger, payoff decides on %s', (_, steps, fields, pays) => {
  const { order, payoff } = decideSurgery('payoff', measured(fields), lent(steps))
  expect(order !== undefined).toBe(pays)
  expect(payoff.freedTokens).toBeLessThanOrEqual(70_000)
})

const past = { tokens: 130_000, tokensAtSurgery: 121_000 }

test.each([
  [past, 'bloat'],
  [{ ...past, lastSurgery: 'running' }, undefined],
  [{ ...past, lastSurgery: 'abandoned', tokensSinceSurgery: 24_000 }, undefined],
  [{ ...past, lastSurgery: 'abandoned', tokensSinceSurgery: 25_000 }, 'bloat'],
  [{ ...past, lastSurgery: 'declined', tokensAtSurgery: 119_000 }, 'bloat'],
  [{ ...past, enabled: false }, undefined],
  [{}, 'payoff'],
  [{ early: false }, undefined],
  [{ triggerTokens: 400_000 }, undefined],
  [{ zones: { work: 35_000 } }, undefined],
  [{ lastSurgery: 'declined', tokensSinceSurgery: 1000 }, undefined],
  [{ lastSurgery: 'declined', tokensSinceSurgery: 1000, plan: { left: 1 } }, 'plan'],
  [{ lastSurgery: 'abandoned', tokensSinceSurgery: 30_000 }, undefined],
])('with %j, the reason to look is %s', (fields, reason) => expect(reasonToLook(measured(fields))).toBe(reason))

test('none is ordered when too little can be cut', () => {
  const entries = numbered([{ role: 'standing', tokens: 90_000 }, run('ls')])
  expect(decideSurgery('bloat', measured({ triggerTokens: 50_000 }), { entries, workspace: '' }).order).toBeUndefined()
})
