// What happened in a race, from the events of the conversation that forked and of its attempts.
import type { Said } from '@trisoul/problems'
import type {
  AttemptArrived,
  AttemptFault,
  AttemptStopped,
  CrossTested,
  EventData,
  Fact,
  MessageLogged,
  RaceBallotCast,
  RaceDecided,
  RaceLanded,
} from '@trisoul/proto'
import { toolsOf } from '@trisoul/tool-calls'
import { actionOf } from './action.ts'
import { knownUsdOf } from './bill.ts'
import type { Refusal } from './refusal.ts'

/** One step of an attempt. */
export interface AttemptMove {
  step: string
  entry: number
  /** Its calls. Empty for a final answer. */
  action: string
  /** One of its calls failed. */
  failed: boolean
}

export class Attempt {
  readonly lens: string
  readonly conversation: string
  readonly moves: AttemptMove[] = []
  /** With its subagents and side calls. What the lead read before the fork is in no attempt's cost. */
  costUsd = 0
  /** The part of that which has a price. */
  knownUsd = 0
  priceUnknown = false
  /** The calls of its that the guard refused. `Outcome` keeps this list. */
  readonly refused: Refusal[] = []
  arrival: AttemptArrived | undefined
  stop: AttemptStopped | undefined
  /** The step that awaits its reply. */
  #step = ''

  constructor(lens: string, conversation: string) {
    this.lens = lens
    this.conversation = conversation
  }

  get steps(): number {
    return (this.arrival ?? this.stop)?.steps ?? this.moves.length
  }

  /** Takes its own events, and those of its subagents. */
  hear({ type, conversation, data }: Fact): void {
    if (type === 'ModelCalled') {
      this.costUsd += data.usage?.costUsd ?? 0
      this.knownUsd += knownUsdOf(data.usage)
      this.priceUnknown ||= data.usage?.priceUnknown ?? false
    }
    if (conversation !== this.conversation) return
    if (type === 'StepPassed') this.#step = data.step
    if (type === 'MessageLogged') this.#message(data)
  }

  #message({ role, entry, calls, failed, thenRun }: MessageLogged): void {
    const last = this.moves.at(-1)
    if (role === 'tool' && last) last.failed ||= failed || thenRun === 'failed'
    if (role === 'assistant')
      this.moves.push({ step: this.#step, entry, action: actionOf(calls, toolsOf()), failed: false })
  }
}

/** `arrived` is sound, and waits for the decision. */
export type AttemptOutcome = 'running' | 'arrived' | 'won' | 'lost' | 'stopped' | AttemptFault

/** It is given each conversation's events in order, each once, and takes no notice of those that are not its own. */
export class Race {
  readonly id: string
  /** The lead's is first. */
  readonly attempts: Attempt[]
  readonly crossTests: CrossTested[] = []
  readonly ballots: RaceBallotCast[] = []
  decision: RaceDecided | undefined
  landing: RaceLanded | undefined
  /** Why nothing landed. Empty if nothing says why. */
  abandoned: Said | undefined
  /** By their own conversations, and by those of their subagents. */
  readonly #byConversation: Map<string, Attempt>

  constructor({ race, attempts }: EventData<'RaceStarted'>) {
    this.id = race
    this.attempts = attempts.map(({ lens, conversation }) => new Attempt(lens, conversation))
    this.#byConversation = new Map(this.attempts.map((attempt) => [attempt.conversation, attempt]))
  }

  get isOver(): boolean {
    return this.landing !== undefined || this.abandoned !== undefined
  }

  get winner(): Attempt | undefined {
    return this.named(this.decision?.winner)
  }

  named(lens: string | undefined): Attempt | undefined {
    return this.attempts.find((attempt) => attempt.lens === lens)
  }

  /** The attempt that a conversation is, or works for. */
  attemptOf(conversation: string): Attempt | undefined {
    return this.#byConversation.get(conversation)
  }

  outcomeOf(attempt: Attempt): AttemptOutcome {
    const { arrival, stop } = attempt
    if (attempt === this.winner) return 'won'
    if (!arrival) return stop || this.decision || this.isOver ? 'stopped' : 'running'
    return arrival.fault || (this.decision ? 'lost' : 'arrived')
  }

  /** Ends a race whose host was killed, and so logged no end. */
  cutOff(): void {
    if (!this.isOver) this.abandoned = ''
  }

  hear(event: Fact): void {
    if ('race' in event.data && event.data.race === this.id) this.#hearOwn(event)
    else this.#hearAttempt(event)
  }

  #hearOwn({ type, data }: Fact): void {
    const attempt = 'lens' in data ? this.named(data.lens) : undefined
    if (type === 'AttemptArrived' && attempt) attempt.arrival = data
    if (type === 'AttemptStopped' && attempt) attempt.stop = data
    if (type === 'CrossTested') this.crossTests.push(data)
    if (type === 'RaceBallotCast') this.ballots.push(data)
    if (type === 'RaceDecided') this.decision = data
    if (type === 'RaceLanded') this.landing = data
    if (type === 'RaceAbandoned') this.abandoned = data.why ?? ''
  }

  #hearAttempt(event: Fact): void {
    const { type, conversation, data } = event
    const attempt = this.attemptOf(conversation) ?? (type === 'ConversationStarted' && this.attemptOf(data.parent))
    if (!attempt) return
    this.#byConversation.set(conversation, attempt)
    attempt.hear(event)
  }
}
