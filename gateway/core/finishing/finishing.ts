import { randomUUID } from 'node:crypto'
import { type Phrase, phrase } from '@trisoul/problems'
import { clip } from '@trisoul/prompting'
import { fact } from '@trisoul/proto'
import { complaintOf, failedCheckNote, goesBack, keyOf, mostTelling, type Return } from '@trisoul/service-voter/policy'
import { someOf, whyUnknown } from '@trisoul/verdict/words'
import type { Gateway } from '../gateway.ts'
import type { Conversation } from '../host.ts'
import { type Message, note } from '../messages.ts'
import { LOGGED_CHARS, shorter } from '../trials/digest.ts'
import type { TurnFacts } from './facts.ts'
import { type Review, reviewOf } from './review.ts'

type Parts = Pick<
  Gateway,
  'home' | 'host' | 'settings' | 'overrides' | 'allowedRules' | 'journal' | 'masks' | 'checkpoints' | 'checks'
>

const COMMAND_CHARS = 200

interface History {
  /** The times that this turn was sent back. */
  returns: Return[]
  /** The failure that the user was last told of. */
  told?: string
  /** The review that last sent the turn back, or that a race made, and how many calls had begun by then that could alter it. */
  latest?: { review: Review; calls: number }
}

const callsIn = ({ changes, commands }: TurnFacts): number => changes + commands

function noticeOf({ check, standing }: Review): Phrase | undefined {
  const command = clip(check.label, COMMAND_CHARS)
  if (standing.verdict === 'passes') return undefined
  if (standing.weakened.length > 0) return phrase('check.weakened', { tests: someOf(standing.weakened) })
  if (standing.verdict === 'fails') return phrase('check.fails', { command })
  if (standing.doubt === 'refused') return phrase('check.unrun', { command })
  return phrase('check.unknown', { why: whyUnknown(standing.doubt), doubt: standing.doubt, command })
}

/** Holds a turn open until its check has been run on what the turn left. */
export class Finishing {
  readonly #gateway: Parts
  readonly #histories = new WeakMap<Conversation, History>()

  constructor(gateway: Parts) {
    this.#gateway = gateway
  }

  turnStarted(conversation: Conversation): void {
    this.#histories.set(conversation, { returns: [], told: this.#histories.get(conversation)?.told })
    this.#gateway.journal.notice(conversation.id, 'check')
  }

  /** The turn's work has been checked already, and is checked again only after another call. */
  reviewed(conversation: Conversation, review: Review): void {
    const history = this.#histories.get(conversation)
    if (history) history.latest = { review, calls: callsIn(this.#gateway.checks.turn(conversation)) }
  }

  /** The agent has given its final answer. Returns the message that sends it back to work, or undefined. */
  async review(conversation: Conversation, signal: AbortSignal): Promise<Message | undefined> {
    const history = this.#histories.get(conversation) ?? { returns: [] }
    this.#histories.set(conversation, history)
    const turn = this.#gateway.checks.turn(conversation)
    // An agent that only answers again has changed nothing, so nobody need wait for the same result.
    const review =
      history.latest?.calls === callsIn(turn) ? history.latest.review : await this.#telling(conversation, signal)
    if (!review || signal.aborted) return undefined
    const { check, standing, output } = review

    const complaint = complaintOf(standing)
    const failing = [...standing.broken, ...standing.stillFailing].sort()
    const failure = JSON.stringify([keyOf(check), failing])
    const found = complaint && { complaint, failures: failing.length }
    if (
      found &&
      goesBack({ ...found, origin: check.origin, returns: history.returns, toldBefore: failure === history.told })
    ) {
      history.returns.push(found)
      history.latest = { review, calls: callsIn(turn) }
      if (check.origin === 'found') turn.foundWentBack = true
      this.#record(conversation, review, true)
      const text = failedCheckNote({ command: check.label, origin: check.origin, complaint, standing, output })
      return note(text, 'The check fails, so the work goes on')
    }
    // Once the check has passed, the same failure is news again.
    if (standing.verdict !== 'unknown') history.told = standing.verdict === 'fails' ? failure : undefined
    this.#gateway.journal.notice(conversation.id, 'check', noticeOf(review))
    this.#record(conversation, review, false)
    return undefined
  }

  async #telling(conversation: Conversation, signal: AbortSignal): Promise<Review | undefined> {
    const { checks, overrides } = this.#gateway
    // The user who names a check for this very task wants its result, whatever the turn did.
    const isWanted = checks.progress(conversation).changed || Boolean(overrides['check.command'])
    if (!isWanted || conversation.parent) return undefined
    const reviews: Review[] = []
    for (const check of checks.toFinish(conversation)) {
      if (!signal.aborted) reviews.push(await reviewOf(this.#gateway, conversation, check, signal))
    }
    return mostTelling(reviews)
  }

  #record({ id }: Conversation, { check, standing, ranHere, output }: Review, sentBack: boolean): void {
    const finished = {
      id: randomUUID(),
      command: check.label,
      named: check.origin === 'named',
      found: check.origin === 'found',
      passed: standing.verdict === 'passes',
      output: shorter(output, LOGGED_CHARS),
      ranHere,
      sentBack,
      standing,
    }
    void this.#gateway.journal.record(fact(id, 'CheckFinished', finished))
  }
}
