import { execFileSync } from 'node:child_process'
import { existsSync, readdirSync, readFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { bash, call, createSandbox, moves, write } from '@trisoul/testkit'
import { Terminal } from '@trisoul/testkit/terminal'
import { viewKind } from '@trisoul/workspace'
import { afterAll, afterEach, expect, test } from 'vitest'

const box = await createSandbox()
const page = await box.startPage()
const { model } = box
const terminals = []
const sealed = (await viewKind(process.env.TRISOUL_BUBBLEWRAP)) === 'sealed'
afterAll(() => box.stop())
afterEach(async () => {
  await Promise.all(terminals.splice(0).map((terminal) => terminal.close()))
  await box.configure()
  expect(model.complaints).toEqual([])
})

const ESC = '\x1b'
const CTRL_C = '\x03'
const PIXEL = 'iVBORw0KGgoAAAANSUhEUgAAAAEAAAABCAYAAAAfFcSJAAAADUlEQVR42mNk+M9QDwADhgGAWjR9awAAAABJRU5ErkJggg=='
const STEERING = `${ESC}]0;taken\x07${ESC}[1;1H${ESC}[2J\x9b2J`
const isStep = ({ purpose }) => purpose === 'draft' || purpose === 'plain'
const lastContext = () => JSON.stringify(model.requests.findLast(isStep).messages)

function open(args, options) {
  terminals.push(new Terminal(args, { env: box.env, ...options }))
  return terminals.at(-1)
}

/** An empty repository, in which `git clean` and `git stash drop` have nothing to destroy. */
function repository(files = {}) {
  const cwd = box.project(files)
  execFileSync('git', ['init', '-q'], { cwd })
  execFileSync('git', ['add', '.'], { cwd })
  return cwd
}

/** Answers each of the user's messages with its own moves, and then with its last one as the final answer. */
function turns(plans) {
  return (request) => {
    if (!isStep(request)) return undefined
    const at = request.messages.findLastIndex(({ role, content }) => role === 'user' && content in plans)
    const step = request.messages.slice(at).filter(({ role }) => role === 'assistant').length
    const move = plans[request.messages[at].content][step]
    return typeof move === 'function' ? move(request) : move
  }
}

test('a working session in a terminal', async () => {
  const cwd = repository({ 'a.txt': 'one\n' })
  const text = () => readFileSync(join(cwd, 'a.txt'), 'utf8')
  const question = { id: 'q', question: 'Which colour?', options: [{ label: 'red' }, { label: 'blue' }] }
  model.script = turns({
    把它改成二: [
      call('read', { file_path: 'a.txt' }),
      write('a.txt', 'two\n'),
      `It is **two** now.${STEERING} &#27;]0;taken&#7;`,
    ],
    'first line\nsecond line': [call('ask_user_question', { questions: [question] }), ({ result }) => `Got ${result}`],
    tidy: [
      bash(`git clean -fd #\r${ESC}[2Kls`),
      bash('git clean -fd'),
      bash('git clean -fd'),
      bash('git clean -fdx'),
      'Tidied.',
    ],
    think: [{ hang: true }],
    again: ['Still here.'],
  })
  const chat = open(['chat'], { cwd })
  await chat.shows('/help')

  chat.type('把它改成三\x7f二\r')
  expect(await chat.shows(/changed +a\.txt\n3 steps/)).toMatch(/write a\.txt\n +- one\n +\+ two\n.*It is two now\./s)
  expect(text()).toBe('two\n')

  chat.type(`${ESC}[200~first line\nsecond line${ESC}[201~\r`)
  await chat.shows(/2\. blue\s+Type a number/)
  chat.type('２\r')
  await chat.shows(/Got .*"selected":\["blue"\].*\n+2 steps/)
  expect(lastContext()).toContain('把它改成二')

  chat.type('tidy\rhalf a thought')
  expect(await chat.shows('Allow it?')).toMatch(/│ git clean -fd #\\u\{d\}\\u\{1b\}\[2Kls\n.*Rule: git-clean/s)
  chat.type('what?\rn\r')
  await chat.shows(/│ git clean -fd\n.*Allow it\?/s)
  chat.type('a\r')
  await chat.shows(/allowed, as always.*│ git clean -fdx\n.*Allow it\?/s)
  chat.type('y\r')
  await chat.shows(/Tidied\.\s+refused +git clean -fd #.*\n5 steps/)
  await chat.shows(/─\nhalf a thought *\n─/)
  chat.type('\x15')
  expect(await box.json(['guard', 'allowed', '--cwd', cwd])).toEqual([{ rule: 'git-clean', subject: 'git clean -fd' }])
  expect(readdirSync(cwd).sort()).toEqual(['.git', 'a.txt'])

  chat.type('think\r')
  await chat.shows(/align +drafting\n +erudite +drafting\n +empiric +drafting/)
  await expect.poll(() => model.requests.filter((one) => isStep(one) && one.prompt === 'think')).toHaveLength(3)
  chat.type(ESC)
  await chat.shows('Stopped. The conversation is kept.')
  await expect
    .poll(() => model.requests.filter((one) => isStep(one) && one.prompt === 'think' && one.aborted))
    .toHaveLength(3)

  chat.type('/diff\r')
  await chat.shows('-one\n+two')
  chat.type('/undo\r')
  await chat.shows('Undid the changes')
  expect(text()).toBe('one\n')

  chat.resize(50, 20)
  await chat.shows(/\n─{50}\n.*\n─{50}\n.*$/)
  chat.type('/mode off\r/model deepseek-official/deepseek-v4-pro\ragain\r')
  await chat.shows(/Still here\.\s+1 step/)
  expect(model.requests.findLast(isStep)).toMatchObject({ purpose: 'plain', body: { model: 'deepseek-v4-pro' } })
  expect(lastContext()).toMatch(/two.*undid|undo/i)

  chat.type(`${ESC}[A`)
  await chat.shows(/─\nagain *\n─/)
  chat.type(CTRL_C.repeat(3))
  expect(await chat.exited).toBe(130)
  expect(chat.text).toMatch(/> 把它改成二.*To go on: trisoul chat --resume \w{8}$/s)
  expect(chat.titles).toEqual([])
  expect(chat.raw).not.toMatch(/\[1;1H|\[3J|\x9b/)
})

test('habits from other agents, in one chat', async () => {
  const key = 'q7Zp2-vX9wLm4'
  const cwd = repository({
    'notes.txt': 'one\r\n',
    '.env': `SHOP_KEY=${key}\n`,
    'src/图 1.png': Buffer.from(PIXEL, 'base64'),
    'blob.bin': '\0\0\0',
    '.claude/commands/git/fix-it.md':
      '\ufeff---\r\nargument-hint: [what] [where]\r\ndescription: "Mend it"\r\n---\r\nFix $1 in $2: !`echo "$1" > asked`\r\n',
    '.agents/skills/deploy/SKILL.md': '---\nname: deploy\ndescription: Ship it\n---\nMind each step.',
  })
  const has = (name) => existsSync(join(cwd, name))
  const plan = call('exit_plan_mode', { plan: '# Add a file' })
  const first = 'see @notes.txt and @.env, @src/ @"src/图 1.png" @nobody'
  model.script = turns({
    [first]: [call('edit', { file_path: 'notes.txt', old_string: 'one', new_string: 'two' }), 'Seen.'],
    add: [bash('touch early'), plan, write('planned', 'x'), 'Added.'],
    count: [bash('seq 1001 1040; until test -e go; do sleep 0.1; done'), 'Counted.'],
    'Fix $(touch bad) in b: `echo "$(touch bad)" > asked` (not run)': ['Declined.'],
    'Fix $(touch bad) in b: `echo "$(touch bad)" > asked` (its output is above)': ['Fixed.'],
    [`Mind each step.\n\nThe files of this skill are in ${cwd}/.agents/skills/deploy.\n\nnow`]: ['Shipped.'],
    write: [{ text: 'Half an ans', stall: true }],
    anew: ['Anew.'],
  })
  const chat = open(['chat', '--mode', sealed ? 'race' : 'off', '--set', 'race.size=2'], { cwd })
  const turnEnds = (answer) => chat.shows(new RegExp(`${answer}\\..*\\n\\d steps? · [^\\n]*\\n+─`, 's'))
  await chat.shows('/help')

  chat.type('!cat .env; exit 3\r')
  await chat.shows('Exit code 3')
  chat.type('@blob.bin now\r')
  await chat.shows('blob.bin cannot be attached')
  chat.type('see @not')
  await chat.shows('notes.txt')
  chat.type('\t')
  await chat.shows('see @notes.txt')
  chat.type(`${ESC}[200~${first.slice('see @notes.txt '.length)}${ESC}[201~\r`)
  await turnEnds('Seen')
  expect(readFileSync(join(cwd, 'notes.txt'), 'utf8')).toBe('two\r\n')
  expect(lastContext()).toMatch(/<ran>.*masked:SHOP_KEY.*exit code was 3.*<attached>\\none.*<attached>\\n图 1\.png/)
  expect(JSON.stringify(model.requests.findLast(isStep).sent)).toContain('data:image/png')
  expect(JSON.stringify(model.requests.map(({ body }) => body))).not.toContain(key)

  chat.type('/plan add\r')
  await chat.shows(/# Add a file.*Type yes to start.* planning /s)
  expect([has('early'), has('planned')]).toEqual([false, false])
  chat.type('yes\r')
  await turnEnds('Added')
  expect([has('early'), has('planned')]).toEqual([false, true])

  chat.type('/git:f')
  await chat.shows('[what] [where] Mend it')
  chat.type('\t"$(touch bad)" b\r')
  await chat.shows('Run it?')
  chat.type('n\r')
  await turnEnds('Declined')
  expect(has('asked')).toBe(false)
  chat.type('/git:fix-it "$(touch bad)" b\r')
  await chat.shows('Run it?')
  chat.type('y\r')
  await turnEnds('Fixed')
  expect([has('asked'), has('bad')]).toEqual([true, false])
  chat.type('/deploy now\r')
  await turnEnds('Shipped')

  chat.type('write\r')
  await chat.shows('Half an ans')
  chat.type(ESC)
  await chat.shows('Stopped.')

  chat.type('/rewind\r')
  await chat.shows(/5\. add\n.*Type a number/s)
  chat.type('5\r')
  await chat.shows(/3\. only the files\s+Type a number/)
  chat.type('1\r')
  const [, left] = /\/resume (\w{8})/.exec(await chat.shows(/\/resume \w{8}\s+─+\nadd *\n/))
  expect([has('planned'), has('asked')]).toEqual([false, true])
  chat.type('\x15/plan off\r/mode off\rcount\r')
  expect(await chat.shows(/1039\s+1040/)).not.toContain('1020')
  writeFileSync(join(cwd, 'go'), '')
  await turnEnds('Counted')
  expect(lastContext()).toContain('Seen.')
  expect(lastContext()).not.toMatch(/Added\.|"add"/)
  chat.type('\x0f')
  await chat.shows('1020\n1021')

  chat.type('/resume\r')
  await chat.shows(new RegExp(`1\\. ${left} .*Type a number`, 's'))
  chat.type('1\r')
  await chat.shows(`Going on with ${left}`)
  chat.type('anew\r')
  await turnEnds('Anew')
  expect(lastContext()).toContain('Shipped.')
})

test('a script attaches a log, has a plan made, and follows it in JSON Lines as it is carried out', async () => {
  const log = Array.from({ length: 9000 }, (_, at) => `request ${at} took 3 ms`).join('\n')
  const cwd = repository({ 'server.log': log })
  const outside = join(box.project({ 'diary.txt': 'Dear diary' }), 'diary.txt')
  const task = `speed it up @${outside}`
  model.script = turns({
    [task]: [write('early', 'x'), call('exit_plan_mode', { plan: '# Cache it' }), 'That is the plan.'],
    go: [write('cache', 'x'), 'Cached.'],
  })
  const mode = ['--mode', sealed ? 'race' : 'off', '--set', 'race.size=2']
  const check = ['--check', 'test -f cache']
  const planned = await box.cli(['run', task, '--plan', '--attach', 'server.log', ...check, ...mode], { cwd })
  expect(planned).toMatchObject({ code: 0, stdout: '# Cache it\n\nThat is the plan.\n' })
  expect(planned.stderr).toContain('--no-plan')
  expect(lastContext()).toContain('request 8999 took')
  expect(lastContext()).not.toMatch(/request 4500 took|Dear diary/)

  const run = open(['run', 'go', '-c', '--no-plan', '--output-format', 'stream-json', ...mode], { cwd })
  expect(await run.exited).toBe(0)
  const lines = run.raw.match(/^\{.*\}(?=\r$)/gm).map((line) => JSON.parse(line))
  expect(lines.pop()).toMatchObject({ answer: 'Cached.', changed: ['cache'] })
  expect(lines.map(({ type }) => type)).toEqual(expect.arrayContaining(['MessageLogged', 'ModelCalled', 'TurnEnded']))
  expect(existsSync(join(cwd, 'early'))).toBe(false)
  expect(await box.cli(['run', 'x', '--attach', 'none.txt'], { cwd })).toMatchObject({ code: 2, stdout: '' })
})

test("with NO_COLOR it is plain lines, and the budget's question is answered there", async () => {
  model.script = turns({ one: [`First.${STEERING}`], two: ['Second.'] })
  const chat = open(['chat', 'one'], { cwd: box.project(), noColor: true })
  await chat.shows(/First\..*\n>/s)
  await box.configure({ 'budget.usd': 0.000001 })
  chat.type('two\rstop')
  await chat.shows(/TriSoul budget.*2\. Go on.*yes or no:/s)
  chat.type('no\r')
  expect(await chat.shows(/Stopped\. The conversation is kept\..*\n>/s)).not.toMatch(
    /failed|! This conversation has cost/,
  )
  chat.type('two\r')
  await chat.shows(/is kept.*yes or no:/s)
  chat.type('2\r')
  await chat.shows(/Second\..*\n>/s)
  chat.type('\x04')
  expect(await chat.exited).toBe(0)
  expect(chat.raw).not.toContain(ESC)
})

test('with no terminal each line is a message, and a failed command fails the chat', async () => {
  model.script = turns({ one: ['First.'], two: ['Second.'] })
  const input = 'one\r\n\r\n/compact\n/new\ntwo\n/cots\n/cost'
  const { code, stdout, stderr } = await box.cli(['chat'], { cwd: box.project(), input })
  expect([code, stdout]).toEqual([1, 'First.\nSecond.\n'])
  expect(stderr).toMatch(/too little to cut.*new conversation.*There is no \/cots.*has cost \$0\.\d+/s)
  expect(lastContext()).not.toContain('First.')
  expect(await box.cli(['chat', 'explain'], { input: 'a log\n' })).toMatchObject({ code: 2, stdout: '' })
})

test('a piped log is tool output, and the terminal is still asked', async () => {
  const key = 'q7Zp2-vX9wLm4'
  const noise = Array.from({ length: 3000 }, (_, at) => `ok ${at + 1} - adds ${at}`).join('\n')
  const log = `TAP version 13\n${noise}\nnot ok 3001 - pays with ${key}\n# pass 3000\n# fail 1\n`
  const cwd = repository({ '.env': `SHOP_KEY=${key}\n`, 'test.log': log })
  model.script = moves([bash('git stash drop; touch ran'), 'Explained.'], ({ purpose }) =>
    purpose === 'digest' ? JSON.stringify({ changes: [{ op: 'add', text: 'Logs are explained briefly' }] }) : undefined,
  )
  const run = open(['run', '- explain this, and always briefly'], { cwd, pipe: 'cat test.log' })
  // What was typed ahead, half a line too, is no part of the answer.
  run.type('n\rn')
  await run.shows('Allow it?')
  run.type('y\r')
  expect(await run.exited).toBe(0)
  expect(run.text).toMatch(
    /Explained\.\ndone\n +changed +ran\n +learned +Logs are explained briefly\n +id +\w{8}.*\n2 steps/,
  )

  const { messages } = model.requests.findLast(isStep)
  const piped = messages.find(({ content }) => content.startsWith('<piped>')).content
  expect(piped).toMatch(/Receipt.*not ok 3001 - pays with \[masked:SHOP_KEY/s)
  expect(piped.length).toBeLessThan(log.length / 10)
  expect(messages.map(({ content }) => content)).toContain('- explain this, and always briefly')
  expect(model.requests.findLast(({ purpose }) => purpose === 'digest').prompt).not.toContain('pays with')
  expect(JSON.stringify(model.requests.map(({ body }) => body))).not.toContain(key)
})

test('what was typed ahead does not answer the question of trust, and Ctrl-C leaves it unanswered', async () => {
  const cwd = box.project({ '.trisoul/settings.json': '{"budget.usd": 500}' })
  const run = open(['run', 'Spend it'], { cwd })
  run.type('y\r')
  await run.shows(/budget\.usd = 500.*Trust these\?/s)
  run.type(CTRL_C)
  expect(await run.exited).toBe(130)
  expect(existsSync(box.home.trust)).toBe(false)
})

test('a script gives a long task on standard input, allows one rule, and is told of another', async () => {
  const cwd = repository()
  const task = `Tidy up. ${'word '.repeat(200_000)}The end.`
  const steps = [write('b.txt', 'b'), bash('git stash drop; touch ran'), bash('git clean -fd'), bash('touch t; rm t')]
  model.script = moves(steps)
  const args = ['run', '-', '--allow', 'git-stash-drop', '--check', 'test -f ran', '--json']
  const settings = ['consensus.mode=off', 'canvas.enabled=false'].flatMap((pair) => ['--set', pair])
  const { code, stdout, stderr } = await box.cli([...args, ...settings], { cwd, input: task })
  expect(JSON.parse(stdout)).toMatchObject({
    changed: ['b.txt', 'ran'],
    check: { command: 'test -f ran', passed: true },
    refused: [{ command: 'git clean -fd', rule: 'git-clean' }],
  })
  expect([code, stderr]).toEqual([0, expect.stringContaining('add: --allow git-clean')])
  expect(lastContext().includes(task)).toBe(true)
  expect(lastContext()).not.toMatch(/git-clean|--allow/)
  expect(await box.cli(['run', 'x', '--allow', 'git-psuh'])).toMatchObject({
    code: 2,
    stderr: expect.stringContaining('no rule'),
  })
})

test('a task that is interrupted in a call exits 130, is held until then, and goes on afterwards', async () => {
  const cwd = box.project()
  model.script = turns({ wait: [bash('touch begun; sleep 600')], 'go on': ['Went on.'] })
  const first = box.spawn(['run', 'wait', '--json'], { cwd, env: { DSH_PERMISSION_MODE: 'danger-full-access' } })
  await expect.poll(() => existsSync(join(cwd, 'begun'))).toBe(true)
  const second = await box.cli(['run', 'go on', '--continue'], { cwd })
  expect([second.code, second.stderr]).toEqual([1, expect.stringContaining('open in a terminal')])
  first.kill('SIGINT')
  const { code, stdout } = await first.outcome
  const { conversation } = JSON.parse(stdout)
  expect(code).toBe(130)

  const resumed = await box.cli(['run', 'go on', '--resume', conversation.slice(8, 14), '--json'])
  expect(JSON.parse(resumed.stdout)).toMatchObject({ conversation, answer: 'Went on.', steps: 1 })
  expect([resumed.code, resumed.stderr]).toEqual([0, expect.stringContaining('full access')])
  expect(lastContext()).toContain('sleep 600')
})

test.runIf(sealed)('`/mode race` gives each attempt a live line, and `replay` tells the race again', async () => {
  const cwd = repository()
  const watched = Promise.withResolvers()
  const attempts = {
    align: [write('broken.txt', 'x')],
    erudite: [bash('echo fine > fine.txt'), watched.promise.then(() => 'It is fine.')],
  }
  model.script = (request) => (isStep(request) ? (attempts[request.lens][request.step] ?? 'Done.') : undefined)
  const chat = open(['chat', '--set', 'race.size=2', '--check', 'test ! -e broken.txt'], { cwd })
  await chat.shows('/help')
  chat.type('/mode race\r')
  await chat.shows('the mode of this chat is race')
  chat.type('go\r')
  await chat.shows(/align +2 steps · \S+ · broke a test\s+erudite +1 step · \S+ · bash echo fine > fine.txt/)
  watched.resolve()
  const shown = await chat.shows(
    /race +erudite won, as the only sound.*changed +fine.txt.*trisoul pick align\s+2 steps · /s,
  )
  expect(shown).not.toMatch(/subagent|erudite +1: /)

  const [{ id, steps }] = await box.json(['conversations', '--cwd', cwd])
  const { stdout } = await box.cli(['replay', '--conversation', id])
  expect(stdout).toMatch(/align +1: write broken.txt.*erudite +2: answers.*winner +erudite won.*answer: It is fine/s)
  expect(steps).toBe(2)
})

test('the page and a terminal never hold one conversation at once', async () => {
  const cwd = box.project()
  model.script = turns({
    one: ['From the page.'],
    two: [bash('touch begun; while test -e begun; do sleep 1; done')],
    three: ['Back in the page.'],
  })
  const onPage = await page.chat(cwd)
  await onPage.say('one')
  const refused = await box.cli(['run', 'two', '--continue'], { cwd })
  expect([refused.code, refused.stderr]).toEqual([1, expect.stringContaining('open in the page')])

  process.kill(await box.pid('dsh'), 'SIGKILL')
  const chat = open(['chat', '--continue', 'two'], { cwd })
  await chat.shows('From the page.')
  await expect.poll(() => existsSync(join(cwd, 'begun'))).toBe(true)
  await expect.poll(() => page.rpc('workspace.list', {}).catch(() => undefined)).toBeDefined()
  const failure = await onPage.say('three').catch((error) => error.message)
  expect(failure).toContain('open in a terminal')

  // Killed in the middle of its call, it holds nothing and has closed nothing.
  process.kill(Number(/process (\d+)/.exec(failure)[1]), 'SIGKILL')
  expect(await chat.exited).toBe(1)
  expect(await onPage.say('three')).toMatchObject({ reason: 'completed' })
  expect(lastContext()).toContain('touch begun')
})
