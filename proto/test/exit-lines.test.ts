import { expect, test } from 'vitest'
import { exitLinesIn, failureLineIn, trailerOf } from '../src/index.ts'

test.each([
  ['no\n[exit code: 2]', { words: 'exit code: 2', at: 3, exitCode: 2, timedOut: false }],
  ['no\n[exit code: -1]\n(cut here)', { exitCode: -1 }],
  ['no\n[timed out after 9ms]', { exitCode: undefined, timedOut: true }],
  ['no\n[timed out after 9ms]\n[killed by signal: SIGTERM]', { words: 'killed by signal: SIGTERM' }],
])('%j failed', (text, line) => {
  expect(failureLineIn(text)).toMatchObject(line)
})

test.each(['yes\n[exit code: 0]', 'it printed [exit code: 1]', 'yes\n[sandbox: a write was denied]'])(
  '%j did not fail',
  (text) => {
    expect(failureLineIn(text)).toBeUndefined()
  },
)

test('the trailer is only the lines that close a text', () => {
  const text = '[exit code: 3]\nmore\n[sandbox: denied]\n[exit code: 1]'
  expect(trailerOf(text)).toBe('\n[sandbox: denied]\n[exit code: 1]')
  expect(exitLinesIn(text).map(({ failed }) => failed)).toEqual([true, false, true])
  expect(trailerOf('x\n[exit code: 3]\nmore')).toBe('')
})
