// What happened in a race, from the events of the conversation that forked and of its attempts.
import type { Said } from '@trisoul/problems'
import type {
  AttemptArrived,
  AttemptFault,
  AttemptStopped,
  CrossTested,
  EventData,
  Fact,
  RaceBallotCast,
  RaceDecided,
  RaceLanded,
} from '@trisoul/proto'
import { subjectOf, toolsOf } from '@trisoul/tool-calls'

export interface Attempt {
  lens: string
  conversation: string
  steps: number
  /** With its subagents and side calls. What the lead read before the fork is in no attempt's cost. */
  costUsd: number
  /** The calls of its latest step. Empty before the first, and after a final answer. */
  action: string
  arrival?: AttemptArrived
  stop?: AttemptStopped
}

/** `arrived` is sound, and waits for the decision. */
export type AttemptOutcome = 'running' | 'arrived' | 'won' | 'lost' | 'stopped' | AttemptFault

/** It is given events in order, each once, and takes no notice of those that are not its own. */
export class Race {
  readonly id: string
  /** The lead's is first. */
  readonly attempts: Attempt[]
  readonly crossTests: CrossTested[] = []
  readonly ballots: RaceBallotCast[] = []
  decision: RaceDecided | undefined
  landing: RaceLanded | undefined
  /** Why nothing landed. */
  abandoned: Said | undefined
  /** By their own conversations, and by those of their subagents. */
  readonly #byConversation: Map<string, Attempt>

  constructor({ race, attempts }: EventData<'RaceStarted'>) {
    this.id = race
    this.attempts = attempts.map(({ lens, conversation }) => ({ lens, conversation, steps: 0, costUsd: 0, action: '' }))
    this.#byConversation = new Map(this.attempts.map((attempt) => [attempt.conversation, attempt]))
  }

  get isOver(): boolean {
    return this.landing !== undefined || this.abandoned !== undefined
  }

  get winner(): Attempt | undefined {
    return this.#named(this.decision?.winner)
  }

  /** The attempt that a conversation is, or works for. */
  attemptOf(conversation: string): Attempt | undefined {
    return this.#byConversation.get(conversation)
  }

  outcomeOf(attempt: Attempt): AttemptOutcome {
    const { arrival, stop } = attempt
    if (attempt === this.winner) return 'won'
    if (!arrival) return stop || this.isOver ? 'stopped' : 'running'
    return arrival.fault || (this.decision ? 'lost' : 'arrived')
  }

  hear(event: Fact): void {
    if ('race' in event.data && event.data.race === this.id) this.#hearOwn(event)
    else this.#hearAttempt(event)
  }

  #named(lens: string | undefined): Attempt | undefined {
    return this.attempts.find((attempt) => attempt.lens === lens)
  }

  #hearOwn({ type, data }: Fact): void {
    const attempt = 'lens' in data ? this.#named(data.lens) : undefined
    if (type === 'AttemptArrived' && attempt) Object.assign(attempt, { arrival: data, steps: data.steps })
    if (type === 'AttemptStopped' && attempt) Object.assign(attempt, { stop: data, steps: data.steps })
    if (type === 'CrossTested') this.crossTests.push(data)
    if (type === 'RaceBallotCast') this.ballots.push(data)
    if (type === 'RaceDecided') this.decision = data
    if (type === 'RaceLanded') this.landing = data
    if (type === 'RaceAbandoned') this.abandoned = data.why ?? ''
  }

  #hearAttempt({ type, conversation, data }: Fact): void {
    const attempt = this.attemptOf(conversation) ?? (type === 'ConversationStarted' && this.attemptOf(data.parent))
    if (!attempt) return
    this.#byConversation.set(conversation, attempt)
    if (type === 'ModelCalled') attempt.costUsd += data.usage?.costUsd ?? 0
    if (type !== 'MessageLogged' || data.role !== 'assistant' || conversation !== attempt.conversation) return
    if (!attempt.arrival && !attempt.stop) attempt.steps++
    attempt.action = data.calls.map((call) => `${call.name} ${subjectOf(call, toolsOf())}`.trim()).join('; ')
  }
}
