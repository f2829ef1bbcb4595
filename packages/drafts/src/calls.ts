import type { ToolCall } from '@trisoul/proto'
import { argumentsOf } from './screen.ts'
import { clip } from './text.ts'

/** A call on one line for a model to read, with about `limit` characters of each argument. */
export function abridgedCall(call: ToolCall, limit: number): string {
  const values = Object.entries(argumentsOf(call))
    .filter(([name]) => name !== 'description')
    .map(([name, value]) => `${name}=${clip(typeof value === 'string' ? value : JSON.stringify(value), limit)}`)
  return `→ ${call.name} ${values.join(' ')}`
}

/** The shell command that a call runs, by itself or fused to a change. */
export function commandOf(call: ToolCall): string | undefined {
  const given = argumentsOf(call)
  const { command } = call.name === 'bash' || call.name === 'pwsh' ? given : Object(given.then_run)
  return typeof command === 'string' ? command : undefined
}
