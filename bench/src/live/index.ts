// A few small tasks on a real model, for what a scripted one cannot show. It spends real money.
import { cpSync, existsSync } from 'node:fs'
import { attempt, type EvalTask } from '@trisoul/eval/attempt'
import { type Home, homeAt, prepareHome, writePrivate } from '@trisoul/home'
import { Problem } from '@trisoul/problems'
import type { Event } from '@trisoul/proto'
import { ignoreUsersServers, scratchFolder } from '@trisoul/runtime/scratch'
import type { Session } from '@trisoul/runtime/session'
import { withStack } from '@trisoul/runtime/stack'
import { runTask } from '@trisoul/runtime/task'
import { inert, tell } from '@trisoul/runtime/tell'
import { interruption } from '@trisoul/runtime/termination'
import { saveSettings } from '@trisoul/settings'
import { billLine } from '@trisoul/story/bill'
import { type Measurement, round, tableOf } from '../figures.ts'
import { type Habits, habitsOf } from './habits.ts'
import { type Plan, planOf } from './options.ts'

export { usage } from './options.ts'

/** Says where the code is, and gives memory something to learn, so that a digest is asked for. */
const BRIEFING = 'The code is in index.mjs. In this project, always do without new dependencies.'

interface Outcome {
  task: string
  passed: boolean
  steps: number
  seconds: number
  /** `answered`, or what stopped it. */
  ended: string
  costUsd: number
}

async function runOne(home: Home, plan: Plan, task: EvalTask, leftUsd: number, cancel: AbortSignal): Promise<Outcome> {
  const started = Date.now()
  const limit = new AbortController()
  const begun = new Set<string>()
  function watch(session: Session): void {
    plan.show(session)
    session.on('event', (event) => {
      if (event.type === 'StepRequested' || event.type === 'StepPassed') begun.add(event.data.step)
      if (begun.size > plan.maxSteps) limit.abort('out of steps')
      if (session.story.usage.costUsd >= leftUsd) limit.abort('out of budget')
    })
  }
  const outcome = { task: task.name, passed: false, steps: 0, seconds: 0, ended: '', costUsd: 0 }
  async function work(workspace: string): Promise<void> {
    const [text, signal] = [`${task.prompt} ${BRIEFING}`, AbortSignal.any([cancel, limit.signal])]
    const { story, error } = await runTask(home, { text, workspace, route: plan.route, overrides: {}, signal, watch })
    outcome.steps = story.steps
    outcome.seconds = Math.round((Date.now() - started) / 1000)
    outcome.ended = limit.signal.reason ?? error ?? 'answered'
    outcome.costUsd = story.usage.costUsd
  }
  const { failure } = await attempt(task, work, cancel)
  return { ...outcome, passed: failure === undefined }
}

async function runAll(home: Home, plan: Plan): Promise<Outcome[]> {
  const cancel = interruption()
  const outcomes: Outcome[] = []
  let leftUsd = plan.budgetUsd
  for (const task of plan.tasks) {
    if (cancel.aborted || leftUsd <= 0) break
    tell(`task: ${task.name}`)
    const outcome = await runOne(home, plan, task, leftUsd, cancel)
    // As with no key or no server: there is nothing to measure, and the other tasks would end the same way.
    if (outcomes.length === 0 && outcome.steps === 0) throw new Problem(outcome.ended)
    outcomes.push(outcome)
    leftUsd -= outcome.costUsd
  }
  return outcomes
}

function describe(outcomes: Outcome[], { drafts, steps, ballots, side, usage }: Habits): string {
  const listed = (counts: Record<string, number>): string =>
    Object.entries(counts)
      .map(([name, times]) => `${times} ${name}`)
      .join('; ') || 'none'
  const sideLines = Object.entries(side).map(
    ([purpose, { calls, failed, unreadable }]) => `${purpose} ${calls}, ${failed} failed, ${unreadable} unreadable`,
  )
  const allSteps = outcomes.reduce((sum, outcome) => sum + outcome.steps, 0)
  const lines = [
    `Drafts: ${drafts.written}. Flawed: ${listed(drafts.flawed)}. Failed: ${listed(drafts.failed)}.`,
    `Steps settled by: ${listed(steps)}.`,
    `Ballots: ${ballots.cast}, from ${ballots.calls} calls. Unreadable or failed: ${listed(ballots.abstained)}`,
    `The first candidate got ${ballots.firstPicked} of ${ballots.picks} picks.`,
    `Side calls: ${sideLines.join('; ') || 'none'}.`,
    billLine(allSteps, usage),
  ]
  return inert(`${tableOf(outcomes.map(({ costUsd: _, ...row }) => row))}\n\n${lines.join('\n')}`)
}

/** It has the user's DSH, for its providers and keys, and a throwaway log, so that no memory of it stays. */
export async function measure(args: string[], show: Plan['show']): Promise<Measurement> {
  const own = homeAt()
  const plan = { ...(await planOf(own, args)), show }
  using folder = scratchFolder('live')
  const home = { ...homeAt(folder.path), dsh: own.dsh }
  ignoreUsersServers()
  prepareHome(own)
  await saveSettings(home, plan.settings)
  if (existsSync(own.guardRules)) cpSync(own.guardRules, home.guardRules)
  return await withStack(home, [], async (bus) => {
    const tasks = await runAll(home, plan)
    const events: Event[] = await Array.fromAsync(bus.log.read({}))
    if (plan.eventsFile) writePrivate(plan.eventsFile, events.map((event) => `${JSON.stringify(event)}\n`).join(''))
    const habits = habitsOf(events)
    const figures = { route: plan.route, tasks, ...habits, cacheShare: round(habits.cacheShare, 3) }
    return { figures, text: describe(tasks, habits) }
  })
}
