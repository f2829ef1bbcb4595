import { chmodSync, existsSync, readdirSync, readFileSync, statSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { writeThroughPiAi } from '@trisoul/bench/arguments/index'
import { wilson } from '@trisoul/eval/report'
import { bash, createSandbox, moves } from '@trisoul/testkit'
import { viewKind } from '@trisoul/workspace'
import { afterAll, expect, test } from 'vitest'

const box = await createSandbox()
const page = await box.startPage()
afterAll(() => box.stop())

test('status shows what is really active, and doctor repairs and names fixes', async () => {
  await box.configure({ 'savings.pack': false })
  expect(await box.json(['status'])).toMatchObject({
    mechanisms: { consensus: 'active', pack: 'savings.pack is off' },
    disk: { log: expect.any(Number) },
    views: await viewKind(process.env.TRISOUL_BUBBLEWRAP),
  })
  chmodSync(box.home.token, 0o644)
  const { code, stdout } = await box.cli(['doctor', '--json', '--port', new URL(page.url).port], {
    env: { DEEPSEEK_API_KEY: undefined },
    cwd: box.project({ '.env': 'DEEPSEEK_API_KEY=abc\nENV=dev\n' }),
  })
  expect([code, JSON.parse(stdout).checks.filter(({ ok }) => !ok)]).toMatchObject([
    1,
    [{ name: 'key', detail: expect.stringMatching(/^DEEPSEEK_API_KEY is only in .*\.env.*Export it/) }],
  ])
  expect(statSync(box.home.token).mode & 0o777).toBe(0o600)
})

test('restart refuses while a task runs, and with --force keeps the port and the key', async () => {
  box.model.script = moves([{ hang: true }])
  await page.rpc('session.prompt', {
    sessionId: (await page.chat(box.project())).id,
    mode: 'queue',
    content: [{ type: 'text', text: 'Wait' }],
  })
  await expect.poll(() => box.model.requests.some(({ purpose }) => purpose === 'draft')).toBe(true)
  expect(await box.cli(['restart'])).toMatchObject({ code: 1, stderr: expect.stringContaining('--force') })
  expect((await box.json(['restart', '--force'], { env: { DEEPSEEK_API_KEY: undefined } })).url).toBe(page.url)
  box.model.script = moves([])
  expect((await (await (await box.startPage()).chat(box.project())).say('Go')).reason).toBe('completed')
})

test('log follows one service', async () => {
  const follower = box.spawn(['log', '1', '--follow', '--service', 'guard'])
  let text = ''
  follower.stdout.on('data', (piece) => {
    text += piece
  })
  await expect.poll(() => text).toMatch(/serving .*guard/)
  process.kill(await box.pid('guard'), 'SIGKILL')
  await expect.poll(() => text.match(/serving .*guard/g)).toHaveLength(2)
  follower.kill()
  expect(text).not.toContain('nats')
})

test('a typo gets a suggestion', async () => {
  expect(await box.cli(['statsu'])).toMatchObject({ code: 2, stderr: expect.stringContaining('Did you mean status') })
})

test("uninstall refuses the user's home, DSH's, and a folder without the marker", async () => {
  const marker = readFileSync(box.home.marker)
  const HOME = box.project({ '.trisoul-home': marker, '.dsh/.trisoul-home': marker, 'plain/logs/a': '' })
  const before = readdirSync(HOME, { recursive: true })
  for (const folder of ['.', '.dsh', 'plain'])
    expect((await box.cli(['uninstall', '--yes'], { env: { HOME, TRISOUL_HOME: join(HOME, folder) } })).code).toBe(1)
  const env = { HOME, TRISOUL_HOME: join(HOME, 'plain') }
  await box.json(['init'], { env })
  await box.json(['uninstall', '--yes'], { env })
  expect(readdirSync(HOME, { recursive: true })).toEqual(before)
})

test('a 1 MB argument streams through a pi-ai route', async () => {
  expect(await writeThroughPiAi(1_000_000)).toMatchObject({ written: 1_000_000, route: 'other' })
})

test('eval stops at its budget, resumes, and reports', async () => {
  const task = (check) => JSON.stringify({ prompt: 'Make it', check })
  const tasks = box.project({
    '<b>/task.json': task('test -f made'),
    '<b>/repo/a': '',
    'two/task.json': task('test -f other'),
    'two/repo/a': '',
  })
  const args = ['eval', tasks, '--modes', 'off', '--out', join(tasks, 'out')]
  box.model.script = moves([bash('touch made')])
  expect(await box.cli([...args, '--budget', '0.000001'])).toMatchObject({
    code: 1,
    stderr: expect.stringContaining('budget'),
  })
  expect(await box.json(args)).toMatchObject({
    complete: true,
    modes: [{ runs: 2, passed: 1 }],
    trials: [{}, { passed: true }, { passed: false }],
  })
  const calls = box.model.requests.length
  await box.json(args)
  expect([box.model.requests.length, readFileSync(join(tasks, 'out', 'report.html'), 'utf8')]).toEqual([
    calls,
    expect.stringContaining('&lt;b&gt;'),
  ])
  expect(wilson(0.8, 10)).toEqual([expect.closeTo(0.49), expect.closeTo(0.94)])
})

test('stop ends an eval that is between two trials', async () => {
  const checking = join(box.project(), 'checking')
  const tasks = box.project({
    'slow/task.json': JSON.stringify({ prompt: 'Make it', check: `touch '${checking}'; sleep 600` }),
    'slow/repo/a': '',
  })
  box.model.script = moves([])
  const evaluation = box.spawn(['eval', tasks, '--modes', 'off', '--out', join(tasks, 'out')])
  await expect.poll(() => existsSync(checking)).toBe(true)
  expect((await box.cli(['stop'])).stderr).toContain('Ended 1 running task.')
  expect(await evaluation.outcome).toMatchObject({ code: 1, stderr: expect.stringContaining('Cancelled.') })
})

test('two starts at once make one stack, and a full log file is rotated', async () => {
  await box.cli(['stop'])
  writeFileSync(join(box.home.logs, 'trisoul.log'), 'old line\n'.repeat(1_200_000))
  await Promise.all([1, 2].map(() => box.json(['start', '--no-host'])))
  expect((await box.cli(['log', '1000', '--service', 'supervisor'])).stdout.match(/started/g)).toHaveLength(1)
  expect(readdirSync(box.home.logs).sort()).toEqual(['trisoul.log', 'trisoul.log.1'])
})
