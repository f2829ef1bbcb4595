import { defineConfig } from 'vitest/config'
import { BaseSequencer, type TestSpecification } from 'vitest/node'

/** The files that take longest. Vitest would go by their size, and leave some to run alone at the end. */
const LONGEST = /e2e\/test\/(?:page|lifecycle|install|operations|history|memory|endpoint|terminal)\.test/

function rankOf({ moduleId }: TestSpecification): number {
  if (LONGEST.test(moduleId)) return 0
  return /(?:e2e|bench)\/test\//.test(moduleId) ? 1 : 2
}

class LongestFirst extends BaseSequencer {
  override async sort(files: TestSpecification[]): Promise<TestSpecification[]> {
    return (await super.sort(files)).toSorted((a, b) => rankOf(a) - rankOf(b))
  }
}

const NEEDS_DSH = ['e2e/**', 'bench/test/{chaos,live}.test.ts', 'runtime/test/session.test.ts']

export default defineConfig(({ mode }) => ({
  test: {
    include: [
      '{bench,cli,e2e,eval,gateway,launcher,proto,runtime,scripts}/test/**/*.test.ts',
      '{packages,services}/*/test/**/*.test.ts',
    ],
    exclude: ['**/node_modules/**', '**/fixtures/**', ...(mode === 'quick' ? NEEDS_DSH : [])],
    // End-to-end tests start real DSH and NATS. These limits catch a hang; no test measures speed.
    testTimeout: 120_000,
    hookTimeout: 120_000,
    expect: { requireAssertions: true, poll: { timeout: 60_000, interval: 50 } },
    maxWorkers: 3,
    sequence: { sequencer: LongestFirst },
  },
}))
