import { join } from 'node:path'
import { type Home, readText, writePrivate } from '@trisoul/home'
import type { Piece } from './block.ts'

/** How a block was when it was last found whole. A block that is cut between two records looks whole without this. */
export interface BlockMark {
  /** Changes with the file, so that an unchanged block is not read again. */
  stamp: string
  /** NATS may shorten a block, but does so in a new file. That can get an old inode, so its time of birth counts too. */
  file: string
  /** The sequence numbers of its first record, of its first message that is not erased, and of its last record. */
  start: number
  first: number
  last: number
  /** The highest that it names, which a tombstone may do. */
  top: number
  hasSpare: boolean
}

export interface StreamMark {
  top: number
  /** How far the stream had come when NATS 2.9 emptied its last block. No block tells that. */
  emptied: number
  blocks: Record<number, BlockMark>
}

export interface Marks {
  /** NATS had stopped when these were made, so no file has had a reason to change. */
  atRest: boolean
  streams: Record<string, StreamMark>
  /** The version of NATS that last had the files. */
  version?: string
  /** Streams whose damage was reported and not mended. They are left alone until they are whole again. */
  unmended?: string[]
}

const marksFile = (home: Home): string => join(home.nats, 'marks.json')

export function readMarks(home: Home): Marks {
  try {
    const marks = JSON.parse(readText(marksFile(home)) ?? '') as Marks
    if (marks.streams) return marks
  } catch {
    // The marks can be damaged too. The blocks are then judged by themselves.
  }
  return { atRest: false, streams: {} }
}

export function writeMarks(home: Home, marks: Marks): void {
  writePrivate(marksFile(home), JSON.stringify(marks))
}

export function seqsOf(pieces: Piece[]): Pick<BlockMark, 'start' | 'first' | 'last' | 'top'> {
  const seqs = { start: 0, first: 0, last: 0, top: 0 }
  for (const piece of pieces) {
    if (piece.kind === 'unreadable') continue
    seqs.top = Math.max(seqs.top, piece.seq)
    if (piece.kind === 'tombstone') continue
    seqs.start ||= piece.seq
    if (piece.kind === 'message') seqs.first ||= piece.seq
    seqs.last = piece.seq
  }
  return seqs
}
