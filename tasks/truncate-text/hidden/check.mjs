import assert from 'node:assert/strict'
import { truncate } from './index.mjs'

assert.equal(truncate('你好世界', 3), '你好…')
assert.equal(truncate('🇨🇳🇫🇷', 2), '🇨🇳🇫🇷')
assert.equal(truncate('e\u0301👍🏽ab', 3), 'e\u0301👍🏽…')
