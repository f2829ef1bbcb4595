// Which of an attempt's branches, tags and HEAD land, when the user may have moved them too.
import { labelOf } from './plan.ts'

export interface Refs {
  /** The ref that HEAD names. Empty if it is detached. */
  head: string
  /** Empty before the first commit. */
  commit: string
  ids: Record<string, string>
}

/** It is made only if the ref is still at `from`. An empty id is no ref. */
export interface RefUpdate {
  ref: string
  from: string
  to: string
}

/** Commits of the attempt that are not checked out, because the user committed or switched meanwhile. */
export interface KeptCommits {
  branch: string
  commit: string
}

export interface RefPlan {
  updates: RefUpdate[]
  /** Set if HEAD is to name another ref, or to be detached at another commit. */
  checkout?: { from: Omit<Refs, 'ids'>; to: Omit<Refs, 'ids'> }
  /** HEAD ends where the attempt left it. */
  follows: boolean
  kept: KeptCommits[]
}

const BRANCHES = 'refs/heads/'

export const branchFor = (lens: string, commit: string): string => `${labelOf(lens)}-${commit.slice(0, 8)}`

const isSameHead = (a: Refs, b: Refs): boolean => a.head === b.head && a.commit === b.commit

/** The attempt saw the user's refs wherever it had none of its own, so `theirs` differs from `ours` only by its doing. */
export function refsMovedBy(base: Refs, ours: Refs, theirs: Refs): string[] {
  const names = new Set([...Object.keys(base.ids), ...Object.keys(theirs.ids)])
  return [...names].filter((ref) => theirs.ids[ref] !== ours.ids[ref] && theirs.ids[ref] !== base.ids[ref])
}

export const movesHead = (base: Refs, ours: Refs, theirs: Refs): boolean =>
  !isSameHead(theirs, ours) && !isSameHead(theirs, base)

/** `base` is the fork's, `ours` the user's and `theirs` the attempt's. */
export function planRefs(base: Refs, ours: Refs, theirs: Refs, lens: string): RefPlan {
  const updates: RefUpdate[] = []
  const kept: KeptCommits[] = []
  function keep(commit: string): void {
    if (!commit || kept.some((one) => one.commit === commit)) return
    const branch = branchFor(lens, commit)
    updates.push({ ref: BRANCHES + branch, from: '', to: commit })
    kept.push({ branch, commit })
  }

  const moved = refsMovedBy(base, ours, theirs)
  const isFree = (ref: string): boolean => ours.ids[ref] === base.ids[ref]
  const stayed = isSameHead(ours, base)
  const follows = isSameHead(ours, theirs) || (stayed && (!moved.includes(theirs.head) || isFree(theirs.head)))
  for (const ref of moved) {
    const [from = '', to = ''] = [ours.ids[ref], theirs.ids[ref]]
    // The branch that the user is on must not move under their index.
    if (!isFree(ref) || (ref === ours.head && !follows)) keep(to)
    else {
      updates.push({ ref, from, to })
      if (!follows && to && ref.startsWith(BRANCHES)) kept.push({ branch: ref.slice(BRANCHES.length), commit: to })
    }
  }
  if (!follows && !theirs.head && movesHead(base, ours, theirs)) keep(theirs.commit)
  const switches = follows && (theirs.head !== ours.head || (!theirs.head && theirs.commit !== ours.commit))
  const [from, to] = [ours, theirs].map(({ head, commit }) => ({ head, commit }))
  return { updates, follows, kept, checkout: switches && from && to ? { from, to } : undefined }
}
