import type { Reply, ToolCall } from '@trisoul/proto'
import { endsInLoop } from './loops.ts'

const LOOP_CHARS = 2000
/** DeepSeek's markers for a tool call. In the text, they mean that the call was written out instead of made. */
const LEAKED_CALL = /^\s*<[｜|]{1,2}(?:DSML|tool▁calls?▁begin)[｜|]/m

export interface DraftFlaw {
  reason: string
  /** With no sound draft, the least severe goes on: DSH can answer a wrong call, but not an empty reply. */
  severity: number
}

/** Why a draft cannot win while a sound one exists, or undefined if it is sound. */
export function flawOf({ text, calls, cut }: Reply): DraftFlaw | undefined {
  if (cut) return { reason: 'cut off', severity: 2 }
  if (calls.length === 0 && !/[\p{L}\p{N}\p{S}]/u.test(text)) return { reason: 'empty', severity: 4 }
  if (endsInLoop(text.trimEnd(), LOOP_CHARS)) return { reason: 'repeats itself', severity: 3 }
  if (calls.length === 0 && LEAKED_CALL.test(text)) return { reason: 'writes a tool call as text', severity: 3 }
  const problem = calls.find((call) => call.problem)?.problem
  return problem ? { reason: problem, severity: 1 } : undefined
}

/** A call's arguments, or an empty object if they are not a JSON object. */
export function argumentsOf(call: Pick<ToolCall, 'arguments'>): Record<string, unknown> {
  try {
    const value: unknown = JSON.parse(call.arguments)
    return typeof value === 'object' && value !== null ? (value as Record<string, unknown>) : {}
  } catch {
    return {}
  }
}

/** Tools whose `description` is only a caption. For any other tool it may be the very content, as an issue's is. */
const CAPTIONED = new Set(['bash', 'pwsh', 'edit', 'write', 'subagent', 'subagent_fork', 'run_code'])

function canonical(value: unknown, captioned: boolean): unknown {
  if (Array.isArray(value)) return value.map((item) => canonical(item, captioned))
  if (typeof value !== 'object' || value === null) return value
  const entries = Object.entries(value).filter(([key]) => !(captioned && key === 'description'))
  return {
    entries: entries.sort(([a], [b]) => (a < b ? -1 : 1)).map(([key, item]) => [key, canonical(item, captioned)]),
  }
}

/** Equal for two sound drafts exactly when they would do the same thing. */
export function actionOf({ text, calls }: Reply): string {
  if (calls.length === 0) return JSON.stringify(text.trim())
  return JSON.stringify(calls.map((call) => [call.name, canonical(argumentsOf(call), CAPTIONED.has(call.name))]))
}
