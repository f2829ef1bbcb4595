import type { BallotCast, ToolCall } from '@trisoul/proto'
import { type Candidate, candidatesOf, kindOf, lensOf, type Step } from '@trisoul/story'
import { argumentsOf, isEdit, meaningOf, toolsOf } from '@trisoul/tool-calls'
import { inert, oneLine } from '../output.ts'
import type { Row } from './rows.ts'

const MAX_LINES = 30
const LINE_CHARS = 400
/** How many shared lines stay on each side of a difference. */
const CONTEXT_LINES = 2
const MARGINS = ['', ', slightly', ', clearly', ', decisively']

const row = (label: string, text: string): Row => ({ label, text: oneLine(text, LINE_CHARS), tone: 'plain' })
const asItIs = (line: string): Row => ({ label: '', text: line.slice(0, LINE_CHARS).toWellFormed(), tone: 'plain' })

function callText(call: ToolCall, caption: string | undefined): string {
  const given = Object.entries(argumentsOf(call)).filter(([name]) => name !== caption)
  const values = given.map(([name, value]) => `${name}: ${typeof value === 'string' ? value : JSON.stringify(value)}`)
  return [call.name, ...values].join('\n')
}

/** What a draft would do. Its edits are a diff, wherever a trial has worked one out. */
function moveText({ shown: { reply }, trial }: Candidate, host: string | undefined): string {
  if (!reply?.calls.length) return reply?.text.trim() ?? ''
  const calls = reply.calls.map((call) => {
    const { tool, command } = meaningOf(call, toolsOf(host))
    if (!trial?.diff || !isEdit(tool)) return callText(call, tool.caption)
    return command && `then runs: ${command}`
  })
  return [trial?.diff, ...calls].filter(Boolean).join('\n')
}

/** A candidate's lines. In a long one, those that every candidate has give way to those that set it apart. */
function distinctive(lines: string[], all: Set<string>[]): string[] {
  if (lines.length <= MAX_LINES) return lines
  const differs = lines.map((line) => all.some((other) => !other.has(line)))
  const isNear = (at: number): boolean =>
    differs.slice(Math.max(0, at - CONTEXT_LINES), at + CONTEXT_LINES + 1).includes(true)
  const isKept = (at: number): boolean => at < CONTEXT_LINES || isNear(at)
  const kept = lines.flatMap((line, at) => {
    if (isKept(at)) return line
    return isKept(at - 1) ? '… as in the others' : []
  })
  if (kept.length <= MAX_LINES) return kept
  return [...kept.slice(0, MAX_LINES), `… and ${kept.length - MAX_LINES} more lines`]
}

function ballotRow({ soul, first, second, pick, margin, difference, abstention }: BallotCast, step: Step): Row {
  const lens = (of: number): string => lensOf(step, of)
  if (pick === undefined) return row('ballot', `${lens(soul)} abstains: ${abstention}`)
  const choice = `${lens(soul)} picks ${lens(pick)} over ${lens(pick === first ? second : first)}${MARGINS[margin] ?? ''}`
  return row('ballot', difference ? `${choice}: ${difference}` : choice)
}

/** How a step's drafts differed, and what each judge made of that. Nothing, where no draft lost to another. */
export function contestRows(step: Step): Row[] {
  if (!step.decision || kindOf(step.decision) === 'together') return []
  const candidates = candidatesOf(step)
  if (candidates.length < 2) return []
  const texts = candidates.map((candidate) => inert(moveText(candidate, step.request?.host)).split('\n'))
  const all = texts.map((lines) => new Set(lines))
  const shown = candidates.flatMap(({ drafts }, at) => [
    row('draft', `of ${drafts.map(({ lens }) => lens).join(' and ')}`),
    ...distinctive(texts[at] ?? [], all).map(asItIs),
  ])
  return [...shown, ...step.ballots.map((ballot) => ballotRow(ballot, step))]
}
