// Real DSH and the endpoint in a company's network: a proxy with a login, and a certificate of the company's own.
import { once } from 'node:events'
import { createInterface } from 'node:readline'
import { checkProxy } from '@trisoul/runtime/model-checks'
import { bash, createSandbox } from '@trisoul/testkit'
import { startCompany } from '@trisoul/testkit/network'
import { afterAll, afterEach, expect, onTestFinished, test, vi } from 'vitest'
import { ROUTES } from './routes.ts'

const OUTSIDE = 'https://outside.test'
const box = await createSandbox()
const { model } = box
const company = await startCompany(model.url)
const served = (baseURL) => ({ apiKeyEnv: 'DEEPSEEK_API_KEY', baseURL })
const own = (baseURL) => ({ ...served(baseURL), api: 'openai-completions', models: [{ id: 'tiny' }] })
box.configureHost({
  'llm-pi-ai': {
    providers: {
      anthropic: served(OUTSIDE),
      google: served(`${OUTSIDE}/v1beta`),
      openai: served(`${OUTSIDE}/v1`),
      plain: own('http://outside.test/v1'),
      local: own(`${model.url}/v1`),
      inspected: own(`${company.secureUrl}/v1`),
    },
  },
})
await box.configure({ 'memory.enabled': false, 'consensus.mode': 'off' })
const untrusting = { ...company.env, DEEPSEEK_BASE_URL: OUTSIDE }
// With this variable Node itself would send loopback to the proxy, in every process.
const env = { ...untrusting, NODE_EXTRA_CA_CERTS: company.certificate, NODE_USE_ENV_PROXY: '1', NO_PROXY: 'corp.test' }
const page = await box.startPage({ env })

afterAll(async () => {
  await box.stop()
  await company[Symbol.asyncDispose]()
})
afterEach(() => {
  expect([...model.complaints, ...company.seen.splice(0).filter((line) => !line.includes('outside.test'))]).toEqual([])
  company.refusal = undefined
  model.script = () => undefined
})

async function converse(route) {
  const chat = await page.chat(box.project())
  const [provider, id] = route.split('/')
  await page.rpc('session.selectModel', { sessionId: chat.id, provider, model: id })
  await chat.say('Do the task.')
  const [ended] = await box.events(chat.id, 'TurnEnded')
  return ended.data
}

test.each([...Object.values(ROUTES), 'plain/tiny'])('%s is reached through the proxy', async (route) => {
  // No look-up finds that name, so nothing but the proxy leads there.
  expect((await converse(route)).reason).toBe('completed')
})

test('a local model is not', async () => {
  company.refusal = 403
  expect((await converse('local/tiny')).reason).toBe('completed')
})

test("the agent's shell has the user's variables, and the proxy's password is in no request or log", async () => {
  const command = `env | grep -i _proxy= | sort; test "$HTTPS_PROXY" = "$HTTP_PROXY" && echo "length \${#HTTPS_PROXY}"`
  model.script = ({ purpose, step }) => (purpose === 'plain' && step === 0 ? bash(command) : undefined)
  await converse(ROUTES.chat)
  const { result } = model.requests.findLast(({ step }) => step === 1)
  expect(result.match(/^\w+(?==)/gm).sort()).toEqual(['HTTPS_PROXY', 'HTTP_PROXY', 'NODE_USE_ENV_PROXY', 'NO_PROXY'])
  expect(result).toContain('NO_PROXY=corp.test\n')
  expect(result).toContain(`length ${company.proxy.length}`)
  const logs = await Promise.all([box.cli(['export', '--no-redact']), box.cli(['log'])])
  expect(JSON.stringify([result, logs])).not.toContain('tr0ub4dor')
})

const run = (route, variables) =>
  box.cli(['run', 'Hello.', '--cwd', box.project(), '--model', route], { env: variables })

test('a wrong login is named, with what to do and without the password, and is not tried again and again', async () => {
  const HTTPS_PROXY = company.proxy.replace('tr0ub4dor', 'mistyped')
  const { code, stderr } = await run(ROUTES.anthropic, { ...env, HTTPS_PROXY })
  expect([code, stderr]).toEqual([
    1,
    expect.stringMatching(/The proxy at [\d.:]+ wants a login.+Give it in HTTPS_PROXY/),
  ])
  expect(stderr).not.toMatch(/mistyped|The model failed/)
  // One is for the conversation's title.
  expect(company.seen.length).toBeLessThanOrEqual(2)
})

test("an unknown certificate is named, also with no proxy, and the system's store makes it known", async () => {
  const noProxy = { ...untrusting, HTTP_PROXY: undefined, HTTPS_PROXY: undefined, DEEPSEEK_BASE_URL: model.url }
  const { stderr } = await run('inspected/tiny', noProxy)
  expect(stderr).toMatch(/The certificate for localhost:\d+ is not trusted.+NODE_EXTRA_CA_CERTS/)
  expect((await run('inspected/tiny', { ...noProxy, SSL_CERT_FILE: company.certificate })).code).toBe(0)
})

test('the endpoint goes through the proxy, and tells its client of a refusal', async () => {
  const endpoint = box.spawn(['endpoint', '--upstream', OUTSIDE, '--cwd', box.project(), '--port', '0'], { env })
  onTestFinished(() => endpoint.kill() && endpoint.outcome)
  const [line] = await once(createInterface({ input: endpoint.stdout }), 'line')
  const ask = () =>
    fetch(`${/http:\S+/.exec(line)}/chat/completions`, {
      method: 'POST',
      headers: { authorization: `Bearer ${model.key}` },
      body: JSON.stringify({ model: 'deepseek-v4-flash', messages: [{ role: 'user', content: 'Hello.' }] }),
    })
  company.refusal = 403
  expect((await (await ask()).json()).error.message).toMatch(/refuses connections to outside.test \(403\).+NO_PROXY/)
  company.refusal = undefined
  expect((await ask()).status).toBe(200)
})

test("doctor's check tries the way to the provider", async () => {
  for (const [name, value] of Object.entries(untrusting)) vi.stubEnv(name, value)
  onTestFinished(() => void vi.unstubAllEnvs())
  await expect(checkProxy(box.home)).rejects.toThrow(/^The certificate for outside.test is not trusted/)
  company.refusal = 502
  await expect(checkProxy(box.home)).rejects.toThrow(/could not reach outside.test \(502\). Check HTTPS_PROXY/)
})
