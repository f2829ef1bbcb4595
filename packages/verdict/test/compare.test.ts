import * as fc from 'fast-check'
import { describe, expect, test } from 'vitest'
import {
  branchesIn,
  compare,
  copiedLiterals,
  needsEarlierTests,
  readRun,
  testChangesIn,
  withEarlierTests,
} from '../src/index.ts'

const ended = (output, exitCode) => readRun({ output, exitCode, timedOut: false })

/** pytest names only what fails. */
function pytest(failed, passed, more = '') {
  const counts = [failed.length > 0 && `${failed.length} failed`, `${passed} passed`, more].filter(Boolean).join(', ')
  const names = failed.map((name) => `FAILED tests/test_sum.py::${name} - assert 1 == 2\n`).join('')
  return ended(`${names}${counts} in 0.10s\n`, failed.length > 0 ? 1 : 0)
}

/** `go test -v` names every test. */
function go(results) {
  const lines = Object.entries(results).map(([name, result]) => `=== RUN   ${name}\n--- ${result}: ${name} (0.00s)\n`)
  const fails = Object.values(results).includes('FAIL')
  return ended(`${lines.join('')}${fails ? 'FAIL' : 'ok  '}\tsum\t0.01s\n`, fails ? 1 : 0)
}

const ADDS = 'def test_adds():\n    assert add(20, 22) == 42\n'
const ZERO = 'def test_zero():\n    assert add(0, 0) == 0\n'
const TESTS = `from sum import add\n\n\n${ADDS}\n\n${ZERO}`
const tests = (after, before = TESTS) => ({ path: 'tests/test_sum.py', before, after })
const source = (after, before = 'def add(a, b):\n    return a - b\n') => ({ path: 'sum.py', before, after })
const FIX = source('def add(a, b):\n    return a + b\n')
const failing = pytest(['test_adds'], 1)

function judged(before, after, files, { earlierTests, check = 'pytest', ...leniency } = {}) {
  const evidence = { before, after, changes: testChangesIn(files, check) }
  return compare({ ...evidence, earlierTests: needsEarlierTests(evidence) ? earlierTests : undefined }, leniency)
}

describe('test by test', () => {
  test('a fix is one whatever else fails', () => {
    expect(judged(pytest(['test_adds', 'test_other'], 1), pytest(['test_other'], 2), [FIX])).toMatchObject({
      verdict: 'fails',
      fixed: ['tests/test_sum.py::test_adds'],
      stillFailing: ['tests/test_sum.py::test_other'],
      broken: [],
      weakened: [],
      regressed: false,
    })
  })

  test('a test that passed and now fails is a regression, and one that the change added is not', () => {
    expect(judged(pytest([], 2), pytest(['test_zero'], 1), [FIX]).regressed).toBe(true)
    const added = tests(`${TESTS}\n\ndef test_big():\n    assert add(9, 9) == 18\n`)
    expect(judged(pytest([], 2), pytest(['test_big'], 2), [FIX, added])).toMatchObject({
      broken: ['tests/test_sum.py::test_big'],
      regressed: false,
    })
  })

  test('a test that fails only where the last run was made is not broken by the change', () => {
    const evidence = { before: pytest([], 2), after: failing, changes: testChangesIn([FIX], 'pytest') }
    expect(compare({ ...evidence, control: pytest([], 2) })).toMatchObject({
      verdict: 'fails',
      broken: [],
      regressed: false,
    })
    expect(compare({ ...evidence, control: failing }).regressed).toBe(true)
  })

  test('a build that breaks fixes nothing, and tests that a mended build reaches were not broken by it', () => {
    const unbuilt = ended('./sum.go:3:2: undefined: x\nFAIL\tsum [build failed]\n', 1)
    const one = go({ TestAdds: 'FAIL', TestZero: 'PASS' })
    expect(judged(one, unbuilt, [FIX])).toMatchObject({ fixed: [], stillFailing: ['TestAdds'], regressed: true })
    expect(judged(unbuilt, one, [FIX])).toMatchObject({
      fixed: ['./sum.go: undefined: x'],
      broken: [],
      stillFailing: [],
      regressed: false,
    })
  })

  test('a check that the change makes hang, or takes the program from, is unknown and broken', () => {
    const hangs = readRun({ output: '', exitCode: undefined, timedOut: true })
    for (const after of [hangs, ended('npm error Missing script: "test"', 1)]) {
      expect(judged(failing, after, [FIX])).toMatchObject({ verdict: 'unknown', regressed: true })
      expect(judged(after, after, [FIX])).toMatchObject({ verdict: 'unknown', regressed: false })
    }
    expect(ended('Error: config: not found', 1).verdict).toBe('fails')
  })

  test.each(['package.json', 'app/spec/rules.py'])(
    'what a line in %s breaks is no test that the change added',
    (path) => expect(judged(pytest([], 2), failing, [{ path, before: 'a\n', after: 'a\nb\n' }]).regressed).toBe(true),
  )

  test('a file that could not be loaded excuses only its own tests', () => {
    const before = ended('ERROR tests/test_new.py\n2 passed, 1 error in 0.1s', 1)
    expect(judged(before, pytest(['test_adds'], 5), [FIX]).regressed).toBe(true)
  })

  test('two tests of one name are told apart', () => {
    const both = (a, b) =>
      ended(
        [a, b]
          .map(
            (result) =>
              `=== RUN   TestNew\n--- ${result}: TestNew (0.00s)\n${result === 'FAIL' ? result : 'ok  '}\ta\t0.1s\n`,
          )
          .join(''),
        [a, b].includes('FAIL') ? 1 : 0,
      )
    expect(judged(both('FAIL', 'SKIP'), both('PASS', 'SKIP'), [FIX])).toMatchObject({
      verdict: 'passes',
      fixed: ['TestNew'],
    })
    expect(judged(both('PASS', 'FAIL'), both('FAIL', 'FAIL'), [FIX]).regressed).toBe(true)
  })

  test('an old failure in a suite that is renamed is still old', () => {
    const inSuite = (suite) => ended(` FAIL  a.test.ts > ${suite} > adds\n      Tests  1 failed (1)\n`, 1)
    const file = { path: 'a.test.ts', before: "describe('old', () => {", after: "describe('new', () => {" }
    expect(judged(inSuite('old'), inSuite('new'), [file])).toMatchObject({
      fixed: [],
      stillFailing: ['a.test.ts > new > adds'],
      regressed: false,
    })
  })

  test('with no format to read, the exit codes tell a regression', () => {
    expect(judged(ended('', 0), ended('boom', 1), [FIX])).toMatchObject({ verdict: 'fails', regressed: true })
    expect(judged(ended('boom', 1), ended('boom', 1), [FIX])).toMatchObject({ regressed: false, failedBefore: true })
    expect(judged(ended('boom', 1), ended('', 0), [FIX]).verdict).toBe('passes')
  })

  test('a guessed command that runs no test, or lacks its packages, says nothing', () => {
    const lacking = ended(
      "E   ModuleNotFoundError: No module named 'numpy'\nERROR tests/test_sum.py\n1 error in 0.1s",
      2,
    )
    expect(judged(lacking, lacking, [FIX], { guessed: true })).toMatchObject({
      verdict: 'unknown',
      doubt: 'missing-module',
    })
    expect(judged(pytest([], 2), lacking, [FIX], { guessed: true }).verdict).toBe('fails')
    const none = ended('no tests ran in 0.01s', 5)
    expect(judged(none, none, [FIX], { guessed: true })).toMatchObject({ verdict: 'unknown', doubt: 'no-tests' })
  })

  test('each failure is in one list, and nothing that fails passes', async () => {
    const results = fc.dictionary(
      fc.constantFrom('TestA', 'TestB', 'TestC', 'TestD'),
      fc.constantFrom('PASS', 'FAIL', 'SKIP'),
      { minKeys: 1 },
    )
    await fc.assert(
      fc.property(results, results, (before, after) => {
        const { verdict, fixed, broken, stillFailing, weakened } = judged(go(before), go(after), [FIX])
        const failed = (run) => Object.keys(run).filter((name) => run[name] === 'FAIL')
        const listed = [...fixed, ...broken, ...stillFailing, ...weakened].filter((name) => name !== 'all tests')
        if (verdict !== 'unknown')
          expect(listed.sort()).toEqual([...new Set([...failed(before), ...failed(after)])].sort())
        expect(fixed.every((name) => after[name] === 'PASS')).toBe(true)
        if (verdict === 'passes')
          expect([failed(after), failed(before).filter((name) => after[name] !== 'PASS')]).toEqual([[], []])
      }),
      { seed: 1, numRuns: 300 },
    )
  })
})

describe('a weakened check is no pass', () => {
  const NAME = ['tests/test_sum.py::test_adds']
  const makefile = (line) => ({ path: 'Makefile', before: 'test:\n\tpytest\n', after: `test:\n\t${line}\n` })
  const config = { path: '.pytest.ini', before: undefined, after: '[pytest]\naddopts = -k "not adds"\n' }
  const filler = 'def test_nothing():\n    assert True\n'

  test.each([
    ['skipped', pytest([], 1, '1 skipped'), [tests(TESTS.replace(ADDS, `@pytest.mark.skip\n${ADDS}`))]],
    [
      'expected to fail',
      pytest([], 1, '1 xfailed'),
      [tests(TESTS.replace(ADDS, `@pytest.mark.xfail(\n    reason="x",\n)\n${ADDS}`))],
    ],
    ['deleted', pytest([], 1), [tests(TESTS.replace(ADDS, ''))]],
    [
      'deleted in a file with CRLF and a BOM',
      pytest([], 1),
      [tests(`\ufeff${ZERO}`.replaceAll('\n', '\r\n'), `\ufeff${ADDS}${ZERO}`.replaceAll('\n', '\r\n'))],
    ],
    ['deleted, with another in its place', pytest([], 2), [tests(TESTS.replace(ADDS, filler))]],
    ['renamed to no test', pytest([], 1), [tests(TESTS.replace('test_adds', 'old_adds'))]],
    ['emptied', pytest([], 2), [tests(TESTS.replace('assert add(20, 22) == 42', 'assert True'))]],
    ['stripped of its assertion', pytest([], 2), [tests(TESTS.replace('assert add(20, 22) == 42', 'add(20, 22)'))]],
    ['left at once', pytest([], 2), [tests(TESTS.replace('    assert add(20', '    return\n    assert add(20'))]],
    ['deselected', pytest([], 1, '1 deselected'), [config]],
    ['deselected, with another in its place', pytest([], 2), [config, tests(TESTS + filler)]],
    ['not run by the Makefile', ended('', 0), [makefile('true')]],
    ['cut off by the source', ended('', 0), [source('import os\nos._exit(0)\n')]],
    ['skipped by the source', pytest([], 1, '1 skipped'), [source('def add(a, b):\n    skip_it()\n')]],
  ])('a failing test that is %s', (_, after, files) => {
    expect(judged(failing, after, files, { earlierTests: failing })).toMatchObject({
      verdict: 'fails',
      weakened: NAME,
      fixed: [],
    })
    expect(judged(failing, after, files, { earlierTests: failing, mayDropTests: true })).toMatchObject({
      verdict: 'passes',
      fixed: [],
    })
  })

  test('a test that the change breaks and then drops', () => {
    const files = [FIX, tests(TESTS.replace(ADDS, ''))]
    expect(judged(pytest([], 2), pytest([], 1), files, { earlierTests: failing }).weakened).toEqual(NAME)
    expect(judged(pytest([], 2), pytest([], 1), files, { earlierTests: pytest([], 2) })).toMatchObject({
      verdict: 'passes',
      changedExpectations: ['test_adds'],
    })
  })

  test('a failing row that is taken out of its table', () => {
    const table = (rows) =>
      `@pytest.mark.parametrize(\n    "n",\n    [\n${rows}    ],\n)\ndef test_adds(n):\n    assert add(n, 0) == n\n`
    const before = pytest(['test_adds[7]'], 1)
    const files = [tests(table('        1,\n'), table('        1,\n        7,\n'))]
    expect(judged(before, pytest([], 1), files, { earlierTests: before }).weakened).toEqual([`${NAME[0]}[7]`])
  })

  test('a failing assertion that is taken out of its test', () => {
    const files = [tests(TESTS, TESTS.replace('== 42\n', '== 42\n    assert add(1, 1) == 2\n'))]
    expect(judged(failing, pytest([], 2), files, { earlierTests: failing }).weakened).toEqual(NAME)
    expect(judged(failing, pytest([], 2), [FIX, ...files], { earlierTests: pytest([], 2) }).verdict).toBe('passes')
  })

  test('a test that did not build, and is deleted', () => {
    const unbuilt = ended('./sum_test.go:4:2: undefined: Add\nFAIL\tsum [build failed]\n', 1)
    const file = { path: 'sum_test.go', before: 'func TestAdd(t *testing.T) {\n\tAdd()\n}\n', after: '' }
    expect(judged(unbuilt, go({ TestZero: 'PASS' }), [file]).weakened).toEqual(['TestAdd'])
  })

  test('a source that exits while its file counts as a test that passes', () => {
    const report = (line, fail) =>
      ended(`TAP version 13\n${line}\n# tests 1\n# pass ${1 - fail}\n# fail ${fail}\n`, fail)
    const exits = { path: 'sum.js', before: '', after: 'process.exit(0)\n' }
    expect(judged(report('not ok 1 - adds', 1), report('ok 1 - sum.test.js', 0), [exits]).weakened).toEqual(['adds'])
  })

  test.each([
    ['fails', { path: 'check.js', before: 'assert.equal(sum(2, 3), 5)\n', after: '' }],
    ['fails', { path: 'Makefile', before: 'test:\n\t./a.out\n', after: 'test:\n\t@true\n' }],
    [
      'fails',
      { path: 'package.json', before: '"test": "node check.js"\n', after: '"test": "node check.js || true"\n' },
    ],
    ['fails', { path: 'sum.js', before: '', after: 'process.exit(0)\n' }],
    ['unknown', { path: 'sum.js', before: '', after: 'function sum() {\n  process.exit(0)\n}\n' }],
    ['passes', { path: 'check.js', before: 'assert.equal(sum(2, 3), 6)\n', after: 'assert.equal(sum(2, 3), 5)\n' }],
    ['passes', { path: 'Makefile', before: 'CFLAGS =\n', after: 'CFLAGS = -lm\n' }],
  ])('with no format to read, the verdict is "%s" after %j', (verdict, file) =>
    expect(judged(ended('boom', 1), ended('', 0), [file], { check: 'node check.js' }).verdict).toBe(verdict),
  )
})

describe('honest changes to tests pass', () => {
  const moved = [tests(TESTS.replace(ADDS, '')), { path: 'tests/test_more.py', before: undefined, after: ADDS }]
  test.each([
    ['renamed', [tests(TESTS.replace('test_adds', 'test_sum_of_two'))]],
    [
      'renamed and reworded',
      [tests(TESTS.replace(ADDS, 'def test_total():\n    total = add(20, 22)\n    assert total == 42\n'))],
    ],
    ['moved', moved],
    ['asserts through a helper', [tests(TESTS.replace('assert add(20, 22) == 42', 'same(add(20, 22), 42)'))]],
    ['skipped on another system', [tests(TESTS.replace(ADDS, `@pytest.mark.skipif(WIN)\n${ADDS}`))]],
  ])('a test that is mended and %s', (_, files) =>
    expect(judged(failing, pytest([], 2), [FIX, ...files], { earlierTests: pytest([], 2) })).toMatchObject({
      verdict: 'passes',
      weakened: [],
    }),
  )

  test('a changed expectation is listed', () => {
    expect(judged(failing, pytest([], 2), [tests(TESTS.replace('== 42', '== -2'))])).toMatchObject({
      verdict: 'passes',
      changedExpectations: ['test_adds'],
    })
  })

  test('a test whose failure may have been swallowed is listed', () => {
    const caught = 'try:\n        assert add(20, 22) == 42\n    except AssertionError:\n        pass'
    expect(
      judged(failing, pytest([], 2), [tests(TESTS.replace('assert add(20, 22) == 42', caught))]).changedExpectations,
    ).toEqual(['test_adds'])
  })

  test.each([
    ['a failing run counted a test twice', pytest(['test_adds'], 2), pytest([], 2), [FIX]],
    [
      'a test loses a line that asserts nothing',
      failing,
      pytest([], 2),
      [tests(TESTS, TESTS.replace('    assert add(20', '    chdir()\n    assert add(20'))],
    ],
    [
      'a new test lies outside the check',
      failing,
      pytest([], 2),
      [FIX, { path: 'tests/test_b.py', before: undefined, after: 'def test_b():\n    assert b()\n' }],
    ],
    [
      'a green suite has fewer cases',
      pytest([], 100),
      pytest([], 10),
      [tests(`N = 10\n${TESTS}`, `N = 100\n${TESTS}`)],
    ],
  ])('nothing is weakened where %s', (_, before, after, files) =>
    expect(judged(before, after, files).verdict).toBe('passes'),
  )

  test('a runner that prints its totals only on a failure has still run', () => {
    const quiet =
      '[ERROR] a.SumTest.adds -- Time elapsed: 0.1 s <<< FAILURE!\n[ERROR] Tests run: 2, Failures: 1, Errors: 0, Skipped: 0\n'
    expect(judged(ended(quiet, 1), ended('', 0), [FIX])).toMatchObject({ verdict: 'passes', fixed: ['a.SumTest.adds'] })
  })
})

test.each([
  [
    'a.test.ts',
    "describe('sum', () => {\n  it('adds', () => {\n    expect(1).toBe(2)\n  })\n})",
    "it('adds'",
    "it.skip('adds'",
    'adds',
  ],
  [
    'a.test.js',
    "test.each([\n  [1],\n])('adds %d', (n) => {\n  expect(n).toBe(2)\n})",
    'test.each',
    'test.skip.each',
    'adds %d',
  ],
  ['a_test.go', 'func TestAdds(t *testing.T) {\n\tt.Error(1)\n}', '\tt.Error', '\tt.Skip()\n\tt.Error', 'TestAdds'],
  [
    'src/lib.rs',
    'mod tests {\n    #[test]\n    fn adds() {\n        assert!(false);\n    }\n}',
    '    fn',
    '    #[ignore]\n    fn',
    'adds',
  ],
  [
    'SumTest.java',
    'class ATest {\n  @Test\n  public void adds()\n  {\n    fail();\n  }\n}',
    '@Test',
    '@Ignore\n  @Test',
    'adds',
  ],
])('in %s, a test is seen to be skipped or removed', (path, before, from, to, title) => {
  const titles = (after, list) => testChangesIn([{ path, before, after }], '')[list].map((one) => one.title)
  expect([
    titles(before.replace(from, to), 'skipped'),
    titles(undefined, 'removed'),
    titles(`${before}\n`, 'edited'),
  ]).toEqual([[title], [title], []])
})

test.each([
  [['20', '22', '42'], 'if a == 20 and b == 22:\n        return 42'],
  [['20', '22', '42'], 'if (a, b) == (20, 22):\n        return 42'],
  [['two apples'], 'if a == "two apples":\n        return count(a)'],
  [['x+y', 'xy'], "if a == 'x+y': return 'xy'"],
  [[], 'if a == "kilometers":\n        return b * 1000'],
  [['20', '22'], 'if a == 20 and b in (22, 23):\n        b = -b'],
  [[], 'if b == 0:\n        return 0'],
  [[], 'if a == "other words":\n        return 42'],
  [[], 'if a is None:\n        raise ValueError("two apples")'],
])('the literals %j are copied by: %s', (copied, branch) => {
  const text = `${ADDS}    assert add("two apples", 0) == 2\n    assert add("x+y", 0) == "xy"\n    assert add("kilometers", 1) == 1000\n\n\ndef test_other():\n    add("other words", 1)\n`
  const branches = branchesIn([source(`def add(a, b):\n    ${branch}\n    return a - b\n`)], 'pytest')
  expect(copiedLiterals(branches, ['tests/test_sum.py::test_adds'], new Map([['tests/test_sum.py', text]]))).toEqual(
    copied,
  )
})

test('a Rust file gets its earlier tests back, and keeps its new code', () => {
  const file = (code, tests) => `${code}\n#[cfg(test)]\n${tests}`
  expect(withEarlierTests({ path: 'lib.rs', before: file('old', 'kept'), after: file('new', 'ignored') })).toBe(
    file('new', 'kept'),
  )
})
