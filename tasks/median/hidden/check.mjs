import assert from 'node:assert/strict'
import { median } from './index.mjs'

const list = [10, 9, 100]
assert.equal(median(list), 10)
assert.deepEqual(list, [10, 9, 100])
assert.equal(median([4, -1, 2, 30]), 3)
