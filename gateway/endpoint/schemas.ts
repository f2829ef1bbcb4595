import type { ToolCall } from '@trisoul/proto'
import { z } from 'zod'
import type { ToolSchema } from '../core/messages.ts'
import { isObject } from './formats/format.ts'

/** Undefined unless they are a JSON object. A tool that takes nothing may be given an empty text. */
function parsedArguments(call: Pick<ToolCall, 'arguments'>): Record<string, unknown> | undefined {
  try {
    const value: unknown = JSON.parse(call.arguments || '{}')
    return isObject(value) ? value : undefined
  } catch {
    return undefined
  }
}

export function violationOf(schema: ToolSchema['parameters'], value: unknown): string | undefined {
  try {
    const issues = z.fromJSONSchema(schema).safeParse(value).error?.issues ?? []
    // Most agents drop an argument that they do not know.
    const issue = issues.find(({ code }) => code !== 'unrecognized_keys')
    return issue && `${['arguments', ...issue.path].join('.')}: ${issue.message}`
  } catch {
    return undefined // A schema that cannot be read here. Its owner checks the arguments.
  }
}

export function problemOf(call: ToolCall, tools: readonly ToolSchema[]): string {
  const schema = tools.find((tool) => tool.name === call.name)?.parameters
  if (!schema) return `calls the unknown tool ${call.name}`
  const args = parsedArguments(call)
  if (!args) return `gives ${call.name} arguments that are not JSON`
  const violation = violationOf(schema, args)
  return violation ? `breaks the schema of ${call.name}: ${violation}` : ''
}
