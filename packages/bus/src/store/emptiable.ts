// A block may be gone because NATS emptied it, or because it was lost.
import type { Home } from '@trisoul/home'
import { endOf } from '../compressed/numbers.ts'
import { BLOB_STREAM, EVENT_STREAM, isTombstone, SEGMENT_STREAM } from '../subjects.ts'
import { dataOf, subjectOf } from './block.ts'
import { StreamFolder } from './folder.ts'
import type { BlockMark } from './marks.ts'

/** How far the log is compressed, by the files. A power cut may have taken the last mark, but not the segments under it. */
async function compressedSeq(home: Home): Promise<number> {
  const folder = new StreamFolder(home, SEGMENT_STREAM)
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
  const folder = new StreamFolder(home, EVENT_STREAM)
  for (const block of folder.numbers()) {
    const pieces = await folder.read(block)
    if (pieces.some((piece) => piece.kind === 'message' && isTombstone(subjectOf(piece)))) return true
  }
  return false
}

/**
 * Those of a stream's vanished blocks that NATS may have emptied. Compression empties the live stream's up to its mark,
 * and the streams of copies only grow. A lost segment or blob is reported by whoever reads it.
 *
 * Forgetting can empty any block. While NATS runs that is let pass, since a false alarm would stop it. After a crash,
 * what was being forgotten in the last second is reported as lost.
 */
export async function emptiedOf(
  home: Home,
  stream: string,
  gone: BlockMark[],
  isRunning: boolean,
): Promise<BlockMark[]> {
  if (gone.length === 0 || stream === SEGMENT_STREAM || stream === BLOB_STREAM) return gone
  const mark = stream === EVENT_STREAM ? await compressedSeq(home) : 0
  const emptied = gone.filter(({ first, last }) => first === 0 || last <= mark)
  if (!isRunning || emptied.length === gone.length) return emptied
  return stream !== EVENT_STREAM || (await hasTombstone(home)) ? gone : emptied
}
