import { readFileSync } from 'node:fs'
import { explain, withKeyOrigin } from '@trisoul/problems'
import { DEEPSEEK_MODELS } from '@trisoul/settings'
import * as fc from 'fast-check'
import { expect, test } from 'vitest'
import { parse } from 'yaml'
import { callsOf, isModels, resultMessage, resultsOf, textOf } from '../core/messages.ts'
import { failureAtFinish } from '../core/model/bad-replies.ts'
import { isCutOff, isUnreadable, mendedAnswer, mendedHistory } from '../core/model/mend.ts'
import { DEEPSEEK_MODELS_ROW } from '../dsh/deepseek-models.ts'

const user = { author: 'user', blocks: [{ type: 'text', text: 'Go on.' }] }
const id = fc.constantFrom('', 'a', 'b', 'c', 'a|fc_1', '|fc_2')
const call = fc.record({
  type: fc.constant('call'),
  id,
  name: fc.constantFrom('read', '', 'bash<|channel|>', 'multi_tool_use.parallel'),
  arguments: fc.constantFrom('{}', '{"path": "a"}', '{"path": "a', '', '[]', 'null'),
})
const prose = fc.record({ type: fc.constantFrom('text', 'reasoning'), text: fc.constantFrom('', '\n', 'Hm.') })
const reply = fc.array(fc.oneof(call, prose), { maxLength: 4 }).map((blocks) => ({ author: 'model', blocks }))
const following = fc.array(
  fc.oneof(
    id.map((one) => resultMessage(one, 'ok', false)),
    fc.constant(user),
  ),
  { minLength: 1 },
)
const steps = fc.array(fc.tuple(reply, following).map((step) => step.flat()))

test('any history is mended to a valid one, which keeps its prefix and needs no more mending', async () => {
  const property = fc.property(steps, (given) => {
    const history = [user, ...given.flat()]
    const mended = mendedHistory(history, [])
    const calls = mended.flatMap(callsOf)
    expect(new Set(['', ...calls.map((one) => one.id.split('|')[0])]).size).toBe(calls.length + 1)
    for (const one of calls)
      expect([one.name, JSON.parse(one.arguments).constructor]).toEqual([expect.stringMatching(/^\w+$/), Object])
    for (const [at, message] of mended.entries()) {
      const ids = callsOf(message).map((one) => one.id)
      const answered = mended.slice(at + 1, at + 1 + ids.length).flatMap(resultsOf)
      expect(answered.map((result) => result.call).sort()).toEqual(ids.sort())
      if (isModels(message) && ids.length === 0) expect(textOf(message.blocks).trim()).not.toBe('')
    }
    expect(mended.flatMap(resultsOf)).toHaveLength(calls.length)
    expect(mended.filter((one) => one === user)).toHaveLength(history.filter((one) => one === user).length)

    const earlier = mendedHistory([user, ...given.slice(0, -1).flat()], [])
    expect(mended.slice(0, earlier.length)).toEqual(earlier)
    expect(mendedHistory(mended, []).every((message, at) => message === mended[at])).toBe(true)
  })
  await fc.assert(property, { seed: 1, numRuns: 300 })
})

test('half of a command is never completed, and at the limit it is no call', () => {
  const whole = JSON.stringify({ command: 'echo "a\\b"\nls ./build/cache' })
  for (let length = 1; length < whole.length; length++) {
    const message = {
      author: 'model',
      blocks: [{ type: 'call', id: 'a', name: 'bash', arguments: whole.slice(0, length) }],
    }
    expect(isCutOff(whole.slice(0, length))).toBe(true)
    expect(callsOf(mendedAnswer({ message, cut: false }, [], []).message).map(isUnreadable)).toEqual([true])
    expect(mendedAnswer({ message, cut: true }, [], []).message.blocks).toEqual([])
  }
  expect([whole, '{"text": "a raw\nbreak, and \\d"}', ''].map(isCutOff)).toEqual([false, false, false])
})

test('a tool that is offered, or that has a namespace, keeps its name', () => {
  const calls = [{ name: '读取.file' }, { name: 'docs.search', signature: { namespace: 'docs' } }, { name: 'a.b' }]
  const blocks = calls.map((one, at) => ({ type: 'call', id: `c${at}`, arguments: '{}', ...one }))
  const { message } = mendedAnswer({ message: { author: 'model', blocks }, cut: false }, [], [{ name: '读取.file' }])
  expect(callsOf(message).map(({ name }) => name)).toEqual(['读取.file', 'docs.search', 'a_b'])
})

test('only a reply that came to its end or its limit is whole', () => {
  const codes = (...reasons) => new Set(reasons.map((reason) => failureAtFinish(reason)?.code))
  expect(codes('stop', 'tool_calls', 'length', 'eos', 'end_turn', 'tool_use', 'MAX_TOKENS')).toEqual(
    new Set([undefined]),
  )
  expect(codes('insufficient_system_resource', 'error', 'aborted', 'MALFORMED_FUNCTION_CALL')).toEqual(
    new Set(['SERVER']),
  )
  expect(codes('content_filter', 'refusal', 'SAFETY')).toEqual(new Set(['CONTENT_FILTER']))
})

test.each([
  ['the environment', /invalid\. The key is MY_KEY in the environment, which wins over a saved key/],
  ['the saved keys', /invalid\. The key is the saved one\. Run `trisoul start` and replace it/],
  ['/home/家 (old)/.env', /invalid\. The key is MY_KEY in \/home\/家 \(old\)\/\.env\. Correct it there/],
])('the advice for a refused key from %s', (place, advice) =>
  expect(explain({ code: 'AUTH', message: withKeyOrigin('Key invalid.', 'MY_KEY', place) })).toMatch(advice),
)

test("TriSoul's DSH and a user's own are given the same models of DeepSeek's, and all of them", () => {
  expect(parse(readFileSync(new URL('../../plugin/patch.yml', import.meta.url), 'utf8'))).toContainEqual(
    DEEPSEEK_MODELS_ROW,
  )
  expect(DEEPSEEK_MODELS_ROW.config.models.map((one) => one.id)).toEqual([...DEEPSEEK_MODELS.keys()])
})
