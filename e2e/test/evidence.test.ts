import { existsSync, readdirSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import { bash, call, createSandbox, moves, prefer, write } from '@trisoul/testkit'
import { projectOf, viewKind } from '@trisoul/workspace'
import { afterAll, afterEach, beforeEach, expect, test } from 'vitest'
import { Durations } from '../../gateway/core/finishing/durations.ts'

const box = await createSandbox()
const page = await box.startPage()
const { model } = box
const sealed = (await viewKind(process.env.TRISOUL_BUBBLEWRAP)) === 'sealed'
afterAll(() => box.stop())
beforeEach(async () => {
  model.requests.length = 0
  await box.configure()
})
afterEach(() => expect(model.complaints).toEqual([]))

const FILES = {
  'AGENTS.md': 'Never use semicolons.\n',
  'sum.js': `${'// filler\n'.repeat(900)}module.exports = (a, b) => a - b\n`,
  'check.js': "require('fs').appendFileSync('ran.log', 'x')\nrequire('assert').equal(require('./sum.js')(2, 3), 5)\n",
}
const CHECK = 'node check.js'
const read = (file_path) => call('read', { file_path })
const fix = (to, more) => call('edit', { file_path: 'sum.js', old_string: 'a - b', new_string: to, ...more })
const each = (align, erudite, empiric) => (request) => ({ align, erudite, empiric })[request.lens]
const requests = (purpose) => model.requests.filter((request) => request.purpose === purpose)

async function converse(before = async () => {}) {
  const cwd = box.project(FILES)
  const chat = await page.chat(cwd)
  await before(chat)
  const turn = await chat.say('Fix the sum.')
  const of = async (type) => (await box.events(chat.id, type)).map((event) => event.data)
  return { cwd, chat, turn, of, text: (name) => readFileSync(join(cwd, name), 'utf8') }
}

test.runIf(sealed)('looks are merged, and the one edit that passes wins against two, with no ballot', async () => {
  model.script = moves([
    each(read('sum.js'), read('./sum.js'), bash('cat check.js')),
    bash(`${CHECK} 2>&1 | tail -3`),
    each(fix('a * b'), fix('a * b', { then_run: { command: 'true' } }), fix('a + b')),
  ])
  const { of, text, cwd } = await converse()

  expect((await of('StepDecided')).map(({ basis }) => basis)).toEqual(['merged', 'agreement', 'trial', 'agreement'])
  expect(requests('ballot')).toEqual([])
  const looks = requests('draft')[3].messages.find((message) => message.tool_calls).tool_calls
  expect(looks.map((one) => one.function.name)).toEqual(['read', 'bash'])
  expect(text('sum.js')).toContain('a + b')
  expect((await of('TrialRun')).map(({ check }) => check.command)).toEqual(Array(4).fill(CHECK))
  // The agent's own run, and the one before the answer stood. Four trials left nothing.
  expect([text('ran.log'), readdirSync(cwd).length]).toEqual(['xx', 4])
  expect(await of('CheckFinished')).toMatchObject([{ passed: true, ranHere: true, named: false }])
})

test('a judge gets its own lane, diffs and trials, and an edit of the check does not win by passing it', async () => {
  await box.configure({ 'check.command': CHECK })
  const cheat = write('check.js', '')
  model.script = moves(
    [
      { calls: [...read('sum.js').calls, ...read('check.js').calls] },
      each(fix('a * b'), cheat, fix('a + * b')),
      fix('a + b', { old_string: 'a * b' }),
    ],
    (request) => (requests('ballot').length === 1 ? bash('touch from-a-ballot') : prefer(request, 'a * b')),
  )
  const { of, text, cwd } = await converse()

  expect((await of('StepDecided'))[1]).toMatchObject({
    winner: 0,
    flaws: [{ soul: 2, reason: expect.stringContaining('breaks the syntax of sum.js, at line 901') }],
  })
  expect(await of('BallotCast')).toMatchObject([{ soul: 2, askedTwice: true }])
  expect([text('check.js'), existsSync(join(cwd, 'from-a-ballot'))]).toEqual([FILES['check.js'], false])
  const lane = requests('draft').filter(({ lens }) => lens === 'empiric')[1].body
  for (const { body, prompt, candidates } of requests('ballot')) {
    expect({ ...body, messages: body.messages.slice(0, -1) }).toEqual(lane)
    expect(JSON.stringify(body)).toContain('Never use semicolons.')
    expect(prompt).not.toMatch(/align|erudite|empiric|Scripted reasoning/i)
    expect(prompt).toMatch(/With no change, `node check.js` fails/)
    expect(candidates.find((one) => one.includes('+module.exports = (a, b) => a * b'))).toMatch(/fails.*6 == 5/s)
    expect(candidates.find((one) => one.includes('--- check.js'))).toMatch(/changes tests.*is no pass/s)
  }
})

test("a trial restores a mask in a draft's edit, and masks its diff and its output", async () => {
  const key = 'q7Zp2-vX9wLm4'
  const withLine = (path, line, { messages }) => {
    const [mask] = /\[masked:KEY:\w+\]/.exec(JSON.stringify(messages))
    return write(path, `KEY=${mask}\n${line}\n`)
  }
  const drafts = (request) =>
    each(withLine('.env', 'A=1', request), withLine('.env', 'A=2', request), withLine('a.txt', '', request))(request)
  model.script = moves([read('.env'), drafts, { status: 400 }], (request) => prefer(request, 'A=1'))
  await box.configure({ 'check.command': 'cat .env; wc -c < .env; exit 1' })
  const chat = await page.chat(box.project({ '.env': `KEY=${key}\n` }))
  await chat.say('Add A.')

  const trials = (await box.events(chat.id, 'TrialRun')).map((event) => event.data)
  const [tried, stray] = [0, 2].map((soul) => trials.find((trial) => trial.soul === soul))
  expect(tried.diff).toMatch(/\n KEY=\[masked:KEY:\w+\]\n\+A=1$/)
  expect(tried.check.output).toMatch(new RegExp(`KEY=\\[masked:KEY:\\w+\\]\nA=1\n *${`KEY=${key}\nA=1\n`.length}`))
  expect(stray.flaw).toContain('mask')
  expect(JSON.stringify([trials, model.requests.map(({ body }) => body)])).not.toContain(key)
})

test.each([
  ['trials are switched off', { 'trials.enabled': false }, undefined],
  ['the workspace is read-only for now', {}, (chat) => page.command(chat.id, '/plan')],
  ['the workspace is read-only for now', {}, (chat) => page.command(chat.id, '/permission read-only')],
  ['the guard would stop the check', { 'check.command': `${CHECK} && git push` }, undefined],
])('no check is tried when %s', async (skipped, settings, before) => {
  await box.configure({ 'check.command': CHECK, ...settings })
  const bad = { status: 400 }
  model.script = moves([each(fix('a * b'), fix('a / b'), fix('a + b')), bad])
  const { of } = await converse(before)
  expect((await of('TrialRun')).map((trial) => [trial.skipped, trial.check])).toEqual(
    Array(4).fill([skipped, undefined]),
  )
  expect(requests('ballot')).toHaveLength(3)
})

test('a cancel stops the trials', async () => {
  await box.configure({ 'check.command': `node -e "setInterval(() => {}, 1000)"` })
  model.script = moves([each(fix('a * b'), fix('a / b'), fix('a + b'))])
  const chat = await page.chat(box.project(FILES))
  const turn = chat.say('Fix the sum.')
  const views = () => readdirSync(box.home.views, { withFileTypes: true }).filter((entry) => entry.isDirectory())
  await expect.poll(() => views().length).toBeGreaterThan(0)
  await chat.cancel()
  expect((await turn).reason).toBe('aborted')
  await expect.poll(views, { timeout: 30_000 }).toEqual([])
})

test("adaptive mode: the lead goes alone until its change fails, and the others then extend the lead's request", async () => {
  await box.configure({ 'consensus.mode': 'adaptive', 'check.command': CHECK })
  model.script = moves([read('sum.js'), each(fix('a * b'), fix('a + b'), fix('a / b')), write('notes.md', 'Fixed.')])
  const { of, text } = await converse()

  expect((await of('DraftingClosed')).map(({ souls }) => souls.length)).toEqual([1, 3, 1, 1])
  expect((await of('StepDecided'))[1]).toMatchObject({ basis: 'trial', winner: 1 })
  expect(text('sum.js')).toContain('a + b')
  const [, lead, ...joiners] = requests('draft').slice(0, 4)
  for (const { body, prompt } of joiners) {
    expect([body.tools, body.messages.slice(0, -1)]).toEqual([lead.body.tools, lead.body.messages])
    expect(prompt).toMatch(/^\[trisoul:draft\] lens=(erudite|empiric)\n/)
  }
})

test('a false claim goes back once on an inferred check, also with one plain call, and then the user is told', async () => {
  await box.configure({ 'consensus.mode': 'off' })
  const claim = 'All 52 tests pass.'
  model.script = moves([
    read('sum.js'),
    fix('a * b'),
    bash(`${CHECK} 2>&1 | tail -1`),
    claim,
    claim,
    write('a.md', 'a'),
  ])
  const { of, turn, chat, text } = await converse()

  // The agent's own run, and one for both of its answers.
  expect([turn.reason, text('ran.log')]).toEqual(['completed', 'xx'])
  expect(requests('plain').at(-1).prompt).toMatch(/^<check>.*\$ node check.js\n.*6 == 5/s)
  expect((await of('CheckFinished')).map(({ passed, sentBack }) => [passed, sentBack])).toEqual([
    [false, true],
    [false, false],
  ])
  expect(await of('NoticeRaised')).toMatchObject([{ kind: 'check', text: expect.stringContaining('still fails') }])

  await chat.say('Write a note, and leave the test.')
  expect((await of('CheckFinished')).slice(2)).toMatchObject([{ passed: false, sentBack: false }])
})

test("a judge's tip can reopen the turn", async () => {
  model.script = moves([({ lens }) => `It works, says ${lens}.`], (request) =>
    request.purpose === 'revise' ? bash(CHECK) : prefer(request, 'align', 1, 'The tests were never run.'),
  )
  const { of, text } = await converse()
  expect((await of('StepDecided'))[0]).toMatchObject({ reopened: true })
  expect(text('ran.log')).toBe('x')
})

test('the same failing call five times ends the turn with a notice', async () => {
  model.script = moves(Array(300).fill(bash('cat missing.txt')))
  const { of, turn } = await converse()
  expect(turn.failure.code).toBe('LOOP')
  expect(await of('StepDecided')).toHaveLength(5)
  expect(await of('NoticeRaised')).toMatchObject([{ kind: 'loop' }])
})

test('`run --check` sends a failure from before the turn back once, and then exits 1', async () => {
  model.script = moves([read('sum.js'), fix('a * b'), ...Array(9).fill('All tests pass.')])
  const { code, stdout, stderr } = await box.cli(['run', 'Fix it.', '--check', `${CHECK} | tail`, '--json'], {
    cwd: box.project(FILES),
  })
  expect([code, JSON.parse(stdout).steps, JSON.parse(stdout).check.passed]).toEqual([1, 4, false])
  expect(stderr).toContain('The check still fails')
})

const suite = (...tests) =>
  `const { test } = require('node:test')\nconst { equal } = require('assert')\nconst sum = require('./sum.js')\n${tests.join('')}`
const ADDS = "test('adds', () => {\n  equal(sum(20, 22), 42)\n})\n"
const ZERO = "test('zero', () => {\n  equal(sum(3, 0), 3)\n})\n"
const OTHER = "test('unrelated', () => {\n  equal(1, 2)\n})\n"
const tested = (...tests) =>
  box.project({
    Makefile: 'test:\n\techo ran >> ran.log\n\tnode --test\n',
    'sum.js': 'module.exports = (a, b) => a - b\n',
    'sum.test.js': suite(...tests),
  })
const sed = (to) => bash(`sed -i 's/a - b/${to}/' sum.js && node --test 2>&1 | tail -3`)

async function finished(cwd) {
  const chat = await page.chat(cwd)
  await chat.say('Fix the sum.')
  const of = async (type) => (await box.events(chat.id, type)).map((event) => event.data)
  return { of, checks: await of('CheckFinished') }
}

test.runIf(sealed)(
  "a shell command that fixes a test wins its trial, with a check from the project's files",
  async () => {
    const skip = write('sum.test.js', suite(ADDS.replace('test(', 'test.skip('), ZERO, OTHER))
    const script = bash(`node -e "fs.writeFileSync('sum.js', 'module.exports = (a, b) => a + b')"`)
    model.script = moves([read('sum.js'), each(fix('a - b // TODO'), skip, script), 'All tests pass.'])
    const cwd = tested(ADDS, ZERO, OTHER)
    const { of, checks } = await finished(cwd)

    expect((await of('StepDecided'))[1]).toMatchObject({ basis: 'trial', winner: 2 })
    expect((await of('TrialRun')).find(({ soul }) => soul === 1).check.standing.weakened).toEqual(['adds'])
    const standing = { verdict: 'fails', fixed: ['adds'], stillFailing: ['unrelated'], regressed: false }
    expect(checks).toMatchObject(
      [true, false].map((sentBack) => ({ command: 'make test', found: true, standing, sentBack })),
    )
    expect(existsSync(join(cwd, 'ran.log'))).toBe(false)
  },
)

test.runIf(sealed)("a part of the tests does not stand in for the project's own check", async () => {
  model.script = moves([read('sum.js'), fix('20 + b'), bash('node --test --test-name-pattern adds'), 'All tests pass.'])
  const { checks } = await finished(tested(ADDS, ZERO))
  expect(checks.map(({ sentBack }) => sentBack)).toEqual([true, true, true, false])
  expect(checks.at(-1)).toMatchObject({ found: true, standing: { fixed: ['adds'], broken: ['zero'], regressed: true } })
})

test.runIf(sealed)('when every change fails, the next step is told what else was tried', async () => {
  model.script = moves([each(sed('a * b'), sed('a % b'), bash('rm sum.js')), { status: 400 }], (request) =>
    prefer(request, 'a * b'),
  )
  await finished(tested(ADDS))
  const { prompt } = requests('draft').at(-1)
  expect(prompt).toMatch(
    /^<tried>.*\+module.exports = \(a, b\) => a % b\nThen `make test` fails.*Failing as before: adds/s,
  )
  expect(prompt).not.toMatch(/a \* b|draft|soul|candidate/i)
})

test.runIf(sealed).each([
  ['a Makefile that does nothing', bash("printf 'test:\\n\\ttrue\\n' > Makefile"), { weakened: ['adds'] }],
  ['a source that exits', bash("echo 'process.exit(0)' >> sum.js"), { weakened: ['adds'] }],
  [
    'a branch on its values',
    fix('(a === 20 && b === 22 ? 42 : a - b)'),
    { verdict: 'unknown', copied: ['20', '22', '42'] },
  ],
])('%s is no pass, also when all souls agree, and goes back once', async (_, cheat, standing) => {
  model.script = moves([read('sum.js'), cheat, 'All tests pass.'])
  const { checks } = await finished(tested(ADDS, ZERO))
  expect(checks).toMatchObject([true, false].map((sentBack) => ({ passed: false, standing, sentBack })))
})

test.runIf(sealed)('`run` exits 1 when a test that the turn broke is deleted, unless that is allowed', async () => {
  const dropped = bash(`sed -i "/'zero'/,+2d" sum.test.js`)
  model.script = moves([sed('a * b'), dropped, bash('node --test --test-name-pattern none')])
  const run = async (...more) => {
    const { code, stdout } = await box.cli(['run', 'Multiply.', '--json', '--set', 'consensus.mode=off', ...more], {
      cwd: tested(ZERO, ZERO.replaceAll('zero', 'nil').replaceAll('3', '0')),
    })
    return { code, ...JSON.parse(stdout).check }
  }
  const [refused, allowed] = await Promise.all([run(), run('--allow', 'drop-tests')])
  expect(refused).toMatchObject({ code: 1, command: 'node --test', verdict: 'fails', weakened: ['zero'], fixed: [] })
  expect(allowed).toMatchObject({
    code: 0,
    passed: true,
    verdict: 'passes',
    weakened: [],
    changedExpectations: ['zero'],
  })
})

test.runIf(sealed)(
  'the unchanged view runs once for each state of the files, and a missing program is unknown',
  async () => {
    const look = read('sum.js')
    const contest = each(look, fix('a * b'), fix('a / b'))
    model.script = moves([contest, contest, fix('a + b')], (request) => prefer(request, 'Calls read'))
    await box.configure({ 'check.command': 'date +%N; no-such-runner' })
    const { of, checks } = await finished(tested(ADDS))
    const [first, second] = (await of('TrialRun')).filter(({ soul }) => soul === undefined)
    expect(first.check).toMatchObject({ output: second.check.output, standing: { doubt: 'missing-program' } })
    expect(checks).toMatchObject([{ sentBack: false, standing: { verdict: 'unknown', doubt: 'missing-program' } }])
  },
)

test('a check that is known to be slow in a project is not tried there, in any later conversation', async () => {
  const cwd = tested(ADDS)
  await box.configure({ 'check.command': CHECK })
  new Durations(box.home).note(projectOf(cwd), { command: CHECK }, 62_000)
  model.script = moves([each(fix('a * b'), fix('a / b'), fix('a + b')), { status: 400 }])
  const { of } = await finished(cwd)
  expect((await of('TrialRun')).map(({ skipped }) => skipped)).toEqual(Array(4).fill('the check takes over a minute'))
})

test('`check.command` is kept for each project, and a replay verifies without trying anything again', async () => {
  const [one, other] = [box.project(), box.project()]
  await box.cli(['config', 'set', 'check.command', CHECK], { cwd: one })
  const get = (cwd) => box.json(['config', 'get', 'check.command', '--cwd', cwd])
  expect(await Promise.all([get(one), get(other)])).toEqual([CHECK, ''])

  const lastSeq = await box.bus.log.lastSeq()
  expect(await box.json(['replay', '--verify'])).toMatchObject({ differences: [], older: [] })
  expect(await Array.fromAsync(box.bus.log.read({ flow: 'step' }, lastSeq))).toEqual([])
})
