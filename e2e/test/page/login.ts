import { spawnSync } from 'node:child_process'
import { once } from 'node:events'
import { chmodSync, readFileSync, writeFileSync } from 'node:fs'
import { createServer, request } from 'node:http'
import { join } from 'node:path'
import { bash, moves, ROOT } from '@trisoul/testkit'
import { openPage } from '@trisoul/testkit/browser'
import { expect, onTestFinished, test } from 'vitest'
import { box, page, tab } from './tab.ts'

const token = new URL(page.address).searchParams.get('token')
const SOCKET = {
  connection: 'upgrade',
  upgrade: 'websocket',
  'sec-websocket-version': '13',
  'sec-websocket-key': Buffer.alloc(16).toString('base64'),
}

async function statusOf(method, path, headers) {
  const sent = request(page.url + path, { method, headers: { 'content-type': 'application/json', ...headers } })
  const [response] = await Promise.race([once(sent.end(), 'response'), once(sent, 'upgrade')])
  response.socket.destroy()
  return response.statusCode
}

test.each([
  ['GET', '/', {}],
  ['GET', '/favicon.svg', {}],
  ['GET', '/trisoul-views.js', {}],
  ['GET', '/plugins/events', {}],
  ['GET', '/api/events.mux', SOCKET],
  ['GET', '/api/events.host', SOCKET],
  ['POST', '/api/workspace.list', {}],
  ['POST', '/trisoul/settings', {}],
])('%s %s needs the login', async (method, path, headers) => {
  const cookie = await page.cookie()
  const withoutLogin = [{}, { cookie: `${cookie}0` }, { authorization: 'Bearer 0' }, { 'trisoul-proof': '0' }]
  for (const login of withoutLogin) expect(await statusOf(method, path, { ...headers, ...login })).toBe(401)
  // A POST with no body gets past the login, and no further.
  const served = method === 'POST' ? 400 : headers.upgrade ? 101 : 200
  for (const login of [{ cookie }, { authorization: `Bearer ${token}` }])
    expect(await statusOf(method, path, { ...headers, ...login })).toBe(served)
})

test('`page` opens the browser with a token that works once, and no other local server gets its cookie', async () => {
  const opener = join(box.folder, 'browser')
  writeFileSync(opener, '#!/bin/sh\necho "$1" > "$0.opened"\n')
  chmodSync(opener, 0o755)
  const env = { BROWSER: opener, DISPLAY: undefined, WAYLAND_DISPLAY: undefined, XDG_CURRENT_DESKTOP: 'X-Generic' }
  expect((await box.cli(['page'], { env })).stdout).toBe(`${page.address}\n`)
  const opened = () => readFileSync(`${opener}.opened`, 'utf8').trim()
  await expect.poll(opened).toContain('?token=')

  const { tab: second, errors } = await openPage(tab.context().browser(), opened())
  onTestFinished(() => second.close())
  await second.locator('textarea').first().waitFor()
  expect(second.url()).not.toContain('token')
  expect(errors).toEqual([])
  expect((await fetch(opened())).status).toBe(401)

  const heard = []
  const other = createServer(({ headers }, response) => {
    heard.push(headers)
    response.writeHead(200, { 'set-cookie': `${name}=other; Path=/`, 'content-type': 'text/html' }).end('Other')
  })
  const [{ name, value, path }] = await second.context().cookies()
  await once(other.listen(0, '127.0.0.1'), 'listening')
  onTestFinished(() => void other.close())
  await second.evaluate((url) => void location.assign(url), `http://127.0.0.1:${other.address().port}/`)
  await second.getByText('Other', { exact: true }).waitFor()
  for (const secret of [value, path]) expect(JSON.stringify(heard)).not.toContain(secret)

  await second.goto(page.url)
  await second.locator('textarea').first().waitFor()
  await second.context().clearCookies()
  await second.reload()
  await second.getByText('This page needs a login').waitFor()
})

test("the token is in no file and no process's arguments or environment, and the agent is not given it", async () => {
  const { pid, services, ...report } = await box.json(['status'])
  expect(report).toMatchObject({ url: page.url, page: page.address })
  const processes = [{ pid }, ...services].flatMap((part) => [`/proc/${part.pid}/cmdline`, `/proc/${part.pid}/environ`])
  const input = `${token}\n${(await page.cookie()).split('=')[1]}`
  const found = spawnSync('grep', ['-rlFf', '-', box.home.root, ...processes], { input, encoding: 'utf8' })
  expect(found).toMatchObject({ stdout: '', status: expect.any(Number) })

  // Into files, since the model would be shown a token masked.
  const trisoul = `'${process.execPath}' '${join(ROOT, 'cli/src/main.ts')}'`
  const commands = `env > env.txt; ${trisoul} status --json > status.txt 2>&1; ${trisoul} page --no-open > page.txt 2>&1`
  await box.configure({ 'consensus.mode': 'off' })
  box.model.script = moves([bash(commands)])
  const project = box.project()
  await (await page.chat(project)).say('Where is the page?')
  const [env, status, asked] = ['env', 'status', 'page'].map((name) =>
    readFileSync(join(project, `${name}.txt`), 'utf8'),
  )
  expect([env, status, asked].join()).not.toContain(token)
  expect(JSON.parse(status)).not.toHaveProperty('page')
  expect(asked).toMatch(/^trisoul: .*(?:sandbox|not running)/)
})
