import { mayBeAllowed } from '@trisoul/service-guard/policy'
import type { Outcome, Refusal } from '@trisoul/story'
import { oneLine } from '../output.ts'
import { raceEndingRows } from './race.ts'
import { atMost, labelled, type Row } from './rows.ts'
import { checkRows } from './verdict.ts'

const FILE_ROWS = 15
const LINE_CHARS = 200

export function learnedRow(text: string): Row {
  return { label: 'learned', text: oneLine(text, LINE_CHARS), tone: 'plain' }
}

/** Whether nobody could be asked, and `--allow` would have let it run. */
function isAllowable({ by, rules }: Refusal): boolean {
  return by === 'nobody' && rules.every((rule) => mayBeAllowed({ rule, verdict: 'ask' }))
}

function refusedRows(refused: Refusal[]): Row[] {
  const lines = new Set(
    refused.map(({ command, rules }) => `${oneLine(command)} (${oneLine(rules.join(', '), LINE_CHARS)})`),
  )
  const rows = [...lines].map((text): Row => ({ text, tone: 'warning' }))
  const allowable = new Set(refused.filter(isAllowable).flatMap(({ rules }) => rules))
  const options = [...allowable].map((rule) => `--allow ${oneLine(rule)}`).join(' ')
  if (options) rows.push({ text: `To let that run, add: ${options}`, tone: 'plain' })
  return labelled('refused', rows)
}

/** The budget ends a turn as a failure does, but nothing has gone wrong. */
export const isStoppedAtBudget = ({ ended }: Outcome): boolean => ended?.failure?.code === 'BUDGET'

/** What a task or a turn leaves behind. */
export function endingRows(changed: string[], { check, refused, race }: Outcome): Row[] {
  const files = changed.map((path): Row => ({ text: oneLine(path, LINE_CHARS), tone: 'plain' }))
  return [
    ...(race ? raceEndingRows(race) : []),
    ...labelled('changed', atMost(files, FILE_ROWS, 'files')),
    ...(check ? checkRows(check) : []),
    ...refusedRows(refused),
  ]
}
