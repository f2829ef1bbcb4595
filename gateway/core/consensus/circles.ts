import { type Circle, circleIn, type Move, moveOf, STEPS_TO_SEE } from '@trisoul/service-soul-runner/policy'
import { toolsOf } from '@trisoul/tool-calls'
import { fingerprintOf } from '@trisoul/workspace'
import { callsOf, isModels, isUsers, type Message, resultsOf, textOf } from '../messages.ts'

/** The workspace is looked at only once something has been done twice, so ordinary work never waits for it. */
const SUSPECT_ROUNDS = 2

/** By the model's message that made them. A step is read once, though it is looked at many times. */
const known = new WeakMap<Message, Move[]>()

function movesAt(turn: readonly Message[], at: number, host: string): Move[] {
  const reply = turn[at] as Message
  const calls = callsOf(reply)
  const moves =
    known.get(reply) ??
    calls.flatMap((call) => {
      const results = turn.slice(at + 1, at + 1 + calls.length).flatMap(resultsOf)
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
  /** The workspace after a step, by the model's message that made it. */
  readonly #fingerprints = new WeakMap<Message, string>()
  /** The latest step that did the same again, and yet changed something. No circle reaches past it. */
  #advanced: Message | undefined

  constructor(host: string, workspace: string) {
    this.#host = host
    this.#workspace = workspace
  }

  /** The circle that the agent is in, since the user last spoke. */
  async after(messages: readonly Message[]): Promise<Circle> {
    const start = messages.findLastIndex((one) => isUsers(one) || one === this.#advanced)
    const turn = messages.slice(Math.max(0, start))
    const replies = turn.flatMap((message, at) => (isModels(message) ? at : [])).slice(-STEPS_TO_SEE)
    const circle = circleIn(replies.map((at) => movesAt(turn, at, this.#host)))
    if (circle.rounds < SUSPECT_ROUNDS) return circle

    const said = turn.filter(isModels)
    const [last, roundBefore] = [said.at(-1), said.at(-1 - circle.steps)] as [Message, Message]
    const now = await fingerprintOf(this.#workspace, this.#since).catch(() => '')
    this.#fingerprints.set(last, now)
    if ((this.#fingerprints.get(roundBefore) ?? now) === now) return circle
    this.#advanced = last
    return { ...circle, rounds: 1 }
  }
}
