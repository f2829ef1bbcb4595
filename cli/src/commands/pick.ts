import { homeAt } from '@trisoul/home'
import { type Pick, pickAttempt, previewPick } from '@trisoul/workspace/attempts'
import { confirm } from '../confirm.ts'
import { oneLine, print, tell } from '../output.ts'
import { chosen, fellShort, finishKilledLanding, linesOf, logReversal, raceWith, tellPlan } from './checkpoints.ts'

function linesOfPick(pick: Pick): string[] {
  const sides = pick.clashes.flatMap(({ path, attemptAt }) =>
    attemptAt
      ? `The version of ${oneLine(path, 4096)} from ${pick.picked} is beside yours: ${oneLine(attemptAt, 4096)}`
      : [],
  )
  return [...linesOf(pick, { restored: ['written'], merged: ['merged', 'your edits are kept'] }), ...sides]
}

export async function pick(lens: string, { cwd, yes }: { cwd?: string; yes?: boolean }): Promise<void> {
  const home = homeAt()
  const { store } = chosen(home, { cwd })
  await finishKilledLanding(store)
  const race = await raceWith(store, lens)
  const plan = await previewPick(store, race, lens)
  if (plan.files.length === 0) return tell(`The files in ${store.workspace} are as ${lens} left them already.`)
  if (!yes) tellPlan(linesOfPick(plan))
  await confirm(`Swap in the changes of ${lens}, in ${store.workspace}?`, yes)
  const done = await pickAttempt(store, race, lens, plan.key)
  await logReversal(home, done)

  for (const line of linesOfPick(done)) print(line)
  const some = fellShort(done) ? 'only some of ' : ''
  tell(`Swapped in ${some}the changes of ${lens}. The installed dependencies are as they were.`)
  if (done.leavesCommits) tell("The commits that the race's winner made stay as they are.")
  if (fellShort(done)) process.exitCode = 1
}
