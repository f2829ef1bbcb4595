import { callRpc } from '@trisoul/bus/rpc'
import { ProjectionServiceService, type ReportResponse, Spent } from '@trisoul/proto'
import { tokens } from '@trisoul/story/bill'
import { SETTLED_BY, type Settled } from '@trisoul/story/endings'
import {
  askAbout,
  costText,
  counted,
  FOLD_MS,
  type SelectionOptions,
  tellOfUnpriced,
  timeText,
} from '../conversations/figures.ts'
import { print, printJson, table, tell } from '../output.ts'

type Line = [label: string, value: string | number]

function changes(report: ReportResponse): Line[] {
  return [
    ['a trial chose against the lead', report.overruledByTrial],
    ['a vote chose against the lead', report.overruledByVote],
    ['the lead had no sound draft', report.leadReplaced],
    ['failing edits that never landed', `${report.failingEdits}, of which the lead's ${report.leadFailingEdits}`],
    ['answers that a judge sent back', report.reopened],
  ]
}

function races({ races: all, racesWonByOthers }: ReportResponse): Line[] {
  if (all === 0) return []
  return [
    ['races', all],
    ['races won by another than the lead', `${racesWonByOthers} (${Math.round((100 * racesWonByOthers) / all)}%)`],
  ]
}

function costs({ total = Spent.create(), extra = Spent.create() }: ReportResponse): Line[] {
  const hasShare = !total.priceUnknown && total.costUsd > 0
  const share = hasShare ? ` (${Math.round((100 * extra.costUsd) / total.costUsd)}%)` : ''
  return [
    [
      'extra drafts and attempts, ballots and revisions',
      `${costText(extra)}${share} in ${counted(extra.calls, 'call')}`,
    ],
    ['all calls', `${costText(total)} in ${counted(total.calls, 'call')}`],
  ]
}

function protections({ falseFinishes, commandsStopped, savings }: ReportResponse): Line[] {
  const saved = savings.reduce((sum, saving) => sum + saving.tokens, 0)
  return [
    ['false finishes caught', falseFinishes],
    ['commands stopped', commandsStopped],
    ['tokens saved, estimated', tokens(saved)],
  ]
}

function sections(report: ReportResponse): string {
  const parts: [title: string, lines: Line[]][] = [
    [
      'Steps were settled by',
      report.settled.map(({ basis, steps }) => [SETTLED_BY[basis as Settled]?.total[0] ?? basis, steps]),
    ],
    ['What the other souls changed', [...changes(report), ...races(report)]],
    ['What they cost', costs(report)],
    ['With any number of souls', protections(report)],
  ]
  const rows = parts.flatMap(([title, lines]) => [
    ['', ''],
    [title, ''],
    ...lines.map(([label, value]) => [`  ${label}`, String(value)]),
  ])
  return table(rows)
}

export async function report(options: SelectionOptions): Promise<void> {
  const figures = await askAbout(options, (bus, selection) =>
    callRpc(bus, 'memory', ProjectionServiceService.report, { selection }, FOLD_MS),
  )
  if (options.json) return printJson(figures)
  if (figures.steps === 0) return tell('There are no steps to report on.')
  const since = options.since ? ` since ${timeText(options.since)}` : ''
  print(`${counted(figures.steps, 'step')} in ${counted(figures.conversations, 'conversation')}${since}`)
  print(sections(figures))
  print('\nThese are counts, not a pass rate: a vote against the lead does not show that the lead was wrong.')
  if (figures.total) tellOfUnpriced(figures.total)
}
