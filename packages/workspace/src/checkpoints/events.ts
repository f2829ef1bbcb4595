import { type Fact, fact } from '@trisoul/proto'
import { isLeftAlone } from './results.ts'
import type { Report } from './reversals.ts'

/** An event names at most this many files. */
export const LOGGED_PATHS = 1000

/** Whoever carried out an undo or a redo logs this. The log takes it once. */
export function reversedEvent({ conversation, id, direction: reversal, picked, step, files }: Report): Fact {
  const paths = (left: boolean): string[] =>
    files.flatMap(({ path, result }) => (isLeftAlone(result) === left ? path : [])).slice(0, LOGGED_PATHS)
  const direction = picked ? 'pick' : reversal
  return fact(conversation, 'ChangesReversed', { id, direction, step, changed: paths(false), leftAlone: paths(true) })
}
