import type { Home } from '@trisoul/home'
import { oneLine } from '../output.ts'
import { atMost, labelled, type Row } from './rows.ts'
import type { Refusal, Tally } from './tally.ts'
import { checkRows } from './verdict.ts'

const FILE_ROWS = 15
const LINE_CHARS = 200

/** The files that end otherwise than they began, relative to the workspace. */
export async function changedFiles(
  home: Home,
  workspace: string,
  conversation: string,
  tally: Tally,
): Promise<string[]> {
  const named = [...tally.edited].sort()
  if (tally.firstCheckpoint === undefined) return named
  const { filesChangedFrom, Store } = await import('@trisoul/workspace/checkpoints')
  return filesChangedFrom(new Store(home.checkpoints, workspace), conversation, tally.firstCheckpoint).catch(
    () => named,
  )
}

export function learnedRow(text: string): Row {
  return { label: 'learned', text: oneLine(text, LINE_CHARS), tone: 'plain' }
}

function refusedRows(refused: Refusal[]): Row[] {
  const lines = new Set(
    refused.map(({ command, rules }) => `${oneLine(command)} (${oneLine(rules.join(', '), LINE_CHARS)})`),
  )
  const rows = [...lines].map((text): Row => ({ text, tone: 'warning' }))
  const allowable = new Set(refused.flatMap(({ rules, allowable }) => (allowable ? rules : [])))
  const options = [...allowable].map((rule) => `--allow ${oneLine(rule)}`).join(' ')
  if (options) rows.push({ text: `To let that run, add: ${options}`, tone: 'plain' })
  return labelled('refused', rows)
}

/** What a task or a turn leaves behind. */
export function endingRows(changed: string[], { check, refused }: Tally): Row[] {
  const files = changed.map((path): Row => ({ text: oneLine(path, LINE_CHARS), tone: 'plain' }))
  return [
    ...labelled('changed', atMost(files, FILE_ROWS, 'files')),
    ...(check ? checkRows(check) : []),
    ...refusedRows(refused),
  ]
}
