// `/diff`, `/undo` and `/redo`, for the open conversation.
import { type Home, maskKeyOf } from '@trisoul/home'
import { Problem } from '@trisoul/problems'
import { WorkspaceMasker } from '@trisoul/redact'
import { type Direction, diffOf, preview, type Request, reverse, Store } from '@trisoul/workspace/checkpoints'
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

/** It asks only about what may be the user's own change, since the other direction takes the rest back. */
export async function takeBack(place: Place, direction: Direction, toStep?: number): Promise<Row[]> {
  const { home, workspace, conversation } = place
  const store = new Store(home.checkpoints, workspace)
  const request: Request = { direction, conversation, toStep }
  let plan = await preview(store, request)
  const doubt = plan && doubtAbout(plan)
  if (doubt && (await place.agrees(doubt.lines, doubt.question))) {
    request.including = 'unsure'
    plan = await preview(store, request)
  }
  if (!plan && toStep !== undefined) return [{ text: 'The agent has changed no file since then.', tone: 'quiet' }]
  if (!plan) throw new Problem(`This conversation has nothing to ${direction}.`)
  const report = await reverse(store, request, plan.key)
  await logReversal(home, report)
  const summary = summaryOf(report, `the changes from step ${report.step} on`, (one) => `/${one}`)
  if (fellShort(report)) place.failed = true
  return [
    ...linesOf(report).map((text): Row => ({ text, tone: 'plain' })),
    ...summary.map((text): Row => ({ text, tone: fellShort(report) ? 'warning' : 'quiet' })),
  ]
}
