import { globSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import { defineConfig } from 'vitest/config'
import { BaseSequencer, type TestSpecification } from 'vitest/node'

/** The files that take longest. Vitest would go by their size, and leave some to run alone at the end. */
const LONGEST = [
  /e2e\/test\/(?:page|lifecycle|install|operations|history|memory|endpoint|terminal)\.test/,
  /(?:e2e|bench)\/test\//,
  // These mostly wait, so they run beside the ones that compute.
  /bus\/test\/(?:cluster|service|compression)\.test|gateway\/test\/core\.test/,
]

const rankOf = ({ moduleId }: TestSpecification): number => [...LONGEST, /./].findIndex((files) => files.test(moduleId))

class LongestFirst extends BaseSequencer {
  override async sort(files: TestSpecification[]): Promise<TestSpecification[]> {
    return (await super.sort(files)).toSorted((a, b) => rankOf(a) - rankOf(b))
  }
}

const ALL = [
  '{bench,cli,e2e,eval,gateway,launcher,proto,runtime,scripts}/test/**/*.test.ts',
  '{packages,services}/*/test/**/*.test.ts',
]
const NOT_TESTS = ['**/node_modules/**', '**/fixtures/**']
const NEEDS_DSH = ['e2e/test/**/*.test.ts', 'bench/test/{chaos,live}.test.ts', 'runtime/test/session.test.ts']
const MOCKS = /vi\.(?:mock|useFakeTimers)\(/
const SETS_HOOKS = /^(?:before|after)(?:All|Each)\(/m

/**
 * A mock does not reach a module that an earlier file has loaded, and a false clock would reach that file's timers. A
 * module that sets hooks as it loads would set them for the first file alone.
 */
function needsOwnProcess(file: string): boolean {
  const path = join(import.meta.dirname, file)
  const source = readFileSync(path, 'utf8')
  const beside = Array.from(source.matchAll(/^(?:import .*|\}) from '(\.\/.+\.ts)'/gm), ([, name = '']) =>
    join(path, '..', name),
  )
  return MOCKS.test(source) || beside.some((module) => SETS_HOOKS.test(readFileSync(module, 'utf8')))
}

const ISOLATED = globSync(ALL, { cwd: import.meta.dirname, exclude: NOT_TESTS.concat(NEEDS_DSH) }).filter(
  needsOwnProcess,
)

export default defineConfig(({ mode }) => ({
  test: {
    exclude: NOT_TESTS,
    // End-to-end tests start real DSH and NATS. These limits catch a hang; no test measures speed.
    testTimeout: 120_000,
    hookTimeout: 120_000,
    expect: { requireAssertions: true, poll: { timeout: 60_000, interval: 50 } },
    maxWorkers: mode === 'quick' ? 4 : 3,
    sequence: { sequencer: LongestFirst },
    projects: [
      { extends: true, test: { name: 'alone', include: mode === 'quick' ? ISOLATED : [...NEEDS_DSH, ...ISOLATED] } },
      // Loading the source anew for each file would take longer than most of them run.
      {
        extends: true,
        test: {
          name: 'shared',
          include: ALL,
          exclude: [...NEEDS_DSH, ...ISOLATED],
          isolate: false,
          setupFiles: 'scripts/test/after-each-file.ts',
        },
      },
    ],
  },
}))
