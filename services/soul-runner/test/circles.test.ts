import { toolsOf } from '@trisoul/tool-calls'
import { expect, test } from 'vitest'
import { circleIn, LOOP_ROUNDS, moveOf } from '../src/circles.ts'

const move = (name, args, text = '', failed = false) =>
  moveOf({ name, arguments: JSON.stringify(args) }, { text, failed, isError: false }, toolsOf())
const bash = (command, text, failed) => move('bash', { command }, text, failed)
const edit = (from, to) => move('edit', { file_path: 'a.js', old_string: from, new_string: to })
const missing = bash('cat missing.txt', 'No such file', true)

/** After how many steps the turn ends, if each round makes these moves, one a step. */
function stepsUntilEnd(round) {
  const steps = Array.from({ length: 40 }, (_, n) => round(n).map((one) => [one])).flat()
  const at = steps.findIndex((_, n) => circleIn(steps.slice(0, n + 1)).rounds >= LOOP_ROUNDS)
  return at < 0 ? 'never' : at + 1
}

test.each([
  ['a failing call', 5, () => [missing]],
  ['a failing test whose times differ', 5, (n) => [bash('npm test', `took ${n} ms`, true)]],
  ['a failing call with other looks between', 9, (n) => [missing, bash(`ls ${n}`)]],
  ['two looks by turns', 10, () => [bash('cat a', 'a'), bash('cat b', 'b')]],
  ['an edit and its undoing', 15, () => [edit('a', 'b'), bash('npm test', '', true), edit('b', 'a')]],
  ['one call that works', 20, () => [bash('ls', 'a')]],
  ['a new edit before each failing test', 'never', (n) => [edit(`${n}`, `${n + 1}`), bash('npm test', '', true)]],
  ['a failing program with other looks between', 9, (n) => [bash('./run', '', true), bash(`ls ${n}`)]],
  ['a new change chained to a build', 'never', (n) => [bash(`sed -i s/${n}/x/ a && make`), bash('npm test', '', true)]],
  [
    'a new change in a failing line',
    'never',
    (n) => [bash(`echo ${n} > a; ./a`, '', true), bash('npm test', '', true)],
  ],
  [
    'a rebase that skips one commit after another',
    'never',
    (n) => [bash('git rebase --skip', `could not apply a${n}f`, true)],
  ],
  ['checks that are pending', 'never', () => [bash('gh pr checks 7', 'build\tpending\t0\thttps://ci.test/1', true)]],
  ['a run that is in progress', 'never', () => [bash('./status.sh', '{"status": "in_progress"}')]],
  ['a fixer that has less left each time', 'never', (n) => [bash('npm run lint -- --fix', `${50 - n} problems`, true)]],
  ['a failing test beside one that is pending', 5, () => [bash('npm test', '1 pending\n1 failing', true)]],
  ['the same after an install', 5, () => [bash('npm ci && npm test', '1 pending\n1 failing', true)]],
  ['a file that says pending', 20, () => [bash('cat todo.txt', 'pending')]],
  [
    'a failure whose order, addresses and temporary files differ',
    5,
    (n) => [
      bash(
        'pytest',
        [`a <A at 0x7f00a${n}>`, `b /tmp/pytest-${n}/x`, `1 failed in 0.${n}s`].sort(() => (n % 2) - 0.5).join('\n'),
        true,
      ),
    ],
  ],
  ['polling a job', 'never', () => [move('job_output', { job_id: '1' }, 'running')]],
  ['waiting for a server', 'never', () => [bash('sleep 2'), bash('curl localhost:1', '', true)]],
  ['a command whose answer changes', 'never', (n) => [bash('./next', `item ${n}`)]],
  ['a command that adds to a file', 'never', () => [bash('echo x >> log')]],
])('%s ends the turn after %s steps', (_, steps, round) => expect(stepsUntilEnd(round)).toBe(steps))

test('answers with no call, as to the reports of one job after another, are no circle', () =>
  expect(circleIn(Array(9).fill([])).rounds).toBe(0))

test('no steps are no circle', () => expect(circleIn([]).rounds).toBe(0))
