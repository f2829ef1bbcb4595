import { isDeepStrictEqual } from 'node:util'

/** A content in the store, by git's id for it. */
export interface Blob {
  id: string
  size: number
}

export interface FileVersion {
  kind: 'file'
  mode: number
  blob: Blob
}

/** What is at a path. `unheld` is something of which the store has no copy. Only its stamp can show that it is the same. */
export type Version =
  | FileVersion
  | { kind: 'link'; blob: Blob }
  | { kind: 'folder'; mode: number }
  | { kind: 'absent' }
  | { kind: 'unheld'; stamp?: string }

export const ABSENT: Version = { kind: 'absent' }
export const UNHELD: Version = { kind: 'unheld' }

export interface Change {
  /** Relative to the workspace, with forward slashes. */
  path: string
  before: Version
  after: Version
}

export const isSame = (a: Version, b: Version): boolean =>
  (a.kind !== 'unheld' || a.stamp !== undefined) && isDeepStrictEqual(a, b)

export const blobOf = (version: Version): Blob | undefined => ('blob' in version ? version.blob : undefined)

/**
 * Each path's changes in order, with those joined that follow on from each other. A path keeps several only if someone
 * else changed it in between. One that ends as it began has none.
 */
export function netChanges(changes: Change[]): Map<string, Change[]> {
  const net = new Map<string, Change[]>()
  for (const [path, own] of Map.groupBy(changes, (change) => change.path)) {
    const joined: Change[] = []
    for (const change of own) {
      const last = joined.at(-1)
      if (last && isSame(last.after, change.before)) joined[joined.length - 1] = { ...last, after: change.after }
      else joined.push(change)
    }
    const real = joined.filter(({ before, after }) => !isSame(before, after))
    if (real.length > 0) net.set(path, real)
  }
  return net
}

/** The paths of files and links that end otherwise than they began. */
export function changedFiles(changes: Change[]): string[] {
  const isFile = ({ kind }: Version): boolean => kind !== 'folder' && kind !== 'absent'
  const ofFile = ({ before, after }: Change): boolean => isFile(before) || isFile(after)
  return [...netChanges(changes)].flatMap(([path, own]) => (own.some(ofFile) ? path : [])).sort()
}

/** The folders above a path, outermost first, without the workspace itself. */
export function foldersAbove(path: string): string[] {
  return [...path.matchAll(/\//g)].map(({ index }) => path.slice(0, index))
}
