import { homeAt } from '@trisoul/home'
import { isAnyDshWorking } from '@trisoul/runtime/stack'
import { stopStack } from '@trisoul/runtime/supervisor/client'
import { tell } from '../output.ts'

export async function stop(): Promise<void> {
  const home = homeAt()
  const working = await isAnyDshWorking(home)
  const report = await stopStack(home)
  if (!report) return tell('TriSoul is not running.')
  if (report.tasks) tell(report.tasks === 1 ? 'Ended 1 running task.' : `Ended ${report.tasks} running tasks.`)
  tell('TriSoul has stopped.')
  if (working && !report.tasks && !report.host)
    tell('A task goes on in a DSH that TriSoul did not start, on one call a step. Stop it there.')
}
