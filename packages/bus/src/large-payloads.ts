import type { Payload } from '@trisoul/proto'
import { CHUNK_BYTES, MAX_INLINE_BYTES } from './blobs.ts'
import { token } from './subjects.ts'
import { listen, type Wire } from './wire.ts'

const CHUNK_WAIT_MS = 10_000

export interface Offer {
  payload: Payload
  withdraw(): void
}

/**
 * Bytes in a form that fits in one message. If they are many, they stay in this process, and whoever gets the payload
 * fetches them until the offer is withdrawn. So a context that is lent to a service is never stored.
 */
export function offer(wire: Wire, bytes: Uint8Array): Offer {
  if (bytes.length <= MAX_INLINE_BYTES) return { payload: { inline: bytes, blob: undefined }, withdraw() {} }
  const name = crypto.randomUUID()
  const withdraw = listen(wire, `parcel.${name}`, (message) => {
    const offset = Number(message.string())
    message.respond(bytes.subarray(offset, offset + CHUNK_BYTES))
  })
  return { payload: { inline: new Uint8Array(), blob: { hash: name, size: bytes.length } }, withdraw }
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
