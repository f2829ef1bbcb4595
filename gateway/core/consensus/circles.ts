import { phrase } from '@trisoul/problems'
import {
  type Circle,
  circleIn,
  LOOP_ROUNDS,
  longCycleIn,
  type Move,
  moveOf,
  STEPS_TO_SEE,
} from '@trisoul/service-soul-runner/policy'
import { toolsOf } from '@trisoul/tool-calls'
import { fingerprintOf } from '@trisoul/workspace'
import { callsOf, isModels, isUsers, type Message, resultsOf, textOf } from '../messages.ts'

/** The workspace is looked at only once something has been done twice, so ordinary work never waits for it. */
const SUSPECT_ROUNDS = 2

/** By the model's message that made them. A step is read once, though it is looked at many times. */
const known = new WeakMap<Message, Move[]>()

function movesAt(messages: readonly Message[], at: number, host: string): Move[] {
  const reply = messages[at] as Message
  const calls = callsOf(reply)
  const moves =
    known.get(reply) ??
    calls.flatMap((call) => {
      const results = messages.slice(at + 1, at + 1 + calls.length).flatMap(resultsOf)
      const result = results.find((one) => one.call === call.id)
      return result ? moveOf(call, { ...result, text: textOf(result.blocks) }, toolsOf(host)) : []
    })
  known.set(reply, moves)
  return moves
}

/** Follows one conversation's steps, and its workspace once they repeat. */
export class Circles {
  readonly #host: string
  readonly #workspace: string
  readonly #since = Date.now()
  /** The workspace after a step. A step goes by its number, since a host may make its messages anew. */
  readonly #fingerprints = new Map<number, string>()
  /** The latest step that did the same again, and yet changed something. No circle reaches past it. */
  #advanced = 0
  #latest = 0

  constructor(host: string, workspace: string) {
    this.#host = host
    this.#workspace = workspace
  }

  /** The circle that the agent is in, since the user last spoke. */
  async after(messages: readonly Message[]): Promise<Circle & { isLong?: boolean }> {
    const replies = messages.flatMap((message, at) => (isModels(message) ? at : []))
    this.#follow(replies.length)
    const start = messages.findLastIndex(isUsers)
    const inSight = replies.slice(-STEPS_TO_SEE).filter((at) => at > start)
    const steps = inSight.map((at) => movesAt(messages, at, this.#host))

    const long = longCycleIn(steps)
    if (long && (long.sameResults || (long.fails && (await this.#hasChanged(long.steps)) === false)))
      return { rounds: LOOP_ROUNDS, steps: long.steps, what: phrase('loop.cycle'), isLong: true }

    const circle = circleIn(steps.slice(this.#advanced - this.#latest - 1))
    if (circle.rounds < SUSPECT_ROUNDS || !(await this.#hasChanged(circle.steps))) return circle
    this.#advanced = this.#latest
    return { ...circle, rounds: 1 }
  }

  /** A history that has been compacted or rewound numbers its steps anew. */
  #follow(latest: number): void {
    if (latest < this.#latest) {
      this.#fingerprints.clear()
      this.#advanced = 0
    }
    this.#latest = latest
  }

  /** Whether the workspace differs from how it was some steps ago. Undefined if it was not looked at then. */
  async #hasChanged(steps: number): Promise<boolean | undefined> {
    const now = await fingerprintOf(this.#workspace, this.#since).catch(() => '')
    this.#fingerprints.set(this.#latest, now)
    const before = this.#fingerprints.get(this.#latest - steps)
    return before === undefined ? undefined : before !== now
  }
}
