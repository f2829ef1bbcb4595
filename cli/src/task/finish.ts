import { Problem } from '@trisoul/problems'
import { billLine } from '@trisoul/story/bill'
import { inert, print, printJson, tell } from '../output.ts'
import type { Task, TaskResult } from './headless.ts'
import { type Row, tellRow } from './rows.ts'

/** What a shell expects of a program that Ctrl-C has ended. */
export const INTERRUPTED = 130

/** Holds back a first step that fails outright, as without a key, so that the cause is the only line. */
export function progressLines(): Task['progress'] {
  let held: Row[] | undefined = []
  return (line, row) => {
    if (held && /^step \d+$|^ {2}\w+ +failed: |^ {2}plain /.test(line)) return void held.push(row)
    for (const earlier of held ?? []) tellRow(earlier)
    held = undefined
    tellRow(row)
  }
}

/** Prints the answer as it comes, unless it is wanted in JSON. */
export function answerPrinter(json: boolean | undefined): Task['answered'] {
  return json ? undefined : (text) => void (text.trim() && print(inert(text).replace(/\n$/, '')))
}

/** Prints a task's result, its ending and its bill, and throws if it failed. */
export function finish<Result extends TaskResult>(
  { ending, ...result }: Result,
  json: boolean | undefined,
  signal: AbortSignal,
): void {
  if (json) printJson(result)
  if (result.steps > 0 || result.usage.costUsd > 0) {
    tellRow({ text: result.error ? 'not done' : 'done', tone: 'quiet' })
    for (const row of ending) tellRow(row)
    tell(billLine(result.steps, result.usage))
  }
  if (!result.error) return
  if (signal.reason !== 'SIGINT') throw new Problem(result.error)
  tell(`trisoul: ${result.error}`)
  process.exitCode = INTERRUPTED
}
