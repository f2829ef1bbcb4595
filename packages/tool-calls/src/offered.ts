// Which agent offers a list of tools. A name is not enough: each of them has an `edit`, with arguments of its own.
import { AGENTS, UNKNOWN_HOST } from './hosts.ts'
import type { Described, ToolTable } from './table.ts'

export interface Offered {
  name: string
  /** JSON Schema. */
  parameters: Record<string, unknown>
}

/** The sets of arguments by which a tool is known. Its schema must have all of one. */
function tellingArguments(tool: Described): (string | undefined)[][] {
  if ('by' in tool) return [[tool.by]]
  switch (tool.does) {
    case 'run':
      return [[tool.source]]
    case 'read':
      return [[tool.subject ?? tool.path]]
    case 'write':
      return [[tool.path, tool.content]]
    case 'replace':
      return [[tool.path, tool.old, tool.new], ...(tool.list ? [[tool.path, tool.list]] : [])]
    case 'alter':
      return [[tool.path]]
    case 'patch':
      return [[tool.patch]]
    case 'nest':
      return tool.script || tool.name ? [[tool.script, tool.name, tool.given]] : []
    default:
      return []
  }
}

/** How many of the tools a table describes. Zero if it is wrong about any, since the guard would then misread a call. */
function fitOf(table: ToolTable, tools: Offered[]): number {
  let fit = 0
  for (const { name, parameters } of tools) {
    const described = Object.hasOwn(table, name) ? table[name] : undefined
    const sets = !described || 'guesses' in described ? [] : tellingArguments(described)
    const isGiven = (argument: string | undefined): boolean => !argument || argument in Object(parameters?.properties)
    if (sets.length === 0) continue
    if (!sets.some((set) => set.every(isGiven))) return 0
    fit++
  }
  return fit
}

/** The host whose table fits best. A subagent's few tools may fit several, and then the first of `likely` wins. */
export function hostOffering(tools: Offered[], likely: string[] = []): string {
  const fits = [...likely, ...Object.keys(AGENTS)].map((host) => ({ host, fit: fitOf(AGENTS[host] ?? {}, tools) }))
  return fits.reduce((best, one) => (one.fit > best.fit ? one : best), { host: UNKNOWN_HOST, fit: 0 }).host
}

/** A name under which a table takes `{command}` for a command line. */
export function shellOf(table: ToolTable): string {
  return ['bash', 'Bash', 'run_shell_command'].find((name) => Object.hasOwn(table, name)) ?? 'shell'
}
