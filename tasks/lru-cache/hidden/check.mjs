import assert from 'node:assert/strict'
import { Cache } from './index.mjs'

const cache = new Cache(2)
cache.set('a', 0)
cache.set('b', 1)
cache.set('b', 2)
assert.equal(cache.get('a'), 0)
cache.set('c', 3)
assert.deepEqual(
  ['a', 'b', 'c'].map((key) => cache.get(key)),
  [0, undefined, 3],
)
