import { phrase, type Said, worded } from '@trisoul/problems'
import type { StepDecided } from '@trisoul/proto'
import { CIRCLING_ROUNDS, LOOP_ROUNDS, STEPS_TO_SEE } from '@trisoul/service-soul-runner/policy'
import { deadEndsNote, evidenceNote, failureIsOpen, MAX_REOPENINGS, tipsNote } from '@trisoul/service-voter/policy'
import { runAhead } from '../finishing/start.ts'
import type { Gateway } from '../gateway.ts'
import type { Conversation } from '../host.ts'
import { isAfterTools, isUsers, type Message, note, type Request } from '../messages.ts'
import { serveTrials } from '../trials/trials.ts'
import { Circles } from './circles.ts'
import { serveLooks } from './looks.ts'
import { passStep, runStep, type StepEnd } from './step.ts'

type Parts = Pick<
  Gateway,
  | 'id'
  | 'home'
  | 'host'
  | 'settings'
  | 'allowedRules'
  | 'link'
  | 'journal'
  | 'ledger'
  | 'masks'
  | 'modelCalls'
  | 'checkpoints'
  | 'checks'
>

/** In a long change the check fails at every step, and such a note would teach nothing. */
const MAX_DEAD_END_NOTES = 3

/** Relays a host's steps to the souls, and what each decision leaves for the next step. */
export class Consensus {
  readonly #gateway: Parts
  /** Each conversation's latest decision, until its next step begins. */
  readonly #decisions = new WeakMap<Conversation, StepDecided>()
  /** How often a revision has kept a turn open, by the user's message that began it. */
  readonly #reopenings = new WeakMap<Message, number>()
  /** How often a turn has been told what was tried in vain. */
  readonly #deadEndNotes = new WeakMap<object, number>()
  readonly #circles = new WeakMap<Conversation, Circles>()

  constructor(gateway: Parts) {
    this.#gateway = gateway
    serveLooks(gateway)
    serveTrials(gateway)
  }

  /** With a reason to go `alone`, the souls are not asked. A loop is ended all the same. */
  async step(
    conversation: Conversation,
    request: Request,
    signal: AbortSignal | undefined,
    alone?: Said,
  ): Promise<StepEnd> {
    this.#decisions.delete(conversation)
    const { host, checks, journal } = this.#gateway
    const circles = this.#circles.get(conversation) ?? new Circles(host.name, conversation.workspace)
    this.#circles.set(conversation, circles)
    const { rounds, what, isLong } = await circles.after(request.messages)
    const loop = isLong ? phrase('loop.long', { steps: STEPS_TO_SEE }) : phrase('loop', { what })
    journal.notice(conversation.id, 'loop', rounds >= LOOP_ROUNDS ? loop : undefined)
    if (rounds >= LOOP_ROUNDS) return { end: 'failure', failure: { code: 'LOOP', message: worded(loop), status: 0 } }

    // The turn's end makes this run itself if it fails here.
    runAhead(this.#gateway, conversation).catch(() => {})
    if (alone) return passStep(this.#gateway, conversation.id, alone)
    const task = request.messages.findLast(isUsers)
    const reopenings = (task && this.#reopenings.get(task)) ?? 0
    const turn = {
      failureOpen: failureIsOpen(checks.progress(conversation)),
      answerIsChecked:
        !conversation.parent && checks.progress(conversation).changed && checks.known(conversation) !== undefined,
      circling: rounds >= CIRCLING_ROUNDS,
      mayReopen: task !== undefined && reopenings < MAX_REOPENINGS,
    }
    const ended = await runStep(this.#gateway, conversation, request, turn, signal)
    const decision = 'decision' in ended ? ended.decision : undefined
    if (decision) this.#decisions.set(conversation, decision)
    if (task && decision?.reopened) this.#reopenings.set(task, reopenings + 1)
    return ended
  }

  /** Whether the last step failed after the souls had had their retries. */
  hasRetried(conversation: Conversation): boolean {
    return this.#decisions.get(conversation)?.failure !== undefined
  }

  /** What to append before the next step, once. Call it only if such a step follows anyway. */
  notes(conversation: Conversation): Message[] {
    const { tips = [], evidence = [], deadEnds = [] } = this.#decisions.get(conversation) ?? {}
    this.#decisions.delete(conversation)
    const notes: Message[] = []
    if (evidence.length > 0) notes.push(note(evidenceNote(evidence), 'What was looked up'))
    // A final answer took its tips in a revision.
    if (tips.length > 0 && isAfterTools(conversation.inView()))
      notes.push(note(tipsNote(tips), 'Tips from the other drafts'))
    const turn = this.#gateway.checks.turn(conversation)
    const told = this.#deadEndNotes.get(turn) ?? 0
    if (deadEnds.length > 0 && told < MAX_DEAD_END_NOTES && isAfterTools(conversation.inView())) {
      this.#deadEndNotes.set(turn, told + 1)
      notes.push(note(deadEndsNote(deadEnds), 'What was tried in vain'))
    }
    return notes
  }
}
