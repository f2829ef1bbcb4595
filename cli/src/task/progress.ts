import type { Session } from '@trisoul/runtime/session'
import { inert } from '../output.ts'
import { accessRows } from './access.ts'
import { Narration } from './narration.ts'
import { plainLine, type Row, tellRow } from './rows.ts'

/** Tells a task's steps on stderr. A first step that fails outright, as without a key, is held back, so that the cause is the only line. */
export function showProgress(session: Session, attended = false): void {
  let held: Row[] | undefined = []
  function show(row: Row): void {
    if (held && /^step \d+$|^ {2}\w+ +failed: |^ {2}plain /.test(plainLine(row))) return void held.push(row)
    for (const earlier of held ?? []) tellRow(earlier)
    held = undefined
    tellRow(row)
  }
  session.on('complained', (line) => show({ text: inert(line), tone: 'warning' }))
  session.once('opened', (opened) => {
    const { conversation, steps } = opened
    accessRows(opened).forEach(show)
    const narration = new Narration(conversation, { earlierSteps: steps, attended })
    session.on('edited', (...edit) => narration.edited(...edit))
    session.on('event', (event) => narration.rows(event).forEach(show))
  })
}
