import { Problem } from '@trisoul/home'
import { inert, print, printJson, tell } from '../output.ts'
import { billLine } from './bill.ts'
import type { TaskResult } from './headless.ts'

/** Holds back a first step that fails outright, as without a key, so that the cause is the only line. */
export function progressLines(): (line: string) => void {
  let held: string[] | undefined = []
  return (line) => {
    if (held && /^step 1$|^ {2}\w+ +failed: |^ {2}plain /.test(line)) return void held.push(line)
    for (const earlier of held ?? []) tell(earlier)
    held = undefined
    tell(inert(line))
  }
}

/** Prints a task's answer and its bill, and throws if it failed. */
export function finish<Result extends TaskResult>(result: Result, json: boolean | undefined): void {
  if (json) printJson(result)
  else if (result.answer) print(process.stdout.isTTY ? inert(result.answer) : result.answer)
  if (result.steps > 0 || result.usage.costUsd > 0) tell(billLine(result.steps, result.usage))
  if (result.error) throw new Problem(result.error)
}
