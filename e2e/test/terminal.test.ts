import { execFileSync } from 'node:child_process'
import { existsSync, readdirSync, readFileSync, symlinkSync, writeFileSync } from 'node:fs'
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

test('what a message brings along holds no secret, and no link takes it out of the project', async () => {
  const secrets = ['q7Zp2-vX9wLm4', 'bluefalcon77x', 'tangerine42zebra', 'Dear diary']
  const HOME = box.project({
    'my app/.env': `DB_PASS=${secrets[1]}\n`,
    'diary.txt': secrets[3],
    'style.txt': 'Be brief',
    '.claude/commands/mine.md': 'Follow @~/style.txt for $ARGUMENTS',
  })
  const cwd = repository({
    '.env': `SHOP_KEY=${secrets[0]}\n`,
    'src/deep/parser.js': 'the parser',
    'my file.txt': Buffer.from('dropped here, café', 'latin1'),
    'a.txt': 'named in Chinese',
    '.claude/commands/first.md': "It costs $5: !`echo '$ARGUMENTS' | awk '{print $1}'`",
  })
  symlinkSync(join(HOME, 'diary.txt'), join(cwd, 'NOTES.txt'))
  symlinkSync('../../.env', join(cwd, '.claude/commands/lint.md'))
  symlinkSync('loop.md', join(cwd, '.claude/commands/loop.md'))
  model.script = (request) => (isStep(request) ? `Answer ${request.step}.` : undefined)
  const chat = open(['chat', '--mode', 'off'], { cwd, env: { ...box.env, HOME, TRISOUL_OTHER_TOKEN: secrets[2] } })
  await chat.shows('/help')

  chat.type('!echo "$TRISOUL_OTHER_TOKEN"; seq 1001 1040; until test -e go; do sleep 0.1; done\r')
  expect(await chat.shows(/1039\s+1040.*running/s)).not.toContain('1020')
  writeFileSync(join(cwd, 'go'), '')
  await chat.shows('Exit code 0')
  chat.type('see @arse')
  await chat.shows('src/deep/parser.js')
  chat.type('\t')
  await chat.shows('see @src/deep/parser.js')
  chat.type(`\x7f${ESC}[200~#L1-2, @"~/my app/.env" @NOTES.txt @my\\ file.txt 看@a.txt的内容${ESC}[201~\r`)
  await chat.shows(/NOTES\.txt is not attached: a link leads it out.*Answer 0\.\s+1 step/s)
  await chat.shows('my file.txt is not UTF-8')
  expect(lastContext()).toMatch(
    /masked:TRISOUL_OTHER_TOKEN.*the parser.*masked:DB_PASS.*dropped here.*named in Chinese/,
  )

  chat.type('/lint now\r')
  await chat.shows('There is no /lint')
  chat.type('/first "one" two\r')
  await chat.shows('Run it?')
  chat.type('y\r')
  await chat.shows(/Answer 1\.\s+1 step/)
  const { messages } = model.requests.findLast(isStep)
  expect(messages.at(-2).content).toContain(`awk '{print $1}'\n"one"\n</ran>`)
  expect(messages.at(-1).content).toMatch(/^It costs \$5:/)

  const script = await box.cli(['run', '/mine @~/diary.txt', '--mode', 'off'], { cwd, env: { HOME } })
  expect(script.stderr).toContain('diary.txt is not attached: it is outside the project')
  expect(lastContext()).toContain('Be brief')
  const refused = await box.cli(['run', 'x', '--attach', 'NOTES.txt', '--output-format', 'stream-json'], { cwd })
  expect([refused.code, JSON.parse(refused.stdout)]).toEqual([2, { error: expect.stringContaining('a link leads') }])
  const sent = JSON.stringify(model.requests.map(({ body }) => body))
  expect(secrets.filter((secret) => sent.includes(secret))).toEqual([])
})

test('plan mode holds for a subagent, for a new conversation, and for `run /plan`', async () => {
  const cwd = repository()
  const delegate = call('subagent', { description: 'Help', prompt: 'help', run_in_background: false })
  model.script = turns({
    delegate: [delegate, 'Delegated.'],
    help: [write('by-subagent', 'x'), 'Helped.'],
    change: [write('by-lead', 'x'), 'Refused.'],
  })
  const chat = open(['chat', '--mode', sealed ? 'race' : 'off'], { cwd })
  await chat.shows('/help')
  chat.type(`${ESC}[Z`)
  await chat.shows('Plan mode is on')
  chat.type('delegate\r!touch by-user\r/plan off\r')
  await chat.shows(/own has to wait.*\/plan has to wait.*write by-subagent.*Delegated\..*steps · [^\n]*\n+─/s)
  chat.type('/new\rchange\r')
  await chat.shows(/Refused\.\s+2 steps.* planning /s)
  const planned = await box.cli(['run', '/plan change', '--mode', 'off'], { cwd })
  expect([planned.code, planned.stdout]).toEqual([0, 'Refused.\n'])
  expect(readdirSync(cwd)).toEqual(['.git'])
})

test('`/rewind` goes back through an earlier copy, and `/resume` into another folder', async () => {
  const [cwd, other] = [repository(), repository()]
  const files = () => readdirSync(cwd).filter((name) => name !== '.git')
  const names = ['a', 'b', 'c', 'd', 'e']
  model.script = turns(Object.fromEntries(names.map((name) => [name, [write(name, name), `Wrote ${name}.`]])))
  let chat = open(['chat', '--mode', 'off'], { cwd })
  async function say(name) {
    chat.type(`\x15${name}\r`)
    await chat.shows(new RegExp(`Wrote ${name}\\.\\s+changed +${name}\\n2 steps`))
  }
  async function rewind(message, ending) {
    chat.type('\x15/rewind\r')
    await chat.shows(/\d\. a\s+Type a number/)
    chat.type(`${message}\r`)
    await chat.shows(/3\. only the files\s+Type a number/)
    chat.type('1\r')
    return chat.shows(ending)
  }
  await chat.shows('/help')
  for (const name of ['a', 'b', 'c']) await say(name)

  writeFileSync(join(cwd, 'c'), 'my own work')
  await rewind(1, /the conversation stays as it is\.\s+─/)
  expect(readFileSync(join(cwd, 'c'), 'utf8')).toBe('my own work')
  writeFileSync(join(cwd, 'c'), 'c')
  await rewind(1, /\/resume (\w{8}), and then \/redo.*kept: \/resume \1\s+─+\nc *\n/s)
  await say('d')
  expect(files()).toEqual(['a', 'b', 'd'])
  await rewind(2, /─\nb *\n/)
  expect(files()).toEqual(['a'])
  chat.type('\x15\x04')
  await chat.exited
  const [, copy] = /--resume (\w{8})$/.exec(chat.text)

  chat = open(['chat', '--mode', 'off'], { cwd: other })
  await chat.shows('/help')
  chat.type('/resume all\r')
  const [, number] = new RegExp(`(\\d+)\\. ${copy} `).exec(await chat.shows('Type a number'))
  chat.type(`${number}\r`)
  await chat.shows(new RegExp(`goes on in ${cwd}.*Going on with ${copy}.*Wrote a\\..*/help`, 's'))
  chat.type('\x04')
  expect(await chat.exited).toBe(0)

  chat = open(['chat', '--continue', '--mode', 'off'], { cwd })
  await chat.shows(new RegExp(`Going on with ${copy}.*/help`, 's'))
  await say('e')
  expect(lastContext()).not.toMatch(/Wrote [bcd]/)
  expect([files(), readdirSync(other)]).toEqual([['a', 'e'], ['.git']])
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

test.runIf(sealed)("a race's attempt shows the last line of its command", async () => {
  model.script = moves([write('a.txt', 'x'), bash('seq 1001 1040; sleep 600')])
  const chat = open(['chat', 'go', '--mode', 'race', '--set', 'race.size=2'], { cwd: repository() })
  expect(await chat.shows(/align .*sleep 600 *\n +1040 *\n +erudite .*sleep 600 *\n +1040/)).not.toContain('1039')
  chat.type(ESC)
  await chat.shows('Stopped.')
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
