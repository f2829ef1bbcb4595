import { clip } from '@trisoul/prompting'
import type { Evidence, ToolCall } from '@trisoul/proto'
import { argumentsOf, isEdit, meaningOf, toolsOf, unwrapped } from '@trisoul/tool-calls'
import { diffLines } from 'diff'
import { SHOWN, trialLines } from './prompts.ts'
import type { Tried } from './trials.ts'

const MAX_CANDIDATE_CHARS = 40_000
/** Two candidates longer than this together are shown without the middle of what they share. */
const FOLD_FROM_CHARS = 4000
/** How many shared lines stay on each side of a difference. */
const CONTEXT_LINES = 6
const MAX_DIFFERING_LINES = 2000
const EVIDENCE_CHARS = 2000

/** Strings are shown as they are: code is easier to judge, and shorter, without JSON's escapes. */
function showCall(call: ToolCall, caption: string | undefined): string {
  const lines = Object.entries(argumentsOf(call))
    .filter(([name]) => name !== caption)
    .sort(([a], [b]) => (a < b ? -1 : 1))
    .map(([name, value]) => `${name}: ${typeof value === 'string' ? value : JSON.stringify(value)}`)
  return [SHOWN.calls(call.name), ...lines].join('\n')
}

/** A command that writes a file holds its text, and so does the diff. The judge reads it once. */
function withoutAdded(call: string, diff: string): string {
  const added = new Set(diff.split('\n').flatMap((line) => (line.startsWith('+') ? line.slice(1) : [])))
  const stretches: string[][] = []
  for (const line of call.split('\n')) {
    const last = stretches.at(-1)
    if (last && added.has(line) && added.has(last[0] ?? '')) last.push(line)
    else stretches.push([line])
  }
  return stretches.flatMap((lines) => (lines.length > CONTEXT_LINES ? SHOWN.inDiff(lines.length) : lines)).join('\n')
}

/** What a candidate says and does. Its edits are one diff, wherever they could be applied. */
function showMove({ draft: { reply }, trial }: Tried, host: string): string {
  const text = reply.text.trim()
  if (reply.calls.length === 0) return `${SHOWN.endsTurn}\n${text}`
  const made = trial?.diff ? reply.calls.flatMap((call) => unwrapped(call, toolsOf(host))) : reply.calls
  const calls = made.map((call) => {
    const { tool, command } = meaningOf(call, toolsOf(host))
    if (!trial?.diff || !isEdit(tool)) return withoutAdded(showCall(call, tool.caption), trial?.diff ?? '')
    return command === undefined ? '' : SHOWN.thenRuns(command)
  })
  return [text, trial?.diff && `${SHOWN.changes}\n${trial.diff}`, ...calls].filter(Boolean).join('\n')
}

/** The tool is not named, since only one soul has it. */
function showEvidence(evidence: Evidence[]): string[] {
  const share = Math.floor(EVIDENCE_CHARS / evidence.length)
  return evidence.map(({ result }) => `${SHOWN.lookedUp}\n${clip(result, share)}`)
}

function folded(shared: string): string {
  const lines = shared.split('\n')
  const hidden = lines.length - 1 - 2 * CONTEXT_LINES
  if (hidden < CONTEXT_LINES) return shared
  return [...lines.slice(0, CONTEXT_LINES), SHOWN.shared(hidden), ...lines.slice(CONTEXT_LINES + hidden)].join('\n')
}

/** Two texts with every difference whole, and with long stretches that they share folded. */
function withoutShared(one: string, two: string): [string, string] {
  const long = one.length + two.length > FOLD_FROM_CHARS
  const parts = long ? diffLines(one, two, { maxEditLength: MAX_DIFFERING_LINES }) : undefined
  if (!parts) return [one, two]
  const side = (other: 'added' | 'removed'): string =>
    parts
      .filter((part) => !part[other])
      .map(({ added, removed, value }) => (added || removed ? value : folded(value)))
      .join('')
  return [side('added'), side('removed')]
}

/** Two candidates as a judge sees them, with no reasoning, no author and no word of how many souls wrote each. */
export function showPair(first: Tried, second: Tried, host: string): [string, string] {
  const whole = ({ draft, trial }: Tried, move: string): string =>
    [...showEvidence(draft.evidence), clip(move, MAX_CANDIDATE_CHARS), ...trialLines(trial)].join('\n')
  const [one, two] = withoutShared(showMove(first, host), showMove(second, host))
  return [whole(first, one), whole(second, two)]
}
