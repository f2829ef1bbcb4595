import { homeAt } from '@trisoul/home'
import { requireNoTask } from '@trisoul/runtime/stack'
import { stopStack } from '@trisoul/runtime/supervisor/client'
import { loadSettings } from '@trisoul/settings'
import { PAGE_PORT } from '../definitions/shared.ts'
import { startWith } from './start.ts'

export async function restart({ force, json }: { force?: boolean; json?: boolean }): Promise<void> {
  const home = homeAt()
  loadSettings(home)
  if (!force) await requireNoTask(home)
  const report = await stopStack(home)
  const { port = PAGE_PORT, workspace: cwd, env } = report?.host ?? {}
  const host = !report || report.host !== undefined
  await startWith({ port, cwd, open: false, host, json }, { ...env, ...process.env })
}
