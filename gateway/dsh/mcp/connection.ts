// One MCP server, through DSH's own client.
import { Context } from '@deepseek-ai/cordis'
import * as client from '@deepseek-ai/dsh-mcp-client'
import type { ToolDefinition } from '@deepseek-ai/dsh-tools'
import { messageOf } from '@trisoul/problems'
import { redact } from '@trisoul/redact'
import type { Launch } from './launch.ts'

const REASON_CHARS = 300
/** The client asks for these to pass on an image that a tool returns. */
const LENT = ['attachments', 'llm']

export interface Connection {
  /** What the server offers now. It changes when the server says so, or is lost for good. */
  tools: ReadonlySet<ToolDefinition>
  /** Resolves once the tools are known, or else to why the server cannot be used. */
  ready: Promise<string | undefined>
  close(): Promise<void>
}

function reasonOf(error: unknown): string {
  const causes: string[] = []
  for (let cause = Object(error).cause ?? error; cause; cause = Object(cause).cause) causes.push(messageOf(cause))
  return redact(causes.join(': ')).slice(0, REASON_CHARS)
}

/** The client's schema fills in its defaults. */
function configOf({ name, server, cwd }: Launch): client.Config {
  const transport = 'url' in server ? { transport: 'streamable-http' } : { transport: 'stdio', cwd }
  return client.Config({ ...server, ...transport, serverName: name, failOnStartupError: true } as client.Config)
}

/**
 * In the host's own context the client would give its tools to every agent, whatever its project, and two projects
 * could not use one name. So it gets a context of its own, whose registry only collects them.
 */
export function connect(launch: Launch, host?: Context): Connection {
  const tools = new Set<ToolDefinition>()
  const own = new Context()
  own.provide('tools', {
    register(tool: ToolDefinition) {
      tools.add(tool)
      return () => void tools.delete(tool)
    },
  })
  for (const service of LENT) if (host?.get(service)) own.provide(service, host.get(service))
  const { name, inject } = client
  const plugin = own.plugin({ name, inject, apply: async (ctx: Context) => client.apply(ctx, configOf(launch)) })
  return {
    tools,
    ready: Promise.resolve(plugin).then(() => undefined, reasonOf),
    close: async () => void (await plugin.dispose()),
  }
}
