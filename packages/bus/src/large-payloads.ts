import type { Payload } from '@trisoul/proto'
import { MAX_INLINE_BYTES } from './blobs.ts'
import { token } from './subjects.ts'
import type { Wire } from './wire.ts'

const CHUNK_BYTES = 256 * 1024
const CHUNK_WAIT_MS = 10_000

export interface Offer {
  payload: Payload
  withdraw(): void
}

/**
 * Bytes in a form that fits in one message. If they are many, they stay in this process, and whoever gets the payload
 * fetches them until the offer is withdrawn. So a context that is lent to a service is never stored.
 */
export function offer({ nats }: Wire, bytes: Uint8Array): Offer {
  if (bytes.length <= MAX_INLINE_BYTES) return { payload: { inline: bytes, blob: undefined }, withdraw() {} }
  const name = crypto.randomUUID()
  const subscription = nats.subscribe(`parcel.${name}`, {
    callback(error, message) {
      if (error) return
      const offset = Number(message.string())
      message.respond(bytes.subarray(offset, offset + CHUNK_BYTES))
    },
  })
  return {
    payload: { inline: new Uint8Array(), blob: { hash: name, size: bytes.length } },
    withdraw: () => subscription.unsubscribe(),
  }
}

/** The bytes of an offer. Undefined if it was withdrawn, or its process is out of reach. */
export async function collect({ nats }: Wire, payload: Payload | undefined): Promise<Uint8Array | undefined> {
  if (!payload?.blob) return payload?.inline ?? new Uint8Array()
  const chunks: Uint8Array[] = []
  for (let offset = 0; offset < payload.blob.size; offset += CHUNK_BYTES) {
    const reply = await nats
      .request(`parcel.${token(payload.blob.hash)}`, String(offset), { timeout: CHUNK_WAIT_MS })
      .catch(() => undefined)
    if (!reply) return undefined
    chunks.push(reply.data)
  }
  return Buffer.concat(chunks)
}
