import { readFileSync, type Stats, statSync } from 'node:fs'
import { relative, resolve, sep } from 'node:path'
import { phrase, type Said } from '@trisoul/problems'
import type { ToolCall } from '@trisoul/proto'
import { fileEditsOf, type ToolTable } from '@trisoul/tool-calls'
import type { FileChange } from '@trisoul/verdict'
import { isInside, realPathOf } from '@trisoul/workspace'
import { createTwoFilesPatch, FILE_HEADERS_ONLY } from 'diff'

const MAX_FILE_BYTES = 5_000_000
const DIFF_MS = 200

/** What some calls would do to the files. `flaw` if the host would refuse one, `unknown` if it cannot be told. */
export type Change = { files: FileChange[] } | { flaw: Said } | { unknown: Said }

const decoded = (bytes: Buffer): string => new TextDecoder('utf-8', { fatal: true, ignoreBOM: true }).decode(bytes)
const notText = (path: string): Change => ({ unknown: phrase('trial.notText', { path }) })

/** Throws if what is there is not a text file of a size to be tried. */
function textAt(path: string, stat: Stats | undefined): string | undefined {
  if (!stat) return undefined
  if (!stat.isFile() || stat.size > MAX_FILE_BYTES) throw new Error('Not a small file.')
  return decoded(readFileSync(path))
}

/** Works out edits in memory, on top of the `made` changes. */
export function changeOf(edits: ToolCall[], folder: string, table: ToolTable, made: FileChange[] = []): Change {
  const workspace = realPathOf(folder)
  const files = new Map(made.map((file) => [file.path, file]))

  function fileAt(given: string): FileChange | Change {
    const real = realPathOf(resolve(workspace, given))
    if (!isInside(workspace, real)) return { unknown: phrase('trial.outside') }
    const path = relative(workspace, real).replaceAll(sep, '/')
    try {
      const stat = statSync(real, { throwIfNoEntry: false })
      if (stat?.isDirectory()) return { flaw: phrase('flaw.edit', { path: path || '.', why: phrase('edit.folder') }) }
      const earlier = files.get(path)
      if (earlier) return earlier
      const before = textAt(real, stat)
      return { path, before, after: before }
    } catch {
      return notText(path)
    }
  }

  for (const edit of edits.flatMap((call) => fileEditsOf(call, table))) {
    const file = fileAt(edit.path)
    const target = edit.movedTo ? fileAt(edit.movedTo) : file
    if (!('path' in file)) return file
    if (!('path' in target)) return target
    const { path } = file
    const result = edit.apply(file.after)
    if ('refusal' in result) return { flaw: phrase('flaw.edit', { path, why: result.refusal }) }
    if ('unsure' in result) return { unknown: phrase('trial.inexact', { path }) }
    if (edit.movedTo) files.set(path, { ...file, after: undefined })
    files.set(target.path, { ...target, after: result.text })
  }
  return { files: [...files.values()] }
}

/** The `made` changes, and on top of them what a command wrote. */
export function withWrites(made: FileChange[], writes: Map<string, Buffer | undefined>, workspace: string): Change {
  const files = new Map(made.map((file) => [file.path, file]))
  for (const [path, content] of writes) {
    try {
      const real = resolve(workspace, path)
      const before = files.has(path) ? files.get(path)?.before : textAt(real, statSync(real, { throwIfNoEntry: false }))
      files.set(path, { path, before, after: content && decoded(content) })
    } catch {
      return notText(path)
    }
  }
  return { files: [...files.values()].filter(({ before, after }) => before !== after) }
}

/** What a view must hold to show a change. */
export function filesOf(changes: FileChange[]): Map<string, string | undefined> {
  return new Map(changes.map(({ path, after }) => [path, after]))
}

/** One unified diff. Empty if it would take too long to work out. */
export function diffOf(files: FileChange[]): string {
  const options = { context: 3, timeout: DIFF_MS, stripTrailingCr: true, headerOptions: FILE_HEADERS_ONLY }
  const patches = files.map(({ path, before, after }) => {
    const [from = '', to = ''] = [before, after].map((text) => (text === undefined ? '/dev/null' : path))
    return createTwoFilesPatch(from, to, before ?? '', after ?? '', undefined, undefined, options)
  })
  return patches.includes(undefined) ? '' : patches.join('').trimEnd()
}
