import type { Context } from '@deepseek-ai/cordis'
import type { Session } from '@deepseek-ai/dsh-session'
import { assertSupportedJsonSchema, type ToolExecution, validateJsonSchemaValue } from '@deepseek-ai/dsh-tools'
import type { ToolCall } from '@trisoul/proto'
import { problemsBy } from '../core/call-problems.ts'
import type { Conversation, OwnTool } from '../core/host.ts'
import type { ToolSchema } from '../core/messages.ts'

function violationOf(schema: ToolSchema['parameters'], value: unknown): string | undefined {
  try {
    assertSupportedJsonSchema(schema)
  } catch {
    return undefined // A schema from elsewhere, such as an MCP server's. Its owner checks the arguments.
  }
  return validateJsonSchemaValue(schema, value, 'arguments')[0]
}

/** Uses DSH's own validator, so that a draft is faulted only for what DSH would refuse. */
export const problemOf = problemsBy(violationOf)

/** DSH gives a tool a paragraph of its own in the system prompt, which opens in this way. */
export function withoutMentions(system: string, tools: string[]): string {
  const mentions = (paragraph: string): boolean => tools.some((tool) => paragraph.startsWith(`Use the ${tool} tool`))
  return system
    .split('\n\n')
    .filter((paragraph) => !mentions(paragraph))
    .join('\n\n')
}

export function callIn(exec: Pick<ToolExecution, 'callId' | 'name' | 'arguments'>): Omit<ToolCall, 'problem'> {
  return { id: exec.callId, name: exec.name, arguments: JSON.stringify(exec.arguments ?? {}) }
}

/** Offers one of TriSoul's tools to every agent. */
export function offer(ctx: Context, host: { conversationOf(session: Session): Conversation }, tool: OwnTool): void {
  const { name, description, parameters } = tool
  ctx.tools.register({
    name,
    description,
    parameters,
    output: { schema: { type: 'string' }, render: (_, text) => [{ type: 'text', text: String(text) }] },
    async execute(args, { agent, callId, signal }) {
      const violation = violationOf(parameters, args)
      if (violation) throw new Error(violation)
      if (!agent) throw new Error(`${name} needs a conversation.`)
      return tool.run(args as never, { conversation: host.conversationOf(agent.session), call: callId, signal })
    },
  })
}
