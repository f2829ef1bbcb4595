// Whether an agent is going in circles: doing the same again, with nothing changed in between.

import { hash } from 'node:crypto'
import { type Phrase, phrase } from '@trisoul/problems'
import { type Call, identityOf, meaningOf, onlyChecks, type ToolTable, waits } from '@trisoul/tool-calls'

/** After this many rounds of the same, adaptive mode calls in the other souls. */
export const CIRCLING_ROUNDS = 3
/** After this many the turn ends. */
export const LOOP_ROUNDS = 5
/** One call that works may well be made a few times, so this many of them count as one round. */
const WORKING_CALLS_A_ROUND = 4
const MAX_CYCLE_STEPS = 4
/** How many steps back it is worth looking. */
export const STEPS_TO_SEE = 40

/** A call with its result. */
export interface Move {
  /** Equal for two moves that did the same and got the same. */
  key: string
  failed: boolean
  /** It waits for something that goes on by itself. */
  waits: boolean
  /** `maybe`: it may have changed something. `anew`: it changes something more each time that it is made. */
  changes: 'no' | 'maybe' | 'anew'
}

export function moveOf(
  call: Call,
  result: { text: string; isError: boolean; failed: boolean },
  table: ToolTable,
): Move {
  const { kind, tool, command = '' } = meaningOf(call, table)
  // The output of a failure or a check holds times and the like, which differ when nothing else does.
  const outcome = result.failed || kind === 'check' ? String(result.failed) : result.text
  const move = {
    key: hash('sha256', `${identityOf(call, table)}\n${outcome}`),
    failed: result.failed,
    waits: tool.does === 'poll' || waits(command),
  }
  // A command that fails may have changed something first, as `sed -i … && make` does.
  const harmless = kind === 'look' || tool.does === 'plan' || (kind === 'check' && onlyChecks(command))
  if (result.isError || harmless) return { ...move, changes: 'no' }
  const adds = tool.does === 'insert' || (tool.does === 'run' && kind === 'change' && !result.failed)
  return { ...move, changes: adds ? 'anew' : 'maybe' }
}

export interface Circle {
  rounds: number
  what: Phrase
}

/** How often a call of the last step has failed since anything else may have made a change, or waited. */
function failuresInVain(steps: Move[][]): number {
  const moves = steps.flat()
  function failuresOf({ key }: Move): number {
    const lastChange = moves.findLastIndex((move) => move.waits || (move.changes !== 'no' && move.key !== key))
    return moves.slice(lastChange + 1).filter((move) => move.key === key).length
  }
  return Math.max(0, ...(steps.at(-1) ?? []).filter(({ failed }) => failed).map(failuresOf))
}

/** How often the last `length` steps have come, one round after another. */
function roundsOf(steps: Move[][], length: number): number {
  const keys = steps.map((step) => step.map(({ key }) => key).join())
  const cycle = steps.slice(-length).flat()
  if (cycle.some((move) => move.waits || move.changes === 'anew')) return 0
  // One step over and over is no cycle of several.
  if (length > 1 && new Set(keys.slice(-length)).size === 1) return 0
  const lastOddOne = keys.findLastIndex((key, at) => at + length < keys.length && key !== keys[at + length])
  return Math.floor((keys.length - 1 - lastOddOne) / length)
}

/** The longest-running circle at the end of some steps. A step with no call ended a turn, so no circle reaches past it. */
export function circleIn(all: Move[][]): Circle {
  const steps = all.slice(all.findLastIndex((step) => step.length === 0) + 1)
  const lengths = Array.from({ length: MAX_CYCLE_STEPS - 1 }, (_, at) => at + 2)
  const fails = steps.at(-1)?.every(({ failed }) => failed) ?? false
  const sameStep = roundsOf(steps, 1)
  const circles: Circle[] = [
    { what: phrase('loop.failing'), rounds: Math.max(failuresInVain(steps), fails ? sameStep : 0) },
    { what: phrase('loop.cycle'), rounds: Math.max(...lengths.map((length) => roundsOf(steps, length))) },
    { what: phrase('loop.call'), rounds: Math.floor(sameStep / WORKING_CALLS_A_ROUND) },
  ]
  return circles.reduce((longest, circle) => (circle.rounds > longest.rounds ? circle : longest))
}
