// A check's verdict, for a person and for a script.
import { type CheckFinished, Standing, type TrialRun } from '@trisoul/proto'
import { whyUnknown } from '@trisoul/verdict/words'
import { oneLine } from '../output.ts'
import { atMost, labelled, type Row, type Tone } from './rows.ts'

const LINE_CHARS = 200
const TEST_ROWS = 3

export interface CheckJson
  extends Pick<Standing, 'verdict' | 'fixed' | 'broken' | 'stillFailing' | 'weakened' | 'changedExpectations'> {
  command: string
  passed: boolean
  /** Why the verdict is unknown. */
  reason?: string
}

const TONES: Record<string, Tone> = { passes: 'good', fails: 'bad', unknown: 'warning' }

function listRows(standing: Standing): Row[] {
  const lists: [string, string[], Tone][] = [
    ['fixed', standing.fixed, 'quiet'],
    ['broken', standing.broken, 'bad'],
    ['failing as before', standing.stillFailing, 'quiet'],
    ['no longer run', standing.weakened, 'bad'],
    ['copied from the tests', standing.copied, 'warning'],
    ['changed expectations', standing.changedExpectations, 'warning'],
  ]
  return lists.flatMap(([what, names, tone]) => {
    const rows = names.map((name): Row => ({ text: oneLine(`${what}: ${name}`, LINE_CHARS), tone }))
    return atMost(rows, TEST_ROWS, what)
  })
}

const said = ({ verdict, doubt }: Standing): string =>
  verdict === 'unknown' ? `unknown, because ${whyUnknown(doubt)}` : verdict

/** The verdict, and below it the tests that it rests on. */
export function checkRows(check: CheckFinished): Row[] {
  const { standing = Standing.create() } = check
  const verdict = `${said(standing)}${check.sentBack ? ', so the work goes on' : ''}`
  const text = `${verdict}: ${oneLine(check.command)}${check.found ? ' (found in the project)' : ''}`
  return labelled('check', [{ text, tone: TONES[standing.verdict] ?? 'plain' }, ...listRows(standing)])
}

export function checkJson(check: CheckFinished): CheckJson {
  const { verdict, doubt, fixed, broken, stillFailing, weakened, changedExpectations } =
    check.standing ?? Standing.create()
  const lists = { fixed, broken, stillFailing, weakened, changedExpectations }
  return { command: check.command, passed: check.passed, verdict, reason: doubt || undefined, ...lists }
}

/** How a trial's check ended. `who` is a lens, or the workspace as it is. */
export function trialRow(who: string, { check, touchesTests, soul }: TrialRun): Row | undefined {
  if (!check) return undefined
  const row = (text: string, tone: Tone): Row => ({
    label: 'trial',
    text: oneLine(`${who} ${text}: ${check.command}`, LINE_CHARS),
    tone,
  })
  if (check.passed) return touchesTests ? row('passes, with tests that it changed', 'plain') : row('passes', 'good')
  const { verdict, doubt, fixed, broken, weakened } = check.standing ?? Standing.create()
  if (verdict === 'unknown') return row(`is unknown, because ${whyUnknown(doubt)}`, 'warning')
  if (weakened.length > 0) return row('stops failing tests from running', 'bad')
  if (fixed.length > 0)
    return row(`fixes ${fixed.length}, breaks ${broken.length}, and fails`, broken.length > 0 ? 'bad' : 'plain')
  return row('fails', soul === undefined ? 'quiet' : 'bad')
}
