import type { ToolCall } from '@trisoul/proto'
import { subjectOf, type ToolTable } from '@trisoul/tool-calls'

const ACTION_CHARS = 200

/** A slice would keep the whole of a long command in memory. */
export const shortened = (action: string): string => Buffer.from(action.slice(0, ACTION_CHARS)).toString()

/** A reply's calls, for a list of steps. Empty for a final answer. */
export function actionOf(calls: ToolCall[], tools: ToolTable): string {
  const actions = calls.map((call) => `${call.name} ${subjectOf(call, tools)}`.trim())
  return shortened(actions.join('; '))
}

/** Models and test runners give whole paths, which would leave no room for the file's name. */
export const withShortPaths = (text: string, workspace: string): string =>
  workspace.length > 1 ? text.replaceAll(`${workspace}/`, './') : text
