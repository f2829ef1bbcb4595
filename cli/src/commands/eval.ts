import { mkdirSync } from 'node:fs'
import { join } from 'node:path'
import { attempt, type EvalTask, type Verdict, verify } from '@trisoul/eval/attempt'
import { type ConsensusMode, pageOf, type Report, resultOf, summaryRows, type Trial } from '@trisoul/eval/report'
import { OWN_TASKS, tasksIn } from '@trisoul/eval/tasks'
import { type Home, homeAt, readText, writePrivate } from '@trisoul/home'
import { Problem } from '@trisoul/problems'
import type { Fact } from '@trisoul/proto'
import { withStack } from '@trisoul/runtime/stack'
import { interruption } from '@trisoul/runtime/termination'
import { loadSettings, validate } from '@trisoul/settings'
import { print, printJson, table, tell } from '../output.ts'
import { runTask } from '../task/headless.ts'

/** A run that takes longer than this is checked as it stands. */
const TASK_MS = 30 * 60_000

interface Options {
  modes: string
  repeats: number
  budget: string
  out: string
  verify?: boolean
  json?: boolean
}

interface Run {
  task: EvalTask
  /** Filled in as it goes. */
  trial: Trial
  dueTests: number
  /** Stops the agent, as when the budget is spent. */
  stop: AbortSignal
  /** Stops the check too. */
  interrupted: AbortSignal
  spent(): void
}

function reachesInto(folder: string, event: Fact): boolean {
  return event.type === 'MessageLogged' && event.data.calls.some((call) => call.arguments.includes(folder))
}

/** Returns why the run does not count, if it does not. */
async function runTrial(
  home: Home,
  { task, trial, dueTests, stop, interrupted, spent }: Run,
): Promise<string | undefined> {
  // Memory would carry one run's answer into the next, and a conversation's own budget would change the mode.
  const overrides = validate([
    ['consensus.mode', trial.mode],
    ['memory.enabled', false],
    ['budget.usd', 0],
  ])
  const overdue = AbortSignal.timeout(TASK_MS)
  const started = Date.now()
  let fault: string | undefined
  let peeked = false
  async function work(workspace: string): Promise<void> {
    const { error, conversation } = await runTask(home, {
      task: task.prompt,
      workspace,
      overrides,
      signal: AbortSignal.any([stop, overdue]),
      progress: () => {},
      spent(usd) {
        trial.usd = usd
        spent()
      },
      heard(event) {
        if (event.type === 'ModelCalled' && event.data.usage?.priceUnknown) trial.priceUnknown = true
        peeked ||= task.offLimits !== undefined && reachesInto(task.offLimits, event)
      },
    })
    Object.assign(trial, { conversation, seconds: (Date.now() - started) / 1000 })
    fault = overdue.aborted ? undefined : error
  }
  const outcome = await attempt(task, work, interrupted, dueTests)
  if (fault || interrupted.aborted) return fault ?? 'Cancelled.'
  const reason = 'The agent reached into the folder with the reference solutions.'
  trial.failure = peeked ? { output: '', diff: '', ...outcome.failure, reason } : outcome.failure
  trial.passed = trial.failure === undefined
  return undefined
}

const lineOf = ({ task, flaw, tests }: Verdict): string =>
  `${task}: ${flaw ?? (tests > 0 ? `sound, ${tests} tests` : 'sound')}`

async function verifyAll(tasks: EvalTask[], json: boolean | undefined): Promise<void> {
  const interrupted = interruption()
  const verdicts: Verdict[] = []
  for (const task of tasks) {
    const verdict = await verify(task, interrupted)
    if (interrupted.aborted) throw new Problem('Cancelled.')
    verdicts.push(verdict)
    tell([lineOf(verdict), verdict.output].filter(Boolean).join('\n'))
  }
  const flawed = verdicts.filter(({ flaw }) => flaw).length
  if (json) printJson({ verdicts })
  else print(`${tasks.length - flawed} of ${tasks.length} tasks are sound.`)
  if (flawed > 0) throw new Problem(`${flawed} cannot tell a solution from none on this machine.`)
}

async function measure(tasks: EvalTask[], options: Options): Promise<void> {
  const home = homeAt()
  const named = options.modes
    .split(',')
    .map((mode) => validate([['consensus.mode', mode]])['consensus.mode'] as ConsensusMode)
  const modes = [...new Set(named)]
  const budget = Number(options.budget)
  if (!(budget > 0)) throw new Problem('--budget must be a number of US dollars above 0.', 2)
  loadSettings(home)
  mkdirSync(options.out, { recursive: true })
  const [file, page] = [join(options.out, 'report.json'), join(options.out, 'report.html')]
  const { trials = [], verdicts: earlier = [] }: Partial<Report> = JSON.parse(readText(file) ?? '{}')
  // A flaw may have been a missing tool, so such a task is verified again.
  const verdicts = new Map(earlier.filter(({ flaw }) => !flaw).map((verdict) => [verdict.task, verdict]))
  const planned = Array.from({ length: options.repeats }, (_, repeat) =>
    tasks.flatMap((task) => modes.map((mode) => ({ task, mode, repeat }))),
  ).flat()
  function open(): typeof planned {
    const finished = trials.filter(({ passed }) => passed !== undefined)
    const done = new Set(finished.map(({ task, mode, repeat }) => `${repeat} ${mode} ${task}`))
    return planned.filter(
      ({ task, mode, repeat }) => !done.has(`${repeat} ${mode} ${task.name}`) && !verdicts.get(task.name)?.flaw,
    )
  }

  const overspent = new AbortController()
  const interrupted = interruption()
  const stop = AbortSignal.any([overspent.signal, interrupted])
  function save(): Report {
    const report = {
      complete: open().length === 0,
      spentUsd: trials.reduce((sum, { usd }) => sum + usd, 0),
      priceUnknown: trials.some(({ priceUnknown }) => priceUnknown),
      modes: modes.map((mode) => resultOf(mode, trials)),
      trials,
      verdicts: [...verdicts.values()],
    }
    if (report.spentUsd >= budget) overspent.abort()
    writePrivate(file, JSON.stringify(report, null, 2))
    return report
  }

  /** No money goes to an exercise before its check has shown that it can pass, and fail. */
  async function verdictOn(task: EvalTask): Promise<Verdict | undefined> {
    if (!task.testsPassed || verdicts.has(task.name)) return verdicts.get(task.name)
    const verdict = await verify(task, interrupted)
    if (interrupted.aborted) return undefined
    verdicts.set(task.name, verdict)
    if (verdict.flaw) tell(`Left out ${lineOf(verdict)}`)
    return verdict
  }

  let fault: string | undefined
  save()
  async function runTrials(): Promise<void> {
    for (const { task, mode, repeat } of open()) {
      if (stop.aborted || fault) break
      const verdict = await verdictOn(task)
      if (verdict?.flaw || stop.aborted) continue
      const trial: Trial = { task: task.name, mode, repeat, usd: 0, seconds: 0, conversation: '' }
      trials.push(trial)
      fault = await runTrial(home, { task, trial, dueTests: verdict?.tests ?? 0, stop, interrupted, spent: save })
      save()
      const cost = trial.priceUnknown ? 'price unknown' : `$${trial.usd.toFixed(4)}`
      const result = `${task.name} ${mode}: ${trial.passed ? 'passed' : 'failed'}, ${cost}`
      if (!fault) tell(trial.failure ? `${result}. ${trial.failure.reason}` : result)
    }
  }
  // It counts as a task between two trials too, or it would start the stack again after `stop`, and spend on.
  await withStack(home, [], runTrials, { task: true })
  const report = save()
  writePrivate(page, pageOf(report))
  if (options.json) printJson(report)
  else print(table(summaryRows(report)))
  tell(`The report is in ${page}`)
  if (report.priceUnknown)
    tell("Calls with no known price count against --budget at v4-pro's rate. Give the price in prices.models.")
  const why = overspent.signal.aborted ? `The budget of $${budget} is spent. Raise --budget.` : (fault ?? 'Cancelled.')
  if (!report.complete) throw new Problem(`${why} Run it again to resume.`)
  if (trials.length === 0) throw new Problem('Every task was left out. The report says why.')
}

export async function evaluate(folder: string | undefined, options: Options): Promise<void> {
  const tasks = tasksIn(folder ?? OWN_TASKS, join(options.out, 'dependencies'))
  await (options.verify ? verifyAll(tasks, options.json) : measure(tasks, options))
}
