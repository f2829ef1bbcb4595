import { defineConfig } from 'vitest/config'

export default defineConfig({
  test: {
    include: [
      '{bench,cli,e2e,gateway,launcher,proto,scripts}/test/**/*.test.ts',
      '{packages,services}/*/test/**/*.test.ts',
    ],
    exclude: ['**/node_modules/**', '**/fixtures/**'],
    // End-to-end tests start real DSH and NATS. These limits catch a hang; no test measures speed.
    testTimeout: 120_000,
    hookTimeout: 120_000,
    expect: { requireAssertions: true, poll: { timeout: 60_000, interval: 50 } },
    maxWorkers: 3,
  },
})
