import { worded } from '@trisoul/problems'
import { Standing } from '@trisoul/proto'
import { meaningOf, toolsOf } from '@trisoul/tool-calls'
import { expect, test } from 'vitest'
import {
  afterCall,
  beforeCall,
  failureIsOpen,
  inferredCheck,
  keyOf,
  leftFailing,
  NO_PROGRESS,
} from '../src/finishing.ts'
import { complaintOf, faultOf, goesBack } from '../src/returns.ts'
import { whyNoCheck } from '../src/trials.ts'

const ok = { text: '', isError: false, failed: false }
const bash = (command, outcome = {}) => ['bash', { command }, { ...ok, ...outcome }]
const edit = (outcome = {}) => ['edit', { file_path: 'a.js' }, { ...ok, ...outcome }]
const failing = { failed: true }

const after = (...calls) =>
  calls.reduce((progress, [name, args, outcome]) => {
    const meaning = meaningOf({ name, arguments: JSON.stringify(args) }, toolsOf())
    return afterCall(beforeCall(progress, meaning), meaning, outcome)
  }, NO_PROGRESS)

function needOf({ changed, passed }, command) {
  if (!changed) return 'unchanged'
  return passed.includes(keyOf({ command })) ? 'passed' : 'run'
}

test.each([
  ['unchanged', 'nothing was changed', [bash('npm test', failing), edit({ isError: true, failed: true })]],
  ['run', 'it passed before the change', [bash('npm test'), edit()]],
  ['passed', 'it passed after the change', [edit(), bash('npm test 2>&1'), bash('git diff')]],
  ['run', 'a pipe hides how it ended', [edit(), bash('npm test | tail -5')]],
  ['run', 'only a part of it passed', [edit(), bash('npm test -- one.test.js')]],
  ['run', 'it passed and then failed', [edit(), bash('npm test'), bash('npm test', failing)]],
  ['run', 'a command changed a file since', [bash('npm test'), bash("sed -i 's/a/b/' a.js")]],
  ['run', 'its own line changed a file after it', [bash('npm test && cp b.js a.js')]],
  ['run', 'an unknown command ran since', [edit(), bash('npm test'), bash('./generate')]],
  ['run', 'it passed with the change put aside', [edit(), bash('git stash && npm test && git stash pop')]],
  ['run', 'a linter has rewritten files since', [edit(), bash('npm test'), bash('npm run lint:fix')]],
  ['passed', 'only another check ran since', [edit(), bash('npm test'), bash('npm run lint | tail')]],
])('%s, when %s', (need, _, calls) => expect(needOf(after(...calls), 'npm test')).toBe(need))

test('a named check may be any command', () => {
  expect(needOf(after(edit(), bash('./verify --all')), './verify --all')).toBe('passed')
})

const inferred = (...calls) => inferredCheck(after(...calls))?.command

test('the inferred check is one that really ran', () => {
  const refused = bash('cargo test', { isError: true, failed: true })
  const missing = bash('pytest', { failed: true, text: 'pytest: command not found\n[exit code: 127]' })
  const piped = bash('python3 -m pytest | tail', { text: '/usr/bin/python3: No module named pytest' })
  expect(inferred(bash('make'), bash('npm test | tail'), refused, missing, piped)).toBe('npm test')
})

test('a scratch test that was removed gives way to the check before it', () => {
  const tried = [bash('node c.test.js'), bash('node a.test.js'), bash('node b.test.js'), bash('node a.test.js')]
  expect(inferred(...tried)).toBe('node a.test.js')
  expect(inferred(...tried, bash('rm a.test.js b.test.js'))).toBe('node c.test.js')
})

const named = { text: 'FAILED tests/test_a.py::test_a - assert 1 == 2\n1 failed in 0.01s' }

test.each([
  ['pytest', 'ruff check'],
  ['pytest', 'ruff check tests/'],
  ['pytest', 'mypy src'],
  ['pytest -q', 'pytest -q -k other'],
  ['uv run pytest', 'python -m pytest tests/test_b.py'],
  ['pytest tests', 'pytest tests/test_a.py::test_b'],
  ['pytest tests/test_a.py', 'pytest tests/test_b.py'],
  ['pytest', 'pytest --deselect tests/test_a.py::test_a'],
  ['go test ./...', 'go vet ./...'],
  ['go test ./...', 'go test -run TestOther ./...'],
  ['go test ./...', 'go test .'],
  ['cargo test', 'cargo test --no-run'],
  ['cargo test', 'cargo test parse'],
  ['cargo test', 'cargo build'],
  ['mvn -q test', 'mvn test -Dtest=OtherTest'],
  ['mvn test', 'mvn package -DskipTests'],
  ['npm test', 'npm run build'],
  ['npm test', 'npx vitest run other.test.ts'],
  ['cd a && npm test', 'cd b && npm test'],
])('a failing `%s` is not replaced by `%s`', (first, second) => {
  expect(inferred(bash(first, { ...named, failed: true }), edit(), bash(second))).toBe(first)
  expect(inferred(bash(`${first} 2>&1 | tail -2`, named), edit(), bash(second))).toBe(first)
})

test.each([
  ['pytest -x', 'uv run pytest -q --tb short'],
  ['pytest -k sum', 'pytest'],
  ['pytest tests/test_a.py::test_a', 'pytest tests/'],
  ['go test -run TestSum ./...', 'go test -count=1 ./...'],
  ['npx vitest run a.test.ts', 'npm test'],
  ['ruff check', 'pytest'],
])('a failing `%s` is replaced by `%s`', (first, second) => {
  expect(inferred(bash(first, { ...named, failed: true }), edit(), bash(second))).toBe(second)
})

test('a whole suite that passed is not replaced by a part of it, and a mistyped path is no failing check', () => {
  expect(inferred(bash('pytest'), edit(), bash('pytest tests/test_a.py'))).toBe('pytest')
  const typo = bash('pytest tests/tset_a.py', { failed: true, text: 'ERROR: file or directory not found' })
  expect(inferred(typo, bash('pytest tests/test_a.py'))).toBe('pytest tests/test_a.py')
})

test('a check that was left failing is kept, unless the one that counts takes it in', () => {
  const lint = bash('ruff check', { failed: true, text: 'a.py:1:8: F401 unused\nFound 1 error.' })
  const progress = after(lint, bash('pytest -k a', { ...named, failed: true }), bash('pytest'))
  expect(leftFailing(progress, { command: 'pytest' }).map(({ command }) => command)).toEqual(['ruff check'])
})

test('a failure stays open until a check passes, also behind a pipe, and a search that finds nothing is none', () => {
  const piped = bash('go test ./... | tail', { text: '--- FAIL: TestSum (0.00s)\nFAIL' })
  expect(failureIsOpen(after(bash('npm test', failing), bash('./other')))).toBe(true)
  expect(failureIsOpen(after(piped))).toBe(true)
  expect(failureIsOpen(after(bash('npm test', failing), bash('npm test')))).toBe(false)
  expect(failureIsOpen(after(bash('grep test a.js', failing)))).toBe(false)
})

/** How often a turn goes back, if its check names this many failures in each round. */
function returnsOf(standing, origin, rounds = [1, 1, 1, 1, 1], toldBefore = false) {
  const complaint = complaintOf(Standing.create({ verdict: 'fails', ...standing }))
  const returns = []
  for (const failures of rounds) {
    if (!complaint || !goesBack({ complaint, failures, origin, returns, toldBefore })) break
    returns.push({ complaint, failures })
  }
  return returns.length
}

test.each([
  [3, 'that the turn caused', { regressed: true }, 'inferred'],
  [1, 'from before the turn', { failedBefore: true }, 'named'],
  [3, 'from before the turn, while each round fixes some', { failedBefore: true }, 'named', [5, 3, 2, 2, 1]],
  [0, 'that the user was told of', { failedBefore: true }, 'found', [1], true],
  [3, 'of unknown age in a named check', {}, 'named'],
  [1, 'of a test that the turn added', { broken: ['new'] }, 'inferred'],
  [1, 'that was hidden', { weakened: ['sum'] }, 'named'],
  [0, 'that may be none', { verdict: 'unknown' }, 'named'],
])('a turn goes back %d times for a failure %s', (times, _, ...given) => expect(returnsOf(...given)).toBe(times))

test.each([
  [false, false, { verdict: 'fails', failedBefore: true }],
  [false, false, { verdict: 'fails', broken: ['new'] }],
  [false, false, { verdict: 'unknown' }],
  [false, true, { verdict: 'passes' }],
  [true, true, { verdict: 'fails', failedBefore: true }],
  [true, true, { verdict: 'unknown' }],
  [true, false, { verdict: 'fails', regressed: true }],
  [true, false, { verdict: 'fails', weakened: ['sum'] }],
])('a task is at fault: %s, with a named check: %s, and %j', (atFault, isNamed, standing) =>
  expect(faultOf({ named: isNamed, standing: Standing.create(standing) }) !== undefined).toBe(atFault),
)

test.each([
  [{}, undefined],
  [{ enabled: false }, 'switched off'],
  [{ mayChange: false }, 'read-only'],
  [{ check: undefined }, 'no check'],
  [{ check: { origin: 'named', lastMs: 61_000 } }, 'over a minute'],
  [{ offline: false }, 'network'],
  [{ offline: false, check: { origin: 'named', lastMs: 0 } }, undefined],
])('with %j the reason for no trial is: %s', (change, reason) => {
  const usual = { enabled: true, mayChange: true, offline: true, check: { origin: 'inferred', lastMs: 500 } }
  const why = whyNoCheck({ ...usual, ...change })
  expect(why && worded(why)).toEqual(reason && expect.stringContaining(reason))
})
