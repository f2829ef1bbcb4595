import { homedir } from 'node:os'
import { posix } from 'node:path'
import { unescape as percentDecoded } from 'node:querystring'
import { type Arguments, argumentsOf, type Call, textIn, toolOf } from './call.ts'
import { buildsOrTests } from './checks.ts'
import { changingWords, onlyReads } from './looks.ts'
import { unwrapped } from './nested.ts'
import { pathsInPatch } from './patch.ts'
import type { Tool, ToolTable } from './table.ts'

const INLINE_WRITE = /\.write(?:_text|_bytes|lines)?\(|\bwriteFile(?:Sync)?\(/

/** `look` only reads, `change` changes files, and `check` builds or tests. Of `other` nothing is known. */
export type Kind = 'look' | 'change' | 'check' | 'other'

export interface PlanItem {
  content: string
  done: boolean
}

export interface Meaning {
  kind: Kind
  tool: Tool
  /** The files that it names. For a shell command that changes files, every word that may be one. */
  paths: string[]
  /** The shell command that it runs and waits for, by itself or after a change, and the folder it asks for. */
  command?: string
  workdir?: string
  plan?: PlanItem[]
}

function meaningOfRun(tool: Extract<Tool, { does: 'run' }>, args: Arguments): Meaning {
  const command = textIn(args, tool.source)
  const unusual = tool.typed || tool.guessed || tool.unusual?.some((name) => args[name])
  if (command === undefined || tool.language === 'javascript' || unusual) return { kind: 'other', tool, paths: [] }
  const run = { tool, command, workdir: textIn(args, tool.workdir), paths: [] }
  if (buildsOrTests(command)) return { ...run, kind: 'check', paths: changingWords(command) ?? [] }
  // PowerShell gives the same names other meanings, so none of its commands is on the list of looks.
  if (tool.language === 'bash' && onlyReads(command)) return { ...run, kind: 'look' }
  const paths = changingWords(command)
  return paths ? { ...run, kind: 'change', paths } : { ...run, kind: 'other' }
}

/** A wrapper or a script is a look if all its calls are. For any more than its kind, ask of each that is `unwrapped`. */
function meaningOfNest(tool: Tool, calls: Call[], table: ToolTable): Meaning {
  if (calls.some((call) => toolOf(call.name, argumentsOf(call), table).does === 'nest'))
    return { kind: 'other', tool, paths: [] }
  const inner = calls.map((call) => meaningOf(call, table))
  const acting = inner.filter(({ kind }) => kind !== 'look')
  const paths = (acting.length > 0 ? acting : inner).flatMap((one) => one.paths)
  if (inner.length > 0 && acting.length === 0) return { kind: 'look', tool, paths }
  return { kind: acting.some(({ kind }) => kind === 'change') ? 'change' : 'other', tool, paths }
}

function planIn(items: unknown): PlanItem[] {
  if (!Array.isArray(items)) return []
  return items.map((item) => ({ content: String(item?.content), done: item?.status === 'completed' }))
}

/** A tool's path as it was given, or the path in it if it is a file's URL. */
export function pathIn(tool: Tool, args: Arguments): string | undefined {
  const given = 'path' in tool ? textIn(args, tool.path) : undefined
  const url = tool.expands && given?.startsWith('file://') ? URL.parse(given) : null
  return url ? percentDecoded(url.pathname) : given
}

/** The files that a tool's arguments name. */
export function pathsOf(tool: Tool, args: Arguments): string[] {
  if (tool.does === 'patch') return pathsInPatch(textIn(args, tool.patch) ?? '')
  const path = pathIn(tool, args)
  return path === undefined ? [] : [path]
}

/** What a call is, by its host's table. A tool that is not in the table is `other`. */
export function meaningOf(call: Call, table: ToolTable): Meaning {
  const args = argumentsOf(call)
  const tool = toolOf(call.name, args, table)
  const paths = pathsOf(tool, args).map((path) => (tool.expands ? path.replace(/^~(?=\/|$)/, homedir) : path))
  switch (tool.does) {
    case 'read':
      return { kind: 'look', tool, paths }
    case 'write':
    case 'replace':
    case 'insert':
    case 'patch':
    case 'alter': {
      const next: Arguments = Object(tool.thenRun && args[tool.thenRun])
      return { kind: 'change', tool, paths, command: textIn(next, 'command'), workdir: textIn(next, 'workdir') }
    }
    case 'run':
      return meaningOfRun(tool, args)
    case 'nest':
      return meaningOfNest(tool, unwrapped(call, table), table)
    case 'plan':
      return { kind: 'other', tool, paths, plan: planIn(args[tool.items]) }
    default:
      return { kind: 'other', tool, paths }
  }
}

/** Whether a call is known to change files. A script that is given inline counts if it has a way to write one. */
export function changesFiles({ kind, tool, paths, command = '' }: Meaning): boolean {
  if (kind === 'look' || tool.does !== 'run') return kind === 'change'
  return paths.length > 0 || INLINE_WRITE.test(command)
}

/** What a call is about, for a person who watches: its command, its path or what it searches for. It may be empty. */
export function subjectOf(call: Call, table: ToolTable): string {
  const args = argumentsOf(call)
  const tool = toolOf(call.name, args, table)
  const inner = unwrapped(call, table)
  if (inner[0] !== call) return inner.map((one) => subjectOf(one, table)).join('; ')
  if (tool.subject) return [args[tool.subject] ?? []].flat().join(', ')
  if (tool.does === 'run') return textIn(args, tool.source) ?? ''
  if ('path' in tool || tool.does === 'patch') return pathsOf(tool, args).join(', ')
  return textIn(args, tool.caption) ?? Object.values(args).find((value) => typeof value === 'string') ?? ''
}

/** One spelling of a path: `a.js`, `./a.js` and the workspace's own `/work/a.js` are the same. */
export function plainPath(path: string, workspace = ''): string {
  const normal = posix.normalize(path)
  const inside = workspace !== '' && `${normal}/`.startsWith(`${workspace}/`)
  return (inside ? normal.slice(workspace.length + 1) : normal).replace(/(?<=.)\/$/, '') || '.'
}

function sorted(value: unknown, caption: string | undefined): unknown {
  if (Array.isArray(value)) return value.map((item) => sorted(item, caption))
  if (typeof value !== 'object' || value === null) return value
  const names = Object.keys(value).filter((name) => name !== caption)
  return { entries: names.sort().map((name) => [name, sorted((value as Arguments)[name], caption)]) }
}

/** Equal for two calls exactly when they would do the same thing. */
export function identityOf(call: Call, table: ToolTable, workspace = ''): string {
  const inner = unwrapped(call, table)
  if (inner.length > 0 && inner[0] !== call) return inner.map((one) => identityOf(one, table, workspace)).join('\n')
  const args = { ...argumentsOf(call) }
  const tool = toolOf(call.name, args, table)
  const path = 'path' in tool ? textIn(args, tool.path) : undefined
  if ('path' in tool && tool.path && path !== undefined) args[tool.path] = plainPath(path, workspace)
  return JSON.stringify([call.name, sorted(args, tool.caption)])
}
