// The state of a DSH's races: the replies that wait for a fork, and the attempts that run.
import { resolve } from 'node:path'
import type { Context } from '@deepseek-ai/cordis'
import type { Agent } from '@deepseek-ai/dsh-agent'
import { createUserMessage, type GenerateOptions, type UserMessage } from '@deepseek-ai/dsh-llm'
import type { Answer, Message, Request } from '../../core/messages.ts'
import type { Forking, RunningAttempt, Transcript } from '../../core/race/attempt.ts'
import type { Place } from '../../core/race/place.ts'
import { goingOnNote } from '../../core/race/prompts.ts'
import type { DshHost } from '../host.ts'
import { blockTo, pluginMessage, textIn } from '../messages.ts'
import { Attempt, copyOf, discarding } from './attempt.ts'
import { Readings } from './files.ts'
import { handOver } from './hand-over.ts'

/** A reply of the lead's that would change something, and the request that it answers. */
export interface Held {
  request: Request
  answer: Answer
}

export class Forks {
  /** By their conversations. */
  readonly attempts = new Map<string, Attempt>()
  readonly #ctx: Context
  readonly #host: DshHost
  readonly #readings: Readings
  /** A reply that is paid for already, and the message after which it is to be given. */
  readonly #replies = new WeakMap<Agent, { after: string; reply: Answer }>()

  constructor(ctx: Context, host: DshHost) {
    this.#ctx = ctx
    this.#host = host
    this.#readings = new Readings(ctx)
  }

  /** The reply that is ready for a request, unless the user has spoken since. DSH's own notes may follow any message. */
  takeReply(agent: Agent, messages: GenerateOptions['messages']): Answer | undefined {
    const { after, reply } = this.#replies.get(agent) ?? {}
    this.#replies.delete(agent)
    const at = after ? messages.findLastIndex(({ id }) => id === after) : -1
    return at >= 0 && !messages.slice(at).some(({ source }) => source.kind === 'user') ? reply : undefined
  }

  /** Passes on what the user says to a conversation while its attempts run. */
  forward(parent: Agent, message: UserMessage): void {
    if (message.source.kind !== 'user') return
    for (const { agent, isOver } of this.attempts.values()) {
      if (agent.session.header.parentSession === parent.id && !isOver) agent.steer(message)
    }
  }

  forking(parent: Agent, { request, answer }: Held, signal: AbortSignal): Forking {
    const read = this.#readings.currentOf(parent)
    return {
      conversation: this.#host.conversationOf(parent.session),
      request,
      signal,
      saidSince: () => waitingWords(parent).map(({ content }) => textIn(content)),
      start: async (place, lens, { isLead, onStep }) =>
        this.#start(parent, place, lens, { read: await read, reply: isLead ? answer : undefined, onStep }),
    }
  }

  /** A provider that signs a reply may bind it to the very messages that it followed, so such a one is asked again. */
  #offer(agent: Agent, after: UserMessage, reply: Answer | undefined): void {
    if (reply && reply.message.signature === undefined) this.#replies.set(agent, { after: after.id, reply })
  }

  async #start(
    parent: Agent,
    place: Place,
    lens: Message,
    { read, reply, onStep }: { read: string[]; reply: Answer | undefined; onStep(): void },
  ): Promise<RunningAttempt> {
    const forkedAt = parent.session.seq
    this.#host.places.set(place.conversation, place)
    const handle = await copyOf(parent, place.conversation).catch((error) => {
      this.#host.places.delete(place.conversation)
      throw error
    })
    const { agent } = handle
    const discard = discarding(this.#ctx, handle)
    // As instructions, so that no surgery cuts it.
    const source = { kind: 'plugin', plugin: 'trisoul', form: 'instructions' } as const
    const opening = createUserMessage({ content: lens.blocks.map(blockTo), source })
    const attempt = new Attempt(agent, this.#host.conversationOf(agent.session), opening, onStep)
    await this.#readings.grant(agent, read)
    this.attempts.set(agent.id, attempt)
    this.#offer(agent, opening, reply)
    agent.followup(opening)
    for (const message of waitingWords(parent)) agent.steer(message)

    let readAtEnd: string[] = []
    const ended = attempt.ended().then(async (end) => {
      if (end) readAtEnd = await this.#readings.currentOf(agent)
      return end
    })
    return {
      conversation: attempt.conversation,
      steps: () => attempt.steps,
      ended,
      stop: () => attempt.stop(),
      transcript: (lastChangeAt) => this.#transcript(parent, attempt, { forkedAt, lastChangeAt, read: readAtEnd }),
      dispose: async () => {
        this.#host.places.delete(agent.id)
        await discard().finally(() => this.attempts.delete(agent.id))
      },
    }
  }

  #transcript(
    parent: Agent,
    attempt: Attempt,
    { forkedAt, lastChangeAt, read }: { forkedAt: number; lastChangeAt: number; read: string[] },
  ): Transcript {
    const { steps, reply, need } = attempt.transcript(lastChangeAt)
    const { workspace } = attempt.conversation
    return {
      steps: steps.filter(({ type }) => type === 'step/start').length,
      handOver: async (merged) => {
        handOver(steps, parent, forkedAt, this.#ctx.get('tokenMeter'))
        // What the winner has not heard stays in the inbox, for its next step.
        for (const event of steps) if (event.type === 'user/message') parent.inbox.remove(event.data.id)
        const unseen = new Set(merged.map((path) => resolve(workspace, path)))
        await this.#readings.grant(
          parent,
          read.filter((path) => !unseen.has(path)),
        )
        if (!need) return
        const note = pluginMessage(goingOnNote(need, reply !== undefined), 'The work goes on in the real workspace')
        // The user may have just said not to make that call.
        if (reply && waitingWords(parent).length === 0)
          this.#offer(parent, note, { message: reply, cut: false, tokens: undefined })
        parent.inject(note)
      },
    }
  }
}

/** What the user has said that the agent has yet to read. */
const waitingWords = ({ inbox }: Agent): UserMessage[] =>
  [...inbox.nextStep, ...inbox.nextTurn].filter(({ source }) => source.kind === 'user')
