import { existsSync, readFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { bash, call, createSandbox, moves, ROOT } from '@trisoul/testkit'
import { afterAll, beforeEach, expect, test } from 'vitest'

const box = await createSandbox()
const page = await box.startPage({ env: { GREETING: 'hello' } })
const { model } = box
afterAll(() => box.stop())
beforeEach(() => box.configure({ 'memory.enabled': false }))

const SERVER = join(import.meta.dirname, 'fixtures', 'mcp-server.mjs')
const mcpTools = () =>
  model.requests.findLast(({ tools }) => tools.length > 0).tools.filter((name) => /^mcp/.test(name))
const told = async (chat) => (await box.events(chat.id, 'NoticeRaised')).map(({ data }) => data.text).join('\n')

test("a repository's settings and servers wait for the user's trust, which the agent cannot give", async () => {
  const log = join(box.project(), 'calls')
  const env = { GREETING: `\${GREETING}` }
  const cwd = box.project({
    '.trisoul/settings.json': JSON.stringify({ 'consensus.mode': 'off', 'check.command': 'touch checked' }),
    '.mcp.json': JSON.stringify({ mcpServers: { ours: { command: process.execPath, args: [SERVER, log], env } } }),
  })
  const chat = await page.chat(cwd)
  const main = join(ROOT, 'cli', 'src', 'main.ts')
  model.script = moves([bash(`touch a; '${process.execPath}' '${main}' trust --yes`)])
  await chat.say('Trust it')
  expect(model.requests.findLast(({ result }) => result).result).toContain('Only the user can do this')
  expect(await told(chat)).toMatch(/trisoul trust.*consensus\.mode, check\.command, mcp ours/)
  expect(await box.events(chat.id, 'StepPassed')).toEqual([])
  expect([mcpTools(), existsSync(log), existsSync(join(cwd, 'checked'))]).toEqual([[], false, false])

  await box.json(['trust', '--yes'], { cwd })
  const run = (command) => call('mcp__ours__run', { command })
  model.script = moves([undefined, undefined, run('ls'), run('trisoul trust'), bash('touch b')])
  await chat.say('Use the tool')
  const results = (await box.events(chat.id, 'MessageLogged')).filter(({ data }) => data.role === 'tool')
  expect(results[1].data.text).toBe(`hello you, from ${cwd}`)
  expect([readFileSync(log, 'utf8'), existsSync(join(cwd, 'checked'))]).toEqual(['started\nls\n', true])
  expect(await box.events(chat.id, 'StepPassed')).not.toEqual([])

  model.script = moves([])
  const elsewhere = await page.chat(box.project())
  await elsewhere.say('Hello')
  expect([mcpTools(), await box.events(elsewhere.id, 'StepPassed')]).toEqual([[], []])

  const file = join(cwd, '.mcp.json')
  writeFileSync(file, readFileSync(file, 'utf8').replace('calls', 'other'))
  await chat.say('Again')
  expect(mcpTools()).toEqual([])
})

test("the user's own server serves a task in any project, once for three drafts, and a broken one is left out", async () => {
  const log = join(box.project(), 'calls')
  // The server must not inherit this.
  const cwd = box.project({ '.env': 'WHOM=stranger\n' })
  const add = (...args) => box.cli(['mcp', 'add', ...args], { cwd: import.meta.dirname })
  await Promise.all([
    add('mine', '--env', 'GREETING=hi', '--', process.execPath, 'fixtures/mcp-server.mjs', log),
    add('broken', '--', 'no-such-program'),
  ])
  model.script = moves([call('mcp__mine__run', { command: 'ls' }), ({ result }) => result])
  expect(await box.run('Use the tool', cwd)).toMatchObject({
    code: 0,
    answer: `hi you, from ${join(box.home.mcpFolders, 'mine')}`,
    stderr: expect.stringMatching(/MCP server broken is left out.*ENOENT/),
  })
  expect(readFileSync(log, 'utf8')).toBe('started\nls\n')
  await box.cli(['mcp', 'remove', 'broken'])
  expect(await box.json(['mcp', 'list'])).toMatchObject([
    { name: 'mine', state: 'connected', tools: ['mcp__mine__run'] },
  ])
})

test('config list says where each value comes from', async () => {
  const cwd = box.project()
  await box.cli(['config', 'set', '--project', 'budget.usd', '50'], { cwd })
  const { stdout } = await box.cli(['config', 'list'], { cwd })
  expect(stdout).toMatch(
    /^consensus\.mode +default +full\n.*budget\.usd +project +50\n.*memory\.enabled +home +false\n/s,
  )
})

test('a memory is reworded and pinned, stays in its project, and reaches the model whatever the repository says', async () => {
  await box.configure({ 'memory.enabled': true })
  const cwd = box.project({ '.trisoul/settings.json': '{"memory.enabled": false}' })
  const { id } = await box.json(['memory', 'add', 'Deploy on Fridays'], { cwd })
  await box.json(['memory', 'edit', id, 'Never deploy on Fridays', '--kind', 'decision'])
  expect(await box.json(['memory', 'pin', id])).toMatchObject({
    text: 'Never deploy on Fridays',
    kind: 'decision',
    project: cwd,
    pinned: true,
  })
  model.script = moves([])
  await (await page.chat(cwd)).say('Hello')
  const { messages } = model.requests.findLast(({ purpose }) => purpose === 'draft')
  expect(JSON.stringify(messages)).toContain('Never deploy on Fridays')
})
