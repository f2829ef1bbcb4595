// A turn's changes with their contents, for a check that compares with the start of the turn.
import { readBlobs } from './blobs.ts'
import { changesOfTurn, runningCalls } from './calls.ts'
import { type Shape, standingOf } from './holding.ts'
import { Ignored } from './ignored.ts'
import { joined } from './patch.ts'
import type { Recorder } from './recorder.ts'
import type { Store } from './store.ts'
import { trackedButIgnored } from './tracked.ts'
import { blobOf, type Change, changedFiles, isSame, netChanges, type Version } from './version.ts'

/** Undefined where there is no file, which includes a folder. */
export type Contents = undefined | { content: Buffer; mode: number } | { link: string } | 'unheld'

export interface ChangedFile {
  /** Relative to the workspace, with forward slashes. */
  path: string
  before: Contents
  after: Contents
}

function contentsOf(version: Version, blobs: Map<string, Buffer>): Contents {
  if (version.kind === 'absent' || version.kind === 'folder') return undefined
  if (version.kind === 'unheld') return 'unheld'
  const content = blobs.get(version.blob.id)
  if (!content) return 'unheld'
  return version.kind === 'link' ? { link: content.toString() } : { content, mode: version.mode }
}

function shapeOf({ before, after }: Change): Shape {
  const file = [after, before].find((version) => version.kind === 'file')
  return { isFile: () => true, isDirectory: () => false, mode: file?.mode ?? 0 }
}

async function withoutOutput(store: Store, changes: Change[]): Promise<Change[]> {
  const ignored = new Ignored(store.workspace)
  const isOutput = (change: Change): boolean => standingOf(change.path, shapeOf(change), ignored) === 'disposable'
  const tracked = new Set(changes.some(isOutput) ? await trackedButIgnored(store) : [])
  return changes.filter((change) => tracked.has(change.path) || !isOutput(change))
}

/** Leaves out dependencies and build output. */
export async function contentsOfChanges(store: Store, whole: Change[]): Promise<ChangedFile[]> {
  const changes = await withoutOutput(store, whole)
  const needed = changes.flatMap(({ before, after }) => [before, after]).flatMap((version) => blobOf(version) ?? [])
  const blobs = await readBlobs(store.git, needed)
  return changes.map(({ path, before, after }) => ({
    path,
    before: contentsOf(before, blobs),
    after: contentsOf(after, blobs),
  }))
}

/** By path. `before` has the edits that the user made between the agent's, where the two can be told apart. */
export async function contentsOfTurn(recorder: Recorder, conversation: string, turn: number): Promise<ChangedFile[]> {
  const { store } = recorder
  if (!store.connect()) return []
  // What a background job has changed so far is in no checkpoint yet.
  if (runningCalls(store).length > 0) await recorder.warm()
  return store.locked(async () => {
    const all = changesOfTurn(store, conversation, turn)
    const net = netChanges(all)
    const whole: Change[] = []
    for (const path of changedFiles(all)) {
      const own = await joined(store.git, net.get(path) ?? [])
      const [first, last] = [own[0], own.at(-1)]
      if (first && last && !isSame(first.before, last.after)) whole.push({ ...last, before: first.before })
    }
    return contentsOfChanges(store, whole)
  })
}
