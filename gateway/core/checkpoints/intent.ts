import { statSync } from 'node:fs'
import { resolve } from 'node:path'
import { argumentsOf, type Call, heldIn, meaningOf, onlyChecks, type ToolTable, waits } from '@trisoul/tool-calls'
import { realPathOf } from '@trisoul/workspace'
import type { CallToRecord, Purpose } from '@trisoul/workspace/checkpoints'

const MAY_BE_A_PATH = /^[^\n\0*?]{1,250}$/

export interface Intent extends Pick<CallToRecord, 'reach' | 'targets' | 'mention' | 'purpose'> {
  /** Its work goes on after it has returned, as a background job's does. */
  lingers: boolean
}

function isFolder(path: string): boolean {
  try {
    return statSync(path).isDirectory()
  } catch {
    return false
  }
}

function purposeOf(command: string | undefined, checks: boolean): Purpose | undefined {
  if (command === undefined) return undefined
  if (checks) return onlyChecks(command) ? 'checks' : 'also-checks'
  return waits(command) ? 'waits' : undefined
}

/**
 * How a call may change the workspace, or undefined if it cannot. `foreseen` are the paths that the guard expects it to
 * write or delete.
 */
export function intentOf(call: Call, table: ToolTable, workspace: string, foreseen: string[]): Intent | undefined {
  const { kind, tool, paths, command } = meaningOf(call, table)
  const args = argumentsOf(call)
  const located = (path: string): string => realPathOf(resolve(workspace, path))
  if (kind === 'look') return undefined
  if (tool.does === 'run') {
    const lingers = Boolean(tool.typed || (tool.background && args[tool.background]))
    if (lingers) return { reach: 'hinted', targets: foreseen, mention: '', lingers }
    const purpose = purposeOf(command, kind === 'check')
    return { reach: 'all', targets: foreseen, mention: command ?? call.arguments, purpose, lingers }
  }
  // A script of calls, or a tool that no table describes, may run commands too.
  const held = '*' in table && !Object.hasOwn(table, call.name) ? heldIn(call.name, args) : undefined
  if (tool.does === 'nest' || (kind !== 'change' && held && held.commands.length + held.patched.length > 0))
    return { reach: 'all', targets: [...foreseen, ...paths.map(located)], mention: call.arguments, lingers: false }
  if (kind === 'change') return { reach: 'files', targets: paths.map(located), mention: '', lingers: false }
  if (Object.hasOwn(table, call.name)) return undefined

  // Another plugin's tool. It may wait for the user, so only what its arguments name is taken for its work.
  const words = Object.values(args).filter((value): value is string => typeof value === 'string')
  const named = words.filter((word) => MAY_BE_A_PATH.test(word)).map(located)
  return { reach: 'hinted', targets: named.filter((path) => !isFolder(path)), mention: '', lingers: false }
}
