// The calls that have gone to a client. It runs them out of sight, and its next request brings their results.
import type { ToolCall } from '@trisoul/proto'
import type { Outcome } from '@trisoul/service-voter/policy'
import type { Conversation } from '../core/host.ts'
import type { CallEnd, Turn } from '../core/turn.ts'

/** The longest that agents let a command run. Past it, the user is more likely at work than the call. */
const MAX_CALL_MS = 10 * 60_000

/** Says how a call ended, and waits for the checkpoint after it. */
type Close = (end: CallEnd) => Promise<unknown>

export class RunningCalls {
  readonly #turn: Turn
  readonly #calls = new WeakMap<Conversation, [id: string, Close][]>()

  constructor(turn: Turn) {
    this.#turn = turn
  }

  /** Takes the checkpoint before a call. Throws if the call needs one, and there is none. */
  async begin(conversation: Conversation, call: ToolCall): Promise<void> {
    const [started, over] = [Promise.withResolvers<void>(), Promise.withResolvers<CallEnd>()]
    const recorded = this.#turn.call(conversation, call, () => {
      started.resolve()
      return over.promise
    })
    await Promise.race([started.promise, recorded])
    let isOverdue = false
    const overdue = setTimeout(() => {
      isOverdue = true
      over.resolve({ outcome: undefined, shared: true })
    }, MAX_CALL_MS).unref()
    const close: Close = (end) => {
      clearTimeout(overdue)
      if (isOverdue && end.outcome) this.#turn.calledLate(conversation, call, end.outcome)
      over.resolve(end)
      return recorded
    }
    this.#calls.set(conversation, [...(this.#calls.get(conversation) ?? []), [call.id, close]])
  }

  /** Ends all of a conversation's calls. If the user has had the floor since, they may have changed files themselves. */
  async end(conversation: Conversation, outcomes: ReadonlyMap<string, Outcome>, userSpoke: boolean): Promise<void> {
    const calls = this.#calls.get(conversation) ?? []
    this.#calls.delete(conversation)
    for (const [id, close] of calls) await close({ outcome: outcomes.get(id), shared: userSpoke || !outcomes.has(id) })
  }
}
