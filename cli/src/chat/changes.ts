// `/diff`, `/undo` and `/redo`, for the open conversation.
import { type Home, maskKeyOf } from '@trisoul/home'
import { Problem } from '@trisoul/problems'
import { WorkspaceMasker } from '@trisoul/redact'
import {
  type Direction,
  diffOf,
  preview,
  type Report,
  type Request,
  reverse,
  Store,
} from '@trisoul/workspace/checkpoints'
import { doubtAbout, fellShort, linesOf, logReversal, summaryOf } from '../commands/checkpoints.ts'
import { inert, oneLine } from '../output.ts'
import { atMost, type Row, type Tone } from '../task/rows.ts'

const DIFF_LINES = 2000

export interface Place {
  home: Home
  workspace: string
  conversation: string
  /** Whether any turn or command has failed. */
  failed: boolean
  /** Shows the lines, and asks for a yes or a no. False if nobody is there to answer. */
  agrees(lines: string[], question: string): Promise<boolean>
}

function toneOf(line: string): Tone {
  if (line.startsWith('diff --git ')) return 'strong'
  if (/^(?:@@|index |--- (?:a\/|\/dev)|\+\+\+ (?:b\/|\/dev))/.test(line)) return 'quiet'
  if (line.startsWith('+')) return 'good'
  return line.startsWith('-') ? 'bad' : 'plain'
}

export async function diffRows({ home, workspace, conversation }: Place): Promise<Row[]> {
  const { text, unheld } = await diffOf(new Store(home.checkpoints, workspace), conversation)
  if (text.length === 0 && unheld.length === 0) throw new Problem('This conversation has no changes to show.')
  const masked = new WorkspaceMasker(workspace, process.env, () => maskKeyOf(home)).maskDiff(text).toString()
  const lines = masked ? inert(masked).trimEnd().split('\n') : []
  const rows = lines.map((line): Row => ({ text: line, tone: toneOf(line) }))
  return [
    ...atMost(rows, DIFF_LINES, 'lines, which `trisoul diff` prints'),
    ...unheld.map(
      (path): Row => ({ text: `${oneLine(path)} changed too, but no checkpoint holds it.`, tone: 'warning' }),
    ),
  ]
}

/** Undefined if there is nothing to reverse. It asks only about what may be the user's own change. */
export async function reversed(place: Place, request: Request): Promise<Report | undefined> {
  const { home, workspace } = place
  const store = new Store(home.checkpoints, workspace)
  const doubtful = await preview(store, request)
  const doubt = doubtful && doubtAbout(doubtful)
  const takesAll = doubt && (await place.agrees(doubt.lines, doubt.question))
  const chosen: Request = takesAll ? { ...request, including: 'unsure' } : request
  const plan = takesAll ? await preview(store, chosen) : doubtful
  if (!plan) return undefined
  const report = await reverse(store, chosen, plan.key)
  await logReversal(home, report)
  if (fellShort(report)) place.failed = true
  return report
}

/** `again` says what to type for a further undo or redo. */
export function reversalRows(report: Report, again: (direction: Direction) => string): Row[] {
  const summary = summaryOf(report, `the changes from step ${report.step} on`, again)
  return [
    ...linesOf(report).map((text): Row => ({ text, tone: 'plain' })),
    ...summary.map((text): Row => ({ text, tone: fellShort(report) ? 'warning' : 'quiet' })),
  ]
}

export async function takeBack(place: Place, direction: Direction): Promise<Row[]> {
  const report = await reversed(place, { direction, conversation: place.conversation })
  if (!report) throw new Problem(`This conversation has nothing to ${direction}.`)
  return reversalRows(report, (one) => `/${one}`)
}
