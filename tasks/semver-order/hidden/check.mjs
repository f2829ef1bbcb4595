import assert from 'node:assert/strict'
import { compare } from './index.mjs'

const rising = ['1.0.0-2', '1.0.0-a', '1.0.0-a.2', '1.0.0-a.10', '1.0.0-a.x-y', '1.0.0', '1.9.0', '1.10.0']
for (let at = 1; at < rising.length; at++) {
  assert.equal(compare(rising[at - 1], rising[at]), -1)
  assert.equal(compare(rising[at], rising[at - 1]), 1)
}
assert.equal(compare('1.0.0+a-1', '1.0.0+b'), 0)
