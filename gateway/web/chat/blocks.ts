// A tool call as DSH's chat holds it, and what TriSoul's part in it looks like there.
import { phrase, worded } from '@trisoul/problems'
import { failureLineIn } from '@trisoul/proto/exit-lines'
import { splitResult } from '@trisoul/proto/then-run'

/** A call that is running has `argsRaw`. One that has ended has `kind`, and the rest. */
export interface Block {
  callId: string
  time: number
  subCalls: readonly Block[]
  callView: object | null
  name?: string
  argsRaw?: string
  kind?: 'tool-result'
  call?: { name: string; argsRaw: string } | null
  content?: readonly { type: string; text?: string }[]
  isError?: boolean
  error?: { code: string }
  resultView?: object | null
}

/** How the command that followed an edit ended. `unrun` is for whatever else kept it from an end of its own. */
export interface Fused {
  command: string
  end: 'running' | 'succeeded' | 'failed' | 'stopped' | 'unrun'
  output: string
  exitCode?: number
  /** DSH's own words for a command that was killed or timed out. */
  cutOff?: string
}

const REFUSAL = /^(?:Error: )?This was not run, because it could /

export const textOf = ({ content = [] }: Block): string => content.map(({ text = '' }) => text).join('\n')

/** Whether this is what the model is told of a call that the guard stopped. */
export const isRefusal = (block: Block): boolean => block.isError === true && REFUSAL.test(textOf(block))

function thenRunIn(block: Block): unknown {
  const { name, argsRaw = '' } = block.call ?? block
  try {
    return name === 'edit' || name === 'write' ? JSON.parse(argsRaw).then_run?.command : undefined
  } catch {
    return undefined // The arguments are not whole yet, or never were.
  }
}

/** Undefined if the call has no `then_run`, or if the change failed, which DSH shows by itself. */
export function fusedIn(block: Block): Fused | undefined {
  const command = thenRunIn(block)
  if (typeof command !== 'string') return undefined
  if (!block.kind) return { command, end: 'running', output: '' }
  const { thenRun, output: printed } = splitResult(textOf(block))
  if (!thenRun || thenRun === 'skipped') return undefined
  if (thenRun === 'succeeded') return { command, end: 'succeeded', output: printed, exitCode: 0 }
  if (printed.trim() === worded(phrase('thenRun.stopped'))) return { command, end: 'stopped', output: '' }
  const ending = failureLineIn(printed)
  if (!ending) return { command, end: 'unrun', output: printed }
  const { at, exitCode, words } = ending
  const output = printed.slice(0, Math.max(0, at - 1))
  return { command, end: 'failed', output, exitCode, cutOff: exitCode ? undefined : words }
}

export const failedWith = (block: Block, text: string): Block => ({
  ...block,
  isError: true,
  content: [{ type: 'text', text }],
  resultView: null,
})

/** After a Stop, DSH marks the whole call as failed, though the change is on the disk. */
export function asMade(edit: Block): Block {
  if (!edit.isError) return edit
  return { ...edit, isError: false, error: undefined, content: [{ type: 'text', text: splitResult(textOf(edit)).own }] }
}

/** The command as a shell call of its own, for DSH to draw under the edit. */
export function blockOf(edit: Block, { command, end, output, exitCode, cutOff }: Fused, description: string): Block {
  const call = { name: 'bash', argsRaw: JSON.stringify({ command, description }) }
  const callView = { card: 'terminal', title: command, description }
  const own = { callId: `${edit.callId}:then_run`, time: edit.time, subCalls: [], callView }
  if (end === 'running') return { ...own, ...call }
  const ended: Block = { ...own, kind: 'tool-result', call, content: [], isError: false }
  if (end === 'unrun') return failedWith(ended, output)
  if (end === 'stopped') return { ...failedWith(ended, description), error: { code: 'interrupted' } }
  if (cutOff) return failedWith(ended, `${description}\n${output}`)
  return { ...ended, resultView: { card: 'terminal', output, exitCode } }
}
