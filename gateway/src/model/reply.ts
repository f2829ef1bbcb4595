import type { GenerateOptions } from '@deepseek-ai/dsh-llm'
import { assertSupportedJsonSchema, validateJsonSchemaValue } from '@deepseek-ai/dsh-tools'
import type { Reply, ToolCall } from '@trisoul/proto'
import { callsOf, textOf } from '../messages.ts'
import type { Answer } from './chunks.ts'

/** Uses DSH's own validator, so that a draft is faulted only for what DSH would refuse. */
function problemOf(call: ToolCall, tools: GenerateOptions['tools']): string {
  const schema = tools?.find((tool) => tool.name === call.name)?.parameters
  if (!schema) return `calls the unknown tool ${call.name}`
  let value: unknown
  try {
    value = JSON.parse(call.arguments || '{}')
  } catch {
    return `gives ${call.name} arguments that are not JSON`
  }
  try {
    assertSupportedJsonSchema(schema)
  } catch {
    return '' // A schema from elsewhere, such as an MCP server's. Its owner checks the arguments.
  }
  const [violation] = validateJsonSchemaValue(schema, value, 'arguments')
  return violation ? `breaks the schema of ${call.name}: ${violation}` : ''
}

export function replyOf({ blocks, finish }: Answer, tools: GenerateOptions['tools']): Reply {
  const calls = callsOf(blocks).map((call) => ({ ...call, problem: problemOf(call, tools) }))
  return { text: textOf(blocks), calls, cut: finish.kind === 'max-tokens' }
}
