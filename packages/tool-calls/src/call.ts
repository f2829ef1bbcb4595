import type { Guess, Tool, ToolTable } from './table.ts'

export interface Call {
  name: string
  /** JSON text, as the model wrote it. */
  arguments: string
}

export type Arguments = Record<string, unknown>

/** A call's arguments, or an empty object if they are not a JSON object. */
export function argumentsOf(call: Pick<Call, 'arguments'>): Arguments {
  try {
    const value: unknown = JSON.parse(call.arguments)
    return typeof value === 'object' && value !== null ? (value as Arguments) : {}
  } catch {
    return {}
  }
}

/** The argument of that name, if it is text. */
export function textIn(args: Arguments, name: string | undefined): string | undefined {
  const value = name === undefined ? undefined : args[name]
  return typeof value === 'string' ? value : undefined
}

export function toolOf(name: string, args: Arguments, table: ToolTable): Tool {
  const entry = table[Object.hasOwn(table, name) ? name : '*']
  if (!entry) return { does: 'other' }
  if ('guesses' in entry) {
    const fits = ({ named, needs }: Guess): boolean => (named?.test(name) ?? true) && needs.every((one) => args[one])
    return entry.guesses.find(fits)?.tool ?? { does: 'other' }
  }
  if (!('by' in entry)) return entry
  const chosen = textIn(args, entry.by) ?? ''
  return (Object.hasOwn(entry.cases, chosen) && entry.cases[chosen]) || entry.otherwise
}
