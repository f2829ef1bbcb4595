import { expect, test } from 'vitest'
import { isOtherBuild } from '../src/build.ts'

test.each([
  ['bundle-a', 'bundle-a', false],
  ['bundle-a', 'bundle-b', true],
  ['source', 'bundle-b', true],
  [undefined, 'bundle-b', true],
  [undefined, 'source', true],
  ['bundle-a', 'source', false],
])('a stack of %s is another build to a command of %s: %s', (running, own, expected) => {
  expect(isOtherBuild(running, own)).toBe(expected)
})
