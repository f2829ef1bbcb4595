import type { ChangedFile } from '@trisoul/workspace/checkpoints'
import type { LastingView, Work } from '@trisoul/workspace/lasting'

/** Where an attempt and its subagents work. */
export interface Place {
  /** The attempt's own. */
  conversation: string
  view: LastingView
  /** What it left, once its view has stopped. */
  left?: { work: Work; changes: ChangedFile[] }
}

/** Where this process finds a file that a conversation knows by an absolute path. */
export const reachOf = (place: Place | undefined, path: string): string =>
  place ? place.view.root + place.view.realPath(path) : path
