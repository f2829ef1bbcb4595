import { createHash } from 'node:crypto'
import { buffer } from 'node:stream/consumers'
import type { BlobRef, Payload } from '@trisoul/proto'
import { BLOB_STREAM, publishOnce, storedAt, type Wire } from './streams.ts'
import { token } from './subjects.ts'

const CHUNK_BYTES = 256 * 1024
const MAX_INLINE_BYTES = 128 * 1024

/** Large content, keyed by conversation and hash, so that erasing one conversation cannot break another. */
export class Blobs {
  readonly #wire: Wire

  constructor(wire: Wire) {
    this.#wire = wire
  }

  /** Storing the same content again adds nothing. */
  async put(conversation: string, bytes: Uint8Array): Promise<BlobRef> {
    const ref = { hash: createHash('sha256').update(bytes).digest('hex'), size: bytes.length }
    for (let index = 0; index * CHUNK_BYTES < bytes.length; index++) {
      const chunk = bytes.subarray(index * CHUNK_BYTES, (index + 1) * CHUNK_BYTES)
      await publishOnce(this.#wire, chunkSubject(conversation, ref, index), chunk)
    }
    return ref
  }

  /** The content from byte `offset` on, a chunk at a time. */
  async *read(conversation: string, ref: BlobRef, offset = 0): AsyncGenerator<Uint8Array> {
    for (let index = Math.floor(offset / CHUNK_BYTES); index * CHUNK_BYTES < ref.size; index++) {
      const chunk = await storedAt(this.#wire, BLOB_STREAM, chunkSubject(conversation, ref, index))
      if (!chunk) throw new Error(`Blob ${ref.hash} is no longer stored.`)
      yield chunk.data.subarray(Math.max(0, offset - index * CHUNK_BYTES))
    }
  }

  get(conversation: string, ref: BlobRef): Promise<Uint8Array> {
    return buffer(this.read(conversation, ref))
  }

  /** Bytes in a form that fits in one message. */
  async pack(conversation: string, bytes: Uint8Array): Promise<Payload> {
    if (bytes.length <= MAX_INLINE_BYTES) return { inline: bytes, blob: undefined }
    return { inline: new Uint8Array(), blob: await this.put(conversation, bytes) }
  }

  async unpack(conversation: string, payload: Payload | undefined): Promise<Uint8Array> {
    return payload?.blob ? this.get(conversation, payload.blob) : (payload?.inline ?? new Uint8Array())
  }

  /** Removes one blob, or all of a conversation's. */
  async erase(conversation: string, ref?: BlobRef): Promise<void> {
    const filter = `blob.${token(conversation)}.${ref ? token(ref.hash) : '*'}.*`
    await this.#wire.manager.streams.purge(BLOB_STREAM, { filter })
  }
}

function chunkSubject(conversation: string, ref: BlobRef, index: number): string {
  return `blob.${token(conversation)}.${token(ref.hash)}.${index}`
}
