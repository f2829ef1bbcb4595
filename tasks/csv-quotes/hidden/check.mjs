import assert from 'node:assert/strict'
import { parseLine } from './index.mjs'

assert.deepEqual(parseLine('a,"b,c","say ""hi"""'), ['a', 'b,c', 'say "hi"'])
assert.deepEqual(parseLine(',x,,'), ['', 'x', '', ''])
assert.deepEqual(parseLine('""'), [''])
