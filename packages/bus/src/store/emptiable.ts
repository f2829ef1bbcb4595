// A block may be gone because NATS emptied it, or because it was lost.
import type { Home } from '@trisoul/home'
import { endOf } from '../compressed/numbers.ts'
import { dataOf, subjectOf } from './block.ts'
import { StreamFolder } from './folder.ts'
import type { BlockMark } from './marks.ts'

/** How far the log is compressed, by the files. A power cut may have taken the last mark, but not the segments under it. */
async function compressedSeq(home: Home): Promise<number> {
  const folder = new StreamFolder(home, 'TRISOUL_SEGMENTS')
  if (!folder.isPlain()) return Infinity
  let written = 0
  for (const block of folder.numbers().reverse()) {
    for (const piece of (await folder.read(block)).reverse()) {
      if (piece.kind !== 'message') continue
      const [, segment, part] = subjectOf(piece).split('.')
      if (segment === 'mark') return Math.max(written, Number(dataOf(piece).toString()))
      if (part === 'head') written = Math.max(written, endOf(Number(segment)))
    }
  }
  return written
}

/** Whether the live stream tells of something that was forgotten. */
async function hasTombstone(home: Home): Promise<boolean> {
  const folder = new StreamFolder(home, 'TRISOUL')
  for (const block of folder.numbers()) {
    const pieces = await folder.read(block)
    if (pieces.some((piece) => piece.kind === 'message' && subjectOf(piece).endsWith('.forgotten'))) return true
  }
  return false
}

/** Like `emptiable`, while NATS runs. A false alarm would stop it, so anything that forgetting may explain is let pass. */
export async function emptiableAtWork(home: Home, stream: string): Promise<(was: BlockMark) => boolean> {
  return stream !== 'TRISOUL' || (await hasTombstone(home)) ? () => true : emptiable(home, stream)
}

/**
 * Returns how to tell whether a stream's block may have been emptied just before a crash. Compression empties the live
 * stream's up to its mark, and the streams of copies only grow. Forgetting can empty any block: if it did so in that
 * last second, what was being forgotten is reported as lost. A lost segment or blob is reported by whoever reads it.
 */
export async function emptiable(home: Home, stream: string): Promise<(was: BlockMark) => boolean> {
  if (stream === 'TRISOUL_SEGMENTS' || stream === 'TRISOUL_BLOBS') return () => true
  const compressed = stream === 'TRISOUL' ? await compressedSeq(home) : 0
  return ({ first, last }) => first === 0 || last <= compressed
}
