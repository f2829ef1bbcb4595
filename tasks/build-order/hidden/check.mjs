import assert from 'node:assert/strict'
import { order } from './index.mjs'

const graph = { app: ['ui', 'api'], ui: ['core'], api: ['core'] }
const list = order(graph)
assert.deepEqual([...list].sort(), ['api', 'app', 'core', 'ui'])
for (const [name, needs] of Object.entries(graph))
  assert.ok(needs.every((need) => list.indexOf(need) < list.indexOf(name)))
assert.throws(() => order({ a: ['b'], b: ['a'] }), /cycle/i)
