import { expect, test } from 'vitest'
import { countsIn, digestOf, failuresIn } from '../src/index.ts'

const PYTEST = `=================== test session starts ===================
tests/test_a.py .F                                   [100%]
========================= FAILURES =========================
________________________ test_deep _________________________

    def test_deep():
        print("rate is", 0)
>       outer()

tests/test_a.py:6:
_ _ _ _ _ _ _ _ _ _ _ _ _ _ _ _ _ _ _ _ _ _ _ _ _ _ _ _ _ _

    def inner():
>       return 1 / 0
E       ZeroDivisionError: division by zero

helper.py:2: ZeroDivisionError
------------------- Captured stdout call -------------------
rate is 0
tests/test_b.py::test_x PASSED
=============== 1 failed, 1 passed in 0.02s ================
`

test('a failure has the place where it was raised, and its message', () => {
  expect(failuresIn(PYTEST)).toEqual([
    { title: 'test_deep', location: 'helper.py:2', message: 'E       ZeroDivisionError: division by zero' },
  ])
  expect(countsIn(PYTEST)).toEqual(['1 failed, 1 passed in 0.02s'])
})

test("what a test printed is kept, even where it looks like the runner's noise", () => {
  expect(digestOf(PYTEST, 2000)).toContain('rate is 0\ntests/test_b.py::test_x PASSED\n')
})

test('two failures with one name each keep their message', () => {
  const twice = `${PYTEST}${Array.from({ length: 60 }, (_, n) => `line ${n}`).join('\n')}\n${PYTEST}`
  expect(digestOf(twice, 6000).match(/division by zero/g)).toHaveLength(2)
})

test("what a test printed goes before the build tool's own messages", () => {
  const chatter = Array.from({ length: 99 }, (_, n) => `[INFO] no known issue with plugin ${n}`).join('\n')
  expect(
    digestOf(`${chatter}\nrate is 0\n${chatter.replaceAll('plugin', 'module')}\n[INFO] BUILD SUCCESS`, 600),
  ).toContain('rate is 0')
})

test("a table that a program prints straight after a warning is not the warning's quoted source", () => {
  const warning = "a.c:3:7: warning: unused variable 'x'\r\n    3 |   int x;\r\n      |       ^\r\n"
  const rows = Array.from({ length: 200 }, (_, n) => `${String(n).padStart(3)} | 用户 ${n}`)
  expect(digestOf(warning + rows.join('\r\n'), 16_000)).toContain(rows.join('\n'))
})

test('a passing test is no failure, whatever its name', () => {
  expect(failuresIn('  ✔ should return original value on escape error\n\n  1 passing (2ms)\n')).toEqual([])
})

test("a runner's noise is dropped only from that runner's log", () => {
  const printed = '  ✓ connected\nok 1\n[INFO] Building index\nPASS'
  expect(digestOf(printed, 2000)).toBe(printed)
})

test('a run that was cut short still names the tests that failed', () => {
  const log = 'running 9 tests\ntest a ... ok\ntest b ... FAILED\n'
  expect(failuresIn(log)).toEqual([{ title: 'test b ... FAILED' }])
})

test('with no known tool, an uncaught exception is the failure', () => {
  expect(failuresIn('starting\nTypeError: x is not a function\n')).toEqual([
    { title: 'TypeError: x is not a function' },
  ])
})

test.each(['web:test: ', 'apps/web test: '])('a log with %j before each line is read like a plain one', (prefix) => {
  expect(failuresIn(PYTEST.replace(/^/gm, prefix))).toEqual(failuresIn(PYTEST))
})

test("a failing Go test's message goes before the logs of those that pass", () => {
  const passing = (n) => `=== RUN   TestN${n}\n    a_test.go:1: step ${n}\n--- PASS: TestN${n} (0.00s)\n`
  const many = (from) => Array.from({ length: 200 }, (_, n) => passing(from + n)).join('')
  const log = `${many(0)}=== RUN   TestSum\n    a_test.go:9: got 1, want 2\n--- FAIL: TestSum (0.00s)\n${many(200)}`
  expect(digestOf(log, 800)).toContain('a_test.go:9: got 1, want 2\n--- FAIL: TestSum')
  expect(digestOf(log, 8000, { onlyFailures: true })).toMatch(/^=== RUN {3}TestSum\n.*want 2\n--- FAIL.*\n\[Lines left/)
  expect(failuresIn(log)).toMatchObject([{ title: '--- FAIL: TestSum', location: 'a_test.go:9' }])
})

test.each([60, 300, 1500])('a digest stays within %d characters, and says what it leaves out', (limit) => {
  const log = Array.from({ length: 500 }, (_, n) => `--- FAIL: TestNumber${n} (0.00s)`).join('\n')
  const digest = digestOf(log, limit)
  const left = 500 - (digest.match(/--- FAIL/g)?.length ?? 0)
  expect(digest.length).toBeLessThanOrEqual(limit)
  expect(digest).toContain(`with ${left} that name failures]`)
})
