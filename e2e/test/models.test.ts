import { once } from 'node:events'
import { createServer } from 'node:http'
import { call, createSandbox, moves } from '@trisoul/testkit'
import { afterAll, expect, onTestFinished, test } from 'vitest'

const box = await (await createSandbox()).start()
const { model } = box
afterAll(() => box.stop())

const env = { DEEPSEEK_API_KEY: undefined, PROXY_KEY: model.key }
const run = (...args) => box.cli(['run', 'Say hello.', '--json', '--set', 'memory.enabled=false', ...args], { env })

test("an added server does a task with no DeepSeek key, and Claude is billed at Claude's prices", async () => {
  const server = ['--url', `${model.url}/v1/messages/`, '--api', 'anthropic', '--key-env', 'PROXY_KEY']
  await box.cli(['models', 'add', 'proxy', ...server, '--model', 'claude-sonnet-4-5'])
  // A saved choice must not win over --model.
  await box.cli(['models', 'use', 'deepseek-official/deepseek-v4-pro'])
  const { code, stdout, stderr } = await run('--model', 'proxy/claude-sonnet-4-5')
  expect([code, model.complaints]).toEqual([0, []])
  const { input, cached, output } = model.bill.draft
  const { costUsd } = JSON.parse(stdout).usage.byPurpose.draft
  expect(costUsd).toBeGreaterThanOrEqual((0.999 * (3 * input + 0.3 * cached + 15 * output)) / 1e6)
  expect(costUsd).toBeLessThanOrEqual((1.001 * (3.75 * input + 0.3 * cached + 15 * output)) / 1e6)
  expect(stderr).toMatch(/at prices of \d{4}-\d\d-\d\d\n$/)
})

test('a wrong route is refused where it is typed, and a removed one leaves nothing behind', async () => {
  const wrong = 'deepseek/deepseek-v4-flash'
  const refusals = await Promise.all([
    box.cli(['config', 'set', 'models.side', wrong]),
    run('--set', `models.align=${wrong}`),
    run('--model', wrong),
  ])
  for (const refusal of refusals)
    expect(refusal).toMatchObject({ code: 2, stderr: expect.stringContaining('deepseek-official/deepseek-v4-flash') })
  await box.configure({ 'models.side': wrong })
  expect((await box.json(['status'])).wrongRoutes).toEqual([expect.stringContaining('models.side')])
  await box.configure({ 'models.side': 'proxy/claude-sonnet-4-5' })
  await box.cli(['models', 'use', 'proxy/claude-sonnet-4-5'])
  expect((await box.cli(['models', 'remove', 'proxy'])).stdout).toContain("models.side is now the conversation's own")
  expect((await box.json(['models', 'list'], { env })).filter((one) => one.default)).toMatchObject([
    { route: 'deepseek-official/deepseek-v4-flash', key: 'missing' },
  ])
})

test('a search is billed by what its server reports', async () => {
  const usage = { input_tokens: 20_000, cache_read_input_tokens: 1000, output_tokens: 300 }
  const found = { type: 'web_search_result', url: 'https://example.com/', title: 'Found it' }
  const search = createServer((_, response) =>
    response.end(JSON.stringify({ content: [{ type: 'web_search_tool_result', content: [found] }], usage })),
  )
  await once(search.listen(0, '127.0.0.1'), 'listening')
  onTestFinished(() => search.close())
  box.configureHost({ 'web-search-deepseek': { baseURL: `http://127.0.0.1:${search.address().port}` } })
  await box.configure({ 'consensus.mode': 'off', 'memory.enabled': false })
  model.script = moves([call('web_search', { queries: ['median'] }), ({ result }) => result])
  const { answer, usage: bill } = await box.json(['run', 'Look it up.'])
  expect(answer).toContain('Found it')
  const offPeak = (20_000 * 0.15 + 1000 * 0.003 + 300 * 0.6) / 1e6
  expect(bill.byPurpose.web_search).toMatchObject({
    calls: 1,
    estimated: false,
    costUsd: expect.toBeOneOf([expect.closeTo(offPeak, 9), expect.closeTo(2 * offPeak, 9)]),
  })
})

test('a local call that Ctrl-C cuts off is still free', async () => {
  await box.configure()
  await box.cli(['models', 'add', 'local', '--url', model.url, '--model', 'tiny', '--key-env', 'PROXY_KEY'])
  model.requests.length = 0
  model.script = () => ({ hang: true })
  const task = box.spawn(['run', 'Wait.', '--json', '--model', 'local/tiny'], { env })
  await expect.poll(() => model.requests.filter(({ purpose }) => purpose === 'draft').length).toBe(3)
  task.kill('SIGINT')
  const { usage } = JSON.parse((await task.outcome).stdout)
  expect(usage.byPurpose.draft).toMatchObject({ calls: 3, estimated: true, costUsd: 0, priceUnknown: false })
})

test("a proxy on loopback is not free: its own figure counts, or else the family's, which is said once", async () => {
  await box.configure({ 'consensus.mode': 'full', 'memory.enabled': false })
  const usage = { prompt_tokens: 1000, completion_tokens: 10, cost: undefined }
  const proxy = createServer((_, response) => {
    const choices = [{ index: 0, delta: { content: 'Hello.' }, finish_reason: 'stop' }]
    response.setHeader('content-type', 'text/event-stream')
    response.end(`data: ${JSON.stringify({ choices, usage })}\n\ndata: [DONE]\n\n`)
  })
  await once(proxy.listen(0, '127.0.0.1'), 'listening')
  onTestFinished(() => proxy.close())
  await box.cli([
    'models',
    'add',
    'paid',
    '--url',
    `http://127.0.0.1:${proxy.address().port}`,
    '--model',
    'claude-opus-9',
  ])
  const run = () => box.cli(['run', 'Say hello.', '--json', '--model', 'paid/claude-opus-9'])

  const unknown = await run()
  expect(unknown.stderr.match(/The price of claude-opus-9 is not known.*claude-opus/g)).toHaveLength(1)
  expect(JSON.parse(unknown.stdout).usage.byPurpose.draft).toMatchObject({
    costUsd: expect.closeTo((3 * (1000 * 5 + 10 * 25)) / 1e6, 9),
    priceUnknown: true,
  })
  usage.cost = 0.25
  expect(JSON.parse((await run()).stdout).usage.byPurpose.draft).toMatchObject({ costUsd: 0.75, priceUnknown: false })
})

// Under a name that pi-ai knows, it looks for that provider's usual variables by itself.
test("a server added without a key is called with none of the user's, whatever its name", async () => {
  const heard = []
  const server = createServer((request, response) => {
    heard.push({ path: request.url.split('?')[0], headers: request.headers })
    response.writeHead(401).end()
  })
  await once(server.listen(0, '127.0.0.1'), 'listening')
  onTestFinished(() => server.close())
  const url = `http://127.0.0.1:${server.address().port}`
  await box.cli(['models', 'add', 'anthropic', '--api', 'anthropic', '--url', url, '--model', 'small'])
  await box.cli(['models', 'add', 'openai', '--url', `${url}/v1`, '--model', 'small'])
  const env = { ANTHROPIC_AUTH_TOKEN: 'the-users-own', OPENAI_API_KEY: undefined }
  const routes = ['--model', 'anthropic/small', '--set', 'models.empiric=openai/small']
  await box.cli(['run', 'Hello.', '--cwd', box.project(), ...routes], { env })
  expect(new Set(heard.map(({ path }) => path))).toEqual(new Set(['/v1/messages', '/v1/chat/completions']))
  expect(JSON.stringify(heard)).not.toContain('the-users-own')
})
