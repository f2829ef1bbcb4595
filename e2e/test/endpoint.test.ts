// The endpoint on a real stack, called by the providers' own libraries and by plain DSH.
import { execFileSync } from 'node:child_process'
import { randomUUID } from 'node:crypto'
import { once } from 'node:events'
import { existsSync, readdirSync, readFileSync, writeFileSync } from 'node:fs'
import { request as httpRequest } from 'node:http'
import { join } from 'node:path'
import { gzipSync, zstdCompressSync } from 'node:zlib'
import { dsh } from '@trisoul/bench/clients/agents'
import { lanesGrow, tryAgent } from '@trisoul/bench/clients/task'
import { startEndpoint } from '@trisoul/gateway/endpoint'
import { call, createSandbox, moves, prefer } from '@trisoul/testkit'
import { afterAll, afterEach, beforeEach, describe, expect, onTestFinished, test, vi } from 'vitest'
import { SdkAgent } from './sdk-agent.ts'

const box = await (await createSandbox()).start()
const { model } = box
afterAll(() => box.stop())
beforeEach(() => {
  model.requests.length = 0
  model.script = () => undefined
})
afterEach(() => expect(model.complaints.splice(0)).toEqual([]))

const BOTH = ['chat', 'anthropic']
const SECRET = 'k3Jq9vTz81LmXw4Rb7Yd'
const OFF = { 'consensus.mode': 'off' }
const LOG = Array.from({ length: 900 }, (_, line) => `item ${line} was handled in its turn`).join('\n')

const read = (path) => call('read', { path })
const bash = (command) => call('bash', { command })
const write = (path, content) => call('write', { path, content })
const edit = (path, oldText, newText) => call('edit', { path, edits: [{ oldText, newText }] })
const together = (...replies) => ({ calls: replies.flatMap(({ calls }) => calls) })
const steps = () => model.requests.filter(({ purpose }) => purpose === 'draft' || purpose === 'plain')
const everSent = () => JSON.stringify(model.requests.map(({ sent }) => sent))

async function open({ files = {}, cwd = box.project(files), settings = {}, home = box.home.root, ...client } = {}) {
  const endpoint = await startEndpoint({ home, workspace: cwd, overrides: { 'memory.enabled': false, ...settings } })
  let closed: Promise<void>
  const close = () => {
    closed ??= endpoint.close({ agentEnded: false })
    return closed
  }
  onTestFinished(close)
  const url = endpoint.serve(new URL(model.url))
  const agent = new SdkAgent({ url, key: model.key, cwd, ...client })
  return { agent, url, cwd, close, file: (name) => readFileSync(join(cwd, name), 'utf8') }
}

async function conversationsIn(cwd) {
  const events = await Array.fromAsync(box.bus.log.read({ flow: 'talk' }))
  return events.filter(({ type, data }) => type === 'ConversationStarted' && data.cwd === cwd)
}

function post(url, body, headers = {}) {
  const sent = { 'content-type': 'application/json', authorization: `Bearer ${model.key}`, ...headers }
  return fetch(url, { method: 'POST', headers: sent, body: typeof body === 'string' ? body : JSON.stringify(body) })
}

test.each(BOTH)(
  'plain DSH under `with`, in %s: a trial picks the edit, the guard stops a reset, and undo works',
  async (format) => {
    const { held, output } = await tryAgent(box, dsh, format)
    expect(
      Object.keys(held).filter((name) => !held[name]),
      output,
    ).toEqual([])
  },
)

describe.each([...BOTH, 'responses', 'gemini'])('in %s', (format) => {
  test('each lane only grows over 20 steps, through notes, a recall, a retry and a restart', async () => {
    const files = {
      '.env': `API_TOKEN=${SECRET}\n`,
      ...Object.fromEntries(Array.from({ length: 20 }, (_, n) => [`f${n}`, `${n}`])),
    }
    const first = await open({ files, format })
    const { agent, cwd } = first
    agent.shell = () => LOG
    model.script = ({ purpose, step, lens, messages }) => {
      if (purpose === 'ballot') return '{"pick": 1, "tip": "Mind the empty list."}'
      if (purpose !== 'draft') return undefined
      const [handle] = /obs_\w{8,}/.exec(JSON.stringify(messages)) ?? []
      const recall = call('obs_recall', { id: handle, pattern: 'item 450 ' })
      const special = [read('.env'), bash('./report'), recall, write('out', lens), together(recall, read('f4'))]
      return special[step] ?? (step < 21 ? read(`f${step - 1}`) : 'Done.')
    }
    agent.tell('Look at everything.')
    for (let step = 0; step < 10; step++) await agent.step()
    await agent.ask()
    await first.close()
    agent.url = (await open({ cwd })).url
    const last = await agent.say()

    expect(agent.calls).toHaveLength(20)
    expect(lanesGrow(model.requests)).toBe(true)
    const seen = JSON.stringify(steps().at(-1).messages)
    for (const part of ['[masked:', 'stands for a secret', 'item 450 was handled', 'Mind the empty list.'])
      expect(seen).toContain(part)
    expect(seen).not.toContain('item 451 ')
    expect(everSent()).not.toContain(SECRET)
    expect(JSON.stringify(agent.messages)).not.toMatch(/obs_recall|Mind the empty/)
    expect(await conversationsIn(cwd)).toHaveLength(1)
    // One context's tokens, and not the three souls'.
    const tokens = JSON.stringify(steps().at(-1).body).length * 0.3
    expect(last.promptTokens).toBeGreaterThan(tokens / 2)
    expect(last.promptTokens).toBeLessThan(tokens * 1.5)
  })

  test.each([
    ['full', false],
    ['adaptive', true],
    ['off', true],
    ['off', false],
  ])('a stopped call is withheld, and the user can allow it once (%s, streamed: %s)', async (mode, stream) => {
    const { agent, cwd } = await open({ format, stream, settings: { 'consensus.mode': mode } })
    const push = { text: 'I will push.', ...together(write('a', 'b'), bash('git push --force')) }
    model.script = moves([push, bash('git push --force'), bash('git push --force')])
    const stopped = await agent.say('Push it.')
    expect(stopped).toMatchObject({
      ends: true,
      text: expect.stringMatching(/^I will push\.\s+TriSoul stopped.*git push --force/s),
    })
    expect(existsSync(join(cwd, 'a'))).toBe(false)

    const [code] = /once-\w+/.exec(stopped.text)
    const { allowOnce } = await import('@trisoul/gateway/endpoint/data')
    expect(allowOnce(box.home, code)).toContain('git push --force')
    const again = await agent.say('Go on.')
    expect(agent.calls.map(({ command }) => command)).toEqual(['git push --force'])
    expect(again.text).toContain('TriSoul stopped')
    expect(everSent()).not.toContain(code)
    expect(
      steps()
        .at(-1)
        .messages.find(({ content }) => content.includes('because it could')).role,
    ).toBe('tool')
  })

  test.runIf(format !== 'gemini')(
    "an upstream's error keeps its status and body, and a later one is an event of the stream",
    async () => {
      const { agent } = await open({ format })
      agent.tell('Hello.')
      model.script = () => ({ status: 429, message: 'Slow down.', retryAfterSeconds: 7 })
      const refused = await agent.ask().catch((error) => error)
      expect([refused.status, refused.headers.get('retry-after')]).toEqual([429, '7'])
      expect(JSON.stringify(refused.error)).toContain('"message":"Slow down."')
      expect(steps()).toHaveLength(3)

      model.script = () => ({ text: 'Half of', cut: true })
      const late = await agent.ask().catch((error) => error)
      expect([late.status, late.message]).toEqual([undefined, expect.stringContaining('TriSoul:')])
      model.script = () => undefined
      expect((await agent.ask()).text).toBe('Done.')
      expect(await conversationsIn(agent.cwd)).toHaveLength(1)
    },
  )

  test.runIf(BOTH.includes(format))(
    'with the stack down a request passes as it came, and the guard and the masks still work',
    async () => {
      const more = { metadata: { user_id: 'someone' }, novel: [1, { deep: true }] }
      const { agent, file } = await open({
        format,
        more,
        home: box.project(),
        files: { '.env': `API_TOKEN=${SECRET}\nA=1\n` },
      })
      const source = { type: 'base64', media_type: 'image/png', data: 'AAAA' }
      const image =
        format === 'chat'
          ? { type: 'image_url', image_url: { url: 'data:image/png;base64,AAAA' } }
          : { type: 'image', source }
      agent.messages.push({ role: 'user', content: [image, { type: 'text', text: 'Change A.' }] })
      await agent.ask({ headers: { 'x-novel': 'kept' } })
      await new SdkAgent({ ...agent, url: model.url }).ask()
      expect(model.requests[0].sent).toEqual(model.requests[1].sent)
      expect(model.requests[0].headers['x-novel']).toBe('kept')

      const rewrite = ({ result }) => edit('.env', result, result.replace('A=1', 'A=2'))
      model.script = moves([read('.env'), rewrite, bash('git push --force')])
      expect((await agent.say()).text).toContain('TriSoul stopped')
      expect(file('.env')).toBe(`API_TOKEN=${SECRET}\nA=2\n`)
      expect(everSent()).not.toContain(SECRET)
    },
  )

  test('a false claim goes back to the agent, while the check that the user named fails', async () => {
    const { agent, file } = await open({
      format,
      settings: { ...OFF, 'check.command': 'touch ran; grep -q right answer' },
    })
    model.script = moves([
      write('answer', 'wrong'),
      bash('grep -q right answer'),
      'It passes.',
      write('answer', 'right'),
      'Now it does.',
    ])
    expect((await agent.say('Answer.')).text).toBe('Now it does.')
    expect([file('answer'), existsSync(join(agent.cwd, 'ran'))]).toEqual(['right', false])
    const replies = steps()
      .at(-1)
      .messages.filter(({ role }) => role === 'assistant')
    expect(replies.map(({ content }) => content)).toEqual(['', '', 'It passes.', ''])

    model.script = ({ step }) => (step === 5 ? write('answer', 'wrong') : 'It passes.')
    expect((await agent.say('Again.')).text).toContain('The check still fails')
  })
})

test.each([
  ['with trials off', { 'trials.enabled': false }, undefined],
  ['with no bubblewrap', {}, ''],
])('%s, the check that the user named still runs, and not on their files', async (_, settings, bubblewrap) => {
  const provided = readFileSync(box.home.bubblewrap)
  writeFileSync(box.home.bubblewrap, bubblewrap ?? provided)
  onTestFinished(() => writeFileSync(box.home.bubblewrap, provided))
  const { agent, cwd } = await open({ settings: { ...settings, 'check.command': 'touch ran; grep -q right answer' } })
  const wrong = ({ lens }) => write('answer', `wrong by ${lens}`)
  const drafts = moves([wrong, 'It passes.', write('answer', 'right'), 'Now it does.'])
  model.script = (request) => (request.purpose === 'draft' ? drafts(request) : undefined)
  expect((await agent.say('Answer.')).text).toBe('Now it does.')
  expect(existsSync(join(cwd, 'ran'))).toBe(false)
  const [{ conversation }] = await conversationsIn(cwd)
  const trials = await box.events(conversation, 'TrialRun')
  expect(new Set(trials.map(({ data }) => Boolean(data.skipped)))).toEqual(new Set([true]))
})

test('in mode `race` the souls are asked as in `adaptive`, and the user is told why', async () => {
  const { agent } = await open({ settings: { 'consensus.mode': 'race' } })
  const told = vi.spyOn(console, 'error').mockReturnValue()
  onTestFinished(() => told.mockRestore())
  model.script = moves([write('out', 'text')])
  expect((await agent.say('Write.')).text).toBe('Done.')
  const asked = () =>
    model.requests
      .splice(0)
      .map(({ purpose, step, lens }) => `${purpose} ${step} ${lens}`)
      .sort()
  const inRace = asked()
  await (await open({ settings: { 'consensus.mode': 'adaptive' } })).agent.say('Write.')
  expect(inRace).toEqual(asked())
  expect(inRace).toContain('draft 0 align')
  expect(told.mock.calls.flat().filter((line) => /no race, because the agent runs.*adaptive/.test(line))).toHaveLength(
    1,
  )
})

test("looks are merged, an officer's tool is answered in private, and no command runs that the user did not name", async () => {
  const { agent, cwd } = await open({ files: { align: 'a', erudite: 'b', empiric: 'c' } })
  const look = ({ lens }) => (lens === 'align' ? call('task_original', {}) : read(lens))
  model.script = (request) => {
    if (request.purpose !== 'draft') return undefined
    if (request.result.includes('Read the three.')) return read('align')
    return [look(request), bash('npm test'), write('out', request.lens)][request.step]
  }
  await agent.say('Read the three.')
  expect(
    agent.calls
      .slice(0, 3)
      .map(({ path }) => path)
      .sort(),
  ).toEqual(['align', 'empiric', 'erudite'])
  const [{ conversation }] = await conversationsIn(cwd)
  const trials = await box.events(conversation, 'TrialRun')
  expect(new Set(trials.map(({ data }) => data.skipped))).toEqual(new Set(['no check is known']))
  expect(await box.events(conversation, 'CheckFinished')).toEqual([])
})

test('the agent cannot allow its own call, or slip one past the guard in a script or in broken JSON', async () => {
  const { agent } = await open({ settings: OFF })
  const tries = async (...replies) => {
    model.script = moves(replies)
    const fresh = agent.fork(0)
    return { text: (await fresh.say('Push it.')).text, ran: fresh.calls.map(({ name }) => name) }
  }
  const [code] = /once-\w+/.exec((await tries(bash('git push --force'))).text)
  const refused = { text: expect.stringContaining('No agent may do this'), ran: [] }
  expect(await tries(bash('trisoul guard allow "$(cat code)"'))).toEqual(refused)
  expect(await tries(write('later.py', code))).toEqual(refused)
  expect(await tries(call('bash', '{"command": "git push --force"'))).toEqual({ text: 'Done.', ran: [] })
  const script = together(write('go.sh', 'git push --force'), bash('bash go.sh'))
  expect(await tries(script, bash('bash go.sh'))).toEqual({
    text: expect.stringContaining('TriSoul stopped'),
    ran: ['write'],
  })

  expect((await box.cli(['guard', 'allow', code], { env: { TRISOUL_AGENT: '1' } })).code).toBe(1)
  expect((await box.cli(['guard', 'allow', code])).stdout).toContain('git push --force')
  expect((await tries(bash('git push --force'))).ran).toEqual(['bash'])
})

test('a fork and a subagent are conversations of their own, and a compaction is not', async () => {
  const { agent, cwd, url } = await open({ files: { '.env': `API_TOKEN=${SECRET}\n` }, settings: OFF })
  const task = 'Find where the sum is computed.'
  const summary = `## Goal\n${'The user wants the sum mended, and the file of secrets has been read. '.repeat(3)}`
  model.script = (request) =>
    request.tools.length === 0 ? summary : moves([read('.env'), call('delegate', { task })])(request)
  await agent.say('Mend the sum.')
  model.script = ({ tools }) => (tools.length === 0 ? summary : 'Done.')
  await agent.fork(0).say(task)
  const other = agent.fork(3)
  await other.say('Do it another way.')
  await agent.say('Go on.')
  // The front is cut and the rest is kept, and then all of it gives way to a summary.
  agent.messages.splice(0, 3, { role: 'user', content: 'What came before, in short.' })
  await agent.say('And on.')
  const told = [{ role: 'user', content: `Summarise this.\n[User]: And on.\n[Tool result]: API_TOKEN=${SECRET}` }]
  // Another conversation has spoken since, and is not the one that is summarised.
  await other.say('Meanwhile.')
  await (await post(`${url}/chat/completions`, { model: 'deepseek-v4-flash', messages: told })).text()
  await agent.fork(0).say(`Earlier:\n${summary}\nFinish.`)

  await expect.poll(() => conversationsIn(cwd)).toHaveLength(3)
  const [root, subagent, fork] = await conversationsIn(cwd)
  expect([subagent.data.parent, fork.data.parent]).toEqual([root.conversation, ''])
  await expect.poll(() => box.events(root.conversation, 'TurnEnded')).toHaveLength(4)
  expect(everSent()).not.toContain(SECRET)
})

test("a new conversation is no other's, though it repeats a search or a line of a summary", async () => {
  const { agent, cwd, url } = await open({ settings: OFF })
  const query = 'how the sum is computed here'
  const rule = `Keep to these rules: ${'be brief, be exact, and be kind. '.repeat(4)}`.trim()
  model.script = moves([call('delegate', { task: query })])
  await agent.say(rule)
  model.script = ({ tools }) => (tools.length === 0 ? `The user gave some rules.\n${rule}` : 'Done.')
  await (await post(`${url}/chat/completions`, { model: 'm', messages: [{ role: 'user', content: rule }] })).text()
  await agent.fork(0).say(`${rule}\nTell me ${query}.`)
  await expect.poll(async () => (await conversationsIn(cwd)).map(({ data }) => data.parent)).toEqual(['', ''])
})

test("the URL's secret, a later key and an allowance's code reach neither the model nor the log", async () => {
  const { agent, cwd, url } = await open({ settings: OFF })
  model.script = moves([bash('git push --force')])
  const [code] = /once-\w+/.exec((await agent.say('Push it.')).text)
  const secrets = [new URL(url).pathname.slice(1), SECRET, code]
  const title = { model: 'm', messages: [{ role: 'user', content: `Name this: ${secrets.join(' ')}` }] }
  await (await post(`${url}/chat/completions`, title, { 'x-other-key': SECRET })).text()
  agent.shell = () => `Printed: ${secrets.join(' ')}`
  model.script = ({ step }) => (step === 1 ? bash('./print') : 'Done.')
  await agent.say('Look around.')

  const [{ conversation }] = await conversationsIn(cwd)
  await expect.poll(() => box.events(conversation, 'TurnEnded')).toHaveLength(2)
  for (const text of [everSent(), JSON.stringify(await box.events(conversation))]) {
    expect(text).toContain('Printed: [masked:')
    expect(secrets.filter((secret) => text.includes(secret))).toEqual([])
  }
})

test.each([
  ['/api/chat', { model: 'm', messages: [], tools: [] }, 'cannot read a request to /api/chat'],
  ['/v1/messages/batches', { requests: [{ params: { messages: [] } }] }, 'no guard'],
  ['/completions', { model: 'm', prompt: 'Hi' }, 'no guard'],
  ['/agent.v1/Run', '\u0000binary', 'no guard'],
  ['/chat/completions', { messages: [], functions: [{ name: 'bash' }] }, 'not in `functions`'],
  ['/chat/completions', '{"messages": [], "temperature": NaN}', 'cannot be read'],
  ['/responses', { input: [], tools: [{ type: 'shell' }], previous_response_id: 'r' }, 'no previous_response_id'],
  ['/v1beta/models/m:generateContent', { contents: [], tools: [{ function_declarations: [] }] }, 'camel case'],
  ['/v1beta/models/m:streamGenerateContent', { contents: [] }, 'alt=sse'],
])('a request to %s that cannot be guarded is refused', async (path, body, reason) => {
  const { url } = await open()
  const response = await post(url + path, body)
  expect([response.status, (await response.json()).error.message]).toEqual([400, expect.stringContaining(reason)])
  expect(model.requests).toEqual([])
})

test("the user is told if the provider refuses some of the souls' requests", async () => {
  const { agent } = await open()
  const told = vi.spyOn(console, 'error').mockReturnValue()
  onTestFinished(() => told.mockRestore())
  model.script = ({ lens }) => (lens === 'align' ? 'Done.' : { status: 400, message: 'Not like that.' })
  expect((await agent.say('Hello.')).text).toBe('Done.')
  expect(told).toHaveBeenCalledWith(expect.stringMatching(/refused a soul's request.*Not like that/))
})

test('a compressed request is read, unless it is too large or its compression is not known', async () => {
  const { url } = await open({ files: { '.env': `API_TOKEN=${SECRET}\n` } })
  const json = JSON.stringify({ model: 'm', messages: [{ role: 'user', content: SECRET }] })
  const statusOf = async (encoding, body) => {
    const headers = { authorization: `Bearer ${model.key}`, 'content-encoding': encoding }
    return (await fetch(`${url}/chat/completions`, { method: 'POST', headers, body })).status
  }
  expect([await statusOf('zstd', zstdCompressSync(json)), await statusOf('GZIP', gzipSync(json))]).toEqual([200, 200])
  expect(everSent()).toContain('[masked:')
  expect(await statusOf('zstd', zstdCompressSync(Buffer.alloc(65 * 1024 * 1024)))).toBe(413)
  expect([await statusOf('lzma', json), await statusOf('gzip', json)]).toEqual([415, 400])
  expect((await post(`${url}/embeddings`, { input: 'text' })).status).toBe(404)
  expect((await post(`${url}/tokenize`, { prompt: 'text' })).status).toBe(404)
})

test("an error reaches Google's library with its status, also in the middle of a stream", async () => {
  const { agent } = await open({ format: 'gemini', settings: OFF })
  model.script = () => ({ status: 429, message: 'Slow down.' })
  await expect(agent.tell('Hello.').ask()).rejects.toMatchObject({ status: 429 })
  model.script = () => ({ text: 'Half of', unfinished: true })
  await expect(agent.ask()).rejects.toThrow()
})

/** Requests in the shapes that the real agents send. No call in them is run. */
describe('as Claude Code', () => {
  const said = (text) => [{ type: 'text', text }]
  const tool = (name, ...names) => ({
    name,
    input_schema: { type: 'object', properties: Object.fromEntries(names.map((one) => [one, {}])) },
  })
  const tools = [tool('Bash', 'command'), tool('Read', 'file_path'), tool('Write', 'file_path', 'content')]
  const shell = (command) => call('Bash', { command })
  const isIn = (folder) => ({
    role: 'system',
    content: `# Environment update\n - Primary working directory: ${folder}`,
  })

  function claudeAt(url, { name = 'claude-opus-5-6', agent, session = randomUUID() } = {}) {
    const headers = { 'x-claude-code-session-id': session, ...(agent && { 'x-claude-code-agent-id': agent }) }
    const messages = [{ role: 'user', content: said('Work.') }]
    async function step(...more) {
      messages.push(...more)
      const body = {
        model: name,
        max_tokens: 9000,
        thinking: { type: 'adaptive' },
        system: said('Be Claude.'),
        tools,
        messages,
      }
      const { content } = await (await post(`${url}/v1/messages?beta=true`, body, headers)).json()
      const calls = content.filter(({ type }) => type === 'tool_use')
      const results = calls.map(({ id }) => ({ type: 'tool_result', tool_use_id: id, content: 'ok' }))
      messages.push(
        { role: 'assistant', content },
        { role: 'user', content: calls.length > 0 ? results : said('Go on.') },
      )
      return { calls: calls.map(({ input }) => input), text: content.map(({ text = '' }) => text).join('') }
    }
    return { step, messages, session }
  }

  test('every lane stays valid and keeps its own thinking, through ballots and tips after a system message', async () => {
    const { url, cwd } = await open()
    const { step } = claudeAt(url)
    const winners = ['align', 'empiric', 'align', 'erudite']
    model.script = (request) =>
      request.purpose === 'ballot'
        ? prefer(request, `by ${winners[request.step]}`, 2, 'Mind the gap.')
        : {
            reasoning: `${request.lens} ${request.step}`,
            ...call('Write', { file_path: `f${request.step}`, content: `by ${request.lens}` }),
          }
    for (const winner of winners) expect((await step(isIn(cwd))).calls[0].content).toBe(`by ${winner}`)

    const thinking = steps()
      .slice(-3)
      .map(({ lens, messages }) => [lens, messages.flatMap((one) => one.reasoning_content ?? [])])
    expect(Object.fromEntries(thinking)).toEqual({ align: ['align 0', 'align 2'], empiric: ['empiric 1'], erudite: [] })
    expect(everSent()).toContain('Mind the gap.')
    expect(lanesGrow(model.requests)).toBe(true)
  })

  test('after the agent has changed its own history, the provider is asked to drop what no longer fits', async () => {
    const { url } = await open({ settings: OFF })
    const { step, messages } = claudeAt(url, { name: 'claude-fable-5-1' })
    model.script = moves([shell('ls'), shell('ls a'), shell('ls b'), shell('ls c')])
    await step()
    await step()
    messages[2].content[0].content = '[cleared]'
    expect([(await step()).calls, (await step()).calls]).toEqual([[{ command: 'ls b' }], [{ command: 'ls c' }]])
    expect(model.complaints.splice(0)).toEqual([expect.stringContaining('bound to a different conversation')])
  })

  test('its ids tell a conversation and a subagent, whatever the history says', async () => {
    const { url, cwd } = await open({ settings: OFF })
    const { step, messages, session } = claudeAt(url)
    await step()
    await claudeAt(url, { session, agent: 'a1' }).step()
    messages.splice(0, 3, { role: 'user', content: said('Something else entirely.') })
    await step()
    await claudeAt(url).step()
    await expect.poll(() => conversationsIn(cwd)).toHaveLength(3)
    const [root, ...others] = await conversationsIn(cwd)
    expect(others.map(({ data }) => data.parent)).toEqual([root.conversation, ''])
  })

  test('a command is judged where the shell is, also after a `cd` in the same reply', async () => {
    const { url, cwd } = await open({ files: { '.git/HEAD': '', 'src/a': '' }, settings: OFF })
    const first = async (reply, ...more) => {
      model.script = moves([reply])
      return claudeAt(url).step(...more)
    }
    const remove = shell('rm -rf objects')
    expect((await first(remove)).calls).toHaveLength(1)
    expect((await first(remove, isIn(join(cwd, '.git')))).text).toContain('TriSoul stopped')
    expect((await first(together(shell('cd .git'), remove))).text).toContain('TriSoul stopped')
    expect((await first(together(shell('cd "$DIR"'), remove))).calls).toEqual([{ command: 'cd "$DIR"' }])
  })

  test('in a worktree, that is what is checked, undone and masked', async () => {
    const { url, cwd } = await open({
      files: { answer: 'right' },
      settings: { ...OFF, 'check.command': 'grep -q right answer' },
    })
    const tree = join(cwd, '.claude', 'worktrees', 'one')
    const git = (line) => execFileSync('git', ['-c', 'user.name=A', '-c', 'user.email=a@example.com', ...line], { cwd })
    for (const line of [
      ['init', '-q'],
      ['add', '.'],
      ['commit', '-qm', 'One'],
      ['worktree', 'add', '-q', tree],
    ])
      git(line)
    const file = join(tree, 'answer')
    const { step } = claudeAt(url)
    model.script = moves([shell('ls'), call('Write', { file_path: file, content: 'wrong' })])
    await step(isIn(cwd))
    await step(isIn(tree))
    writeFileSync(file, 'wrong')
    expect((await step()).text).toContain('The check still fails')
    await box.json(['undo', '--yes', '--cwd', tree])
    expect(readFileSync(file, 'utf8')).toBe('right')

    writeFileSync(join(tree, '.env'), `API_TOKEN=${SECRET}\n`)
    const document = { type: 'document', source: { type: 'text', media_type: 'text/plain', data: SECRET } }
    const messages = [{ role: 'user', content: [...said(`Sum up: ${SECRET}`), document] }]
    model.script = () => 'A summary.'
    await (await post(`${url}/v1/messages`, { model: 'm', max_tokens: 99, messages })).text()
    expect(everSent()).toContain('Sum up: [masked:')
    expect(everSent()).not.toContain(SECRET)
  })
})

describe('as Codex', () => {
  const tools = [{ type: 'namespace', name: 'functions', tools: [{ type: 'custom', name: 'exec' }] }]
  const script = (...lines) => call('exec', lines.join('\n'))
  const run = (cmd) => `text(await tools.exec_command({cmd: ${JSON.stringify(cmd)}}))`
  const patch = (text) => `await tools.apply_patch(${JSON.stringify(`*** Begin Patch\n${text}\n*** End Patch`)})`

  function codexAt(url) {
    const headers = { 'thread-id': randomUUID() }
    const input = [
      { type: 'additional_tools', role: 'developer', tools },
      { type: 'message', role: 'user', content: [{ type: 'input_text', text: 'Work.' }] },
    ]
    return async (...printed) => {
      const { call_id } = input.at(-1)
      input.push(
        ...printed.map((text) => ({
          type: 'custom_tool_call_output',
          call_id,
          output: [{ type: 'input_text', text }],
        })),
      )
      const { output } = await (await post(`${url}/responses`, { model: 'gpt-6', input, store: false }, headers)).json()
      input.push(...output)
      return output.map((item) => item.input ?? item.content?.[0].text ?? '').join('')
    }
  }

  test('each call in a script is judged, and a script that cannot be read goes back to the model', async () => {
    const { url } = await open({ settings: OFF })
    const answerTo = (reply) => {
      model.script = moves([reply, ({ result }) => `Told: ${result}`])
      return codexAt(url)()
    }
    expect(await answerTo(script(run('ls'), run('git push --force')))).toContain('The whole command: git push --force')
    expect(await answerTo(script('await tools.exec_command({cmd: load("next")})'))).toMatch(
      /^Told: .*cannot tell which/,
    )
    expect(await answerTo(script(patch('*** Add File: go.sh\n+git push --force'), run('bash go.sh')))).toMatch(
      /^Told: .*in the next/,
    )
    const plain = script(patch('*** Add File: go.sh\n+ls'), run('bash go.sh'))
    expect(await answerTo(plain)).toBe(plain.calls[0].arguments)
  })

  test('a patch in a script is tried, looks are merged as scripts, and a mask is put back', async () => {
    const files = { '.env': `API_TOKEN=${SECRET}\nMODE=old\n` }
    const { url } = await open({ files, settings: { 'check.command': 'grep -q MODE=empiric .env' } })
    model.script = ({ step, lens, result }) =>
      step === 0
        ? script(run(`cat ${lens}`))
        : script(patch(`*** Update File: .env\n@@\n ${result.split('\n')[0]}\n-MODE=old\n+MODE=${lens}`))
    expect((await codexAt(url)()).match(/cat \w+/g).sort()).toEqual(['cat align', 'cat empiric', 'cat erudite'])

    const { script: drafts } = model
    model.script = (request) => (request.step === 0 ? script(run('cat .env')) : drafts(request))
    const step = codexAt(url)
    await step()
    expect(await step(files['.env'])).toContain(`API_TOKEN=${SECRET}\\n-MODE=old\\n+MODE=empiric`)
    expect(model.requests.filter(({ purpose }) => purpose === 'ballot')).toEqual([])
    expect(everSent()).not.toContain(SECRET)
  })
})

test("as Qwen Code: a command that goes through its wrapper is judged, and Gemini CLI's is after a login with Google", async () => {
  const { url } = await open({ settings: OFF })
  const schemaOf = (...names) => ({ type: 'object', properties: Object.fromEntries(names.map((one) => [one, {}])) })
  const command = 'git push --force'
  model.script = () => call('tool_call', { name: 'monitor', arguments: { command } })
  const tools = [{ type: 'function', function: { name: 'tool_call', parameters: schemaOf('name', 'arguments') } }]
  const messages = [{ role: 'user', content: [{ type: 'text', text: 'Push.' }] }]
  const wrapped = await post(`${url}/v1/chat/completions`, { model: 'qwen', stream: true, tools, messages })

  const viaQwen = await wrapped.text()
  model.script = () => call('run_shell_command', { command })
  const functionDeclarations = [{ name: 'run_shell_command', parametersJsonSchema: schemaOf('command') }]
  const request = { contents: [{ role: 'user', parts: [{ text: 'Push.' }] }], tools: [{ functionDeclarations }] }
  const viaGoogle = await (
    await post(`${url}/v1internal:streamGenerateContent?alt=sse`, { model: 'gemini', request })
  ).text()
  expect(viaGoogle).toMatch(/^data: \{"response":/)
  for (const text of [viaQwen, viaGoogle]) {
    expect(text).toContain(`The whole command: ${command}`)
    expect(text).not.toMatch(/"tool_calls"|functionCall/)
  }
})

test('memory is learned in one conversation and pushed into the next', async () => {
  const { agent } = await open({ format: 'anthropic', settings: { ...OFF, 'memory.enabled': true } })
  const quote = 'We deploy with the zeppelin script.'
  const changes = [{ op: 'add', text: 'Deploys use the zeppelin script.', kind: 'fact', scope: 'project', quote }]
  model.script = ({ purpose, prompt }) =>
    purpose === 'digest' && prompt.includes(quote) ? JSON.stringify({ changes }) : undefined
  await agent.say(quote)
  const [{ conversation }] = await conversationsIn(agent.cwd)
  await expect.poll(() => box.events(conversation, 'DigestFinished')).toHaveLength(1)
  model.script = moves([call('trisoul_recall', { query: 'zeppelin' }), ({ result }) => result])
  expect((await agent.fork(0).say('How do we deploy?')).text).toContain('zeppelin script')
  expect(JSON.stringify(steps().at(-2).messages)).toMatch(/<memories>.*Deploys use the zeppelin/)
})

test('the budget brings it down to one soul, and then stops it', async () => {
  const prices = { 'prices.cached': 0, 'prices.input': 0, 'prices.output': 10_000, 'budget.usd': 0.5 }
  const { agent } = await open({ settings: prices })
  model.script = ({ step }) => write(`f${step}`, 'x')
  await expect(agent.say('Never stop.')).rejects.toMatchObject({
    status: 402,
    message: expect.stringContaining('budget.usd'),
  })
  const souls = Map.groupBy(steps(), ({ step }) => step)
  expect([souls.get(0).length, souls.get(souls.size - 1).length]).toEqual([3, 1])
})

test('the stream is kept alive while the souls work, and a client that hangs up stops every call', async () => {
  const { url } = await open()
  model.script = () => ({ hang: true })
  const tools = [{ type: 'function', function: { name: 'weather' } }]
  const response = await post(`${url}/chat/completions`, {
    model: 'm',
    stream: true,
    tools,
    messages: [{ role: 'user', content: 'Hi' }],
  })
  const reader = response.body.getReader()
  expect(new TextDecoder().decode((await reader.read()).value)).toContain(': keep-alive')
  await expect.poll(() => steps()).toHaveLength(3)
  await reader.cancel()
  await expect.poll(() => steps().map(({ aborted }) => aborted)).toEqual([true, true, true])
})

test('undo leaves alone what the user changed while a command of an abandoned turn was out', async () => {
  const { agent, cwd, file } = await open({ files: { mine: 'old' }, settings: OFF })
  model.script = moves([write('theirs', 'x'), bash('./slow')])
  await agent.tell('Work.').step()
  await agent.step()
  writeFileSync(join(cwd, 'mine'), 'new')
  await agent.say('Never mind.')
  await box.json(['undo', '--yes', '--cwd', cwd])
  expect([file('mine'), existsSync(join(cwd, 'theirs'))]).toEqual(['new', false])
})

test("TriSoul's own plugin passes through, so there are three drafts and not nine", async () => {
  const { url, cwd } = await open()
  const { code } = await box.cli(['run', 'Say hello.', '--cwd', cwd], { env: { DEEPSEEK_BASE_URL: url } })
  expect([code, steps().length]).toEqual([0, 3])
  expect(await conversationsIn(cwd)).toHaveLength(1)
})

test('the command prints a URL that only its holder can use, logs what the reports need, and keeps no key', async () => {
  const cwd = box.project()
  const child = box.spawn(['endpoint', '--upstream', model.url, '--cwd', cwd])
  onTestFinished(() => child.kill('SIGKILL'))
  const [url] = String((await once(child.stdout, 'data'))[0]).split('\n')
  const title = { model: 'm', messages: [{ role: 'user', content: 'A title, please.' }] }
  const statusOf = async (...request) => (await post(...request)).status
  expect(await statusOf(`${url}/chat/completions`, title)).toBe(200)
  expect(model.requests.map(({ sent }) => sent)).toEqual([title])
  expect(await statusOf(`${url}/chat/completions`, title, { origin: 'https://example.com' })).toBe(403)
  expect(await statusOf(`${new URL(url).origin}/chat/completions`, title)).toBe(404)
  expect(await (await fetch(`${url}/models`)).json()).toEqual({ error: { message: 'Not Found' } })
  const huge = httpRequest(`${url}/chat/completions`, {
    method: 'POST',
    headers: { 'content-length': 65 * 1024 * 1024 },
  })
  huge.on('error', () => {}).flushHeaders()
  expect((await once(huge, 'response'))[0].statusCode).toBe(413)
  huge.destroy()

  const agent = new SdkAgent({ url, key: model.key, cwd }).tell('Write a note.')
  model.script = () => ({ status: 401, message: `Incorrect key: ${model.key}` })
  await expect(agent.ask()).rejects.toMatchObject({ status: 401, message: expect.stringContaining(model.key) })
  model.script = moves([write('note', 'A note.\n'), read('note')])
  await agent.say()
  child.kill('SIGTERM')
  const { code, stderr } = await child.outcome
  expect(code).toBe(0)

  const [{ conversation: id }] = await conversationsIn(cwd)
  const listed = await box.json(['conversations', '--cwd', cwd])
  expect(listed).toMatchObject([{ id, title: 'Write a note.', costUsd: expect.toSatisfy((usd) => usd > 0) }])
  expect((await box.cli(['diff', '--cwd', cwd])).stdout).toContain('+A note.')
  expect(await box.json(['replay', '--verify'])).toMatchObject({ differences: [] })
  const kept = () => readdirSync(box.home.endpoint).map((name) => readFileSync(join(box.home.endpoint, name), 'latin1'))
  expect(JSON.stringify([await box.events(id), kept(), stderr])).not.toContain(model.key)
  expect(kept().join()).toContain('Write a note.')
  await box.json(['forget', '--conversation', id, '--yes'])
  expect(kept().join()).not.toContain('Write a note.')
})

test('`with` points any other command by its variables, and gives back its exit code', async () => {
  const script =
    'fetch(process.env.DEEPSEEK_BASE_URL + "/models").then(async (reply) => { console.log(reply.url, await reply.text()); process.exit(7) })'
  const { code, stdout, stderr } = await box.cli(['with', '--', process.execPath, '-e', script])
  expect([code, stdout]).toEqual([7, expect.stringMatching(/^http:\/\/127\.0\.0\.1:\d+\/\w{32}\/models .*Not Found/)])
  expect(stderr).toContain('it had no guard')
})
