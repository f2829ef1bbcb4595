// Calls that an agent makes through another tool: a wrapper that names one, or a script that makes several.
import { type Arguments, argumentsOf, type Call, textIn, toolOf } from './call.ts'
import { callsInScript, type ScriptedCall, UNREAD } from './script.ts'
import { FREEFORM, type Tool, type ToolTable } from './table.ts'

type Nesting = Extract<Tool, { does: 'nest' }>

const holdsUnread = (value: unknown): boolean =>
  value === UNREAD || (typeof value === 'object' && value !== null && Object.values(value).some(holdsUnread))

/** An argument may be left unread if the tool is known, and nothing that is known of it rests on that argument. */
function callFrom({ name, given }: ScriptedCall, table: ToolTable): Call | undefined {
  if (given === UNREAD) return undefined
  const args: Arguments = typeof given === 'string' ? { [FREEFORM]: given } : Object(given)
  const unread = Object.keys(args).filter((one) => holdsUnread(args[one]))
  const telling = Object.values(toolOf(name, args, table)).flat()
  if (unread.some((one) => !Object.hasOwn(table, name) || telling.includes(one))) return undefined
  return { name, arguments: JSON.stringify(args) }
}

function callsWithin(tool: Nesting, args: Arguments, table: ToolTable): (Call | undefined)[] {
  const [script, name] = [textIn(args, tool.script), textIn(args, tool.name)]
  if (script !== undefined) return callsInScript(script)?.map((one) => callFrom(one, table)) ?? [undefined]
  if (name === undefined || !tool.given) return [undefined]
  return [{ name, arguments: textIn(args, tool.given) ?? JSON.stringify(args[tool.given] ?? {}) }]
}

/** The calls that a call comes to. That is the call itself, unless it only makes others and all of those can be read. */
export function unwrapped<Given extends Call>(call: Given, table: ToolTable): Given[] {
  const args = argumentsOf(call)
  const tool = toolOf(call.name, args, table)
  if (tool.does !== 'nest') return [call]
  const inner = callsWithin(tool, args, table)
  return inner.includes(undefined) ? [call] : inner.map((one) => ({ ...call, ...one }))
}

/** A call with other arguments for the calls that `unwrapped` gives. Undefined if one of them is made in a loop. */
export function rewrapped<Given extends Call>(call: Given, table: ToolTable, inner: Call[]): Given | undefined {
  const args = argumentsOf(call)
  const tool = toolOf(call.name, args, table)
  const before = unwrapped(call, table)
  if (inner.every((one, at) => one.arguments === before[at]?.arguments)) return call
  const [first] = inner as [Call]
  if (tool.does !== 'nest') return { ...call, arguments: first.arguments }
  if (!tool.script) return { ...call, arguments: JSON.stringify({ ...args, [tool.given ?? '']: argumentsOf(first) }) }

  let script = textIn(args, tool.script) ?? ''
  const places = callsInScript(script) ?? []
  for (const [at, { span, given }] of [...places.entries()].reverse()) {
    const call = inner[at] as Call
    if (call.arguments === before[at]?.arguments) continue
    const overlapping = places.filter((one) => one.span[0] >= span[0] && one.span[0] < span[1])
    if (overlapping.length > 1 || holdsUnread(given)) return undefined
    const argument = typeof given === 'string' ? JSON.stringify(argumentsOf(call)[FREEFORM]) : call.arguments
    script = script.slice(0, span[0]) + argument + script.slice(span[1])
  }
  return { ...call, arguments: JSON.stringify({ ...args, [tool.script]: script }) }
}
