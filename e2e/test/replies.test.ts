// Replies as real models and servers get them wrong, through DSH and through the endpoint.
import { execFile } from 'node:child_process'
import { readdirSync } from 'node:fs'
import { join } from 'node:path'
import { promisify } from 'node:util'
import { startEndpoint } from '@trisoul/gateway/endpoint'
import { hostCommand } from '@trisoul/gateway/launch'
import { bash, call, createSandbox, moves } from '@trisoul/testkit'
import * as fc from 'fast-check'
import { afterAll, afterEach, beforeEach, expect, onTestFinished, test } from 'vitest'
import { ROUTES } from './routes.ts'
import { SdkAgent } from './sdk-agent.ts'

const box = await createSandbox()
const { model } = box
const retryPolicy = { mode: 'normal', backoff: { initialDelayMs: 5 } }
const served = (path) => ({ apiKeyEnv: 'DEEPSEEK_API_KEY', baseURL: model.url + path, reasoning: 'high', retryPolicy })
box.configureHost({
  'llm-deepseek': { retryPolicy },
  'llm-pi-ai': { providers: { anthropic: served(''), google: served('/v1beta'), openai: served('/v1') } },
})
const page = await box.startPage()
afterAll(() => box.stop())
const QUICK = { 'memory.enabled': false, 'checkpoints.enabled': false, 'trials.enabled': false }
const configure = (mode, more) => box.configure({ ...QUICK, 'consensus.mode': mode, ...more })
beforeEach(() => {
  model.requests.length = 0
})
afterEach(() => expect(model.complaints.splice(0)).toEqual([]))

const ANSWER = 'The work is done.'
const DSML = '<｜DSML｜tool_calls>\n<｜DSML｜invoke name="bash">\n</｜DSML｜invoke>\n</｜DSML｜tool_calls>'
const PNG = Buffer.from(
  'iVBORw0KGgoAAAANSUhEUgAAAAEAAAABCAYAAAAfFcSJAAAADUlEQVR42mP8z8BQDwAEhQGAhKmMIQAAAABJRU5ErkJggg==',
  'base64',
)
const isStep = ({ purpose }) => purpose === 'draft' || purpose === 'plain'
const steps = () => model.requests.filter(isStep)

/** `path` is what the agent's tools call a file's path. */
function badReplies(path) {
  const read = (id) => ({ name: 'read', arguments: { [path]: 'a.txt' }, id })
  const cutOff = { name: 'write', arguments: `{"${path}": "half.txt", "content": "The first ha` }
  return {
    'two calls with one id': { calls: [read('same'), read('same')] },
    'the id of an earlier step': { calls: [read('same')] },
    'empty ids': { calls: [read(''), read('')] },
    'no name': { calls: [{ name: '', arguments: {} }] },
    'a name with a dot': { calls: [{ name: 'multi_tool_use.parallel', arguments: {} }] },
    'arguments that are cut off': { calls: [read(), cutOff] },
    'arguments that are no object': { calls: [{ name: 'read', arguments: '["a.txt"]' }] },
    'no arguments': { calls: [{ name: 'unheard_of', arguments: '' }] },
    'a call with no reasoning': { calls: [read()], reasoning: '' },
    'the limit, in the reasoning': { length: true },
    'the limit, in a call': { calls: [cutOff], length: true },
    'nothing but reasoning': { text: '\n' },
    'DSML after prose': { text: `Let me look. ${DSML}` },
    'a tool_call tag': { text: '<tool_call>\n{"name": "read", "arguments": {}}\n</tool_call>' },
    'the same words over and over': { text: 'Let me check that once more. '.repeat(100) },
    'a finish by a filter': { text: 'The work is', finish: 'content_filter' },
    'a finish for lack of resources': { text: 'The work is', finish: 'insufficient_system_resource' },
    'no finish': { text: 'The work is', unfinished: true },
  }
}

/** Each lane gets these replies, one a request, and then the answer. */
function play(replies) {
  const sent = new Map()
  model.script = (request) => {
    if (!isStep(request)) return undefined
    const at = sent.get(request.lens) ?? 0
    sent.set(request.lens, at + 1)
    return replies[at] ?? ANSWER
  }
}

async function open(route = ROUTES.chat, files = {}) {
  const cwd = box.project({ 'a.txt': 'Text of a', ...files })
  const chat = await page.chat(cwd)
  const [provider, id] = route.split('/')
  await page.rpc('session.selectModel', { sessionId: chat.id, provider, model: id })
  const of = async (type) => (await box.events(chat.id, type)).map((event) => event.data)
  const answer = async () => (await of('MessageLogged')).findLast(({ role }) => role === 'assistant')?.text
  return { chat, cwd, of, answer }
}

/** Every bad reply once, in an order of the seed's, with some of them again. */
function sequences(path) {
  const names = Object.keys(badReplies(path))
  const all = [...names, ...names.filter((name) => /id|DSML/.test(name))]
  return fc.shuffledSubarray(all, { minLength: all.length })
}
const RUNS = { numRuns: Number(process.env.TRISOUL_REPLY_RUNS ?? 1), endOnFailure: true }
const seedOf = (...words) => Buffer.from(words.join()).reduce((sum, byte) => sum + byte, 0)

test.each(Object.keys(ROUTES).flatMap((format) => ['off', 'full'].map((mode) => [format, mode])))(
  'in %s and mode %s, every request after a bad reply is valid, and a turn that ends well has an answer',
  async (format, mode) => {
    await configure(mode)
    const property = fc.asyncProperty(sequences('file_path'), async (names) => {
      play(names.map((name) => badReplies('file_path')[name]))
      const { chat, cwd, answer } = await open(ROUTES[format])
      let reason = ''
      for (let turns = 0; reason !== 'completed' && turns <= names.length; turns++)
        ({ reason } = await chat.say('Go on.'))
      // Nothing shows beforehand whether Claude will think in a turn that it opened without. It is asked again without.
      const complaints = model.complaints.splice(0).filter((text) => !text.includes('start with a thinking'))
      expect([complaints, reason, await answer()]).toEqual([[], 'completed', ANSWER])
      expect(readdirSync(cwd)).toEqual(['a.txt'])
    })
    await fc.assert(property, { ...RUNS, seed: seedOf(format, mode) })
  },
)

test('a conversation that plain DSH has wedged goes on', async () => {
  // The model that was last selected is DSH's default.
  await open(ROUTES.chat)
  const bad = badReplies('file_path')
  const calls = ['two calls with one id', 'empty ids', 'arguments that are cut off'].flatMap((name) => bad[name].calls)
  play([{ calls, reasoning: '' }])
  const { args, env } = hostCommand(box.home, { task: 'Read it.' }, undefined, box.env)
  const cwd = box.project({ 'a.txt': 'Text of a' })
  await expect(promisify(execFile)(process.execPath, args, { env, cwd })).rejects.toThrow()
  expect(model.complaints.splice(0)).toHaveLength(1)

  const chat = page.resume(steps().findLast(({ format }) => format === 'chat').headers['x-deepseek-harness-session-id'])
  for (const mode of ['off', 'full']) {
    await configure(mode)
    play([])
    expect((await chat.say('Go on.')).reason).toBe('completed')
    expect(
      steps()
        .at(-1)
        .messages.filter(({ content }) => content.includes('Text of a')),
    ).toHaveLength(5)
  }
})

async function agentOn(mode, client) {
  const cwd = box.project({ 'a.txt': 'Text of a' })
  const overrides = { ...QUICK, 'consensus.mode': mode }
  const endpoint = await startEndpoint({ home: box.home.root, workspace: cwd, overrides })
  onTestFinished(() => endpoint.close({ agentEnded: false }))
  return new SdkAgent({ url: endpoint.serve(new URL(model.url)), key: model.key, cwd, ...client })
}

test.each([
  ['chat', 'off', true],
  ['chat', 'full', false],
  ['anthropic', 'off', true],
  ['anthropic', 'full', true],
  ['responses', 'off', true],
  ['responses', 'full', true],
  ['gemini', 'off', true],
  ['gemini', 'full', true],
])('the same holds through the endpoint, in %s and mode %s', async (format, mode, stream) => {
  const property = fc.asyncProperty(sequences('path'), async (names) => {
    // Only a stream can lack its end.
    play(names.flatMap((name) => (stream || name !== 'no finish' ? badReplies('path')[name] : [])))
    const agent = await agentOn(mode, { format, stream })
    let reply: { ends: boolean; text: string } | undefined
    for (let turns = 0; !reply?.ends && turns <= names.length; turns++)
      reply = await agent.say('Go on.').catch(() => undefined)
    const complaints = model.complaints.splice(0).filter((text) => !text.includes('start with a thinking'))
    expect([complaints, reply?.text.endsWith(ANSWER)]).toEqual([[], true])
    expect(readdirSync(agent.cwd)).toEqual(['a.txt'])
  })
  await fc.assert(property, { ...RUNS, seed: seedOf(format, mode) })
})

test('the endpoint mends a history that its client already holds, and fails a reply that was broken off', async () => {
  const agent = await agentOn('off')
  const read = (id, json) => ({ id, type: 'function', function: { name: 'read', arguments: json } })
  const result = (id, content) => ({ role: 'tool', tool_call_id: id, content })
  agent
    .tell('Read it.')
    .messages.push(
      { role: 'assistant', content: null, tool_calls: [read('x', '{}'), read('x', '{"pa'), read('', '{}')] },
      result('x', 'first'),
      result('x', 'second'),
      { role: 'assistant', content: '' },
    )
  play([])
  expect((await agent.say('Go on.')).text).toBe(ANSWER)
  const results = steps()[0].messages.filter(({ role }) => role === 'tool')
  expect(results.map(({ content }) => content)).toEqual(['first', 'second', expect.stringContaining('No result')])

  for (const finish of ['insufficient_system_resource', 'content_filter', 'error', 'aborted']) {
    play([{ ...call('write', { path: 'b.txt', content: '' }), finish }])
    await expect(agent.say('Write it.')).rejects.toThrow(finish)
  }
  expect(agent.calls).toEqual([])
})

test.each([
  ['off', 3],
  ['full', 9],
])('in mode %s, a call that is always written as text fails the turn after %i requests', async (mode, requests) => {
  await configure(mode)
  model.script = moves([`Let me look. ${DSML}`])
  const { chat, answer } = await open()
  expect([(await chat.say('Look.')).failure.code, steps().length]).toEqual(['CALL_AS_TEXT', requests])
  const quoting = `DeepSeek marks a call so:\n\n\`\`\`\n${DSML}\n\`\`\``
  model.script = moves([quoting])
  expect([(await chat.say('Explain.')).reason, await answer()]).toEqual(['completed', quoting])
  play(['[]'])
  expect([(await chat.say('List them as JSON.')).reason, await answer()]).toEqual(['completed', '[]'])
})

test('a soul that is given up while its server fails is lost to that, and a refused key is traced', async () => {
  await configure('full', { 'limits.stragglerSeconds': 0.5 })
  model.script = ({ lens }) => (lens === 'empiric' ? { status: 429, retryAfterSeconds: 30 } : undefined)
  const { chat, of } = await open()
  await chat.say('Go.')
  expect(await of('DraftFailed')).toMatchObject([{ soul: 2, failure: { code: 'RATE_LIMIT' } }])

  model.script = () => ({ status: 401 })
  expect((await chat.say('Go on.')).failure.message).toContain('The key is DEEPSEEK_API_KEY, from the environment')
})

test("the page does not bring last turn's refusal back in the next", async () => {
  await configure('full', { 'limits.stragglerSeconds': 60 })
  model.script = () => ({ status: 402 })
  const { chat } = await open()
  await chat.say('Go.')
  const held = Promise.withResolvers()
  model.script = ({ lens }) => (lens === 'align' ? undefined : held.promise)
  const turn = chat.say('I have paid.')
  const body = { type: 'client-request', rpcId: '1', method: 'pulse', payload: { conversation: chat.id } }
  const pulse = async () => (await (await page.post('/trisoul/pulse', body)).json()).result.value.value
  await expect.poll(async () => (await pulse()).calls?.['draft-0']?.done).toBe(true)
  expect((await pulse()).lost).toEqual([])
  held.resolve(undefined)
  await turn
})

test('flash reads an image, and a model that cannot read it goes on without', async () => {
  await configure('full', { 'models.empiric': 'deepseek-official/deepseek-v4-pro' })
  const hasImage = ({ sent }) => JSON.stringify(sent).includes('data:image/png;base64,')
  const look = moves([call('read_image', { file_path: 'dot.png' })])
  model.script = look
  const { chat, of } = await open('deepseek-official/deepseek-flash', { 'dot.png': PNG })
  expect([(await chat.say('Look.')).reason, await of('DraftFailed')]).toEqual(['completed', []])
  const seeing = steps().filter(hasImage)
  expect(seeing.map(({ lens }) => lens).sort()).toEqual(['align', 'erudite'])

  await configure('off')
  model.requests.length = 0
  model.script = (request) => (hasImage(request) ? { status: 400, message: 'unknown variant `image_url`' } : 'Blind.')
  expect([(await chat.say('Again.')).reason, (await chat.say('And again.')).reason]).toEqual(['completed', 'completed'])
  expect(steps().map(hasImage)).toEqual([true, false, false])
})

test('a fixer that says the same each time is no loop while it changes files, and is one after', async () => {
  await configure('off')
  const fixer = 'set -- todo/*; rm -f "$1"; echo Not clean yet; exit 1'
  const todo = Object.fromEntries(Array.from('abcdefg', (name) => [`todo/${name}`, '']))
  model.script = moves(Array(20).fill(bash('sh fix.sh')))
  const { chat, cwd } = await open(ROUTES.chat, { 'fix.sh': fixer, ...todo })
  expect([(await chat.say('Fix it.')).failure.code, readdirSync(join(cwd, 'todo'))]).toEqual(['LOOP', []])
  expect(steps()).toHaveLength(11)
})
