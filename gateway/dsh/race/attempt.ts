// An attempt is one more agent in this DSH, which begins as a copy of the one that forked.
import { rm } from 'node:fs/promises'
import { basename, dirname } from 'node:path'
import type { Context } from '@deepseek-ai/cordis'
import { type Agent, type AgentHandle, installModelSelection } from '@deepseek-ai/dsh-agent'
import type {} from '@deepseek-ai/dsh-agent-presets'
import type { UserMessage } from '@deepseek-ai/dsh-llm'
import { type SessionEvent, type SessionHeader, SessionId } from '@deepseek-ai/dsh-session'
import type { Phrase } from '@trisoul/problems'
import type { Conversation } from '../../core/host.ts'
import type { Message } from '../../core/messages.ts'
import type { AttemptEnd } from '../../core/race/attempt.ts'
import type { TurnEnd } from '../../core/transcript.ts'
import { stepsOf, withoutCalls } from './hand-over.ts'
import { watchSubagents } from './subagents.ts'

/** The copy has the same tools, model and settings, so that its requests extend those of its parent. */
export function copyOf(parent: Agent, id: string): Promise<AgentHandle> {
  const { session } = parent
  const presets = parent.ctx.get('agentPresets')
  const turn = session.events.findLast((event) => event.type === 'turn/start')?.data.turn ?? 0
  // DSH takes only whole turns as a beginning.
  const closing = {
    type: 'turn/end',
    seq: session.seq,
    time: Date.now(),
    data: { turn, reason: { kind: 'completed' } },
  }
  const seed = [...session.events, closing as SessionEvent]
  const { provider = '', model = '', reasoningEffort } = session.requestHeader()?.config ?? {}
  const agentPreset = presets?.composedPreset(parent.ctx)
  return parent.ctx.agents.create({
    sessionId: SessionId(id),
    seed,
    meta: {
      cwd: session.header.cwd ?? process.cwd(),
      parentSession: session.id,
      origin: 'subagent',
      seedLength: seed.length,
      ...(agentPreset && { agentPreset }),
    },
    agentOptions: { ...parent.options, provider, model },
    setup(scope: Context) {
      presets?.composeFrom(scope, parent.ctx)
      installModelSelection(scope, { current: { provider, model, reasoningEffort }, assembled: undefined })
    },
  })
}

interface Persistence {
  locate(header: SessionHeader): { path: string } | undefined
}

/**
 * How to end a copy, and remove its file. DSH stores the whole conversation again for each, and nothing reads that: the log
 * has an attempt's own steps. The file is located now, since a DSH that shuts down can no longer tell.
 */
export function discarding(ctx: Context, { agent: { session }, dispose }: AgentHandle): () => Promise<void> {
  const stored = (ctx.get('sessionPersistence') as Persistence | undefined)?.locate(session.header)
  const folder = dirname(stored?.path ?? '')
  return async () => {
    await dispose()
    if (basename(folder) === session.id) await rm(folder, { recursive: true, force: true })
  }
}

/** What is left for the real workspace, of an attempt that needed the outside. */
interface Need {
  why: Phrase
  /** Its session's length by then. A call whose result came later is not done. */
  seq: number
  /** When the earliest of the calls that were not done had begun. */
  since: number
}

export class Attempt {
  readonly agent: Agent
  readonly conversation: Conversation
  readonly lens: UserMessage
  readonly awaitSubagents: (signal: AbortSignal) => Promise<void>
  readonly #onStep: () => void
  readonly #turnEnd = Promise.withResolvers<TurnEnd>()
  #steps = 0
  #need: Need | undefined
  #isOver = false

  constructor(agent: Agent, conversation: Conversation, lens: UserMessage, onStep: () => void) {
    this.#onStep = onStep
    this.agent = agent
    this.conversation = conversation
    this.lens = lens
    this.awaitSubagents = watchSubagents(agent)
  }

  get steps(): number {
    return this.#steps
  }

  /** A job that ends in the background would otherwise set it to work again. */
  get isOver(): boolean {
    return this.#isOver
  }

  replied(): void {
    this.#steps++
    this.#onStep()
  }

  turnEnded(end: TurnEnd): void {
    this.#isOver = true
    this.#turnEnd.resolve(end)
  }

  stop(): void {
    this.#isOver = true
    this.agent.cancel({ kind: 'user' })
  }

  needs(why: Phrase): void {
    if (this.#isOver) return
    const { events, seq } = this.agent.session
    const step = events.slice(events.findLastIndex(({ type }) => type === 'step/start'))
    const done = new Set(
      step.flatMap((event) => (event.type === 'tool/result' ? event.data.message.source.callId : [])),
    )
    const first = step.find((event) => event.type === 'tool/call' && !done.has(event.data.callId))
    this.#need = { why, seq, since: first?.time ?? 0 }
    this.stop()
  }

  async ended(): Promise<AttemptEnd | undefined> {
    // One that is stopped before its turn has begun never has a turn to end.
    const end = await Promise.race([this.#turnEnd.promise, this.agent.whenIdle().then(() => undefined)])
    await this.agent.whenIdle()
    if (this.#need) return { end: 'outside', why: this.#need.why }
    if (!end || end.reason === 'aborted') return undefined
    if (end.reason === 'completed') return { end: 'answer' }
    const unfinished = { code: 'UNFINISHED', message: `The turn ended early (${end.reason}).`, status: 0 }
    return { end: 'failure', failure: end.failure ?? unfinished }
  }

  /** The calls that it could not finish are made again outside, unless they have changed a file: that would happen twice. */
  transcript(lastChangeAt: number): { steps: SessionEvent[]; reply?: Message; need?: Phrase } {
    const steps = stepsOf(this.agent.session, this.lens.id)
    const need = this.#need
    if (!need) return { steps }
    const late = steps.filter((event) => event.seq >= need.seq)
    const undone = new Set(
      late.flatMap((event) => (event.type === 'tool/result' ? event.data.message.source.callId : [])),
    )
    const mayRepeat = undone.size > 0 && lastChangeAt < need.since
    return { ...(mayRepeat ? withoutCalls(steps, undone) : { steps }), need: need.why }
  }
}
