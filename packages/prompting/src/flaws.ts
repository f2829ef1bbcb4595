import { phrase, type Said } from '@trisoul/problems'
import type { Reply } from '@trisoul/proto'
import { endsInLoop } from './loops.ts'

const LOOP_CHARS = 2000
/** DeepSeek's markers for a tool call. In the text, they mean that the call was written out instead of made. */
const LEAKED_CALL = /^\s*<[｜|]{1,2}(?:DSML|tool▁calls?▁begin)[｜|]/m
/** Open models' markers for a call and for its result. They count only outside code, where an answer may show them. */
const LEAKED_TAG = /^[ \t]*(?:<tool_(?:call|response)>|<function=|\[TOOL_CALLS\])/m
const FENCED = /```.*?(?:```|$)/gs

const leaksCall = (text: string): boolean => LEAKED_CALL.test(text) || LEAKED_TAG.test(text.replace(FENCED, ''))

export interface DraftFlaw {
  why: Said
  /** With no sound draft, the least severe goes on: DSH can answer a wrong call, but not an empty reply. */
  severity: number
}

/** Why a draft cannot win while a sound one exists, or undefined if it is sound. */
export function flawOf({ text, calls, cut }: Reply): DraftFlaw | undefined {
  if (cut) return { why: phrase('flaw.cut'), severity: 2 }
  if (calls.length === 0 && !/[\p{L}\p{N}\p{S}]/u.test(text)) return { why: phrase('flaw.empty'), severity: 4 }
  if (endsInLoop(text.trimEnd(), LOOP_CHARS)) return { why: phrase('flaw.loops'), severity: 3 }
  if (calls.length === 0 && leaksCall(text)) return { why: phrase('flaw.callAsText'), severity: 3 }
  const problem = calls.find((call) => call.problem)?.problem
  return problem ? { why: problem, severity: 1 } : undefined
}
