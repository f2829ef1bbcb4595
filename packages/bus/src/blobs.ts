import { createHash } from 'node:crypto'
import { buffer } from 'node:stream/consumers'
import type { BlobRef, Payload } from '@trisoul/proto'
import { shred } from './scan.ts'
import { overwrite, publishOnce, storedAt } from './streams.ts'
import { BLOB_STREAM, token } from './subjects.ts'
import type { Wire } from './wire.ts'

/** What one message carries of something larger. Part of the stored format. */
export const CHUNK_BYTES = 256 * 1024
export const MAX_INLINE_BYTES = 128 * 1024

/** A blob, or a part of it, is not there. */
class BlobGone extends Error {}

/** Content that can be read more than once, such as a file. */
export type Content = () => AsyncIterable<Uint8Array> | Iterable<Uint8Array>

/** The name that some content has as a blob. */
export async function blobRefOf(content: Content): Promise<BlobRef> {
  const hash = createHash('sha256')
  let size = 0
  for await (const piece of content()) {
    hash.update(piece)
    size += piece.length
  }
  return { hash: hash.digest('hex'), size }
}

/** The same bytes in pieces of CHUNK_BYTES, and a shorter last one. */
async function* chunksOf(content: Content): AsyncGenerator<Uint8Array> {
  let held: Uint8Array[] = []
  let room = CHUNK_BYTES
  for await (let piece of content()) {
    while (piece.length >= room) {
      yield Buffer.concat([...held, piece.subarray(0, room)])
      piece = piece.subarray(room)
      held = []
      room = CHUNK_BYTES
    }
    held.push(piece)
    room -= piece.length
  }
  if (room < CHUNK_BYTES) yield Buffer.concat(held)
}

/** Large content, keyed by conversation and hash, so that erasing one conversation cannot break another. */
export class Blobs {
  readonly #wire: Wire

  constructor(wire: Wire) {
    this.#wire = wire
  }

  /** Storing the same content for the same `owner` again adds nothing. Two owners share no blob. */
  async put(conversation: string, bytes: Uint8Array, owner = ''): Promise<BlobRef> {
    const ref = { hash: createHash('sha256').update(owner).update(bytes).digest('hex'), size: bytes.length }
    for (let index = 0; index * CHUNK_BYTES < bytes.length; index++) {
      const chunk = bytes.subarray(index * CHUNK_BYTES, (index + 1) * CHUNK_BYTES)
      await publishOnce(this.#wire, chunkSubject(conversation, ref, index), chunk)
    }
    return ref
  }

  /** Stores the content that `ref` names, a chunk at a time. Nothing is kept if it turns out to be other content. */
  async write(conversation: string, ref: BlobRef, content: Content): Promise<void> {
    if (await this.has(conversation, ref)) return
    const hash = createHash('sha256')
    // The last chunk is what makes a blob whole, so it waits for the check.
    let last: Uint8Array | undefined
    let index = -1
    for await (const chunk of chunksOf(content)) {
      if (last) await publishOnce(this.#wire, chunkSubject(conversation, ref, index), last)
      hash.update(chunk)
      last = chunk
      if (++index * CHUNK_BYTES >= ref.size) break
    }
    if (!last || hash.digest('hex') !== ref.hash) {
      await this.shredOne(conversation, ref)
      throw new Error(`The content of blob ${ref.hash} changed while it was stored.`)
    }
    await publishOnce(this.#wire, chunkSubject(conversation, ref, index), last)
  }

  /** Whether all of a blob is stored. Damage can take any one chunk. */
  async has(conversation: string, ref: BlobRef): Promise<boolean> {
    for (let index = Math.ceil(ref.size / CHUNK_BYTES) - 1; index >= 0; index--)
      if (!(await storedAt(this.#wire, BLOB_STREAM, chunkSubject(conversation, ref, index)))) return false
    return true
  }

  /** What the blobs of all conversations take on disk. */
  async storedBytes(): Promise<number> {
    return (await this.#wire.manager.streams.info(BLOB_STREAM)).state.bytes
  }

  /** The content from byte `offset` on, a chunk at a time. */
  async *read(conversation: string, ref: BlobRef, offset = 0): AsyncGenerator<Uint8Array> {
    for (let index = Math.floor(offset / CHUNK_BYTES); index * CHUNK_BYTES < ref.size; index++) {
      const chunk = await storedAt(this.#wire, BLOB_STREAM, chunkSubject(conversation, ref, index))
      if (!chunk) throw new BlobGone(`Blob ${ref.hash} is no longer stored.`)
      yield chunk.data.subarray(Math.max(0, offset - index * CHUNK_BYTES))
    }
  }

  get(conversation: string, ref: BlobRef): Promise<Uint8Array> {
    return buffer(this.read(conversation, ref))
  }

  /** An event's bytes in a form that fits in one message. Its blob is its own, and goes when the event is compressed. */
  async pack(conversation: string, bytes: Uint8Array, subject: string): Promise<Payload> {
    if (bytes.length <= MAX_INLINE_BYTES) return { inline: bytes, blob: undefined }
    return { inline: new Uint8Array(), blob: await this.put(conversation, bytes, subject) }
  }

  /** Undefined if the blob is gone. */
  async unpack(conversation: string, payload: Payload | undefined): Promise<Uint8Array | undefined> {
    if (!payload?.blob) return payload?.inline ?? new Uint8Array()
    return this.get(conversation, payload.blob).catch((error) => {
      if (error instanceof BlobGone) return undefined
      throw error
    })
  }

  /** Overwrites and removes one blob. */
  async shredOne(conversation: string, ref: BlobRef): Promise<void> {
    for (let index = 0; index * CHUNK_BYTES < ref.size; index++) {
      const chunk = await storedAt(this.#wire, BLOB_STREAM, chunkSubject(conversation, ref, index))
      if (chunk) await overwrite(this.#wire, BLOB_STREAM, chunk.seq)
    }
  }

  /** Overwrites and removes all of a conversation's blobs. */
  shred(conversation: string): Promise<void> {
    return shred(this.#wire, BLOB_STREAM, `blob.${token(conversation)}.*.*`)
  }
}

/** What the subjects of a blob's chunks begin with. */
export const blobSubject = (conversation: string, ref: BlobRef): string =>
  `blob.${token(conversation)}.${token(ref.hash)}`

function chunkSubject(conversation: string, ref: BlobRef, index: number): string {
  return `${blobSubject(conversation, ref)}.${index}`
}
