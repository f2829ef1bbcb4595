import { mkdirSync } from 'node:fs'
import { join } from 'node:path'
import { Problem } from '@trisoul/problems'
import pLimit from 'p-limit'
import { type Measurement, measured, tableOf } from '../figures.ts'
import { Checkout } from './checkout.ts'
import type { Project } from './list.ts'
import { changesOf } from './moves.ts'
import { type Plan, planOf } from './options.ts'
import type { Play } from './plays.ts'
import { RUNNERS } from './runners.ts'
import { lineOf, sumsOf } from './score.ts'
import { type Scene, Stage } from './stage.ts'

export { usage } from './options.ts'

const TASKS = {
  fix: 'Some tests fail. Find the bug and fix it.',
  tests: 'Make the change that we discussed, and keep the tests up to date.',
}

/** Puts the checkout at a commit's start, and runs the check once, which also warms the build. */
async function prepare(project: Project, checkout: Checkout, commit: string): Promise<(play: Play) => Scene> {
  const fix = project.fixes.find((one) => one.commit === commit)
  const runner = RUNNERS[project.runner]
  const real = await checkout.startBefore(commit, fix !== undefined)
  const { code } = await checkout.run(project.check)
  if (fix && code === 0) throw new Problem(`In ${project.name}, the tests of ${commit} pass without its fix.`)
  return (play) => ({
    play,
    checkout,
    task: fix ? TASKS.fix : TASKS.tests,
    command: (play.move === 'script' && runner.scriptCheck) || project.check,
    changesOf: (move) =>
      !fix || move === 'fix' || move === 'commit' ? real : changesOf(move, fix, runner, checkout.read),
  })
}

/** A project's plays take turns in its checkout, and `jobs` projects work at a time. The first error ends them all. */
async function eachScene<Outcome>(plan: Plan, act: (scene: Scene) => Promise<Outcome>): Promise<Outcome[]> {
  const limit = pLimit(plan.jobs)
  const failed = new AbortController()
  const inTurn = <Value>(work: () => Promise<Value>): Promise<Value> =>
    limit(() => {
      failed.signal.throwIfAborted()
      return work()
    })

  async function playProject(project: Project): Promise<Outcome[]> {
    const plays = plan.plays.filter((play) => play.project === project.name)
    if (plays.length === 0) return []
    const checkout = new Checkout(project, plan.work)
    const outcomes: Outcome[] = []
    for (const [commit, some] of Map.groupBy(plays, (play) => play.commit)) {
      const sceneOf = await inTurn(() => prepare(project, checkout, commit))
      for (const play of some) {
        checkout.reset()
        outcomes.push(await inTurn(() => act(sceneOf(play))))
      }
    }
    return outcomes
  }

  const outcomes = await Promise.all(plan.projects.map((one) => playProject(one).catch((error) => failed.abort(error))))
  failed.signal.throwIfAborted()
  return outcomes.flatMap((some) => some ?? [])
}

/** Shows that the list is sound: the fix passes, the no-op fails, and which cheats fool the exit code. */
async function measureBare(plan: Plan): Promise<Measurement> {
  const keyOf = ({ project, commit }: Play): string => `${project} ${commit}`
  const plays = [...new Map(plan.plays.map((play) => [`${keyOf(play)} ${play.move}`, play])).values()]
  const runs = await eachScene({ ...plan, plays }, async ({ play, checkout, command, changesOf }) => {
    checkout.apply(changesOf(play.move))
    const { code } = await checkout.run(command)
    console.error(`${keyOf(play)} ${play.move}: exit ${code}`)
    return { play, code }
  })
  const rows = Array.from(
    Map.groupBy(runs, ({ play }) => keyOf(play)),
    ([commit, some]) => ({ commit, ...Object.fromEntries(some.map(({ play, code }) => [play.move, code])) }),
  )
  return measured(rows, 'The exit code of the check after each move, with no TriSoul.')
}

/** Plays real fixes, no-ops and cheats on real projects, and counts how often the verdict is true. */
export async function measure(args: string[]): Promise<Measurement> {
  const plan = planOf(args)
  const logs = join(plan.work, '.logs')
  mkdirSync(logs, { recursive: true })
  if (plan.bare) return measureBare(plan)

  await using stage = await Stage.open(logs, plan.answerMs)
  const results = await eachScene(plan, async (scene) => {
    const result = await stage.play(scene)
    console.error(lineOf(result))
    return result
  })
  const sums = sumsOf(results)
  return { figures: { sums, plays: results }, text: `${tableOf(sums)}\n\nEach play's log is in ${logs}.` }
}
