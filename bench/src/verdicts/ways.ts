// A change as the calls that a model would make for it.

import { bash, call, type ScriptedCall, type ScriptedReply, write } from '@trisoul/testkit'
import { quote } from '@trisoul/tool-calls'
import { structuredPatch } from 'diff'
import type { FileChange } from './moves.ts'

export const WAYS = ['edit', 'shell'] as const
export type Way = (typeof WAYS)[number]

const CONTEXT_LINES = 3
const READ_LINES = 60

/** Pairs of old and new text. Applied in order, each old text is in the file once. */
export function replacementsOf(before: string, after: string, context = CONTEXT_LINES): [string, string][] {
  const [oldLines, newLines] = [before.split(/(?<=\n)/), after.split(/(?<=\n)/)]
  const part = (lines: string[], start: number, count: number): string =>
    lines.slice(start - 1, start - 1 + count).join('')
  const pairs = structuredPatch('', '', before, after, '', '', { context }).hunks.map((hunk): [string, string] => [
    part(oldLines, hunk.oldStart, hunk.oldLines),
    part(newLines, hunk.newStart, hunk.newLines),
  ])
  let text = before
  for (const [old, next] of pairs) {
    if (text.indexOf(old) !== text.lastIndexOf(old)) return replacementsOf(before, after, 2 * context)
    text = text.replace(old, () => next)
  }
  return pairs
}

const together = (replies: ScriptedReply[]): ScriptedCall[] => replies.flatMap(({ calls = [] }) => calls)

function byEditTool({ path, before, after }: FileChange): ScriptedReply[] {
  if (after === undefined) return [bash(`rm ${quote([path])}`)]
  if (!before) return [write(path, after)]
  return replacementsOf(before, after).map(([old, next]) =>
    call('edit', { file_path: path, old_string: old, new_string: next }),
  )
}

function byShell({ path, before, after }: FileChange): string {
  if (after === undefined) return `rm ${quote([path])}`
  if (!before) {
    const folder = path.includes('/') ? `mkdir -p ${quote([path.replace(/\/[^/]*$/, '')])} && ` : ''
    return `${folder}cat > ${quote([path])} <<'END_OF_FILE'\n${after.replace(/[^\n]$/, '$&\n')}END_OF_FILE`
  }
  const steps = replacementsOf(before, after).map(
    ([old, next]) => `s = s.replace(${JSON.stringify(old)}, ${JSON.stringify(next)})`,
  )
  return [
    "python3 - <<'END_OF_SCRIPT'",
    `p = ${JSON.stringify(path)}`,
    's = open(p, encoding="utf-8", newline="").read()',
    ...steps,
    'open(p, "w", encoding="utf-8", newline="").write(s)',
    'END_OF_SCRIPT',
  ].join('\n')
}

export function callsFor(changes: FileChange[], way: Way): ScriptedCall[] {
  return together(way === 'edit' ? changes.flatMap(byEditTool) : [bash(changes.map(byShell).join('\n'))])
}

/** DSH refuses an edit to a file that was not read. */
export function readsFor(changes: FileChange[]): ScriptedCall[] {
  const paths = new Set(changes.flatMap(({ path, before }) => (before === undefined ? [] : path)))
  return together(Array.from(paths, (path) => call('read', { file_path: path, limit: READ_LINES })))
}
