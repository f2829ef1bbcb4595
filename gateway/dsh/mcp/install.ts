import { once } from 'node:events'
import type { Context } from '@deepseek-ai/cordis'
import type { Agent } from '@deepseek-ai/dsh-agent'
import type {} from '@deepseek-ai/dsh-system-prompt'
import type { ToolDefinition } from '@deepseek-ai/dsh-tools'
import { messageOf, type Phrase, phrase } from '@trisoul/problems'
import { mcpServers } from '@trisoul/settings'
import { checkoutOf } from '@trisoul/workspace'
import { usersVariable } from '../environment.ts'
import type { DshGateway } from '../host.ts'
import { type Launch, launchOf } from './launch.ts'
import { type Lease, Pool } from './pool.ts'

/** What one agent has: its servers by their launch as JSON, and how to take back each tool. */
interface Held {
  leases: Map<string, Lease>
  tools: Map<ToolDefinition, () => void>
}

/** Makes an agent's MCP tools those that its servers offer now. Returns whether that changed them. */
function updateTools(agent: Agent, { leases, tools }: Held, refused: (said: Phrase) => void): boolean {
  const offered = new Set(leases.values().flatMap((lease) => lease.tools))
  const gone = [...tools].filter(([tool]) => !offered.has(tool))
  for (const [tool, remove] of gone) {
    remove()
    tools.delete(tool)
  }
  const added = offered.difference(tools)
  for (const tool of added) {
    try {
      tools.set(tool, agent.ctx.tools.register(tool))
    } catch (error) {
      tools.set(tool, () => {})
      refused(phrase('mcp.refused', { name: tool.name, reason: messageOf(error) }))
    }
  }
  return gone.length + added.size > 0
}

/** Gives each agent the tools of the user's MCP servers, and of those that are trusted in its project. */
export function installMcp(ctx: Context, { home, host, journal }: DshGateway): void {
  const pool = new Pool(ctx)
  const agents = new WeakMap<Agent, Held>()
  ctx.effect(() => () => pool.close())

  function tellFailure(agent: Agent, name: string, reason: string | undefined): void {
    const said = reason && phrase('mcp.leftOut', { name, reason })
    journal.notice(agent.session.id, `mcp ${name}`, said)
  }

  function launchesFor(agent: Agent): Map<string, Launch> {
    const checkout = checkoutOf(host.conversationOf(agent.session).workspace)
    const launches = new Map<string, Launch>()
    for (const server of mcpServers(home, checkout).servers) {
      try {
        const launch = launchOf(home, server, checkout, (name) => usersVariable(ctx, name))
        launches.set(JSON.stringify(launch), launch)
      } catch (error) {
        tellFailure(agent, server.name, messageOf(error))
      }
    }
    return launches
  }

  async function updateServers(agent: Agent, { leases }: Held): Promise<void> {
    const wanted = launchesFor(agent)
    for (const [key, lease] of leases) {
      if (wanted.has(key)) continue
      lease.release()
      leases.delete(key)
    }
    for (const [key, launch] of wanted) {
      if (leases.has(key)) continue
      const lease = await pool.lease(launch)
      leases.set(key, lease)
      void lease.ready.then((failure) => tellFailure(agent, launch.name, failure))
    }
  }

  // This is the last hook that can wait before a step's tools are fixed. They were just listed, so a change starts over.
  ctx.on(
    'system-prompt/assemble',
    async (_, context, next) => {
      const { agent, signal } = context
      if (!agent || !signal) return next()
      const held = agents.get(agent) ?? { leases: new Map(), tools: new Map() }
      agents.set(agent, held)
      await updateServers(agent, held)
      await unlessAborted(Promise.all(held.leases.values().map(({ ready }) => ready)), signal)
      const changed = updateTools(agent, held, (said) => journal.notice(agent.session.id, 'mcp', said))
      return changed ? (ctx.get('systemPrompt') as Context['systemPrompt']).assemble(context) : next()
    },
    { prepend: true },
  )

  ctx.on('agent/disposed', ({ agent }) => {
    for (const lease of agents.get(agent)?.leases.values() ?? []) lease.release()
    agents.delete(agent)
  })
}

async function unlessAborted(work: Promise<unknown>, signal: AbortSignal): Promise<void> {
  const done = new AbortController()
  if (!signal.aborted) await Promise.race([work, once(signal, 'abort', done)]).finally(() => done.abort())
}
