import { holdsSecret } from '@trisoul/redact'
import {
  type Arguments,
  heldIn,
  pathsInPatch,
  pathsOf,
  type Tool,
  type ToolTable,
  textIn,
  toolOf,
  toolsOf,
} from '@trisoul/tool-calls'
import { isMcpTool, mcpDeedsOf } from './mcp.ts'

/** A tool that its host's table does not describe, such as another plugin's, is taken to read what these name. */
export const USUAL_PATHS = ['file_path', 'path']

/** A tool's name as rules and tables spell it. */
export const plainName = (name: string): string => name.trim().toLowerCase()

/** The name under which a host's table has a tool, whatever its letter case. */
export function nameIn(table: ToolTable, name: string): string {
  return Object.keys(table).find((one) => plainName(one) === plainName(name)) ?? plainName(name)
}

function relevantNames(tool: Tool): (string | undefined)[] {
  if (tool.does === 'run') return [tool.source, tool.workdir]
  return 'path' in tool ? [tool.path] : USUAL_PATHS
}

/** The arguments that bear on a verdict, as JSON. Of a search or an address, that is only whether it holds a secret. */
export function relevantArguments(name: string, args: unknown, host = ''): string {
  const given: Arguments = Object(args)
  const table = toolsOf(host)
  const entry = table[nameIn(table, name)]
  const tool = toolOf(nameIn(table, name), given, table)
  const chooser = entry && 'by' in entry ? entry.by : undefined
  const kept: Arguments = {}
  for (const one of [chooser, ...relevantNames(tool)]) if (one !== undefined) kept[one] = given[one]
  if (tool.does === 'alter' || tool.does === 'patch') kept.altered = pathsOf(tool, given)
  // Codex takes a patch as a shell command too.
  const source = tool.does === 'run' ? (textIn(given, tool.source) ?? '') : ''
  if (/\bapply_?patch\b/.test(source)) kept.altered = pathsInPatch(source)
  if (tool.does === 'verify')
    kept[tool.files] = [given[tool.files] ?? []].flat().map((file) => ({ path: Object(file).path }))
  // Other agents name an MCP server's tools as they like, so any that their table lacks may be one.
  // An agent may also take what a listed tool runs or applies under another name than the table's.
  const lacks = (tool.does === 'run' && !given[tool.source]) || (tool.does === 'patch' && !given[tool.patch])
  const isUnlisted = (!entry || lacks) && '*' in table
  if (isUnlisted || isMcpTool(name)) kept.mcp = mcpDeedsOf(name, given, isUnlisted ? heldIn(name, given) : undefined)
  const sends = tool.does === 'browse' || name.startsWith('web_') || isMcpTool(name)
  if (sends && holdsSecret(JSON.stringify(given))) kept.secret = true
  return JSON.stringify(kept)
}
