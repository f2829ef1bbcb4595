import assert from 'node:assert/strict'
import { split } from './index.mjs'

assert.deepEqual(split(100, 3), [34, 33, 33])
assert.deepEqual(split(-101, 3), [-34, -34, -33])
assert.deepEqual(split(1, 2), [1, 0])
