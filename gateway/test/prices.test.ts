import { defaults, isPeak, validate } from '@trisoul/settings'
import { expect, test } from 'vitest'
import { Meter, priced } from '../core/model/usage.ts'
import { AnthropicAssembly } from '../endpoint/formats/anthropic-replies.ts'
import { ChatAssembly } from '../endpoint/formats/chat-replies.ts'

const QUIET = Date.parse('2026-12-30T12:00Z')
const BUSY = Date.parse('2026-12-30T02:00Z')
const LOCAL = { url: 'http://127.0.0.1:8080/v1' }
const DEEPSEEK = { url: 'https://api.deepseek.com/anthropic' }
const each = { inputTokens: 1e5, cacheReadTokens: 1e4, cacheWriteTokens: 1e3, outputTokens: 100 }

function bill(name, { server = {}, settings = {}, times = [QUIET], usage = each } = {}) {
  const [provider, ...model] = name.split('/')
  const pricing = {
    host: { server: () => server },
    settings: () => ({ ...defaults, ...validate(Object.entries(settings)) }),
  }
  const spends = times.map((time) => ({ usage, estimated: false, time }))
  return priced(pricing, { provider, model: model.join('/') }, spends)
}
const at = (input, cached, write, output) =>
  expect.closeTo((1e5 * input + 1e4 * cached + 1e3 * write + 100 * output) / 1e6, 9)
const FLASH = at(0.15, 0.003, 0.15, 0.6)
const PRO = at(0.66, 0.022, 0.66, 1.98)
const SONNET = at(3, 0.3, 3.75, 15)
const OPUS = at(4, 0.2, 5, 20)

test.each([
  ['2026-12-30T00:59:59Z', false],
  ['2026-12-30T01:00Z', true],
  ['2026-12-30T04:00Z', false],
  ['2026-12-30T06:00Z', true],
  ['2026-12-30T09:59:59Z', true],
  ['2026-12-30T10:00Z', false],
  ['2027-01-01T02:00Z', false],
  ['2027-01-03T02:00Z', false],
  ['2027-01-04T02:00Z', true],
  ['2027-02-08T02:00Z', false],
])('peak hours: %s is %s', (time, peak) => expect(isPeak(Date.parse(time))).toBe(peak))

test('each attempt has the price of its own time', () => {
  expect(bill('deepseek-official/deepseek-v4-flash', { times: [QUIET, BUSY] })).toMatchObject({
    costUsd: at(0.45, 0.009, 0.45, 1.8),
    inputTokens: 202_000,
    pricesDate: '2026-12',
  })
})

test.each([
  ['deepseek-official/deepseek-flash', {}, FLASH],
  ['deepseek-official/deepseek-v4-pro', LOCAL, PRO],
  ['deepseek/deepseek-v4-flash', {}, FLASH],
  ['anthropic/claude-sonnet-4-5', {}, SONNET],
  ['anthropic/claude-sonnet-4-5', { longCache: true }, at(3, 0.3, 6, 15)],
  ['proxy/claude-sonnet-4-5', LOCAL, SONNET],
  ['router/anthropic/claude-sonnet-4.5', { url: 'https://openrouter.ai/api/v1' }, SONNET],
  ['anthropic/claude-opus-5-6', {}, OPUS],
  ['proxy/anthropic/Claude-Opus-5.6', LOCAL, OPUS],
  ['proxy/us.anthropic.claude-opus-5-6[1m]', LOCAL, OPUS],
  ['proxy/deepseek/deepseek-flash', LOCAL, FLASH],
  ['openai/gpt-6.2-sol', {}, at(2, 0.1, 2.5, 10)],
  ['upstream/claude-sonnet-5-6', DEEPSEEK, FLASH],
  ['upstream/claude-opus-5-6', DEEPSEEK, PRO],
  ['upstream/deepseek-flash[1m]', DEEPSEEK, FLASH],
  ['openai/gpt-5-2025-08-07', {}, at(1.25, 0.125, 1.25, 10)],
  ['proxy/claude-sonnet-4-5@20250929', LOCAL, SONNET],
  ['proxy/us.anthropic.claude-sonnet-4-5-20250929-v1:0', LOCAL, SONNET],
  ['local/deepseek-r1:8b', LOCAL, 0],
  ['local/Qwen3-Claude-Opus-Distill', LOCAL, 0],
  ['local/openai/gpt-oss-20b', LOCAL, 0],
  ['local/constructor', { url: 'http://[::1]:11434/v1' }, 0],
  ['local/qwen3', { url: 'http://LOCALHOST/v1' }, 0],
])('%s at %j has a known price', (name, server, costUsd) => {
  expect(bill(name, { server })).toMatchObject({ costUsd, priceUnknown: false })
})

test.each([
  ['office/gpt-oss-120b', { url: 'http://gpu.office.test/v1' }],
  ['proxy/o5', LOCAL],
  ['proxy/sonnet', LOCAL],
  ['office/qwen3', { url: 'http://127.0.0.1.example.com/v1' }],
  ['deepseek-official/deepseek-v5', {}],
  ['openrouter/openrouter/auto', {}],
])("%s has no known price, and counts at v4-pro's", (name, server) => {
  expect(bill(name, { server })).toMatchObject({ costUsd: PRO, priceUnknown: true, pricesDate: '' })
})

test.each([
  ['anthropic/claude-opus-9', {}, at(5, 0.5, 6.25, 25)],
  ['proxy/claude-opus-9', LOCAL, at(5, 0.5, 6.25, 25)],
  ['anthropic/claude-sonnet-9-1', {}, SONNET],
  ['anthropic/claude-ode-1', {}, at(10, 1, 12.5, 50)],
  ['proxy/openai/gpt-9-sol', LOCAL, at(4, 0.4, 5, 20)],
])('%s at %j has no known price, and counts as the dearest of its family', (name, server, costUsd) => {
  expect(bill(name, { server })).toMatchObject({ costUsd, priceUnknown: true })
})

test('a model that the newer catalogue has dropped keeps its price, with the date of that', () => {
  const dates = ['claude-opus-5-6', 'claude-sonnet-4-5'].map((model) => bill(`anthropic/${model}`).pricesDate)
  expect(dates[0] > dates[1]).toBe(true)
})

function billOfReply(name, assembly, reply, options) {
  const usage = assembly.hearWhole(reply).findLast(({ type }) => type === 'tokens').tokens
  return bill(name, { ...options, usage })
}

test("the endpoint counts Anthropic's hour-long cache writes, and OpenAI's", () => {
  const marks = { cache_creation_input_tokens: 3e4, cache_creation: { ephemeral_1h_input_tokens: 2e4 } }
  expect(billOfReply('a/claude-opus-5-6', new AnthropicAssembly(), { usage: marks }).costUsd).toBeCloseTo(0.05 + 0.16)
  const usage = { prompt_tokens: 3e4, prompt_tokens_details: { cache_write_tokens: 2e4 } }
  expect(billOfReply('a/gpt-6.2-sol', new ChatAssembly(), { usage })).toMatchObject({
    costUsd: expect.closeTo(0.02 + 0.05, 9),
    inputTokens: 3e4,
  })
})

test.each([
  ['is used', { cost: 0.7 }, {}, { costUsd: 0.7, priceUnknown: false }],
  ['is not used if it is zero', { cost: 0 }, {}, { costUsd: 0.66, priceUnknown: true }],
  ['is not used if it is only a fee', { cost: 0.01, is_byok: true }, {}, { costUsd: 0.66, priceUnknown: true }],
  ["gives way to the user's prices", { cost: 0.7 }, { auto: { cached: 0, input: 2, output: 0 } }, { costUsd: 2 }],
])('the cost that a provider reports %s', (_, reported, prices, expected) => {
  const reply = { usage: { prompt_tokens: 1e6, ...reported } }
  const settings = { 'prices.models': prices }
  expect(billOfReply('router/auto', new ChatAssembly(), reply, { settings })).toMatchObject(expected)
})

test('a long prompt costs more where the catalogue says so', () => {
  const cost = (inputTokens) => bill('openai/gpt-5.4', { usage: { inputTokens, outputTokens: 0 } }).costUsd
  expect([cost(200_000), cost(400_000)]).toEqual([0.5, 2])
})

test("the user's prices win, at any hour", () => {
  const cost = (name, settings) => bill(name, { settings, times: [BUSY] }).costUsd
  const three = { 'prices.cached': 1, 'prices.input': 2, 'prices.output': 4 }
  const listed = { m: { cached: 5, input: 6, output: 7 }, 'b/m': { cached: 0, input: 1, output: 2, cacheWrite: 9 } }
  expect(cost('deepseek-official/deepseek-v4-flash', three)).toEqual(at(2, 1, 2, 4))
  expect(cost('deepseek-official/deepseek-v4-pro', three)).toEqual(at(1.32, 0.044, 1.32, 3.96))
  expect(cost('anthropic/claude-sonnet-4-5', { 'prices.output': '0' })).toEqual(at(3, 0.3, 3.75, 0))
  expect(cost('a/m', { ...three, 'prices.models': listed })).toEqual(at(6, 5, 6, 7))
  expect(cost('b/m', { 'prices.models': listed })).toEqual(at(1, 0, 9, 2))
})

const words = { type: 'prose', text: 'word '.repeat(80) }
const tokens = (inputTokens, outputTokens) => ({ type: 'tokens', tokens: { inputTokens, outputTokens } })
const failure = (code) => ({ type: 'failure', failure: { code, message: '' } })
const near = (count) => expect.toSatisfy((value) => value > count / 2 && value < count * 2)

test.each([
  ['a whole answer', [words, tokens(900, 7)], false, [900, 7, false]],
  ['one that breaks off with zeros', [words, tokens(0, 0), failure('TRANSPORT')], false, [near(1000), near(100), true]],
  ['one that reported only its prompt', [words, tokens(900, 1), failure('TRANSPORT')], false, [900, near(100), true]],
  ['one stopped before its first word', [], true, [near(1000), 0, true]],
  ['a refusal', [tokens(0, 0), failure('RATE_LIMIT')], false, undefined],
])('%s is metered', (_, pieces, stopped, expected) => {
  const meter = new Meter({ system: 'word '.repeat(800), tools: [], messages: [] })
  for (const piece of pieces) meter.hear(piece)
  const [spend] = meter.spends(stopped)
  expect(spend && [spend.usage.inputTokens, spend.usage.outputTokens, spend.estimated]).toEqual(expected)
})
