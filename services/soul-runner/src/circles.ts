// Whether an agent is going in circles: doing the same again, and getting the same. The gateway then looks whether
// the workspace has stayed the same too.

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
/** How many steps back it is worth looking. So many of the same end a turn even where they might be progress. */
export const STEPS_TO_SEE = 60

/** What differs between two runs when nothing else does. A count or a commit's id is not among them. */
const NOISE = [
  /\b\d+(?:[.,]\d+){0,2}\s?(?:[nµum]?s|secs?|seconds?|m|min|minutes?|毫秒|秒)(?![a-z])/,
  /\b(?:duration\w*|time|elapsed|took|seed|pid|process|port)\W{1,3}\d[\d.]*/,
  /\b(?:\d{4}-\d\d-\d\d[T ])?\d\d?[:_]\d\d[:_]\d\d(?:[.,_]\d+)?/,
  // Addresses in memory, random ids, temporary files, and the handle of a shortened log.
  /\b0x[\da-f]{6,}|\b[\da-f]{8}(?:-[\da-f]{4}){3}-[\da-f]{12}|(?:[\\/]te?mp|\/var\/folders)[\\/][^\s'":]+|\bobs_[\da-f]+|\(node:\d+\)/,
]
const ANY_NOISE = new RegExp(NOISE.map(({ source }) => source).join('|'), 'gi')
/** How a command says that what it asks about has yet to end. */
const UNDER_WAY = /\b(?:pending|queued|in[ _-]progress|still running|not (?:yet )?ready)\b/i

/** A call with its result. */
export interface Move {
  /** Equal for two moves that did the same and got the same. */
  key: string
  /** Equal for two moves that did the same, whatever they got. */
  call: string
  failed: boolean
  /** It waits for something that goes on by itself, or its result says that something is under way. */
  waits: boolean
  /** It lets time pass, so it may go on for hours. */
  sleeps: boolean
  /** `maybe`: it may have changed something. `anew`: it changes something more each time that it is made. */
  changes: 'no' | 'maybe' | 'anew'
}

/** Tests that run side by side report in any order. */
const gistOf = (output: string): string => output.replace(ANY_NOISE, '').split('\n').sort().join('\n')

export function moveOf(
  call: Call,
  result: { text: string; isError: boolean; failed: boolean },
  table: ToolTable,
): Move {
  const { kind, tool, command = '' } = meaningOf(call, table)
  const outcome = result.failed || kind === 'check' ? gistOf(result.text) : result.text
  // A test that is pending is skipped, and a file that is shown may hold any word.
  const polls = tool.does === 'run' && (kind === 'other' || (kind === 'look' && result.failed))
  const identity = hash('sha256', identityOf(call, table))
  const sleeps = tool.does === 'poll' || waits(command)
  const move = {
    key: hash('sha256', `${identity}\n${result.failed}\n${outcome}`),
    call: identity,
    failed: result.failed,
    waits: sleeps || (polls && UNDER_WAY.test(result.text)),
    sleeps,
  }
  // A command that fails may have changed something first, as `sed -i … && make` does.
  const harmless = kind === 'look' || tool.does === 'plan' || (kind === 'check' && onlyChecks(command))
  if (result.isError || harmless) return { ...move, changes: 'no' }
  const adds = tool.does === 'insert' || (tool.does === 'run' && kind === 'change' && !result.failed)
  return { ...move, changes: adds ? 'anew' : 'maybe' }
}

export interface Circle {
  rounds: number
  /** How many steps ago the last round ended. */
  steps: number
  what: Phrase
}

/** How often a call of the last step has failed since anything else may have made a change, or waited. */
function failuresInVain(steps: Move[][]): Circle[] {
  const moves = steps.flat()
  return (steps.at(-1) ?? []).flatMap(({ key, failed }) => {
    if (!failed) return []
    const lastChange = moves.findLastIndex((move) => move.waits || (move.changes !== 'no' && move.key !== key))
    const rounds = moves.slice(lastChange + 1).filter((move) => move.key === key).length
    const before = steps.slice(0, -1).findLastIndex((step) => step.some((move) => move.key === key))
    return { what: phrase('loop.failing'), rounds, steps: steps.length - 1 - before }
  })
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
    { what: phrase('loop.failing'), rounds: fails ? sameStep : 0, steps: 1 },
    ...failuresInVain(steps),
    ...lengths.map((length) => ({ what: phrase('loop.cycle'), rounds: roundsOf(steps, length), steps: length })),
    { what: phrase('loop.call'), rounds: Math.floor(sameStep / WORKING_CALLS_A_ROUND), steps: 1 },
  ]
  return circles.reduce((longest, circle) => (circle.rounds > longest.rounds ? circle : longest))
}

/** A cycle of calls that has filled all the steps in sight, with no sleep. */
export interface LongCycle {
  steps: number
  sameResults: boolean
  fails: boolean
}

/**
 * A loop can look like progress: its output may hold a random word or the word "pending", or it may rewrite a report
 * each time. Such a one is known by its length.
 */
export function longCycleIn(all: Move[][]): LongCycle | undefined {
  const seen = all.slice(-STEPS_TO_SEE)
  if (seen.length < STEPS_TO_SEE || seen.some((step) => step.length === 0 || step.some(({ sleeps }) => sleeps)))
    return undefined
  function periodOf(part: 'call' | 'key'): number | undefined {
    const keys = seen.map((step) => step.map((move) => move[part]).join())
    const lengths = Array.from({ length: MAX_CYCLE_STEPS }, (_, at) => at + 1)
    return lengths.find((length) => keys.slice(length).every((key, at) => key === keys[at]))
  }
  const steps = periodOf('call')
  if (steps === undefined) return undefined
  const fails = seen.slice(-steps).some((step) => step.some(({ failed }) => failed))
  return { steps, sameResults: periodOf('key') !== undefined, fails }
}
