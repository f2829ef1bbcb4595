import { styleText } from 'node:util'
import { inert } from '../output.ts'

export type Tone = 'plain' | 'quiet' | 'strong' | 'good' | 'bad' | 'warning'

/** One line of progress. Its text is already safe to print. */
export interface Row {
  /** Unset for a line at the margin. Empty for one that goes on from the row above. */
  label?: string
  text: string
  tone: Tone
}

/** What is being done, and rows that are drawn in place meanwhile. */
export interface Live {
  activity: string
  rows: Row[]
}

const STYLES = { plain: 'none', quiet: 'dim', strong: 'bold', good: 'green', bad: 'red', warning: 'yellow' } as const
const OUTPUT_LINE_CHARS = 2000
const LABEL_COLUMNS = 9
export const TEXT_COLUMN = LABEL_COLUMNS + 3

const margin = ({ label }: Row): string => (label === undefined ? '' : `  ${label.padEnd(LABEL_COLUMNS)} `)

export const plainLine = (row: Row): string => `${margin(row)}${row.text}`.trimEnd()

/** Whether a stream is a terminal that may be sent more than plain lines. */
export function isRich(stream: NodeJS.WriteStream): boolean {
  return Boolean(stream.isTTY) && !process.env.NO_COLOR && process.env.TERM !== 'dumb'
}

export function painted(text: string, tone: Tone): string {
  return styleText(STYLES[tone], text, { validateStream: false })
}

export function paintedParts(row: Row): { margin: string; text: string } {
  return { margin: painted(margin(row), 'quiet'), text: painted(row.text, row.tone) }
}

/** Progress goes to stderr, in colour on a terminal. */
export function tellRow(row: Row): void {
  const { margin, text } = paintedParts(row)
  process.stderr.write(`${isRich(process.stderr) ? margin + text : plainLine(row)}\n`)
}

/** The first `limit` rows, and one that counts the rest. */
export function atMost(rows: Row[], limit: number, what: string): Row[] {
  if (rows.length <= limit + 1) return rows
  return [...rows.slice(0, limit), { label: '', text: `… ${rows.length - limit} more ${what}`, tone: 'quiet' }]
}

/** The last lines of a program's output. Of a line that was drawn over, as a progress bar is, its last state. */
export function outputRows(output: string, limit: number): Row[] {
  const lines = output.trim() ? output.trimEnd().split('\n') : []
  const rows = lines.slice(-limit).map((line): Row => {
    const last = line.trimEnd().split('\r').at(-1) ?? ''
    return { text: inert(last.slice(0, OUTPUT_LINE_CHARS).toWellFormed()), tone: 'plain' }
  })
  return lines.length > limit ? [{ text: `… ${lines.length - limit} earlier lines`, tone: 'quiet' }, ...rows] : rows
}

/** Gives the first row a label, and lets the others go on from it. */
export function labelled(label: string, rows: Row[]): Row[] {
  return rows.map((row, at) => ({ ...row, label: at === 0 ? label : '' }))
}
