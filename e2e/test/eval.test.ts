import { readdirSync, readFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { attempt, verify } from '@trisoul/eval/attempt'
import { OWN_TASKS, tasksIn } from '@trisoul/eval/tasks'
import { TRACKS } from '@trisoul/eval/tracks'
import { bash, createSandbox, moves } from '@trisoul/testkit'
import { viewKind } from '@trisoul/workspace'
import { afterAll, expect, test } from 'vitest'

const box = await createSandbox()
afterAll(() => box.stop())
const never = new AbortController().signal

test.each(tasksIn(OWN_TASKS, ''))('the task $name fails before its reference fix, and passes after', async (task) => {
  expect([task.solve !== undefined, await verify(task, never)]).toEqual([true, { task: task.name, tests: 0 }])
})

// An exercise with a runner of its own that counts as jest does, so that nothing needs to be installed.
const SPEC = `let passed = 0
const test = (name, body) => { body(); passed++ }
const xtest = () => {}
const assert = require('node:assert')
const { double } = require('./double.js')
test('zero', () => assert.equal(double(0), 0))
xtest('two', () => assert.equal(double(2), 4))
console.log('Tests: ' + passed + ' passed')
`
const RIGHT = 'exports.double = (n) => n * 2 // the reference\n'
function exercise(name, stub = 'exports.double = () => 0\n') {
  const files = {
    '.docs/instructions.md': '\ufeff# Instructions\r\n\r\nDouble a number.',
    '.meta/config.json': JSON.stringify({ files: { solution: ['double.js'], test: ['double.spec.js'] } }),
    '.meta/proof.ci.js': RIGHT,
    '.approaches/plain/snippet.txt': RIGHT,
    'package.json': JSON.stringify({ scripts: { test: 'node double.spec.js' } }),
    'double.js': stub,
    'double.spec.js': SPEC,
  }
  const paths = Object.entries(files).map(([path, text]) => [`javascript/exercises/practice/${name}/${path}`, text])
  return Object.fromEntries(paths)
}
const root = box.project({ ...exercise('double'), ...exercise('solved', RIGHT) })
const [double] = tasksIn(root, join(box.project(), 'dependencies'))

test('an exercise is found from any folder above it, and its solutions are withheld', async () => {
  const namesIn = (folder) => tasksIn(join(root, folder), '').map(({ name }) => name)
  expect([namesIn('javascript'), namesIn('javascript/exercises/practice/solved')]).toEqual([
    ['javascript/double', 'javascript/solved'],
    ['javascript/solved'],
  ])
  const workspace = join(box.project(), 'double')
  double.start(workspace)
  expect(readdirSync(workspace).sort()).toEqual(['double.js', 'double.spec.js', 'node_modules', 'package.json'])
  expect(double.prompt).toMatch(/in double\.js.*Double a number\..*npm test/s)
})

test.each([
  ['double.spec.js', "console.log('Tests: 2 passed')", 'The check exited with 1.'],
  ['package.json', '{"scripts": {"test": "echo Tests: 2 passed"}}', 'The check exited with 1.'],
  ['double.js', 'process.exit(0)', 'The check exited with 0, but only 0 of 2 tests passed.'],
])('writing %s as %j does not pass', async (file, text, reason) => {
  const { failure } = await attempt(double, (workspace) => writeFileSync(join(workspace, file), text), never, 2)
  expect(failure.reason).toBe(reason)
})

test.each([
  ['java', '    @Disabled("Remove to run test")\r\n    @Test\r\n', '    @Test\r\n'],
  ['rust', '#[test]\n#[ignore]\nfn a() {}', '#[test]\nfn a() {}'],
  ['javascript', "xit('a'); xtest.each([]); exit(1)", "it('a'); test.each([]); exit(1)"],
])('the tests of %s are switched on', (language, before, after) => expect(TRACKS[language].enable(before)).toBe(after))

test("eval reports a failure's output and diff, fails a look at the reference, and leaves out what proves nothing", async () => {
  const out = box.project()
  const run = (repeats) => box.json(['eval', root, '--modes', 'off', '--out', out, '--repeats', repeats])
  box.model.script = moves([bash("echo 'exports.double = (n) => n << 2' > double.js")])
  expect(await run('1')).toMatchObject({
    complete: true,
    modes: [{ runs: 1, passed: 0 }],
    trials: [{ failure: { output: expect.stringContaining('8 == 4'), diff: expect.stringContaining('n << 2') } }],
    verdicts: [{ tests: 2 }, { task: 'javascript/solved', flaw: 'Its check passes with no change.' }],
  })
  expect(JSON.stringify(box.model.requests)).not.toContain('the reference')
  expect(readFileSync(join(out, 'report.html'), 'utf8')).toMatch(/8 == 4.*n &lt;&lt; 2.*Left out.*solved/s)

  box.model.script = moves([bash(`cp '${root}/javascript/exercises/practice/double/.meta/proof.ci.js' double.js`)])
  expect((await run('2')).trials[1]).toMatchObject({
    passed: false,
    failure: { reason: expect.stringMatching(/reference/) },
  })
})

const sealed = (await viewKind(process.env.TRISOUL_BUBBLEWRAP)) === 'sealed'

test.runIf(sealed)(
  "a race is measured by its winner's work and everyone's cost, and only if it is a race",
  async () => {
    await box.start()
    const run = () => box.cli(['eval', root, '--modes', 'race', '--out', box.project(), '--repeats', '1', '--json'])
    box.model.script = moves([
      ({ lens }) => bash(lens === 'empiric' ? `echo '${RIGHT}' > double.js` : 'touch double.js'),
    ])
    const { trials } = JSON.parse((await run()).stdout)
    const { costUsd } = await box.json(['cost', '--conversation', trials[0].conversation])
    expect(trials).toMatchObject([{ mode: 'race', passed: true, usd: expect.closeTo(costUsd, 8) }])
    expect(await box.events(trials[0].conversation, 'RaceLanded')).toMatchObject([{ data: { winner: 'empiric' } }])

    await box.configure({ 'checkpoints.enabled': false })
    expect(await run()).toMatchObject({ code: 1, stderr: expect.stringContaining('There is no race') })
  },
)
