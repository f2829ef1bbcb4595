import type { Patch } from '@trisoul/workspace/checkpoints'
import type { Gateway } from '../gateway.ts'

const SHOWN_BYTES = 400_000

/** A diff for the page. `unheld` are the changed files that no checkpoint can hold. */
export interface ShownDiff {
  diff: string
  cut: boolean
  unheld: string[]
}

export function shownDiff(masks: Gateway['masks'], workspace: string, { text, unheld }: Patch): ShownDiff {
  // Masked before it is cut, so that the cut leaves no half of a secret.
  const diff = masks.ofWorkspace(workspace).maskDiff(text)
  return { diff: diff.toString('utf8', 0, SHOWN_BYTES), cut: diff.length > SHOWN_BYTES, unheld }
}
