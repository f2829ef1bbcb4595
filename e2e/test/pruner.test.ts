import { existsSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import { bash, call, createSandbox, moves, ROOT } from '@trisoul/testkit'
import { afterAll, beforeEach, describe, expect, test } from 'vitest'

const box = await createSandbox()
const page = await box.startPage()
afterAll(() => box.stop())
beforeEach(() => box.configure())

const handleIn = (text) => /obs_[\da-f]{16}/.exec(text)?.[0]
const inPage = async (cwd) => {
  const chat = await page.chat(cwd)
  await chat.say('Go')
  return chat.id
}
const headless = async (cwd) => (await box.run('Go', cwd)).conversation
async function play(list, { files, others, profile = inPage } = {}) {
  const cwd = box.project(files)
  box.model.script = moves(list, others)
  const id = await profile(cwd)
  const results = (await box.events(id, 'MessageLogged'))
    .filter(({ data }) => data.role === 'tool')
    .map(({ data }) => data.text)
  return { cwd, id, results, saved: (await box.events(id, 'TokensSaved')).map(({ data }) => data) }
}

describe.each([
  ['web', inPage],
  ['headless', headless],
])('in the %s profile', (_, profile) => {
  test('fusion, the pack, recall and receipts work together', async () => {
    const files = {
      'a.log': readFileSync(join(ROOT, 'services/pruner/test/fixtures/pytest-terminal.log')),
      'test.sh': 'cat a.log; exit 1',
      'big.txt': 'word\n'.repeat(1900),
    }
    const { cwd, results, saved } = await play(
      [
        call('write', { file_path: 'a.txt', content: 'a', then_run: { command: 'seq 1 200000; cat a.txt' } }),
        ({ result }) => call('obs_recall', { id: handleIn(result), pattern: '31337' }),
        call('write', { file_path: 'b.txt', content: 'b', then_run: { command: 'sh test.sh' } }),
        call('edit', { file_path: 'absent.txt', old_string: 'x', new_string: 'y', then_run: { command: 'touch ran' } }),
        call('read', { file_path: 'big.txt' }),
        call('obs_recall', { id: 'obs_0' }),
      ],
      { files, profile },
    )
    expect(results[0]).toMatch(/\[then_run:succeeded\]\n\[1288896 bytes.*\n1\n.*200000\na$/s)
    expect(results[1]).toMatch(/matches=2 .*: 31337\n/s)
    expect(results[2]).toMatch(
      /\[then_run:failed\]\n\[Receipt.*assert 21 == 20.*checking.*shop\.py:3.*5 failed, 297 passed.*obs_\w+\]\n\[exit code: 1\]$/s,
    )
    expect(results[3]).toContain('[then_run:skipped]')
    expect(results[4].match(/word/g)).toHaveLength(1900)
    expect(results[5]).toContain('no archive with that id')
    expect([existsSync(join(cwd, 'b.txt')), existsSync(join(cwd, 'ran'))]).toEqual([true, false])
    // The last is for the failing check, which is run at the answer.
    expect(saved.map((one) => one.mechanism)).toEqual(['pack', 'fusion', 'recall', 'receipt', 'fusion', 'receipt'])
  })
})

test("a log in no known format gets a model's receipt, if its quotes hold", async () => {
  const files = { 'test.sh': 'seq 1 3000; echo "FAILED: widget $1"; exit 2' }
  const others = ({ purpose }) =>
    purpose === 'receipt' ? '{"summary": "It failed.", "quotes": ["FAILED: widget one"]}' : undefined
  const { results, saved } = await play([bash('sh test.sh one'), bash('sh test.sh two')], { files, others })
  expect(results[0]).toMatch(/^\[Receipt.*summary: It failed.*FAILED: widget one/s)
  expect(results[1]).toMatch(/^\[Receipt.*\]\n1\n.*FAILED: widget two/s)
  expect(results[1]).not.toContain('widget one')
  expect(saved.map((one) => one.mechanism)).toEqual(['side-call', 'receipt', 'side-call', 'receipt'])
})

test("source that was asked for stays whole, and so does a program's output after its build", async () => {
  const source = (lines) => Array.from({ length: lines }, (_, n) => `if (!a${n}) throw new TypeError('bad')\n`).join('')
  const files = {
    'index.js': source(500),
    'huge.js': source(5000),
    'build.sh': `echo 'main.c:3:7: warning: unused variable' >&2; seq -f 'the result of round %g is in the expected range' 250`,
  }
  const { results } = await play([bash('cat index.js'), bash('cat huge.js'), bash('sh build.sh')], { files })
  expect(results[0]).toContain(files['index.js'])
  expect(results[1]).toContain(source(800))
  expect(results[1]).toMatch(/lines left out, from offset \d+\]/)
  expect(results[2].match(/the result of round/g)).toHaveLength(250)
})

test('after a Stop during a fused command, the model is told that the change was made', async () => {
  const cwd = box.project()
  const then_run = { command: 'touch started; sleep 60' }
  box.model.script = moves([call('write', { file_path: 'a.txt', content: 'a', then_run })])
  const chat = await page.chat(cwd)
  const ended = chat.say('Go')
  await expect.poll(() => existsSync(join(cwd, 'started')), { timeout: 30_000 }).toBe(true)
  await chat.cancel()
  await ended
  const { text } = (await box.events(chat.id, 'MessageLogged')).findLast(({ data }) => data.role === 'tool').data
  expect(text).toMatch(/Created file.*The change was made\. The command was stopped/s)
  expect(text).not.toContain('Error')
})

test.each([[{ 'savings.pack': false, 'savings.fusion': false }], [{ 'archives.quotaGb': 0 }]])(
  'with %j, output stays as DSH made it',
  async (settings) => {
    await box.configure(settings)
    const { results } = await play([bash('seq 1 5000')])
    expect(results[0]).toContain('\n2500\n')
    const { body } = box.model.requests.findLast(({ purpose }) => purpose === 'draft')
    expect(JSON.stringify(body.tools).includes('then_run')).toBe(settings['savings.fusion'] ?? true)
  },
)

test('archives are pruned by age', async () => {
  await play([bash('seq 1 6000')])
  expect((await box.json(['archives', 'prune', '--older-than', '1'])).removed).toBe(0)
  expect((await box.json(['archives', 'prune', '--older-than', '0'])).removed).toBeGreaterThan(0)
  expect(await box.json(['archives', 'list'])).toEqual([])
})

test.each([
  ['web', inPage],
  ['headless', headless],
])("on overflow in the %s profile, the fast pruner cuts as DSH's own does", async (_, profile) => {
  const seen = []
  for (const fast of [true, false]) {
    await box.configure({ 'pruner.fast': fast, 'savings.pack': false })
    const overflow = ({ result }) =>
      result.includes('middle pruned')
        ? 'Done.'
        : { status: 400, message: "This model's maximum context length is 9 tokens." }
    await play([bash("seq -f '%g 汉😀' 3000"), overflow], { profile })
    seen.push(box.model.requests.findLast(({ purpose }) => purpose === 'draft').result)
  }
  expect(seen[0]).toMatch(/^1 汉😀.*middle pruned.*3000 汉😀/s)
  expect(seen[0]).toBe(seen[1])
})

test('with the pruner down, output stays as DSH made it', async () => {
  const pid = await box.pid('pruner')
  process.kill(pid, 'SIGSTOP')
  const { results } = await play([bash('seq 1 5000')]).finally(() => process.kill(pid, 'SIGCONT'))
  expect(results[0]).toContain('\n2500\n')
})
