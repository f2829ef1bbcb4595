import { existsSync, mkdirSync, readdirSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { readArchive } from '@trisoul/archive'
import { limitLog, logState } from '@trisoul/bus/operator'
import { fact } from '@trisoul/proto'
import { bash, createSandbox, moves } from '@trisoul/testkit'
import { afterAll, expect, onTestFinished, test, vi } from 'vitest'

/** Too short to be masked in the log, so that the export has to redact it. */
const SECRET = 'Pw991'
const box = await createSandbox()
const page = await box.startPage()
afterAll(() => box.stop())
const cwd = box.project({ 'a.txt': `mysql -p${SECRET}\n${'汉字 line\n'.repeat(3000)}` })
box.model.script = moves([({ lens }) => bash(`tr a a < a.txt # ${lens}`)])
const chat = await page.chat(cwd)
await chat.say('Show the file')
await vi.waitUntil(() => box.bus.log.has({ flow: 'digest', name: 'finished' }), 60_000)

async function another() {
  const other = await createSandbox()
  onTestFinished(() => other.stop())
  return other
}
const lines = async (from, ...args) =>
  (await from.cli(['events', '--json', ...args])).stdout
    .split('\n')
    .filter(Boolean)
    .map((line) => JSON.parse(line))

test('events are filtered, and a conversation is retold, with no model call', async () => {
  const calls = box.model.requests.length
  expect((await lines(box, '--type', 'stepdecided,TurnEnded', '--since', '1h')).map(({ type }) => type)).toEqual([
    'StepDecided',
    'StepDecided',
    'TurnEnded',
  ])
  expect(await lines(box, '--until', '2001-01-01')).toEqual([])
  expect((await box.cli(['replay', '--conversation', chat.id])).stdout).toMatch(
    /user: Show the file.*vote.*tool +bash tr.*answer: Done\./s,
  )
  await box.json(['replay'])
  expect(await box.json(['replay', '--verify'])).toMatchObject({ votes: 2, verdicts: 1, differences: [], older: [] })
  expect(box.model.requests).toHaveLength(calls)
})

test('conversations, cost and report agree with the log, and take a prefix of an id', async () => {
  const prefix = chat.id.slice('session-'.length, -30)
  const calls = await box.events(chat.id, 'ModelCalled')
  const costUsd = expect.closeTo(
    calls.reduce((sum, { data }) => sum + data.usage.costUsd, 0),
    7,
  )
  const [listed, cost, report, retold, unknown] = await Promise.all([
    box.json(['conversations', '--cwd', cwd]),
    box.json(['cost', '--by', 'project', '--since', '1h']),
    box.cli(['report', '--conversation', prefix]),
    box.cli(['replay', '--conversation', prefix]),
    box.cli(['events', '--conversation', 'nothing']),
  ])
  expect(listed).toMatchObject([{ id: chat.id, title: 'Show the file', project: cwd, steps: 2, costUsd }])
  expect(cost).toMatchObject({ costUsd, rows: [{ key: cwd, calls: calls.length }] })
  expect(report.stdout).toMatch(/^2 steps in 1 conversation\n.*revisions +\$0\.\d+ \(\d+%\) in 5 calls/s)
  expect(retold.stdout).toMatch(/draft +of erudite\n +bash\n +command: tr a a < a.txt # erudite.*ballot +align picks/s)
  expect(unknown).toMatchObject({ code: 1, stderr: expect.stringContaining('no conversation') })
})

test('an export moves a conversation once, without its secrets, and a damaged one moves nothing', async () => {
  const other = await (await another()).start()
  const { stdout } = await box.cli(['export', '--conversation', chat.id])
  const all = stdout.split('\n')
  for (const input of [
    all.slice(0, -2).join('\n'),
    stdout.slice(0, 5000),
    all.toSpliced(5, 1).join('\n'),
    stdout.replace(/"format":\d+/, '"format":99'),
  ]) {
    expect(await other.cli(['import', '-'], { input })).toMatchObject({
      code: 1,
      stderr: expect.stringContaining('Nothing was imported'),
    })
  }
  expect(await other.bus.log.lastSeq()).toBe(0)
  const before = await box.events(chat.id)
  expect(await other.json(['import', '-'], { input: `\ufeff${stdout.replaceAll('\n', '\r\n\r\n')}` })).toMatchObject({
    added: before.length,
  })
  expect(await other.json(['import', '-'], { input: stdout })).toMatchObject({ added: 0 })
  const after = await other.events(chat.id)
  expect(after.map(({ id }) => id)).toEqual(before.map(({ id }) => id))
  const archive = await readArchive(
    other.bus,
    chat.id,
    after.find(({ type }) => type === 'TextArchived').data.handle,
    1e6,
  )
  expect(archive).toBe(`mysql -p[redacted]\n${'汉字 line\n'.repeat(3000)}`)
  expect([JSON.stringify(after).includes(SECRET), other.model.requests]).toEqual([false, []])

  const [decided] = await other.events(chat.id, 'StepDecided')
  const [judged] = await other.events(chat.id, 'ToolJudged')
  await other.bus.log.append(fact(chat.id, 'StepDecided', { ...decided.data, step: 'planted' }))
  await other.bus.log.append(
    fact(chat.id, 'ToolJudged', { ...judged.data, judge: 'gateway', verdict: 'deny', version: 'older' }),
  )
  const verified = await other.cli(['replay', '--verify', '--json'])
  expect([verified.code, JSON.parse(verified.stdout)]).toMatchObject([
    1,
    { differences: [expect.stringContaining('winner')], older: [expect.stringContaining('verdict')] },
  ])
})

test('a home in a newer format is refused untouched', async () => {
  const other = await another()
  mkdirSync(other.home.root)
  writeFileSync(other.home.marker, '{"format": 99, "found": []}')
  expect(await other.cli(['start', '--no-host'])).toMatchObject({
    code: 1,
    stderr: expect.stringContaining('newer TriSoul'),
  })
  expect(readdirSync(other.home.root)).toEqual(['.trisoul-home'])
})

test('a full stream refuses new events visibly, keeps the old, and can still forget', async () => {
  const doomed = await page.chat(cwd)
  await doomed.say('ok')
  await limitLog(box.bus, (await logState(box.bus)).bytes + 8000)
  const { code, stderr } = await box.run('Show the file', cwd)
  expect([code, stderr]).toEqual([0, expect.stringMatching(/No consensus, because the log .*maximum bytes/)])
  expect((await logState(box.bus)).firstSeq).toBe(1)
  await limitLog(box.bus, (await logState(box.bus)).bytes)
  await box.json(['forget', '--conversation', doomed.id, '--yes'])
  expect((await box.events(doomed.id)).map(({ type }) => type)).toEqual(['ConversationForgotten'])
  await limitLog(box.bus)
})

test("a backup brings back the log and DSH's conversations, and not the key", async () => {
  const env = { HOME: box.project({ 'trisoul-data-backup/earlier': '' }) }
  writeFileSync(join(box.home.dsh, '.credentials.yaml'), '{}', { mode: 0o600 })
  writeFileSync(join(box.home.root, 'mine.txt'), '')
  const { backup, left } = await box.json(['uninstall', '--keep-data'], { env })
  expect([backup, left, existsSync(join(backup, 'dsh', '.credentials.yaml'))]).toEqual([
    join(env.HOME, 'trisoul-data-backup-2'),
    ['mine.txt'],
    false,
  ])
  const other = await another()
  await other.json(['import', backup])
  expect((await (await other.startPage()).resume(chat.id).say('And now?')).reason).toBe('completed')
  expect(JSON.stringify(other.model.requests.findLast(({ purpose }) => purpose === 'draft').messages)).toContain(
    'Show the file',
  )
  expect(await other.events(chat.id, 'TurnEnded')).toHaveLength(2)
})
