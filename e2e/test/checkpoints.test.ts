import { execFileSync } from 'node:child_process'
import { existsSync, globSync, readFileSync, statSync, truncateSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { bash, call, createSandbox, moves, write } from '@trisoul/testkit'
import { afterAll, expect, test } from 'vitest'

const box = await createSandbox()
await box.configure({ 'consensus.mode': 'off', 'memory.enabled': false })
const page = await box.startPage()
afterAll(() => box.stop())

const reader = (cwd) => (path) => (existsSync(join(cwd, path)) ? readFileSync(join(cwd, path), 'utf8') : undefined)
const edit = (file_path, old_string, new_string, more = {}) =>
  call('edit', { file_path, old_string, new_string, ...more })

test('a turn is shown, undone, told to the agent, redone and forgotten', async () => {
  const cwd = box.project({ 'specs/a.md': 'a\r\n', 'code.js': '1\n2\n3\n4\n5\n', 'mine.txt': 'mine' })
  const read = reader(cwd)
  const { mode } = statSync(join(cwd, 'code.js'))
  const delegate = call('subagent', { description: 'Note', prompt: 'Write the note', run_in_background: false })
  const own = moves([
    call('read', { file_path: 'code.js' }),
    edit('code.js', '1', 'agent', { then_run: { command: 'rm specs/*.md; chmod 700 code.js' } }),
    () => {
      writeFileSync(join(cwd, 'mine.txt'), 'edited between two steps')
      return delegate
    },
  ])
  const subagents = moves([write('notes/new.md', 'new\n')])
  box.model.script = (request) => (JSON.stringify(request.messages).includes('Tidy up') ? own : subagents)(request)
  const chat = await page.chat(cwd)
  await chat.say('Tidy up')

  const { stdout: diff } = await box.cli(['diff', '--cwd', cwd])
  expect(diff.match(/^[+-](?![+-]).*/gm)).toEqual(['-1', '+agent', '+new', '-a'])
  const taken = await box.events(chat.id, 'CheckpointTaken')
  expect(taken.map(({ data }) => `${data.moment} ${data.step} ${data.changed}`)).toEqual([
    'turn 0 ',
    'before 2 ',
    'before 2 ',
    'after 2 code.js,specs/a.md',
    'after 2 code.js',
  ])

  writeFileSync(join(cwd, 'code.js'), 'agent\n2\n3\n4\nuser\n')
  const unconfirmed = await box.cli(['undo'], { cwd })
  expect(unconfirmed.code).toBe(2)
  expect(unconfirmed.stderr).toMatch(/would be the result:\n +merged +code.js.*--yes/s)
  expect((await box.cli(['undo', '--yes'], { cwd })).stdout).toMatch(
    /merged +code.js.*\nremoved +notes\/new.md\nrestored/,
  )
  const files = ['code.js', 'specs/a.md', 'notes/new.md', 'mine.txt']
  expect(files.map(read)).toEqual(['1\n2\n3\n4\nuser\n', 'a\r\n', undefined, 'edited between two steps'])
  expect(statSync(join(cwd, 'code.js')).mode).toBe(mode)

  await chat.say('Go on')
  const told = JSON.stringify(box.model.requests.at(-1).messages)
  expect(told.match(/The user has undone changes.*?specs\/a.md/g)).toHaveLength(1)
  await box.json(['redo', '--yes', '--conversation', chat.id])
  expect(files.map(read)).toEqual(['agent\n2\n3\n4\nuser\n', undefined, 'new\n', 'edited between two steps'])
  expect((await box.events(chat.id, 'ChangesReversed')).map(({ data }) => data.direction)).toEqual(['undo', 'redo'])

  await box.json(['forget', '--conversation', chat.id, '--yes'])
  expect(globSync('*/*', { cwd: box.home.checkpoints })).toEqual([])
})

test('the guard asks for what no checkpoint holds, and for nothing that one does', async () => {
  const files = {
    '.gitignore': '.env\n*.db\ndist\n',
    '.env': 'A=1\n',
    'app/local.db': 'rows',
    'template/.env': 'A=\n',
    'dist/a.js': '',
    'a.txt': 'old',
  }
  const cwd = box.project(files)
  const read = reader(cwd)
  truncateSync(join(cwd, 'app/local.db'), 20_000_001)
  execFileSync('sh', ['-c', 'git init -q && git add -A && echo uncommitted > a.txt'], { cwd })
  const asked = []
  const leave = await page.attend(({ payload: { type, reason, sessionId, approvalId } }) => {
    if (type !== 'approval/requested') return undefined
    asked.push(reason)
    return { sessionId, approvalId, outcome: 'rejected' }
  })
  box.model.script = moves([
    bash('rm -rf app'),
    bash('cp -r template/. .'),
    bash('git checkout -- .'),
    bash('echo B=2 >> .env; rm -rf dist; git checkout -- a.txt'),
  ])
  await (await page.chat(cwd)).say('Tidy up')
  leave()
  expect(asked).toEqual([/app\/local\.db.*lose-unsaved/s, /git-revert-files/].map((one) => expect.stringMatching(one)))
  expect(['.env', 'dist/a.js', 'a.txt'].map(read)).toEqual(['A=\nB=2\n', undefined, 'old'])
  expect(existsSync(join(cwd, 'app/local.db'))).toBe(true)
  await box.json(['undo', '--yes', '--cwd', cwd])
  expect(['.env', 'a.txt'].map(read)).toEqual(['A=1\n', 'uncommitted\n'])
})

test('an undo waits for the turn, keeps what the user saved during a check, and outlasts a clash', async () => {
  const cwd = box.project({
    'a.js': 'old\n',
    'mine.js': 'old\n',
    'test.sh': 'until grep -q saved mine.js; do sleep 0.05; done',
  })
  const read = reader(cwd)
  const undo = (...flags) => box.cli(['undo', '--yes', '--json', ...flags], { cwd })
  let early: Awaited<ReturnType<typeof undo>> | undefined
  box.model.script = moves([
    bash('echo agent > a.js'),
    async () => {
      early ??= await undo()
      return bash('sh test.sh')
    },
  ])
  const chat = await page.chat(cwd)
  const said = chat.say('Change it')
  const begun = async () =>
    (await box.events(chat.id, 'CheckpointTaken')).filter(({ data }) => data.moment === 'before')
  await expect.poll(begun, { timeout: 30_000 }).toHaveLength(2)
  for (const name of ['new.js', 'mine.js']) writeFileSync(join(cwd, name), 'saved\n')
  await said
  expect(early).toMatchObject({ code: 1, stderr: expect.stringContaining('The agent is at work') })

  writeFileSync(join(cwd, 'a.js'), 'user\n')
  const clashed = await undo()
  expect(clashed).toMatchObject({ code: 1, stderr: expect.stringMatching(/No file was changed.*stays available/s) })
  expect(JSON.parse(clashed.stdout).files).toEqual([
    { path: 'a.js', result: 'edited' },
    { path: 'new.js', result: 'kept' },
  ])
  writeFileSync(join(cwd, 'a.js'), 'agent\n')
  expect([(await undo()).code, ...['a.js', 'mine.js', 'new.js'].map(read)]).toEqual([0, 'old\n', 'saved\n', 'saved\n'])
  expect([(await undo('--all')).code, ...['mine.js', 'new.js'].map(read)]).toEqual([0, 'old\n', undefined])
})
