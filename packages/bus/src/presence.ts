import { ErrorCode, type NatsError } from 'nats'
import { token } from './subjects.ts'
import { listen, type Wire } from './wire.ts'

const ANSWER_MS = 1000

/** `absent`: nothing by that name is connected. `silent`: something is, or the bus is down, and no answer came. */
export type Sighting = { state: 'present'; address: string } | { state: 'absent' | 'silent' }

/** Who is on the bus now. */
export class Presence {
  readonly #wire: Wire

  constructor(wire: Wire) {
    this.#wire = wire
  }

  /** Answers to `name` with `address`: where its gRPC server listens, or a gateway's id. Returns how to stop. */
  announce(name: string, address = ''): () => void {
    return listen(this.#wire, `alive.${token(name)}`, (message) => message.respond(address))
  }

  /** For a replica of a service: says yes while it has work of a conversation in hand. Returns how to stop. */
  announceWork(service: string, holds: (conversationToken: string) => boolean): () => void {
    return listen(this.#wire, `working.${token(service)}.*`, (message) => {
      // It says nothing otherwise, since only the first replica's answer is heard.
      if (holds(message.subject.split('.')[2] ?? '')) message.respond()
    })
  }

  /** Whether one of some services is doing anything for a conversation. */
  isWorking(services: string[], conversation: string): Promise<boolean> {
    const asked = services.map((service) =>
      this.#wire.nats.request(`working.${token(service)}.${token(conversation)}`, undefined, { timeout: ANSWER_MS }),
    )
    return Promise.any(asked).then(
      () => true,
      () => false,
    )
  }

  async find(name: string, timeout = ANSWER_MS): Promise<Sighting> {
    try {
      const answer = await this.#wire.nats.request(`alive.${token(name)}`, undefined, { timeout })
      return { state: 'present', address: answer.string() }
    } catch (error) {
      return { state: (error as NatsError).code === ErrorCode.NoResponders ? 'absent' : 'silent' }
    }
  }
}
