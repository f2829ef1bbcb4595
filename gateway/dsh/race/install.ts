// DSH's hooks, to a race. The step that forks ends with no reply, and the race runs where DSH asks whether the turn is over.
import type { Context } from '@deepseek-ai/cordis'
import type { Agent } from '@deepseek-ai/dsh-agent'
import { type GenerateOptions, isAgentLoopRequest, LlmError, type StreamChunk } from '@deepseek-ai/dsh-llm'
import type {} from '@deepseek-ai/dsh-system-prompt'
import type { Turn } from '../../core/turn.ts'
import type { DshGateway } from '../host.ts'
import { pluginMessage } from '../messages.ts'
import { Assembly, chunksOf, pieceOf, requestFrom } from '../model.ts'
import { turnEndAt } from '../session.ts'
import { redirectFiles } from './files.ts'
import { Forks, type Held } from './forks.ts'
import { canHandOver } from './hand-over.ts'
import { watchNeeds } from './outside.ts'

const NO_REPLY: StreamChunk = { type: 'finish', reason: { kind: 'stop' } }
const GO_ON = 'This is not from the user. Go on with the work above.'

export function installRace(ctx: Context, { host }: DshGateway, turn: Turn): void {
  const forks = new Forks(ctx, host)
  const held = new WeakMap<Agent, Held>()
  ctx.inject(['fs', 'sandboxPolicy'], (scope) => redirectFiles(scope, host))
  ctx.effect(() => () => turn.races.close())
  host.needsOutside = (place, why) => forks.attempts.get(place.conversation)?.needs(why)
  watchNeeds(ctx, host)

  ctx.on('system-prompt/assemble', async (_, { agent }, next) => {
    const assembly = await next()
    const lens = agent && (await turn.races.lensOf(host.conversationOf(agent.session)))
    if (!lens) return assembly
    // A user's own lens may hold braces, which DSH reads in a section and not in a variable.
    const sections = [...assembly.sections, { name: 'trisoul:lens', text: '{{trisoul_lens}}' }]
    return { ...assembly, sections, variables: { ...assembly.variables, trisoul_lens: lens } }
  })

  async function* step(
    agent: Agent,
    options: GenerateOptions,
    next: () => AsyncIterable<StreamChunk>,
  ): AsyncGenerator<StreamChunk> {
    held.delete(agent)
    const ready = forks.takeReply(agent, options.messages)
    if (ready) return yield* chunksOf(ready, requestFrom(options))
    if (!(await turn.races.isLeading(host.conversationOf(agent.session))) || !canHandOver(agent)) return yield* next()

    const chunks = await Array.fromAsync(next())
    const request = requestFrom(options)
    const assembly = new Assembly()
    for (const chunk of chunks) assembly.hear(chunk)
    const answer = assembly.answer(request.route)
    const hasFailed = chunks.some((chunk) => pieceOf(chunk)?.type === 'failure')
    if (hasFailed || !turn.races.forksAt(answer)) return yield* chunks
    held.set(agent, { request, answer })
    yield NO_REPLY
  }

  ctx.on(
    'llm/stream',
    (options, next) => {
      const isStep = isAgentLoopRequest(options) && !host.isOwnRequest(options)
      const agent = isStep && options.sessionId && ctx.agents.get(options.sessionId)
      return agent ? step(agent, options, next) : next()
    },
    { prepend: true },
  )

  ctx.on('agent/pre-step', async ({ agent }, next) => {
    const place = host.conversationOf(agent.session).attempt
    return place && (forks.attempts.get(place.conversation)?.isOver ?? true) ? { kind: 'reject' } : next()
  })

  ctx.on('agent/inbox/inserted', ({ agent, message }) => forks.forward(agent, message))

  ctx.on('session/event', (session, event) => {
    const attempt = forks.attempts.get(session.id)
    const end = turnEndAt(event)
    if (event.type === 'assistant/message' && !event.data.interrupted) attempt?.replied()
    if (end) attempt?.turnEnded(end)
  })

  // Before the hook that checks a final answer, since the winner's is the one to check.
  ctx.on(
    'agent/turn-stopping',
    async ({ agent, signal }) => {
      const lead = held.get(agent)
      if (!lead) return forks.attempts.get(agent.id)?.awaitSubagents(signal)
      held.delete(agent)
      await host.releaseShell?.(agent.session)
      const end = await turn.race(forks.forking(agent, lead, signal))
      if (end.end === 'failure')
        throw new LlmError(end.failure.message, end.failure.code, { status: end.failure.status || undefined })
      if (end.end === 'unforked') agent.inject(pluginMessage(GO_ON, 'There is no race'))
    },
    { prepend: true },
  )
}
