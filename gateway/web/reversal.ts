import type { Report } from '@trisoul/workspace/checkpoints'
import { outcomeOf } from '@trisoul/workspace/results'
import type { Word } from './words/index.ts'

/** The heading of an undo or a redo that has run. It claims no more than its files bear out. */
export function headingOf({ direction, files }: Pick<Report, 'direction' | 'files'>): Word {
  const outcome = outcomeOf(files)
  return outcome === 'done' || outcome === 'partly' ? `${direction}.${outcome}` : 'allLeftAlone'
}
