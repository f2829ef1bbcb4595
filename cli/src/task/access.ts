import type { Opened } from '@trisoul/gateway/terminal'
import type { Row } from './rows.ts'

const UNUSUAL: Record<string, string> = {
  'danger-full-access':
    'This conversation has full access: there is no sandbox, and what the guard stops is refused unasked.',
  'read-only': 'This conversation may only read.',
}

export const PLANNING = 'Plan mode is on: the agent only reads, until you approve its plan.'

/** Tells of plan mode, and warns of a sandbox that is not the usual one, since nothing in the command says so. */
export function accessRows({ access, planning }: Opened): Row[] {
  const warning = UNUSUAL[access ?? '']
  const rows: Row[] = warning ? [{ text: `! ${warning}`, tone: 'warning' }] : []
  return planning ? [...rows, { text: PLANNING, tone: 'quiet' }] : rows
}
