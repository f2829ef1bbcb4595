import assert from 'node:assert/strict'
import { mapLimit } from './index.mjs'

const ends = []
const settle = () => new Promise((resolve) => setTimeout(resolve, 20))
const all = mapLimit([1, 2, 3], 2, (item) => new Promise((resolve) => ends.push(() => resolve(item * 2))))
await settle()
assert.equal(ends.length, 2)
ends[1]()
await settle()
assert.equal(ends.length, 3)
ends[2]()
ends[0]()
assert.deepEqual(await all, [2, 4, 6])
