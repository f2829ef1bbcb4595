import { spawnSync } from 'node:child_process'
import { delimiter, dirname, join } from 'node:path'

export function test({ quick }: { quick?: boolean }): void {
  const { PATH, TRISOUL_PNPM: pnpm = '' } = process.env
  const { status } = spawnSync(`pnpm run ${quick ? 'check:quick' : 'check'}`, {
    cwd: join(import.meta.dirname, '..', '..', '..'),
    env: {
      ...process.env,
      PATH: [dirname(process.execPath), dirname(pnpm), PATH].join(delimiter),
      TURBO_TELEMETRY_DISABLED: '1',
    },
    shell: true,
    stdio: 'inherit',
  })
  process.exitCode = status === 0 ? 0 : 1
}
