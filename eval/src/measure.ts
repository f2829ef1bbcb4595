// Runs each task in each mode, within a budget. The report on disk is kept up to date, so that a later run resumes.

import { mkdirSync } from 'node:fs'
import { join } from 'node:path'
import { type Home, readText, writePrivate } from '@trisoul/home'
import { Problem } from '@trisoul/problems'
import type { Fact } from '@trisoul/proto'
import type { Session } from '@trisoul/runtime/session'
import { withStack } from '@trisoul/runtime/stack'
import { CANCELLED, runTask } from '@trisoul/runtime/task'
import { attempt, type EvalTask, type Verdict, verify } from './attempt.ts'
import { type ConsensusMode, pageOf, type Report, resultOf, type Trial } from './report.ts'

/** A run that takes longer than this is checked as it stands. */
const TASK_MS = 30 * 60_000

export interface Plan {
  tasks: EvalTask[]
  modes: ConsensusMode[]
  repeats: number
  budgetUsd: number
  /** The folder for the report. */
  out: string
  interrupted: AbortSignal
  leftOut(verdict: Verdict): void
  finished(trial: Trial): void
}

export interface Measured {
  report: Report
  /** The path of the report's page. */
  page: string
  overspent: boolean
  /** Why a run did not count, which ends the others too. */
  fault: string | undefined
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

export function budgetOf(typed: string): number {
  if (Number(typed) > 0) return Number(typed)
  throw new Problem('--budget must be a number of US dollars above 0.', 2)
}

function reachesInto(folder: string, event: Fact): boolean {
  return event.type === 'MessageLogged' && event.data.calls.some((call) => call.arguments.includes(folder))
}

/** Returns why the run does not count, if it does not. */
async function runTrial(home: Home, run: Run): Promise<string | undefined> {
  const { task, trial, interrupted } = run
  // Memory would carry one run's answer into the next, and a conversation's own budget would change the mode.
  const overrides = { 'consensus.mode': trial.mode, 'memory.enabled': false, 'budget.usd': 0 }
  const overdue = AbortSignal.timeout(TASK_MS)
  // A turn that cannot race runs in another mode, whose result must not be counted as the race's.
  const unraced = new AbortController()
  const started = Date.now()
  let fault: string | undefined
  let peeked = false
  function watch(session: Session): void {
    session.on('event', (event) => {
      peeked ||= task.offLimits !== undefined && reachesInto(task.offLimits, event)
      if (event.type === 'NoticeRaised' && event.data.why?.code === 'race.unavailable') unraced.abort(event.data.text)
      if (event.type !== 'ModelCalled') return
      trial.usd = session.story.usage.costUsd
      if (event.data.usage?.priceUnknown) trial.priceUnknown = true
      run.spent()
    })
  }
  async function work(workspace: string): Promise<void> {
    const signal = AbortSignal.any([run.stop, overdue, unraced.signal])
    const { error, conversation } = await runTask(home, { text: task.prompt, workspace, overrides, signal, watch })
    Object.assign(trial, { conversation, seconds: (Date.now() - started) / 1000 })
    fault = unraced.signal.reason ?? (overdue.aborted ? undefined : error)
  }
  const outcome = await attempt(task, work, interrupted, run.dueTests)
  if (fault || interrupted.aborted) return fault ?? CANCELLED
  const reason = 'The agent reached into the folder with the reference solutions.'
  trial.failure = peeked ? { output: '', diff: '', ...outcome.failure, reason } : outcome.failure
  trial.passed = trial.failure === undefined
  return undefined
}

export async function measure(home: Home, plan: Plan): Promise<Measured> {
  const { tasks, modes, interrupted } = plan
  mkdirSync(plan.out, { recursive: true })
  const [file, page] = [join(plan.out, 'report.json'), join(plan.out, 'report.html')]
  const { trials = [], verdicts: earlier = [] }: Partial<Report> = JSON.parse(readText(file) ?? '{}')
  // A flaw may have been a missing tool, so such a task is verified again.
  const verdicts = new Map(earlier.filter(({ flaw }) => !flaw).map((verdict) => [verdict.task, verdict]))
  const planned = Array.from({ length: plan.repeats }, (_, repeat) =>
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
    if (report.spentUsd >= plan.budgetUsd) overspent.abort()
    writePrivate(file, JSON.stringify(report, null, 2))
    return report
  }

  /** No money goes to an exercise before its check has shown that it can pass, and fail. */
  async function verdictOn(task: EvalTask): Promise<Verdict | undefined> {
    if (!task.testsPassed || verdicts.has(task.name)) return verdicts.get(task.name)
    const verdict = await verify(task, interrupted)
    if (interrupted.aborted) return undefined
    verdicts.set(task.name, verdict)
    if (verdict.flaw) plan.leftOut(verdict)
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
      if (!fault) plan.finished(trial)
    }
  }
  // It counts as a task between two trials too, or it would start the stack again after `stop`, and spend on.
  await withStack(home, [], runTrials, { task: true })
  const report = save()
  writePrivate(page, pageOf(report))
  return { report, page, overspent: overspent.signal.aborted, fault }
}
