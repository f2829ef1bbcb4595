// NATS keeps a stream in numbered blocks, each a row of records. Their form has not changed since NATS 2.2:
// length (4 bytes), sequence (8), time (8), subject's length (2), subject, [headers' length (4), headers], data, hash (8).
import { hash } from 'node:crypto'
import { WasmHighwayHash } from 'highwayhasher'

const HEAD_BYTES = 22
const HASH_BYTES = 8
const HEADERS_LENGTH_BYTES = 4
export const SMALLEST_RECORD_BYTES = HEAD_BYTES + HASH_BYTES

const SEQ_AT = 4
/** The last of the sequence's eight bytes. The one before it is zero in any real log. */
const FLAGS_AT = 11
const SUBJECT_LENGTH_AT = 20
const HAS_HEADERS = 2 ** 31
const ERASED = 0x80
/** A later record that says that a message was removed. */
const TOMBSTONE = 0x40

export interface StoredRecord {
  kind: 'message' | 'erased' | 'tombstone'
  seq: number
  bytes: Buffer
}

export type Piece = StoredRecord | { kind: 'unreadable'; bytes: Buffer }

/** Hashes as one block of one stream does. */
export type Checksum = (bytes: Uint8Array) => Uint8Array

export async function checksumFor(stream: string, block: number): Promise<Checksum> {
  const highway = await WasmHighwayHash.loadModule()
  const key = hash('sha256', `${stream}-${block}`, 'buffer')
  return (bytes) => highway.hash64(key, bytes)
}

const subjectEnd = (record: Buffer): number => HEAD_BYTES + record.readUInt16LE(SUBJECT_LENGTH_AT)

export const subjectOf = ({ bytes }: StoredRecord): string => bytes.toString('latin1', HEAD_BYTES, subjectEnd(bytes))

export function dataOf({ bytes }: StoredRecord): Buffer {
  const start = subjectEnd(bytes)
  const hasHeaders = bytes.readUInt32LE() >= HAS_HEADERS
  return bytes.subarray(hasHeaders ? start + HEADERS_LENGTH_BYTES + bytes.readUInt32LE(start) : start, -HASH_BYTES)
}

/** The hash covers no length. */
function hashOf(record: Buffer, bodyAt: number, checksum: Checksum): Uint8Array {
  const seqAndTime = record.subarray(SEQ_AT, SUBJECT_LENGTH_AT)
  const subject = record.subarray(HEAD_BYTES, subjectEnd(record))
  return checksum(Buffer.concat([seqAndTime, subject, record.subarray(bodyAt, -HASH_BYTES)]))
}

function recordAt(block: Buffer, at: number, checksum: Checksum): StoredRecord | undefined {
  if (at + SMALLEST_RECORD_BYTES > block.length || block[at + FLAGS_AT - 1] !== 0) return undefined
  const word = block.readUInt32LE(at)
  const length = word % HAS_HEADERS
  if (length < SMALLEST_RECORD_BYTES || at + length > block.length) return undefined
  const flags = block[at + FLAGS_AT] as number
  if (flags !== 0 && flags !== ERASED && flags !== TOMBSTONE) return undefined

  const bytes = block.subarray(at, at + length)
  const hasHeaders = word >= HAS_HEADERS
  const bodyAt = subjectEnd(bytes) + (hasHeaders ? HEADERS_LENGTH_BYTES : 0)
  const bodyBytes = length - HASH_BYTES - bodyAt
  if (bodyBytes < 0 || (hasHeaders && bytes.readUInt32LE(subjectEnd(bytes)) > bodyBytes)) return undefined
  if (!bytes.subarray(-HASH_BYTES).equals(hashOf(bytes, bodyAt, checksum))) return undefined
  const kind = flags === ERASED ? 'erased' : flags === TOMBSTONE ? 'tombstone' : 'message'
  return { kind, seq: bytes.readUIntLE(SEQ_AT, 6), bytes }
}

/** All of a block, in order. NATS stops at the first bad byte; this goes on from the next record whose hash is right. */
export function piecesOf(block: Buffer, checksum: Checksum): Piece[] {
  const pieces: Piece[] = []
  let readUpTo = 0
  for (let at = 0; at < block.length; ) {
    const record = recordAt(block, at, checksum)
    if (!record) {
      at++
      continue
    }
    if (at > readUpTo) pieces.push({ kind: 'unreadable', bytes: block.subarray(readUpTo, at) })
    pieces.push(record)
    at += record.bytes.length
    readUpTo = at
  }
  if (readUpTo < block.length) pieces.push({ kind: 'unreadable', bytes: block.subarray(readUpTo) })
  return pieces
}

/** Takes the place of a message that is gone. */
export function erasedRecord(seq: number, checksum: Checksum): Buffer {
  const bytes = Buffer.alloc(SMALLEST_RECORD_BYTES)
  bytes.writeUInt32LE(SMALLEST_RECORD_BYTES)
  bytes.writeUIntLE(seq, SEQ_AT, 6)
  bytes[FLAGS_AT] = ERASED
  bytes.set(hashOf(bytes, HEAD_BYTES, checksum), HEAD_BYTES)
  return bytes
}

/** A block of these messages. Each gap between them is filled with erased records, as NATS itself leaves it. */
export function blockOf(messages: StoredRecord[], tombstones: StoredRecord[], checksum: Checksum): Buffer {
  const records: Buffer[] = []
  let last: number | undefined
  for (const { seq, bytes } of messages.toSorted((a, b) => a.seq - b.seq)) {
    if (seq === last) continue
    for (let gap = (last ?? seq) + 1; gap < seq; gap++) records.push(erasedRecord(gap, checksum))
    records.push(bytes)
    last = seq
  }
  return Buffer.concat([...records, ...tombstones.map(({ bytes }) => bytes)])
}
