import { readFileSync } from 'node:fs'
import { join, posix } from 'node:path'
import { expect, test } from 'vitest'
import { checksIn, namingTests, readRun } from '../src/index.ts'

const recorded = (name) =>
  readFileSync(join(import.meta.dirname, '../../../services/pruner/test/fixtures', `${name}.log`), 'utf8')
const read = (output, more = {}) => readRun({ exitCode: 1, timedOut: false, output, ...more })

test.each([
  ['cargo-test', 'cart::removes_a_negative_amount', 296, 4],
  ['go-test', 'TestRemovesANegativeAmount', 289, 5],
  ['jest', 'cart › removes a negative amount', 296, 4],
  ['jest-terminal', 'cart › removes a negative amount', 296, 4],
  ['maven', 'shop.CartTest.testRemovesANegativeAmount', 296, 4],
  ['mocha', 'cart removes a negative amount', 296, 4],
  ['node-test', 'removes a negative amount', 296, 4],
  ['node-test-tap', 'removes a negative amount', 296, 4],
  ['pytest', 'tests/test_cart.py::test_removes_a_negative_amount', 297, 6],
  ['unittest', 'test_removes_a_negative_amount (test_cart.Cart.test_removes_a_negative_amount)', 296, 4],
  ['vitest', 'test/cart.test.mjs > cart > removes a negative amount', 296, 4],
])('a log of %s gives its failed tests and its totals, with either line ending', (log, name, passed, failed) => {
  const run = read(recorded(log))
  expect(run).toMatchObject({
    verdict: 'fails',
    failed: expect.arrayContaining([name]),
    totals: { passed, failed, skipped: 0 },
  })
  expect(read(recorded(log).replace(/\r?\n/g, '\r\n'))).toEqual(run)
})

test('an error of the build keeps its name when its line moves, and is no test', () => {
  const at = (line) => read(`# shop\n./cart_test.go:${line}:2: undefined: Total\nFAIL\tshop [build failed]\n`)
  expect(at(3)).toMatchObject({ errors: ['./cart_test.go: undefined: Total'], failed: [], stoppedEarly: true })
  expect(at(30).errors).toEqual(at(3).errors)
})

test.each([
  ['timeout', 'running 3 tests', { exitCode: undefined, timedOut: true }],
  ['missing-program', 'bash: line 1: cargo: command not found', { exitCode: 127 }],
  ['missing-program', '> vitest run\n\nsh: 1: vitest: not found'],
  ['missing-program', '/usr/bin/python3: No module named pytest'],
  ['missing-program', 'make: gotest: No such file or directory\nmake: *** [Makefile:2: test] Error 127'],
  ['network', 'a.go:4:2: example.com/b@v1: Get "https://proxy.test/b.zip": dial tcp: lookup proxy.test: no such host'],
  [
    'network',
    '[INFO] Scanning for projects...\n[ERROR] Failed to execute goal on project a: Could not transfer artifact b',
  ],
  ['network', 'error: failed to get `serde`\n\nCaused by:\n  Could not resolve host: index.test'],
  ['network', 'Error: connect ECONNREFUSED 127.0.0.1:5432', { offline: true }],
  ['read-only', 'failed to initialize build cache: mkdir /a/go-build: read-only file system'],
])('a run is unknown for %s: %s', (obstacle, output, more) =>
  expect(read(output, more)).toMatchObject({ verdict: 'unknown', obstacle }),
)

test('a test that needs the network is set apart, and the others still count', () => {
  const online = '--- FAIL: TestFetch (0.00s)\n    a_test.go:9: dial tcp: lookup api.test: no such host\n'
  const wrong = '--- FAIL: TestSum (0.00s)\n    a_test.go:3: got 1\n'
  expect(read(`${online}FAIL\ta\t0.1s\n`)).toMatchObject({ verdict: 'unknown', obstacle: 'network' })
  expect(read(`${online}${wrong}FAIL\ta\t0.1s\n`)).toMatchObject({
    verdict: 'fails',
    failed: ['TestSum'],
    unreachable: ['TestFetch'],
  })
})

test('where the format is unknown the exit code stands, and a swallowed exit code hides no failed test', () => {
  expect(read('TypeError: x is not a function')).toMatchObject({ verdict: 'fails', failed: [], errors: [] })
  expect(read('Error: handled, as expected', { exitCode: 0 }).verdict).toBe('passes')
  expect(read(recorded('pytest'), { exitCode: 0 }).verdict).toBe('fails')
})

test('a run that a test makes is not counted', () => {
  expect(read('FAILED inner.py::test_a\n1 failed in 0.01s\n3 passed in 0.20s', { exitCode: 0 })).toMatchObject({
    verdict: 'passes',
    totals: { passed: 3, failed: 0 },
  })
  const inner = 'FAIL: test_a (m.T.test_a)\nRan 8 tests in 0.1s\nFAILED (failures=1)'
  expect(
    read(`1/1 Test #1: unit ...***Failed 0.1 sec\n${inner}\n0% tests passed, 1 tests failed out of 1`),
  ).toMatchObject({ failed: ['unit'], errors: [], totals: { passed: 0, failed: 1 } })
})

test('only a `go test` that names no tests is asked to', () => {
  const commands = ['cd a && go test ./...', 'go test -v ./...', 'go test ./... -json', 'cargo test']
  expect(commands.map(namingTests)).toEqual(['cd a && go test -v ./...', ...commands.slice(1)])
})

const found = (files) =>
  checksIn({
    read: (path) => files[path],
    has: (glob) => Object.keys(files).some((path) => posix.matchesGlob(path, glob)),
  }).map(({ command }) => command)
const scripts = (test, more) => JSON.stringify({ scripts: { test }, ...more })

test.each([
  [{ 'package.json': scripts('vitest run') }, ['npm test']],
  [{ 'package.json': scripts('vitest run'), 'pnpm-lock.yaml': '' }, ['pnpm test']],
  [{ 'package.json': scripts('jest', { packageManager: 'yarn@4.1.0' }) }, ['yarn test']],
  [{ 'package.json': scripts('echo "Error: no test specified" && exit 1') }, []],
  [{ 'package.json': scripts('jest --watch') }, []],
  [{ 'package.json': '{ broken' }, []],
  [{ 'pyproject.toml': '[project]\r\n\r\n[tool.pytest.ini_options]\r\n', 'uv.lock': '' }, ['uv run pytest']],
  [{ 'tests/test_a.py': '', '.venv/bin/pytest': '' }, ['.venv/bin/python -m pytest']],
  [{ 'setup.cfg': '[tool:pytest]' }, ['python3 -m pytest']],
  [{ 'pyproject.toml': '[project]' }, []],
  [{ 'go.mod': '', Makefile: 'all: fmt test\r\ntest:\r\n\tgo test' }, ['go test ./...', 'make test']],
  [{ 'Cargo.toml': '' }, ['cargo test --no-fail-fast']],
  [{ 'pom.xml': '' }, ['mvn -B test']],
  [{ 'build.gradle.kts': '', gradlew: '' }, ['./gradlew test']],
  [
    { 'CMakeLists.txt': 'ENABLE_TESTING()', 'build/CMakeCache.txt': '' },
    ['cmake --build build && ctest --test-dir build --output-on-failure'],
  ],
  [{ Makefile: 'test := 1\n.PHONY: test\nall:\n' }, []],
])('the checks of a project with %j are %j', (files, commands) => expect(found(files)).toEqual(commands))
