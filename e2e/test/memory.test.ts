import { once } from 'node:events'
import { readdirSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import { callRpc, streamRpc } from '@trisoul/bus/rpc'
import { HealthService, MemoryFilter, MemoryServiceService as methods, NewMemory } from '@trisoul/proto'
import { refold } from '@trisoul/runtime/audit'
import { appendSteps, call, counting, createSandbox, moves, sideCalls } from '@trisoul/testkit'
import { afterAll, beforeEach, expect, test, vi } from 'vitest'

const box = await createSandbox()
const page = await box.startPage()
const { model } = box
afterAll(() => box.stop())
beforeEach(() => box.configure({ 'consensus.mode': 'off' }))

const learning = (changes, list = []) =>
  moves(list, (request) =>
    request.purpose === 'digest' || request.purpose === 'tidy'
      ? JSON.stringify({ changes: changes(request) })
      : undefined,
  )
const texts = async (cwd, ...args) => (await box.json(['memory', ...args, '--cwd', cwd])).map(({ text }) => text)
// A command costs a process, so where the command is not what is tested, the service is asked.
const ask = (method, request) => callRpc(box.bus, 'memory', methods[method], request)
const stored = async (project, state = '') =>
  (await ask('listMemories', { filter: MemoryFilter.create({ project, state }), offset: 0, limit: 0 })).memories
const live = async (...args) => (await stored(...args)).map(({ text }) => text)
const add = async (project, text) =>
  (await ask('addMemories', { memories: [NewMemory.create({ project, text })] })).memories[0]
const idsIn = (prompt) => prompt.match(/(?<=^- \[)m\w+/gm)
const lastDraft = () =>
  JSON.stringify(model.requests.findLast(({ purpose }) => purpose === 'draft' || purpose === 'plain').messages)
async function say(cwd, words) {
  const chat = await page.chat(cwd)
  await chat.say(words)
  await expect.poll(() => box.events(chat.id, 'DigestFinished')).toHaveLength(1)
  return chat.id
}
const onDisk = (text) =>
  readdirSync(box.home.nats, { recursive: true, withFileTypes: true }).some(
    (file) => file.isFile() && readFileSync(join(file.parentPath, file.name)).includes(text),
  )

test('a fact taught in one run opens the next, in its project alone, until it is corrected or forgotten', async () => {
  const [cwd, other] = [box.project({ '.git/HEAD': '', 'src/a': '' }), box.project()]
  model.script = learning(() => [{ op: 'add', text: 'Staging is called heron-seven' }])
  await box.run('Note that our staging box is heron', cwd)
  model.script = learning(() => [])
  await box.configure()
  await box.run('Deploy it', join(cwd, 'src'))
  expect(lastDraft()).toContain('heron-seven')
  await box.configure({ 'consensus.mode': 'off' })
  await say(other, 'Deploy to staging')
  expect(lastDraft()).not.toContain('heron')

  model.script = learning(({ prompt }) => [{ op: 'replace', ids: idsIn(prompt), text: 'Staging is called egret-nine' }])
  await say(cwd, 'No, staging is now egret')
  expect([await live(cwd), await texts(cwd, 'list', '--retired')]).toEqual([
    ['Staging is called egret-nine'],
    ['Staging is called heron-seven'],
  ])

  model.script = learning(() => [])
  await say(cwd, 'Deploy to staging')
  const [memory] = await box.json(['memory', 'search', 'stagign', '--cwd', cwd])
  expect([memory.uses, memory.source.by, onDisk('egret-nine')]).toEqual([1, 'digest', true])
  expect((await box.cli(['memory', 'forget', memory.id])).stderr).toContain("DSH's own transcript")
  model.script = learning(() => [], [call('trisoul_recall', { query: 'staging egret' })])
  await say(cwd, 'Where is staging?')
  expect(lastDraft()).toMatch(/outdated: see below\) Note that our staging box is heron.*heron-seven\\" was retired/)
  expect(lastDraft()).not.toMatch(/now egret|egret-nine/)
  expect(onDisk('egret-nine')).toBe(false)
})

test('a forgotten fact comes back from no answer, no replaced memory and no message, and is not learned again', async () => {
  const cwd = box.project()
  const answering = (text, changes = () => []) => learning(changes, [{ text }])
  model.script = answering('Noted.', () => [{ op: 'add', text: 'Billing goes through Numbatpay' }])
  await say(cwd, 'Billing goes through numbatpay, by the way')
  const text = 'The payment provider is Numbatpay, chosen for its low fees in Europe'
  model.script = answering('Noted.', ({ prompt }) => [{ op: 'replace', ids: idsIn(prompt), text }])
  await say(cwd, 'We chose them for the low fees')
  model.script = answering('We use Numbatpay for payments')
  const knowing = await say(cwd, 'Who takes our money?')
  await say(cwd, 'The word for the side door is Quokkaberry, and lunch is at noon')
  await say(cwd, 'Invoices go out on Mondays')
  await add(cwd, 'Say Quokkaberry to get in')
  for (const { id } of await stored(cwd)) await ask('forgetMemory', { id })

  // That conversation's context still holds the fact.
  model.script = () => 'Still Numbatpay.'
  const since = model.requests.length
  await page.resume(knowing).say('And who takes the money now?')
  await expect.poll(() => box.events(knowing, 'DigestFinished')).toHaveLength(2)
  const query = 'payments billing numbatpay quokkaberry invoices'
  model.script = learning(() => [], [call('trisoul_recall', { query, limit: 20 }), { text: 'On Mondays.' }])
  await say(cwd, 'When are invoices sent?')
  const later = model.requests.slice(since)
  const recalled = later.findLast(({ purpose }) => purpose === 'plain').messages.at(-1).content
  const digests = later.filter(({ purpose }) => purpose === 'digest').map(({ prompt }) => prompt)
  expect([recalled, digests.length, await live(cwd, 'all')]).toEqual([expect.stringContaining('Mondays'), 2, []])
  expect(recalled).not.toMatch(/numbatpay|quokkaberry/i)
  expect(digests.join()).not.toMatch(/numbatpay|Mondays/i)
})

test("what is taught while the model is down is learned later, and a conflict with the user's own is put to them", async () => {
  const cwd = box.project()
  const pnpm = await add(cwd, 'We always use pnpm')
  model.script = ({ purpose }) => (purpose === 'digest' ? { status: 503 } : 'Noted.')
  const chat = await page.chat(cwd)
  await chat.say('Correction: we moved to yarn')
  await expect.poll(async () => (await ask('getPending', {})).waiting).toBe(1)
  expect((await box.cli(['status'])).stdout).toContain(
    '1 turn still to learn from, because the model failed (HTTP 503)',
  )

  model.script = learning(({ prompt }) =>
    prompt.includes('<user>Correction') ? [{ op: 'replace', ids: idsIn(prompt), text: 'The project uses yarn' }] : [],
  )
  await say(cwd, 'Fix the header')
  const [yarn] = await stored(cwd)
  expect(await ask('getPending', {})).toMatchObject({ waiting: 0, conflicts: [{ text: 'The project uses yarn' }] })
  await expect
    .poll(() => box.events(chat.id, 'NoticeRaised'))
    .toMatchObject([{ data: { text: expect.stringContaining(pnpm.id) } }])
  await say(cwd, 'Install the packages')
  expect(lastDraft()).toContain(`newer than ${pnpm.id} and contradicts it) The project uses yarn`)
  await ask('changeMemory', { id: yarn.id, keepBoth: true })
  expect((await ask('getPending', {})).conflicts).toEqual([])
})

test("the machine tidies its own memories, and leaves the user's", async () => {
  const cwd = box.project()
  await box.json(['memory', 'add', 'Widget facts are mine', '--cwd', cwd])
  let count = 0
  model.script = learning(({ purpose, prompt }) =>
    purpose === 'tidy'
      ? [{ op: 'replace', ids: idsIn(prompt), text: 'All widget facts' }]
      : Array.from({ length: 8 }, () => ({ op: 'add', text: `Widget fact ${count++}` })),
  )
  for (const words of ['Widget facts, first part', 'Widget facts, second part']) await say(cwd, words)
  await expect.poll(() => live(cwd)).toEqual(['All widget facts', 'Widget facts are mine'])
})

test('what a surgery cut comes back when the work turns to it', async () => {
  await box.configure({ 'canvas.triggerTokens': 24_000, 'consensus.mode': 'off' })
  const found = 'the quartz valve leaks under cobalt pressure'
  const move = (index) =>
    index === 0
      ? { command: `cat notes; seq 400` }
      : index < 30
        ? { command: `seq ${index} 900` }
        : { command: 'sleep 0.05', text: 'Why does the quartz valve leak? Check cobalt pressure.' }
  model.script = counting(75, move, sideCalls)
  await (await page.chat(box.project({ notes: `${found}: gasket 4471\n` }))).say('Go')
  const { messages } = model.requests.findLast(({ purpose }) => purpose === 'plain')
  expect(
    messages.filter(({ content }) => content?.includes('gasket 4471')).map(({ content }) => content.slice(0, 10)),
  ).toEqual(['<memories>'])
})

test('an import is whole or nothing, and an export comes back the same', async () => {
  const files = {
    'AGENTS.md':
      '\ufeff# Rules\r\n\r\n- Use pnpm\r\n  always\r\n*\u00a0提交前运行测试\r\n\r\n```\r\n- not this\r\n```\r\n',
    'bad.jsonl': '{"text": "fine"}\n\n{"text": "x", "scope": "moon"}\n',
  }
  const [cwd, other] = [box.project(files), box.project()]
  const bad = await box.cli(['memory', 'import', 'bad.jsonl'], { cwd })
  expect([bad.code, bad.stderr, await live(cwd)]).toEqual([1, expect.stringContaining('Line 3'), []])
  expect(await box.json(['memory', 'import', 'AGENTS.md'], { cwd })).toEqual({ added: 2, known: 0 })
  const found = await ask('searchMemories', { filter: MemoryFilter.create({ project: cwd }), query: '测试', limit: 0 })
  expect(found.memories).toMatchObject([{ text: '提交前运行测试' }])
  const exported = box.project({ 'a.jsonl': (await box.cli(['memory', 'export'], { cwd })).stdout })
  await box.json(['memory', 'import', join(exported, 'a.jsonl')], { cwd: other })
  expect((await live(other)).sort()).toEqual(['Use pnpm\nalways', '提交前运行测试'])
})

test('forgetting a conversation erases its events and what it taught', async () => {
  const cwd = box.project()
  model.script = learning(() => [{ op: 'add', text: 'The mascot is a pangolin' }])
  const id = await say(cwd, 'Our mascot is a pangolin')
  expect((await box.cli(['forget', '--conversation', id])).code).toBe(2)
  await box.json(['forget', '--conversation', id, '--yes'])
  expect([(await box.events(id)).map(({ type }) => type), await live(cwd), onDisk('pangolin')]).toEqual([
    ['ConversationForgotten'],
    [],
    false,
  ])
})

test('killed while it folds the log, memory ends with the tables that the log gives', async () => {
  // More than two batches, so that a whole one is still to come when the first is told.
  await appendSteps(box.bus, 'long', 0, 950)
  const pid = await box.pid('memory')
  const replay = box.spawn(['replay'])
  replay.stderr.once('data', () => process.kill(pid, 'SIGKILL'))
  expect((await replay.outcome).code).toBe(1)
  await expect.poll(() => box.pid('memory')).not.toBe(pid)
  expect(await vi.waitFor(() => refold(box.bus, true), 60_000)).toEqual([])
})

test('memory answers the standard health check', async () => {
  const watch = await streamRpc(box.bus, 'memory', HealthService.watch, { service: '' })
  const [first] = await once(watch, 'data')
  watch.on('error', () => {}).cancel()
  expect([await callRpc(box.bus, 'memory', HealthService.check, { service: '' }), first]).toEqual([
    { status: 1 },
    { status: 1 },
  ])
})
