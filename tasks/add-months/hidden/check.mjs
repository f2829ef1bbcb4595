import assert from 'node:assert/strict'
import { addMonths } from './index.mjs'

process.env.TZ = 'America/Los_Angeles'
assert.equal(addMonths('2024-01-31', 1), '2024-02-29')
assert.equal(addMonths('2023-03-31', -13), '2022-02-28')
assert.equal(addMonths('2024-03-01', 1), '2024-04-01')
