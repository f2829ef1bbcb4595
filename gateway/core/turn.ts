// The life of a turn, for every host. A host only translates its own events into these calls, in this order:
// `start`, then for each step `notes`, `step` and `call` for each tool, then `answered`, and `end`.
import type { Outcome } from '@trisoul/service-voter/policy'
import type { Call } from '@trisoul/tool-calls'
import { BudgetGate } from './budget.ts'
import { Consensus } from './consensus/consensus.ts'
import { passStep, type StepEnd } from './consensus/step.ts'
import { Finishing } from './finishing/finishing.ts'
import type { Gateway } from './gateway.ts'
import type { Conversation, Said } from './host.ts'
import { Learning } from './memory/learning.ts'
import { Reminders } from './memory/reminders.ts'
import type { Message, Request } from './messages.ts'
import { tellOfProject } from './project-notice.ts'
import type { Forking } from './race/attempt.ts'
import type { RaceEnd } from './race/race.ts'
import { Races } from './race/races.ts'
import { Transcript, type TurnEnd } from './transcript.ts'

/** Failures by which TriSoul itself ends a turn. */
const OWN_STOPS = new Set(['BUDGET', 'LOOP'])

/** What a host knows of a call that has ended. */
export interface CallEnd {
  /** Undefined if the host never learned how it ended. */
  outcome: Outcome | undefined
  /** The user may have been at work meanwhile, so only what the call names is taken for its work. */
  shared?: boolean
}

/** One serves all of a gateway's conversations. A part that is not among the gateway's `features` is left out. */
export class Turn {
  readonly races: Races
  readonly #gateway: Gateway
  readonly #transcript: Transcript
  readonly #budget: BudgetGate
  readonly #consensus: Consensus
  readonly #finishing: Finishing
  readonly #learning: Learning
  readonly #reminders: Reminders

  constructor(gateway: Gateway) {
    this.#gateway = gateway
    this.races = new Races(gateway)
    this.#transcript = new Transcript(gateway)
    this.#budget = new BudgetGate(gateway)
    this.#consensus = new Consensus(gateway)
    this.#finishing = new Finishing(gateway)
    this.#learning = new Learning(gateway)
    this.#reminders = new Reminders(gateway)
  }

  start(conversation: Conversation): void {
    this.#transcript.turnStarted(conversation)
    tellOfProject(this.#gateway, conversation)
    this.#gateway.modelCalls.turnStarted(conversation.id)
    this.#gateway.checks.turnStarted(conversation)
    this.#gateway.checkpoints.turnStarted(conversation)
    this.#finishing.turnStarted(conversation)
    this.races.turnStarted(conversation)
  }

  /** A message has entered the conversation. `id` is the host's name for a model's message. */
  said(conversation: Conversation, said: Said, id?: string): void {
    this.#transcript.said(conversation, said, id)
    if (this.#has('memory')) this.#learning.said(conversation, said)
  }

  /** What to append before a step, beside the `entering` messages. Call it only if such a step follows anyway. */
  async notes(conversation: Conversation, entering: readonly Message[]): Promise<Message[]> {
    const reminder = this.#has('memory') && (await this.#reminders.before(conversation, entering))
    const undone = this.#has('checkpoints') ? this.#gateway.checkpoints.notes(conversation) : []
    return [...this.#consensus.notes(conversation), ...undone, ...(reminder ? [reminder] : [])]
  }

  /** Answers the host's request to the model. With a reason to go `plain`, the souls are not asked. */
  async step(
    conversation: Conversation,
    request: Request,
    signal: AbortSignal | undefined,
    plain?: string,
  ): Promise<StepEnd> {
    const failure = this.#has('budget') && (await this.#budget.refusal(conversation.id, signal))
    if (failure) return { end: 'failure', failure }
    const reason = this.#has('consensus') ? plain : 'this host cannot have consensus'
    return reason
      ? passStep(this.#gateway, conversation.id, reason)
      : this.#consensus.step(conversation, request, signal, await this.races.whyAlone(conversation))
  }

  /** Forks the turn. If a winner lands, the turn goes on from its last step. */
  async race(forking: Forking): Promise<RaceEnd> {
    const end = await this.races.run(forking)
    if (end.end === 'landed' && end.passed) this.#finishing.reviewed(forking.conversation, end.passed)
    return end
  }

  /** Whether the host must not try a failed step again. The souls have had their retries, and more would multiply them. */
  isFinal(conversation: Conversation, code: string): boolean {
    // The host's answer to an overflow is wanted.
    return code !== 'CONTEXT_WINDOW_EXCEEDED' && (OWN_STOPS.has(code) || this.#consensus.hasRetried(conversation))
  }

  /** Runs a call that the guard has allowed, between its two checkpoints. Throws if it needs one, and there is none. */
  call<End extends CallEnd>(
    conversation: Conversation,
    call: Call & { id: string },
    run: () => Promise<End>,
  ): Promise<End> {
    const { checks, checkpoints } = this.#gateway
    const { races } = this
    async function watched(): Promise<End> {
      const ended = checks.running(conversation, call)
      const began = Date.now()
      const end = await run()
      races.called(conversation, call, Date.now() - began)
      if (end.outcome) ended(end.outcome)
      return end
    }
    return checkpoints.around(conversation, call, watched, ({ shared = false }) => shared)
  }

  /** How a call ended, if the host hears that only after it has had to give up waiting. */
  calledLate(conversation: Conversation, call: Call, outcome: Outcome): void {
    this.#gateway.checks.running(conversation, call)(outcome)
  }

  /** The agent has given its final answer. Returns the message that sends it back to work, or undefined. */
  async answered(conversation: Conversation, signal: AbortSignal): Promise<Message | undefined> {
    const back = this.#has('finishing') ? await this.#finishing.review(conversation, signal) : undefined
    await this.#gateway.checkpoints.settle(conversation)
    return back
  }

  end(conversation: Conversation, end: TurnEnd): void {
    this.#transcript.turnEnded(conversation, end)
    if (this.#has('memory')) this.#learning.turnEnded(conversation, end)
    void this.#gateway.checkpoints.settle(conversation)
  }

  /** Waits a little for what memory learns from the last turn. A host that exits calls it while its model is still there. */
  leave(conversation: string): Promise<void> {
    return this.#learning.finish(conversation)
  }

  #has(feature: string): boolean {
    return this.#gateway.features.has(feature)
  }
}
