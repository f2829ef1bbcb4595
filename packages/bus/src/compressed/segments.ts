import { promisify } from 'node:util'
import { constants, zstdCompress, zstdDecompressSync } from 'node:zlib'
import { Segment, SegmentHead, type StoredEvent } from '@trisoul/proto'
import { LRUCache } from 'lru-cache'
import { CHUNK_BYTES } from '../blobs.ts'
import { scan } from '../scan.ts'
import { overwrite, publishAfter, publishOnce, storedAt } from '../streams.ts'
import { SEGMENT_STREAM } from '../subjects.ts'
import type { Wire } from '../wire.ts'

const CACHE_BYTES = 8 * 1024 * 1024
const COMPRESSION = { params: { [constants.ZSTD_c_compressionLevel]: 6, [constants.ZSTD_c_checksumFlag]: 1 } }
const MARK = 'segment.mark'

const headSubject = (segment: number): string => `segment.${segment}.head`
const chunkSubject = (segment: number, version: string, chunk: number | '*'): string =>
  `segment.${segment}.${version}.${chunk}`

/** A segment as it was found. */
export interface Found {
  /** Undefined if the segment was never written, or is damaged. */
  events: StoredEvent[] | undefined
  /** The number of its head in the stream, or 0. A write names it, and fails if another write came first. */
  revision: number
}

/** The compressed segments. A segment changes at one stroke, when its head is written. */
export class Segments {
  readonly #wire: Wire
  /** By version, so that an erasure by another process is seen at once. */
  readonly #cache = new LRUCache<string, StoredEvent[], { segment: number; chunks: number }>({
    maxSize: CACHE_BYTES,
    sizeCalculation: (events) => events.reduce((sum, { envelope }) => sum + envelope.length, 1),
    ignoreFetchAbort: true,
    fetchMethod: (version, _, { context }) => this.#load(context.segment, { version, chunks: context.chunks }),
  })

  constructor(wire: Wire) {
    this.#wire = wire
  }

  /** With `fresh`, it is read from the server even if this process has it. */
  async read(segment: number, fresh = false): Promise<Found> {
    for (let tried = -1; ; ) {
      const stored = await storedAt(this.#wire, SEGMENT_STREAM, headSubject(segment))
      const revision = stored?.seq ?? 0
      // Chunks that are missing under a head that has not changed were not replaced, but lost.
      if (!stored || revision === tried) return { events: undefined, revision }
      const head = SegmentHead.decode(stored.data)
      const events = await (fresh
        ? this.#load(segment, head)
        : this.#cache.fetch(head.version, { context: { segment, chunks: head.chunks } }))
      if (events) return { events, revision }
      tried = revision
    }
  }

  async isWritten(segment: number): Promise<boolean> {
    return (await storedAt(this.#wire, SEGMENT_STREAM, headSubject(segment))) !== undefined
  }

  async #load(segment: number, { version, chunks }: SegmentHead): Promise<StoredEvent[] | undefined> {
    const pieces: Uint8Array[] = []
    for (let chunk = 0; chunk < chunks; chunk++) {
      const stored = await storedAt(this.#wire, SEGMENT_STREAM, chunkSubject(segment, version, chunk))
      if (!stored) return undefined
      pieces.push(stored.data)
    }
    try {
      return Segment.decode(zstdDecompressSync(Buffer.concat(pieces))).events
    } catch (error) {
      if (String(Object(error).code).startsWith('ZSTD_')) return undefined
      throw error
    }
  }

  /** Writes a new version in place of `revision`, and overwrites the old. False if another write came first. */
  async write(segment: number, events: StoredEvent[], revision: number): Promise<boolean> {
    const bytes = await promisify(zstdCompress)(Segment.encode({ events }).finish(), COMPRESSION)
    const head = { version: crypto.randomUUID(), chunks: Math.ceil(bytes.length / CHUNK_BYTES) }
    const written: (number | undefined)[] = []
    for (let chunk = 0; chunk < head.chunks; chunk++) {
      const piece = bytes.subarray(chunk * CHUNK_BYTES, (chunk + 1) * CHUNK_BYTES)
      written.push(await publishOnce(this.#wire, chunkSubject(segment, head.version, chunk), piece))
    }
    if (await publishAfter(this.#wire, headSubject(segment), SegmentHead.encode(head).finish(), revision)) {
      if (revision > 0) await this.sweep(segment)
      return true
    }
    for (const seq of written) if (seq) await overwrite(this.#wire, SEGMENT_STREAM, seq)
    return false
  }

  /**
   * Overwrites the chunks of earlier versions, and those that a killed writer left. Chunks that came after the head are
   * spared, since their writer may yet succeed.
   */
  async sweep(segment: number): Promise<void> {
    const head = await storedAt(this.#wire, SEGMENT_STREAM, headSubject(segment))
    if (!head) return
    const { version } = SegmentHead.decode(head.data)
    const chunks = await Array.fromAsync(scan(this.#wire, SEGMENT_STREAM, chunkSubject(segment, '*', '*'), 0, true))
    for (const { seq, subject } of chunks)
      if (seq < head.seq && !subject.includes(version)) await overwrite(this.#wire, SEGMENT_STREAM, seq)
  }

  /** Every event up to this sequence number is safely compressed, and may have left the live stream. */
  async mark(): Promise<number> {
    return Number((await storedAt(this.#wire, SEGMENT_STREAM, MARK))?.string() ?? 0)
  }

  /** When the mark was last raised, by the server's clock. */
  async markTime(): Promise<number> {
    return (await storedAt(this.#wire, SEGMENT_STREAM, MARK))?.time.getTime() ?? 0
  }

  async raiseMark(seq: number): Promise<void> {
    const stored = await storedAt(this.#wire, SEGMENT_STREAM, MARK)
    if (Number(stored?.string() ?? 0) >= seq) return
    if (!(await publishAfter(this.#wire, MARK, Buffer.from(String(seq)), stored?.seq ?? 0))) await this.raiseMark(seq)
  }
}
