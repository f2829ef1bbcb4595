// What came of a tool call, in a few rows.
import type { Hunk } from '@trisoul/gateway/terminal'
import { countsIn, failuresIn, looksLikeError } from '@trisoul/prompting'
import { exitLinesIn, type MessageLogged, splitResult, type ToolCall } from '@trisoul/proto'
import { argumentsOf, type EditTool, isEdit, meaningOf, newTextOf, type ToolTable, textIn } from '@trisoul/tool-calls'
import { diffLines } from 'diff'
import { inert, oneLine } from '../output.ts'
import { atMost, labelled, type Row, type Tone } from './rows.ts'

const DIFF_ROWS = 12
const NEW_FILE_ROWS = 5
const FAILURE_ROWS = 6
const OUTPUT_ROWS = 3
const LINE_CHARS = 160
/** Past this many changed lines, a diff is not worth its time. */
const MAX_EDIT_LENGTH = 1000
/** What the host, the pruner and a package manager put around a command's own words. */
const WRAPPING = /^(?:\[[^\]]*\]$|\[Receipt |\[Lines left out|> |\$ |npm (?:warn|notice)|\(no output\)$|Node\.js v\d)/

const row = (text: string, tone: Tone): Row => ({ label: '', text: oneLine(text, LINE_CHARS), tone })

function changedLines({ oldText, newText }: Hunk): Row[] {
  const ended = (text: string | null): string => (text ? text.replace(/\n?$/, '\n') : '')
  const [before, after] = [ended(oldText), ended(newText)]
  const changes = diffLines(before, after, { maxEditLength: MAX_EDIT_LENGTH }) ?? [
    { value: before, added: false, removed: true },
    { value: after, added: true, removed: false },
  ]
  return changes.flatMap(({ value, added, removed }) => {
    const lines = added || removed ? value.split('\n').slice(0, -1) : []
    return lines.map((line): Row => {
      const shown = inert(line.slice(0, LINE_CHARS)).replaceAll('\t', '  ').toWellFormed()
      const text = `${added ? '+' : '-'} ${shown}${line.length > LINE_CHARS ? '…' : ''}`
      return { label: '', text, tone: added ? 'good' : 'bad' }
    })
  })
}

/** Without the host's own account of an edit, its arguments say what it did. */
function diffRows(tool: EditTool, call: ToolCall, hunks: Hunk[] | undefined): Row[] {
  if (hunks) return atMost(hunks.flatMap(changedLines), DIFF_ROWS, 'lines')
  const text = (name: string): string => textIn(argumentsOf(call), name) ?? ''
  if (tool.does === 'replace')
    return atMost(changedLines({ oldText: text(tool.old), newText: text(tool.new) }), DIFF_ROWS, 'lines')
  const added = changedLines({ oldText: null, newText: text(newTextOf(tool)) })
  return atMost(added, NEW_FILE_ROWS, 'lines')
}

function ownLines(output: string): string[] {
  return inert(output)
    .split('\n')
    .map((line) => line.trim())
    .filter((line) => line && !WRAPPING.test(line))
}

/** The tests or the errors that a failed command names, or else its most telling lines. */
export function failureRows(output: string): Row[] {
  const named = failuresIn(output).flatMap(({ title, location, message }) => [
    row(location && !title.includes(location) ? `${title} (${location})` : title, 'bad'),
    ...(message ? [row(message, 'quiet')] : []),
  ])
  if (named.length > 0) return atMost(named, FAILURE_ROWS, 'lines')
  const lines = ownLines(output)
  const errors = lines.filter(looksLikeError)
  const telling = errors.length > 0 ? errors.slice(0, OUTPUT_ROWS) : lines.slice(-OUTPUT_ROWS)
  const endings = exitLinesIn(output).map(({ words }) => row(words, 'quiet'))
  return [...telling.map((line) => row(line, 'bad')), ...endings.slice(-2)]
}

function commandRows(output: string, failed: boolean, isCheck: boolean): Row[] {
  if (failed) return labelled('failed', failureRows(output))
  // A pipe such as `| tail` hides the exit code of the tests before it.
  if (isCheck && failuresIn(output).length > 0) return labelled('failed', failureRows(output))
  const counts = isCheck ? countsIn(output) : []
  if (counts.length > 0) return [row(counts.join(' · '), 'good')]
  const lines = ownLines(output).map((line) => row(line, 'quiet'))
  return atMost(lines, OUTPUT_ROWS, 'lines')
}

export function outcomeRows(call: ToolCall, result: MessageLogged, tools: ToolTable, hunks?: Hunk[]): Row[] {
  const { tool, kind, command, plan } = meaningOf(call, tools)
  const { text, failed, thenRun } = result
  if (isEdit(tool) && thenRun && thenRun !== 'skipped' && command) {
    const ran: Row = { label: 'then', text: oneLine(command), tone: 'plain' }
    return [...diffRows(tool, call, hunks), ran, ...commandRows(splitResult(text).output, thenRun === 'failed', true)]
  }
  if (tool.does === 'run') return kind === 'look' && !failed ? [] : commandRows(text, failed, kind === 'check')
  // A plan that is sent back, or that nobody can approve, has not failed.
  if (call.name === 'exit_plan_mode') return [row(failed ? 'not approved' : 'approved', 'quiet')]
  if (failed) return labelled('failed', [row(splitResult(text).own, 'bad')])
  if (isEdit(tool)) return diffRows(tool, call, hunks)
  const items = (plan ?? []).map(({ content, done }) =>
    row(`[${done ? 'x' : ' '}] ${content}`, done ? 'quiet' : 'plain'),
  )
  return atMost(items, DIFF_ROWS, 'items')
}
