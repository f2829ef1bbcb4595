import { Problem, worded } from '@trisoul/problems'
import {
  type Circle,
  circleIn,
  LOOP_ROUNDS,
  longCycleIn,
  type Move,
  moveOf,
  STEPS_TO_SEE,
} from '@trisoul/service-soul-runner/policy'
import { toolsOf } from '@trisoul/tool-calls'
import { type Measurement, measured, sum } from '../figures.ts'
import { type RecordedCall, type RecordedRun, readFlashRuns } from '../flash-runs.ts'

function moveFrom({ command, output, exitCode }: RecordedCall): Move {
  const result = { text: `${output}\n[exit code: ${exitCode}]`, isError: false, failed: exitCode !== 0 }
  return moveOf({ name: 'bash', arguments: JSON.stringify({ command }) }, result, toolsOf())
}

const isLoop = ({ rounds }: Circle): boolean => rounds >= LOOP_ROUNDS

/** The circle at the end of each step. */
function circlesOf({ steps }: RecordedRun): Circle[] {
  const moves = steps.map(({ calls }) => calls.map(moveFrom))
  return moves.map((_, at) => {
    const seen = moves.slice(Math.max(0, at + 1 - STEPS_TO_SEE), at + 1)
    const long = longCycleIn(seen)
    const circle = circleIn(seen)
    return long?.sameResults || long?.fails ? { ...circle, rounds: LOOP_ROUNDS } : circle
  })
}

/**
 * Which recorded runs the rule for loops would have stopped. Their workspaces were not recorded, so each is taken never
 * to have changed, and the count errs high.
 */
export async function measure([folder]: string[]): Promise<Measurement> {
  if (!folder) throw new Problem('Give the folder of the recorded runs. See docs/benchmarks.md.', 2)
  const runs = readFlashRuns(folder).flatMap((task) => task.runs.map((run) => ({ ...run, circles: circlesOf(run) })))
  const stops = runs.flatMap(({ id, reward, circles }) => {
    const at = circles.findIndex(isLoop)
    const what = circles[at]?.what
    return what ? `${id} (reward ${reward}) repeats a ${worded(what)} at step ${at + 1} of ${circles.length}.` : []
  })
  const rows = [true, false].map((succeeded) => {
    const some = runs.filter(({ reward }) => (reward === 1) === succeeded)
    return {
      outcome: succeeded ? 'succeeded' : 'failed',
      runs: some.length,
      steps: sum(some.map(({ steps }) => steps.length)),
      stopped: some.filter(({ circles }) => circles.some(isLoop)).length,
      mostRounds: Math.max(0, ...some.flatMap(({ circles }) => circles.map(({ rounds }) => rounds))),
    }
  })
  return measured(rows, `${LOOP_ROUNDS} rounds end a turn.`, ...stops)
}
