import { setTimeout as sleep } from 'node:timers/promises'
import {
  type Codec,
  Evidence,
  GatewayMessage,
  LooksAsked,
  LooksVetted,
  ModelCall,
  ModelCalled,
  ToolUse,
  TrialAsked,
  TrialRun,
} from '@trisoul/proto'
import { ErrorCode, type NatsError } from 'nats'
import { collect, offer } from './large-payloads.ts'
import type { Presence } from './presence.ts'
import { token } from './subjects.ts'
import { failoverMsOf, listen, type Wire } from './wire.ts'

/** A request is sent again this often until it is answered. The gateway joins the copies. */
const RESEND_MS = 5000
/** Long enough for a gateway to come back after NATS restarts. */
const GONE_AFTER_MS = 8000
/** A gateway that is connected and says nothing for this long is frozen. */
const FROZEN_AFTER_MS = 60_000
const RETRY_MS = 200
/** How long a large answer can be fetched. After that, its request is sent again. */
const ANSWER_KEPT_MS = 30_000

/** Something that a gateway does on request. Doing it twice must be the same as doing it once. */
export interface Operation<Request, Answer> {
  name: string
  request: Codec<Request>
  answer: Codec<Answer>
}

function operation<Request, Answer>(
  name: string,
  request: Codec<Request>,
  answer: Codec<Answer>,
): Operation<Request, Answer> {
  return { name, request, answer }
}

export const operations = {
  call: operation('call', ModelCall, ModelCalled),
  /** Stops a call, and answers with how it ended. */
  cancel: operation('cancel', ModelCall, ModelCalled),
  useTool: operation('use-tool', ToolUse, Evidence),
  vetLooks: operation('vet-looks', LooksAsked, LooksVetted),
  trial: operation('trial', TrialAsked, TrialRun),
}

/** The gateway that was asked is not on the bus, is frozen, or lacks the operation. */
export class NoGateway extends Error {}

/** For `catch`: turns a gateway that is gone into no answer. */
export function unlessGone(error: unknown): undefined {
  if (error instanceof NoGateway) return undefined
  throw error
}

/** Requests to gateways, which hold the contexts, the keys and the workspace. */
export class Gateways {
  readonly #wire: Wire
  readonly #presence: Presence

  constructor(wire: Wire, presence: Presence) {
    this.#wire = wire
    this.#presence = presence
  }

  /** Has a gateway call its model. Aborting `cancel` stops the call, which then ends in a CANCELLED failure. */
  async call(
    gateway: string,
    conversation: string,
    call: Partial<ModelCall>,
    cancel?: AbortSignal,
  ): Promise<ModelCalled> {
    const request = ModelCall.fromPartial(call)
    // The call below reports whatever goes wrong with the gateway.
    const stop = (): void => void this.ask(gateway, conversation, operations.cancel, request).catch(() => {})
    cancel?.addEventListener('abort', stop)
    try {
      return await this.ask(gateway, conversation, cancel?.aborted ? operations.cancel : operations.call, request)
    } finally {
      cancel?.removeEventListener('abort', stop)
    }
  }

  /** A gateway for background work: the preferred one if it is still there, else any, else undefined. */
  async find(preferred: string): Promise<string | undefined> {
    if ((await this.#presence.find(`gateway-${preferred}`)).state !== 'absent') return preferred
    const other = await this.#presence.find('gateway')
    return other.state === 'present' ? other.address : undefined
  }

  /** Waits for the answer as long as the gateway is there, is awake, and has the operation. */
  async ask<Request, Answer>(
    gateway: string,
    conversation: string,
    operation: Operation<Request, Answer>,
    request: Request,
  ): Promise<Answer> {
    const { payload, withdraw } = offer(this.#wire, operation.request.encode(request).finish())
    return this.#send(gateway, operation, GatewayMessage.encode({ conversation, payload, error: '' }).finish()).finally(
      withdraw,
    )
  }

  async #send<Request, Answer>(
    gateway: string,
    { name, answer }: Operation<Request, Answer>,
    bytes: Uint8Array,
  ): Promise<Answer> {
    const subject = `gateway.${token(gateway)}.${name}`
    const { nats } = this.#wire
    const goneAfterMs = GONE_AFTER_MS + failoverMsOf(this.#wire)
    let listened = Date.now()
    let awake = Date.now()
    while (Date.now() - listened < goneAfterMs && Date.now() - awake < FROZEN_AFTER_MS && !nats.isClosed()) {
      const reply = await nats.request(subject, bytes, { timeout: RESEND_MS }).catch((error: NatsError) => error.code)
      if (typeof reply === 'object') {
        const message = GatewayMessage.decode(reply.data)
        if (message.error) throw new Error(message.error)
        const content = await collect(this.#wire, message.payload)
        if (content) return answer.decode(content)
      }
      // Only a timeout means that something listens, and may be at work.
      if (reply === ErrorCode.Timeout) listened = Date.now()
      else await sleep(RETRY_MS)
      if ((await this.#presence.find(`gateway-${gateway}`)).state === 'present') awake = Date.now()
    }
    throw new NoGateway(`Gateway ${gateway} is gone, or does not answer to ${name}.`)
  }

  /** For a gateway: makes it known on the bus. */
  announce(gateway: string): void {
    this.#presence.announce(`gateway-${gateway}`, gateway)
    this.#presence.announce('gateway', gateway)
  }

  /** For a gateway: answers one operation. */
  serve<Request, Answer>(
    gateway: string,
    { name, request, answer }: Operation<Request, Answer>,
    handle: (conversation: string, request: Request) => Promise<Answer>,
  ): void {
    const answerTo = async (bytes: Uint8Array): Promise<Partial<GatewayMessage> | undefined> => {
      const { conversation, payload } = GatewayMessage.decode(bytes)
      const content = await collect(this.#wire, payload)
      // An asker that is still there sends its request again.
      if (!content) return undefined
      const offered = offer(this.#wire, answer.encode(await handle(conversation, request.decode(content))).finish())
      if (offered.payload.blob) setTimeout(offered.withdraw, ANSWER_KEPT_MS).unref()
      return { payload: offered.payload }
    }
    listen(this.#wire, `gateway.${token(gateway)}.${name}`, (message) => {
      answerTo(message.data)
        .catch((failure) => ({ error: String(failure) }))
        .then((reply) => reply && message.respond(GatewayMessage.encode(GatewayMessage.fromPartial(reply)).finish()))
        .catch(() => {}) // The connection closed. The asker sends its request again.
    })
  }
}
