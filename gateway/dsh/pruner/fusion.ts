import { randomUUID } from 'node:crypto'
import type { Context } from '@deepseek-ai/cordis'
import type { Agent } from '@deepseek-ai/dsh-agent'
import { CallId, type ContentBlock } from '@deepseek-ai/dsh-llm'
import { type JsonValue, TOOL_ABORTED, type ToolDefinition, type ToolRunContext } from '@deepseek-ai/dsh-tools'
import { fact, failureLineIn, trailerOf } from '@trisoul/proto'
import { FUSED } from '@trisoul/proto/then-run'
import { FUSION, THEN_RUN } from '@trisoul/service-pruner/policy'
import type { Gateway } from '../../core/gateway.ts'
import { textIn } from '../messages.ts'

interface ThenRun {
  command?: unknown
  description?: string
  timeout?: number
  workdir?: string
}

function widened(ctx: Context, gateway: Gateway, base: ToolDefinition): ToolDefinition {
  /** For each call whose change was made: what the tool said of that, and how its command went. */
  const made = new WeakMap<object, { change: ContentBlock[]; report: string }>()

  async function run({ command, description, timeout, workdir }: ThenRun, exec: ToolRunContext): Promise<string> {
    if (typeof command !== 'string' || !command.trim()) return FUSION.noCommand
    const result = await ctx.tools.execute({
      callId: CallId(exec.callId + FUSED),
      rootCallId: exec.rootCallId,
      name: ctx.tools.get('bash', exec.agent) ? 'bash' : 'pwsh',
      arguments: {
        command,
        description: description || 'Run after the change',
        ...(timeout && { timeoutMs: timeout }),
        ...(workdir && { workdir }),
      },
      agent: exec.agent,
      parent: exec.token,
      signal: exec.signal,
    })
    for (const context of result.additionalContexts ?? []) exec.deferContext(context)
    if (result.isError && exec.signal.aborted) return FUSION.stopped
    const text = textIn(result.content)
    const failed = result.isError || failureLineIn(trailerOf(text.trimEnd())) !== undefined
    const saved = { id: randomUUID(), mechanism: 'fusion', steps: 1, call: exec.callId, tool: base.name }
    if (exec.agent && !result.isError) void gateway.journal.record(fact(exec.agent.session.id, 'TokensSaved', saved))
    return `${failed ? FUSION.failed : FUSION.succeeded}\n${text}`
  }

  const { properties } = base.parameters as { properties: object }
  return {
    ...base,
    parameters: { ...base.parameters, properties: { ...properties, then_run: THEN_RUN } },
    // The command has the shell's own time limit.
    timeoutMs: undefined,
    isConcurrencySafe: (args) => !Object(args).then_run && (base.isConcurrencySafe?.(args) ?? false),
    async execute(args, exec) {
      const { then_run: next, ...own } = args as { then_run?: ThenRun }
      const value = await base.execute(own, exec)
      if (next) made.set(exec, { change: base.output.render(own, value as JsonValue), report: await run(next, exec) })
      return value
    },
    finalizeContent(exec, result) {
      const content: ContentBlock[] = base.finalizeContent?.(exec, result) ?? result.content
      if (!Object(exec.arguments).then_run) return content
      const done = made.get(exec)
      // After a Stop, DSH puts its own error in place of the whole result, though the change is on the disk.
      const stopped = result.error?.info?.code === TOOL_ABORTED
      const change = done && stopped ? done.change : content
      return [...change, { type: 'text', text: `\n${done?.report ?? FUSION.notMade}` }]
    },
  }
}

/** Gives each agent an `edit` and a `write` that take `then_run`, for as long as the setting is on. */
export function installFusion(ctx: Context, gateway: Gateway): void {
  const registered = new WeakMap<Agent, (() => void)[]>()

  function update(agent: Agent): void {
    const wanted = gateway.settings(agent.session.id)['savings.fusion']
    if (wanted === registered.has(agent)) return
    for (const remove of registered.get(agent) ?? []) remove()
    registered.delete(agent)
    const tools = ['edit', 'write'].flatMap((name) => ctx.tools.get(name, agent) ?? [])
    const plain = tools.filter((tool) => !Object(tool.parameters.properties).then_run)
    if (wanted && plain.length > 0)
      registered.set(
        agent,
        plain.map((tool) => agent.ctx.tools.register(widened(ctx, gateway, tool))),
      )
  }

  // A step's tools are fixed before it begins, so the switch is read when a turn starts and when a step ends.
  ctx.on('agent/created', ({ agent }) => update(agent))
  ctx.on('session/event', (session, event) => {
    const agent = (event.type === 'turn/start' || event.type === 'step/end') && ctx.agents.get(session.id)
    if (agent) update(agent)
  })
}
