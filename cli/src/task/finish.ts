// How `run` and `demo` print a task.

import type { Home } from '@trisoul/home'
import { Problem } from '@trisoul/problems'
import type { Session } from '@trisoul/runtime/session'
import { runTask, type Task, type TaskResult } from '@trisoul/runtime/task'
import { INTERRUPTED } from '@trisoul/runtime/termination'
import { billLine } from '@trisoul/story/bill'
import { inert, print, printJson, tell } from '../output.ts'
import { endingRows, isStoppedAtBudget, learnedRow } from './ending.ts'
import { showProgress } from './progress.ts'
import { raceJson } from './race-json.ts'
import { type Row, tellRow } from './rows.ts'
import { checkJson } from './verdict.ts'

interface Printing {
  json: boolean | undefined
  signal: AbortSignal
  /** More fields for the JSON, and more rows for the ending. */
  fields?: object
  rows?: Row[]
}

/** The answer is printed when the turn ends, which is before memory has learned from it. */
function printAnswer(session: Session): void {
  session.on('proposed', (plan) => print(`${inert(plan).trim()}\n`))
  session.on('event', ({ type, conversation }) => {
    const { answer } = session.story
    if (type === 'TurnEnded' && conversation === session.conversation && answer.trim()) print(inert(answer))
  })
}

/** Each event is a line, with the fields that `trisoul events --json` gives it, but for its place in the log. */
function printEvents(session: Session): void {
  session.on('event', ({ type, conversation, data }) =>
    printJson({ type, conversation, time: new Date().toISOString(), data }),
  )
}

/** Runs a task, with its progress on stderr. Its answer goes to stdout, unless that is wanted in JSON. */
export function runShown(home: Home, task: Task, json: boolean | undefined, streams = false): Promise<TaskResult> {
  function watch(session: Session): void {
    showProgress(session, task.person !== undefined)
    if (!json) printAnswer(session)
    if (streams) printEvents(session)
  }
  return runTask(home, { ...task, watch })
}

function jsonOf({ conversation, story, changed, plan, error }: TaskResult): object {
  const { answer, steps, usage, check, race } = story
  // Each with the strictest rule that it met.
  const refused = story.refused.map(({ command, rules: [rule = ''] }) => ({ command, rule }))
  const details = { check: check && checkJson(check), refused, race: race && raceJson(race) }
  return { conversation, answer, steps, usage, changed, ...details, plan: plan || undefined, error }
}

/** Prints a task's result, its ending and its bill, and throws if it failed. */
export function finish(result: TaskResult, { json, signal, fields, rows = [] }: Printing): void {
  const { story, changed, learned, error } = result
  if (json) printJson({ ...jsonOf(result), ...fields })
  if (story.steps > 0 || story.usage.costUsd > 0) {
    const unfinished = isStoppedAtBudget(story) ? 'stopped at the budget' : 'not done'
    tellRow({ text: error ? unfinished : 'done', tone: 'quiet' })
    for (const row of [...endingRows(changed, story), ...learned.map(learnedRow), ...rows]) tellRow(row)
    tell(billLine(story.steps, story.usage))
  }
  if (!error) return
  if (signal.reason !== 'SIGINT') throw new Problem(error)
  tell(`trisoul: ${error}`)
  process.exitCode = INTERRUPTED
}
