import { hash } from 'node:crypto'
import { createTwoFilesPatch, FILE_HEADERS_ONLY } from 'diff'
import type { ChangedFile, Contents } from '../checkpoints/contents.ts'
import { type Patch, patchOf as patchOfChanges } from '../checkpoints/patch.ts'
import type { Store } from '../checkpoints/store.ts'
import { finishLanding } from './landing.ts'
import { keptChanges, raceIn } from './records.ts'

const DIFF_MS = 200

/** What an attempt of that race, or else of the workspace's last, changed since the fork. Undefined if that is not kept. */
export async function attemptDiff(store: Store, lens: string, race?: string): Promise<Patch | undefined> {
  await finishLanding(store)
  const found = raceIn(store, race)
  const changes = found && keptChanges(store, found.id, lens)
  return changes && store.locked(() => patchOfChanges(store.git, changes))
}

/** Undefined for what cannot be shown as lines. */
function textOf(contents: Contents): string | undefined {
  if (contents === undefined) return ''
  if (contents === 'unheld') return undefined
  if ('link' in contents) return `a link to ${contents.link}\n`
  return contents.content.includes(0) ? undefined : contents.content.toString()
}

const modeOf = (contents: Contents): string | undefined =>
  typeof contents === 'object' && 'mode' in contents ? contents.mode.toString(8) : undefined

const keyOf = (contents: Contents): string | undefined =>
  typeof contents === 'object' && 'content' in contents && contents.content.length > 0
    ? `${contents.mode} ${hash('sha1', contents.content)}`
    : undefined

/** The new path of each file that was moved as it is, by its old one. */
function movesAmong(files: ChangedFile[]): Map<string, string> {
  const added = Map.groupBy(
    files.filter(({ before }) => before === undefined),
    ({ after }) => keyOf(after),
  )
  added.delete(undefined)
  const moves = new Map<string, string>()
  for (const { path, before, after } of files) {
    const moved = after === undefined && added.get(keyOf(before))?.shift()
    if (moved) moves.set(path, moved.path)
  }
  return moves
}

/** One unified diff, for a model to read. A file that was only moved, or cannot be shown by its lines, gets one line. */
export function patchOf(files: ChangedFile[]): string {
  const options = { context: 3, timeout: DIFF_MS, stripTrailingCr: true, headerOptions: FILE_HEADERS_ONLY }
  const moves = movesAmong(files)
  const moved = new Set([...moves].flat())
  const patches = files
    .filter(({ path }) => !moved.has(path))
    .map(({ path, before, after }) => {
      const [from = '', to = ''] = [before, after].map((contents) => (contents === undefined ? '/dev/null' : path))
      const [old, next] = [before, after].map(textOf)
      const [was, is] = [before, after].map(modeOf)
      const mode = was && is && was !== is ? `The mode of ${path} goes from ${was} to ${is}.\n` : ''
      const isText = old !== undefined && next !== undefined
      const lines = isText ? createTwoFilesPatch(from, to, old, next, undefined, undefined, options) : undefined
      return (lines ?? `--- ${from}\n+++ ${to}\nNot shown: it is not text, or it is too large.\n`) + mode
    })
  return [...patches, ...[...moves].map(([from, to]) => `${from} is moved to ${to}, unchanged.\n`)].join('').trimEnd()
}
