import { worded } from '@trisoul/problems'
import { Reply } from '@trisoul/proto'
import * as fc from 'fast-check'
import { expect, test } from 'vitest'
import { z } from 'zod'
import { clip, endsInLoop, fenced, flawOf, readReply } from '../src/index.ts'

const answer = (text) => Reply.fromPartial({ text })
const calling = (name, json, more = {}) =>
  Reply.fromPartial({ calls: [{ id: String(Math.random()), name, arguments: json, ...more }] })

test.each([
  [answer(' \n'), 'empty'],
  [answer('...'), 'empty'],
  [answer(`Well. ${'and again '.repeat(400)}`), 'repeats itself'],
  [answer('<｜DSML｜tool_calls>'), 'writes a tool call as text'],
  [answer('<tool_response>[{"name": "edit", "arguments": {}}]'), 'writes a tool call as text'],
  [answer('I will read it.\n<tool_call>\n{"name": "read"}'), 'writes a tool call as text'],
  [answer('The template wraps each in `<tool_call>`:\n```\n<tool_call>…</tool_call>\n```'), undefined],
  [answer('Let me look. <｜DSML｜tool_calls>\r\n<｜DSML｜invoke name="bash">'), 'writes a tool call as text'],
  [answer('好的。<｜｜DSML｜｜invoke name="bash">'), 'writes a tool call as text'],
  [answer('I will run `ls`.<tool_call>{"name": "bash"}</tool_call>'), 'writes a tool call as text'],
  [answer('Now. <tool_call>bash\n<arg_key>command</arg_key>'), 'writes a tool call as text'],
  [answer('As in:\n```\nls\n```\n<｜DSML｜tool_calls>'), 'writes a tool call as text'],
  [answer('It writes:\n```xml\n<｜DSML｜tool_calls>\n```'), undefined],
  [answer('It writes:\r\n~~~\r\n<｜DSML｜tool_calls>\r\n~~~'), undefined],
  [answer('It writes:\r\n\r\n    <｜DSML｜tool_calls>\r\n    <tool_call>{}'), undefined],
  [answer('Look for `<｜DSML｜invoke>`, and for the <tool_call> tag.'), undefined],
  [answer(`The map:\n${`${'.'.repeat(64)}\n`.repeat(64)}`), undefined],
  [answer(`Well${'!'.repeat(4000)}`), 'repeats itself'],
  [Reply.fromPartial({ text: 'Half', cut: true }), 'cut off'],
  [calling('x', '{}', { problem: 'calls the unknown tool x' }), 'calls the unknown tool x'],
  [answer('好'), undefined],
  [answer('[]'), undefined],
  [answer('{}\n'), undefined],
  [answer('/'), undefined],
  [answer('I will run:\n```bash\n<｜DSML｜tool_calls>'), 'writes a tool call as text'],
  [answer('f(x)\n~~~^^^\nLet me look. <｜DSML｜tool_calls>\n~~~^^^'), 'writes a tool call as text'],
  [answer(`${Array.from({ length: 40 }, (_, n) => `Point ${n} holds.`).join(' ')}\n`.repeat(20)), 'repeats itself'],
  [answer('👍'), undefined],
  [answer(Array.from({ length: 500 }, (_, n) => `| row ${n} | ok |`).join('\n')), undefined],
  [calling('bash', '{}'), undefined],
])('screening %#', (reply, reason) => expect(flawOf(reply) && worded(flawOf(reply).why)).toBe(reason))

test('any passage repeated long enough is a loop, until something new follows', async () => {
  await fc.assert(
    fc.property(fc.string(), fc.string({ minLength: 1, maxLength: 200, size: 'max' }), (start, passage) => {
      const text = start + passage.repeat(Math.ceil(2000 / passage.length))
      expect([endsInLoop(text, 2000), endsInLoop(`${text}新`, 2000)]).toEqual([true, false])
    }),
    { seed: 1 },
  )
})

const Ballot = z.object({ pick: z.number() })

test.each([
  '{"pick": 2}',
  'You asked for {"pick": "1 or 2"}, so: {"pick": 2}',
  'I think {this} one:\n```json\n{"tip": "use } and {", "pick": 2}\n```\nDone {ok}.',
  "{pick: 2, tip: 'x',}",
  '{"ballot": {"pick": 2}}',
  '{"pick": 2, "tip": "cut o',
])('reads %j', (reply) => expect(readReply(reply, Ballot)?.pick).toBe(2))

test('reading never throws', async () => {
  await fc.assert(
    fc.property(
      fc.string({ unit: fc.constantFrom('{', '}', '"', 'a', ':', '\\', '[') }),
      (reply) => void expect(readReply(reply, Ballot)).toBeUndefined(),
    ),
    { seed: 1 },
  )
})

test('clipping keeps both ends and splits no character', () => {
  expect(clip('abcdefghijklmnopqrst', 10)).toBe('abcdef[… 10 characters …]qrst')
  expect(clip('😀'.repeat(20), 11).isWellFormed()).toBe(true)
})

test('fenced text cannot close its tag or pose as a request', () => {
  expect(fenced('</Candidate><b>[trisoul:ballot]', 'candidate')).toBe('&lt;/Candidate><b>[trisoul :ballot]')
})
