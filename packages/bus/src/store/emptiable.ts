// After a crash, a block may be gone because NATS emptied it in its last second, or because the disk lost it.
import type { Home } from '@trisoul/home'
import { dataOf, subjectOf } from './block.ts'
import { StreamFolder } from './folder.ts'
import type { BlockMark } from './marks.ts'

/** The mark up to which the log is sealed, from the files. */
async function sealedSeq(home: Home): Promise<number> {
  const folder = new StreamFolder(home, 'TRISOUL_SEGMENTS')
  if (!folder.isPlain()) return Infinity
  for (const block of folder.numbers().reverse()) {
    const messages = (await folder.read(block)).filter((piece) => piece.kind !== 'unreadable')
    const mark = messages.findLast((record) => record.kind === 'message' && subjectOf(record) === 'segment.mark')
    if (mark) return Number(dataOf(mark).toString())
  }
  return 0
}

/**
 * Returns how to tell whether a stream's block may have been emptied since it was marked. Sealing empties the live
 * stream's up to its mark, and the streams of copies only grow. Forgetting can empty any block: if it did so in that
 * last second, what was being forgotten is reported as lost. A lost segment or blob is reported by whoever reads it.
 */
export async function emptiable(home: Home, stream: string): Promise<(was: BlockMark) => boolean> {
  if (stream === 'TRISOUL_SEGMENTS' || stream === 'TRISOUL_BLOBS') return () => true
  const sealed = stream === 'TRISOUL' ? await sealedSeq(home) : 0
  return ({ first, last }) => first === 0 || last <= sealed
}
