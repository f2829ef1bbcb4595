import type { Host } from './host.ts'
import type { ToolSchema } from './messages.ts'
import { isJsonObject } from './model/mend.ts'

/** A host's `problemOf`, from its own way to check arguments against a schema. */
export function problemsBy(
  violationOf: (schema: ToolSchema['parameters'], value: unknown) => string | undefined,
): Host['problemOf'] {
  return (call, tools) => {
    const schema = tools.find((tool) => tool.name === call.name)?.parameters
    if (!schema) return `calls the unknown tool ${call.name}`
    // A tool that takes nothing may be given an empty text.
    const text = call.arguments || '{}'
    if (!isJsonObject(text)) return `gives ${call.name} arguments that are not JSON`
    const violation = violationOf(schema, JSON.parse(text))
    return violation ? `breaks the schema of ${call.name}: ${violation}` : ''
  }
}
