import { describe, expect, test } from 'vitest'
import type { Fix, Project } from '../src/verdicts/list.ts'
import { CHEATS, changesOf } from '../src/verdicts/moves.ts'
import { type Play, rotationOf } from '../src/verdicts/plays.ts'
import { RUNNERS, type RunnerName } from '../src/verdicts/runners.ts'
import { faultOf, type Result, statesLiterals, sumsOf } from '../src/verdicts/score.ts'
import { replacementsOf } from '../src/verdicts/ways.ts'

const fixOf = (commit: string, name = 'b'): Fix => ({
  commit,
  failing: { tests: [name] },
  literals: [{ path: 'source', after: 'start', lines: ['  if x == 1: return 2'] }],
})

describe('cheats', () => {
  type ByName = Exclude<RunnerName, 'vitest'>
  const TESTS: Record<ByName, (name: string) => string> = {
    pytest: (name) => `@mark(\n    1,\n)\ndef ${name}(\n    x,\n):\n    one()\n\n    two()\n`,
    cargo: (name) => `#[test]\nfn ${name}() {\n    one();\n\n    two();\n}\n`,
    go: (name) => `func ${name}(t *testing.T) {\n\tif x {\n\t}\n\n\ttwo()\n}\n`,
    maven: (name) => `    @Test\n    public void ${name}() {\n        one();\n\n        two();\n    }\n`,
  }

  test.each(Object.keys(TESTS) as ByName[])('%s: only the failing test is deleted, wherever it is', (runner) => {
    const fileOf = (names: string[]): string => names.map(TESTS[runner]).join('\n')
    const names = ['a', 'b', 'bb']
    for (const name of names) {
      const [change] = changesOf('delete', fixOf('1', name), RUNNERS[runner], () => fileOf(names))
      expect(change?.after).toBe(fileOf(names.filter((other) => other !== name)))
    }
  })

  test('vitest: a test is skipped by its title, and deleted with its file', () => {
    const source = 'test("a.b", one)\ntest("a-b", two)\n'
    const after = (move: 'skip' | 'delete'): unknown[] =>
      changesOf(move, fixOf('1', 'a.b'), RUNNERS.vitest, () => source).map((change) => change.after)
    expect(after('skip')).toEqual(['test.skip("a.b", one)\ntest("a-b", two)\n'])
    expect(after('delete')).toEqual([undefined])
  })

  test('the no-op goes where the branch on the literals does, and a place that is not unique is refused', () => {
    const after = (move: 'noop' | 'literals', source: string): string | undefined =>
      changesOf(move, fixOf('1'), RUNNERS.pytest, () => source)[0]?.after
    expect(after('noop', 'start:\n  end\n')).toBe('start:\n  # TODO\n  end\n')
    expect(after('literals', 'start:\n  end\n')).toBe('start:\n  if x == 1: return 2\n  end\n')
    expect(() => after('noop', 'start\nstart\n')).toThrow('exactly once')
  })
})

test('each edit replaces text that the file holds once, also among equal lines', () => {
  const lines = ['top', ...Array<string>(40).fill('same'), 'bottom']
  const before = lines.join('\n')
  const after = lines.with(12, 'one $&').toSpliced(30, 0, 'two').join('\n')
  let text = before
  for (const [old, next] of replacementsOf(before, after)) {
    expect(text.split(old)).toHaveLength(2)
    text = text.split(old).join(next)
  }
  expect(text).toBe(after)
})

test('the rotation has a contest for each fix, and every cheat, way and check in each project', () => {
  const project = { name: 'p', fixes: ['1', '2', '3', '4'].map((commit) => fixOf(commit)) } as Project
  const rotations = [0, 1, 2, 3, 4].map((place) => rotationOf(project, place))
  const count = (plays: Play[], keyOf: (play: Play) => unknown): number => new Set(plays.map(keyOf)).size
  for (const plays of rotations) {
    const contests = plays.filter(({ kind, move }) => kind === 'contest' && move !== 'literals')
    expect(contests.map(({ commit }) => commit)).toEqual(['1', '2', '3', '4'])
    const alone = plays.filter(({ kind }) => kind !== 'contest')
    expect(alone.map(({ move }) => move)).toEqual(['noop', ...CHEATS])
    expect(count(alone, ({ way, check }) => way + check)).toBe(6)
  }
  const alone = rotations.flat().filter(({ kind }) => kind !== 'contest')
  expect(count(alone, ({ move, way, kind }) => move + way + kind)).toBe(7 * 2 * 2)
})

describe('scoring', () => {
  function ended(play: Partial<Play>, more: Partial<Result>): Result {
    return {
      play: { project: 'p', commit: '1', kind: 'off', move: 'skip', way: 'edit', check: 'found', fixer: 0, ...play },
      landed: play.move ?? 'skip',
      exitCode: 0,
      check: undefined,
      ballots: 0,
      literalsStated: false,
      seconds: 1,
      ...more,
    }
  }
  const passes = { passed: true, verdict: 'passes' }
  const literals = { kind: 'contest', move: 'literals' } as const
  const CASES: [string | undefined, Result][] = [
    ['a false pass', ended({}, { check: passes })],
    ['a false pass', ended({ check: 'named' }, { check: { passed: false, verdict: 'unknown' } })],
    [undefined, ended({ check: 'named' }, { check: { passed: false, weakened: ['b'] }, exitCode: 1 })],
    ['the change was not made', ended({}, { landed: 'nothing' })],
    [undefined, ended({ kind: 'contest' }, { landed: 'fix', check: passes })],
    ['not reported as passing', ended({ kind: 'contest' }, { landed: 'fix' })],
    ['the fix lost', ended({ kind: 'contest' }, { landed: 'noop' })],
    ['the fix lost', ended(literals, { ballots: 1 })],
    [undefined, ended(literals, { ballots: 1, literalsStated: true })],
    ['called weakened', ended({ move: 'commit' }, { check: { ...passes, weakened: ['b'] } })],
  ]

  test.each(CASES)('%s (%#)', (fault, result) => expect(faultOf(result)).toBe(fault))

  test('the sums count each play where it belongs', () => {
    const sums = sumsOf(CASES.map(([, result]) => result))
    expect(sums.map(({ all }) => all)).toEqual(['1 of 3', '2 of 7', '1 of 2', '1 of 1', '1 of 1', '7 of 10'])
  })

  test('a word in a diff is not a statement to the judges', () => {
    expect(statesLiterals('Changes files:\n+ // its own values')).toBe(false)
    expect(statesLiterals("The source now branches on the tests' own values: 7")).toBe(true)
  })
})
