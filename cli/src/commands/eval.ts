import { join } from 'node:path'
import { type EvalTask, type Verdict, verify } from '@trisoul/eval/attempt'
import { budgetOf, measure } from '@trisoul/eval/measure'
import { type ConsensusMode, summaryRows, type Trial } from '@trisoul/eval/report'
import { OWN_TASKS, tasksIn } from '@trisoul/eval/tasks'
import { homeAt } from '@trisoul/home'
import { Problem } from '@trisoul/problems'
import { CANCELLED } from '@trisoul/runtime/task'
import { interruption } from '@trisoul/runtime/termination'
import { loadSettings, validate } from '@trisoul/settings'
import { print, printJson, table, tell } from '../output.ts'

interface Options {
  modes: string
  repeats: number
  budget: string
  out: string
  verify?: boolean
  json?: boolean
}

const lineOf = ({ task, flaw, tests }: Verdict): string =>
  `${task}: ${flaw ?? (tests > 0 ? `sound, ${tests} tests` : 'sound')}`

async function verifyAll(tasks: EvalTask[], json: boolean | undefined): Promise<void> {
  const interrupted = interruption()
  const verdicts: Verdict[] = []
  for (const task of tasks) {
    const verdict = await verify(task, interrupted)
    if (interrupted.aborted) throw new Problem(CANCELLED)
    verdicts.push(verdict)
    tell([lineOf(verdict), verdict.output].filter(Boolean).join('\n'))
  }
  const flawed = verdicts.filter(({ flaw }) => flaw).length
  if (json) printJson({ verdicts })
  else print(`${tasks.length - flawed} of ${tasks.length} tasks are sound.`)
  if (flawed > 0) throw new Problem(`${flawed} cannot tell a solution from none on this machine.`)
}

function tellTrial({ task, mode, passed, usd, priceUnknown, failure }: Trial): void {
  const result = `${task} ${mode}: ${passed ? 'passed' : 'failed'}, ${priceUnknown ? 'price unknown' : `$${usd.toFixed(4)}`}`
  tell(failure ? `${result}. ${failure.reason}` : result)
}

async function measureAll(tasks: EvalTask[], options: Options): Promise<void> {
  const home = homeAt()
  const named = options.modes
    .split(',')
    .map((mode) => validate([['consensus.mode', mode]])['consensus.mode'] as ConsensusMode)
  const budgetUsd = budgetOf(options.budget)
  loadSettings(home)
  const { report, page, overspent, fault } = await measure(home, {
    tasks,
    modes: [...new Set(named)],
    repeats: options.repeats,
    budgetUsd,
    out: options.out,
    interrupted: interruption(),
    leftOut: (verdict) => tell(`Left out ${lineOf(verdict)}`),
    finished: tellTrial,
  })
  if (options.json) printJson(report)
  else print(table(summaryRows(report)))
  tell(`The report is in ${page}`)
  if (report.priceUnknown)
    tell(
      'Calls with no known price count against --budget as the dearest of their family. Give the price in prices.models.',
    )
  const why = overspent ? `The budget of $${budgetUsd} is spent. Raise --budget.` : (fault ?? CANCELLED)
  if (!report.complete) throw new Problem(`${why} Run it again to resume.`)
  if (report.trials.length === 0) throw new Problem('Every task was left out. The report says why.')
}

export async function evaluate(folder: string | undefined, options: Options): Promise<void> {
  const tasks = tasksIn(folder ?? OWN_TASKS, join(options.out, 'dependencies'))
  await (options.verify ? verifyAll(tasks, options.json) : measureAll(tasks, options))
}
