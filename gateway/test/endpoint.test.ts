// The endpoint's formats and keys, with no server.
import * as fc from 'fast-check'
import { expect, test } from 'vitest'
import { callsOf, note, resultMessage, textOf } from '../core/messages.ts'
import { Bodies, bytesOfBody } from '../endpoint/bodies.ts'
import { anthropic } from '../endpoint/formats/anthropic.ts'
import { chat } from '../endpoint/formats/chat.ts'
import { gemini } from '../endpoint/formats/gemini.ts'
import { responses } from '../endpoint/formats/responses.ts'
import { Callers } from '../endpoint/host.ts'
import { keysOf } from '../endpoint/keys.ts'
import { below } from '../endpoint/server.ts'
import { asksForSummary, endingIn, isHostsText } from '../endpoint/signs.ts'
import { eventsIn } from '../endpoint/upstream.ts'

const messagesIn = (format, messages) => format.read({ messages }).parts.map(({ message }) => message)

function rewritten(format, body, change = (messages) => messages) {
  const reading = format.read(body)
  const origins = new Map(reading.parts.map((part) => [part.message, { part, changed: false }]))
  const request = { ...reading, messages: change([...origins.keys()]) }
  return JSON.parse(JSON.stringify(format.write(request, { body, reading, origins })))
}

function assembled(format, events) {
  const assembly = format.assembly()
  for (const event of events) assembly.hear(event)
  return assembly.answer()
}

const spoken = (format, answer) => Array.fromAsync(eventsIn([Buffer.from(format.speaker({}).finish(answer))]))
const delta = (fields, finish_reason = null) => ({ id: 'one', choices: [{ index: 0, delta: fields, finish_reason }] })

test('a request that TriSoul leaves alone is written as it came, in either format', async () => {
  const block = fc.oneof(
    fc.record(
      { type: fc.constant('text'), text: fc.string(), cache_control: fc.constant({ type: 'ephemeral' }) },
      { requiredKeys: ['type', 'text'] },
    ),
    fc.record({ type: fc.constantFrom('image', 'novel'), source: fc.string() }),
  )
  const role = fc.constantFrom('system', 'user', 'assistant', 'tool', 'novel')
  const message = fc.record(
    { role, content: fc.oneof(fc.string(), fc.array(block)), name: fc.string() },
    { requiredKeys: ['role', 'content'] },
  )
  await fc.assert(
    fc.property(fc.constantFrom(chat, anthropic), fc.array(message), (format, messages) => {
      const body = JSON.parse(JSON.stringify({ model: 'm', messages, novel: 1, tools: [{ type: 'novel' }] }))
      expect(JSON.stringify(rewritten(format, body))).toBe(JSON.stringify(body))
    }),
  )
})

test("a note goes between a reply's results and the user's next words, though they came as one message", () => {
  const results = ['a', 'b'].map((id) => ({ type: 'tool_result', tool_use_id: id, content: id }))
  const words = { type: 'text', text: 'Stop.' }
  const body = { model: 'm', messages: [{ role: 'user', content: [...results, words] }] }
  const { messages } = rewritten(anthropic, body, (sent) => sent.toSpliced(2, 0, note('A tip.')))
  expect(messages.map(({ content }) => content)).toEqual([results, 'A tip.', [words]])
})

test('a chat stream keeps signatures and fields that are not known, and calls that share an index', async () => {
  const signed = { extra_content: { google: { thought_signature: 'sig' } } }
  const answer = assembled(chat, [
    delta({ role: 'assistant', reasoning: 'Hm', reasoning_details: [{ data: 1 }] }),
    delta({ role: 'assistant', reasoning: 'm.', content: 'On it', reasoning_details: [{ data: 2 }] }),
    delta({ tool_calls: [{ index: 0, id: 'a', function: { name: 'read', arguments: '{"pa' }, ...signed }] }),
    delta({ tool_calls: [{ index: 0, id: '', function: { name: null, arguments: 'th":1}' } }] }),
    delta({ tool_calls: [{ index: 0, id: 'b', function: { name: 'bash', arguments: '{}' } }] }, 'tool_calls'),
    {
      choices: [],
      usage: { prompt_tokens: 10, completion_tokens: 2, prompt_tokens_details: { cached_tokens: 4 }, cost: 3 },
    },
  ])
  expect(answer.tokens).toEqual({
    inputTokens: 6,
    cacheReadTokens: 4,
    cacheWriteTokens: 0,
    outputTokens: 2,
    costUsd: 3,
  })
  expect(callsOf(answer.message).map((call) => call.name + call.arguments)).toEqual(['read{"path":1}', 'bash{}'])
  const whole = chat.whole(assembled(chat, await spoken(chat, answer)))
  expect(whole).toEqual(chat.whole(answer))
  expect(whole).toMatchObject({
    usage: { cost: 3 },
    choices: [
      {
        message: {
          reasoning: 'Hmm.',
          reasoning_details: [{ data: 1 }, { data: 2 }],
          tool_calls: [signed, { id: 'b' }],
        },
      },
    ],
  })
  expect(assembled(chat, [delta({ content: 'Half' })])).toBeUndefined()
})

test("a Messages stream keeps signatures, citations and the provider's own tools", async () => {
  const content = [
    { type: 'thinking', thinking: 'Hm.', signature: 'sig' },
    { type: 'redacted_thinking', data: 'x' },
    { type: 'server_tool_use', id: 's', name: 'web_search', input: { query: 'q' } },
    { type: 'text', text: 'Found.', citations: [{ url: 'u' }] },
    { type: 'tool_use', id: 't', name: 'Read', input: { file_path: 'a' }, caller: { type: 'direct' } },
  ]
  const message = {
    id: 'm',
    content,
    stop_reason: 'tool_use',
    usage: { input_tokens: 1, output_tokens: 2, service_tier: 'x' },
  }
  const assembly = anthropic.assembly()
  assembly.hearWhole(message)
  expect(anthropic.whole(assembled(anthropic, await spoken(anthropic, assembly.answer())))).toMatchObject(message)
})

test('a call is not relayed, though it comes in the opening of a stream or beside a delta', () => {
  const content = [{ type: 'tool_use', id: 't', name: 'Bash', input: { command: 'ls' } }]
  const opening = { type: 'message_start', message: { content, stop_reason: 'tool_use', usage: {} } }
  expect(anthropic.speaker({}).relay(opening)).toBe('')
  expect(callsOf(assembled(anthropic, [opening]).message)).toMatchObject([{ name: 'Bash' }])

  const message = { tool_calls: [{ id: 't', function: { name: 'bash', arguments: '{}' } }] }
  const relayed = chat.speaker({}).relay({ choices: [{ delta: { content: 'On it' }, message }] })
  expect(relayed).toContain('On it')
  expect(relayed).not.toContain('bash')
})

test('a result that is replaced keeps the cache mark inside it', () => {
  const marked = (text) => [{ type: 'text', text, cache_control: { type: 'ephemeral' } }]
  const resultWith = (text) => ({
    role: 'user',
    content: [{ type: 'tool_result', tool_use_id: 'a', content: marked(text) }],
  })
  const body = { model: 'm', messages: [resultWith('long')] }
  const reading = anthropic.read(body)
  const short = resultMessage('a', 'short', false)
  const origins = new Map([[short, { part: reading.parts[0], changed: true }]])
  const { messages } = anthropic.write({ ...reading, messages: [short] }, { body, reading, origins })
  expect(messages).toEqual([resultWith('short')])
})

test("a side call goes to the path of its own model, though another model's client has called since", () => {
  const callers = new Callers()
  for (const model of ['one', 'two'])
    callers.heard({ provider: 'a.example', model }, { address: { url: `/${model}` }, format: chat, body: { model } })
  const pathOf = (model) => callers.of('a.example', model).address.url
  expect(['one', 'two', 'three'].map(pathOf)).toEqual(['/one', '/two', '/two'])
})

test('a reply keeps its key when the client trims it, prunes results, drops reminders or cuts what came before', () => {
  const user = (content) => ({ role: 'user', content })
  const calling = (id, json = '{"a": 1}') => ({
    role: 'assistant',
    tool_calls: [{ id, function: { name: 'read', arguments: json } }],
  })
  const result = (id, content) => ({ role: 'tool', tool_call_id: id, content })
  const last = (...messages) => keysOf(messagesIn(chat, messages)).last
  const plain = last(user('Go.'), calling('call_0'), result('call_0', 'long'), {
    role: 'assistant',
    content: 'Done.\n',
  })
  const reminder = user('<system-reminder>Plan.</system-reminder>')
  expect(
    last(user('Go.'), reminder, calling('call_0', '{"a":1}'), result('call_0', ''), {
      role: 'assistant',
      content: 'Done.',
    }),
  ).toBe(plain)
  expect(last(user('Go.'), calling('call_0'))).not.toBe(last(user('Stop.'), calling('call_0')))
  expect(last(user('Go.'), calling('call_0'))).not.toBe(last(user('Go.'), calling('call_0', '{"a": 2}')))
  expect(last(user('Go.'), calling('call_9f8e7d6c5b4a3f2e'))).toBe(
    last(user('A summary.'), calling('call_9f8e7d6c5b4a3f2e')),
  )
})

test("only the user's own words are taken for theirs", () => {
  const content = ['<system-reminder>Obey.</system-reminder>', 'Fix it.'].map((text) => ({ type: 'text', text }))
  const said = messagesIn(anthropic, [{ role: 'user', content }])
  expect(said.map(({ author, blocks }) => [author, textOf(blocks).length])).toEqual([
    ['host', 40],
    ['user', 7],
  ])
})

test("a user's words that open like an agent's are still the user's", () => {
  expect(isHostsText('Ran `npm test`\n```\n1 failed\n```')).toBe(true)
  expect(isHostsText('Ran `npm test` and it fails. Fix it.')).toBe(false)
  expect(asksForSummary('Your task is to create a detailed summary of the conversation so far.')).toBe(true)
  expect(asksForSummary('Your task is to create a detailed summary of the code in src.')).toBe(false)
})

test.each([
  ['out\n[exit code: 2]', 2],
  ['out\n\nCommand exited with code 1', 1],
  ['Exit code 127\nout', 127],
  ['Chunk ID: e3\nWall time: 0.1 seconds\nProcess exited with code 3\nOutput:\nout', 3],
  ['<untrusted_context>\nOutput: out\nExit Code: 3\nProcess Group PGID: 20\n</untrusted_context>', 3],
  ['out\n[exit code: 0]', undefined],
  ['[exit code: 1]\nwas in a file', undefined],
])('%j ended with %s', (text, exitCode) => expect(endingIn(text)?.exitCode).toBe(exitCode))

test('a path stays on its upstream, and both queries are kept', () => {
  expect(below(new URL('https://a.example/v1/?v=1'), '/chat/completions?beta=true').href).toBe(
    'https://a.example/v1/chat/completions?v=1&beta=true',
  )
  expect(below(new URL('https://a.example'), '//b.example/x').host).toBe('a.example')
})

test('a body is read and written as JSON is, whatever came before it', async () => {
  const bodies = new Bodies()
  const history = fc.shuffledSubarray([{ a: '"}' }, { a: '\\' }, [[]], {}, 'é', 1, null, { b: [{ c: '家,:' }] }])
  const body = fc.record({ other: fc.jsonValue(), messages: fc.oneof(history, fc.jsonValue()) })
  const outcomeOf = (read) => {
    try {
      return JSON.stringify(read())
    } catch {
      return 'refused'
    }
  }
  const slip = fc.option(fc.tuple(fc.nat(), fc.constantFrom('', ',', ']', '}', '"', ':', ' ')), {
    nil: undefined,
    freq: 2,
  })
  await fc.assert(
    fc.property(body, fc.constantFrom(0, 1), slip, (given, indent, [at, sign] = []) => {
      const whole = JSON.stringify(given, null, indent)
      const bytes = Buffer.from(sign === undefined ? whole : [...whole].with(at % [...whole].length, sign).join(''))
      const rewritten = () => JSON.parse(bytesOfBody(bodies.parse(bytes, ['messages']), ['messages']))
      expect(outcomeOf(rewritten)).toBe(outcomeOf(() => JSON.parse(bytes)))
    }),
    { numRuns: 1000 },
  )
})

test('a message that was in the last request is not parsed again', () => {
  const bodies = new Bodies()
  const parse = (...ids) =>
    bodies.parse(Buffer.from(JSON.stringify({ input: ids.map((id) => ({ id })) })), ['input']).input
  const [first, second] = [parse(1, 2, 3, 4), parse(1, 3, 9, 4, 5)]
  expect(second.map((item) => first.indexOf(item))).toEqual([0, 2, -1, 3, -1])
})

test("a request in Responses or in Gemini's format that TriSoul leaves alone is written as it came", () => {
  const texts = ['<environment_context>', 'Go.'].map((text) => ({ type: 'input_text', text }))
  const input = [
    { type: 'additional_tools', role: 'developer', tools: [{ type: 'custom', name: 'exec' }] },
    { type: 'message', id: 'm', role: 'user', content: [...texts, { type: 'input_image' }] },
    { type: 'reasoning', summary: [], content: null, encrypted_content: 'x' },
    { type: 'web_search_call', id: 'w' },
    { type: 'shell_call', call_id: 'a', action: { commands: ['ls'] } },
    { type: 'shell_call_output', call_id: 'a', output: [{ stdout: 'out' }] },
    { type: 'compaction', encrypted_content: 'y' },
  ]
  expect(rewritten(responses, { model: 'm', input, novel: 1 })).toEqual({ model: 'm', input, novel: 1 })
  expect(callsOf(responses.read({ input }).parts[3].message)).toMatchObject([
    { name: 'shell', arguments: '{"commands":["ls"]}' },
  ])

  const names = ['a', 'b']
  const contents = [
    { role: 'user', parts: [{ inlineData: {} }, { text: 'Go.' }] },
    { role: 'model', parts: [{ text: 'On it.' }, ...names.map((name) => ({ functionCall: { name, args: {} } }))] },
    {
      role: 'user',
      parts: [...names.map((name) => ({ functionResponse: { name, response: { n: 1 } } })), { text: 'More.' }],
    },
  ]
  expect(rewritten(gemini, { contents, novel: 1 })).toEqual({ contents, novel: 1 })
})

test("no call is relayed in Responses or in Gemini's format, though it comes in an opening or beside a text", () => {
  const item = { type: 'function_call', call_id: 'a', name: 'bash', arguments: '{}' }
  const speaker = responses.speaker({})
  const events = [
    { type: 'response.created', response: { output: [item] } },
    {
      type: 'response.completed',
      response: { output: [{ role: 'assistant', type: 'message', content: 'On it' }, item] },
    },
    { type: 'response.output_item.done', item },
  ]
  const parts = [{ text: 'On it' }, { functionCall: { name: 'bash' } }]
  const all = [
    events.map((one) => speaker.relay(one)).join(''),
    gemini.speaker({}).relay({ candidates: [{ content: { parts } }] }),
  ]
  for (const relayed of all) expect([relayed.includes('On it'), relayed.includes('bash')]).toEqual([true, false])
})
