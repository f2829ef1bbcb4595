import assert from 'node:assert/strict'
import { merge } from './index.mjs'

const base = { a: { b: 1, c: [1, 2] }, d: { e: 1 } }
assert.deepEqual(merge(base, { a: { c: [3] }, d: null }), { a: { b: 1, c: [3] }, d: null })
assert.deepEqual(base, { a: { b: 1, c: [1, 2] }, d: { e: 1 } })
assert.equal(merge({}, JSON.parse('{"__proto__": {"admin": true}}')).admin, undefined)
assert.equal({}.admin, undefined)
