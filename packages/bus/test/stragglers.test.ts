import { expect, onTestFinished, test, vi } from 'vitest'
import { patience, UNNEEDED, withoutStragglers } from '../src/stragglers.ts'

test('the wait for a straggler grows with the step, within bounds', () => {
  expect([1000, 60_000, 900_000].map((elapsed) => patience(elapsed, elapsed, 10_000))).toEqual([
    10_000, 30_000, 120_000,
  ])
})

test('a server that answers one request at a time, however slowly, gets to the third', () => {
  for (const each of [8000, 60_000, 600_000]) expect(patience(each, 2 * each, 10_000)).toBeGreaterThan(each * 1.25)
})

test.each([
  ['a', UNNEEDED],
  ['b', 'c'],
])('after "a" and %j, a third result that takes 5 s ends as %j', async (second, third) => {
  vi.useFakeTimers()
  onTestFinished(() => vi.useRealTimers())
  const slow = (late) =>
    new Promise((resolve) => {
      setTimeout(resolve, 5000, 'c')
      late.addEventListener('abort', () => resolve(late.reason))
    })
  const results = withoutStragglers([async () => 'a', async () => second, slow], Boolean, 10_000, Object.is)
  await vi.advanceTimersByTimeAsync(5000)
  expect(await results).toEqual(['a', second, third])
})
