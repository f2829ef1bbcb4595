import { phrase, type Said } from '@trisoul/problems'
import type { Reply } from '@trisoul/proto'
import { isGrid, repeatedPassage } from './loops.ts'

/** How much of an answer's end a sentence must fill, or a paragraph, to be a loop. */
const LOOP_CHARS = [2000, 4000, 8000, 16_000]
/** Punctuation alone says nothing, but `[]`, `{}` or `/` may be the whole answer. */
const SAYS_SOMETHING = /[\p{L}\p{N}\p{S}[{/]/u
/** Where an answer may show markup: in a fence that is closed, in an indented block, or between backticks. */
const CODE = /(```+|~~~+(?=[\w ]*\r?\n)).*?\1|(?<=\n\r?\n)(?:(?: {4}|\t)[^\n]*\n?)+|``[^\n]+?``|`[^`\n]+`/gs
/** The markup of a call that was written out instead of made. */
const LEAKED_CALL = [
  // Special tokens of DeepSeek, Kimi and Mistral.
  /<\/?[｜|]{1,2}\s*(?:DSML|tool[▁_]calls?[▁_](?:section_)?begin)\s*[｜|]|\[TOOL_CALLS\]/,
  // Tags are ordinary text, which a sentence may name. They count if they open a line, or if a call follows.
  /^[ \t]*(?:<tool_(?:call|response)>|<function=|<invoke name=)/m,
  /<(?:tool_call|function_calls)>\s*(?:[{[]|<(?:function|invoke)|[\w.-]+\s*<arg_key>)|<function=[\w.-]+>\s*[<{]/,
]

function leaksCall(text: string): boolean {
  const prose = text.replace(CODE, ' code ')
  return LEAKED_CALL.some((markup) => markup.test(prose))
}

function repeatsItself(text: string): boolean {
  const passages = LOOP_CHARS.flatMap((span) => repeatedPassage(text.trimEnd(), span) ?? [])
  return passages.some((passage) => !isGrid(passage))
}

export interface DraftFlaw {
  why: Said
  /** With no sound draft, the least severe goes on: a host can answer a wrong call, but not an empty reply. */
  severity: number
}

/** Why a draft cannot win while a sound one exists, or undefined if it is sound. */
export function flawOf({ text, calls, cut }: Reply): DraftFlaw | undefined {
  if (cut) return { why: phrase('flaw.cut'), severity: 2 }
  if (calls.length === 0 && !SAYS_SOMETHING.test(text)) return { why: phrase('flaw.empty'), severity: 4 }
  if (repeatsItself(text)) return { why: phrase('flaw.loops'), severity: 3 }
  if (calls.length === 0 && leaksCall(text)) return { why: phrase('flaw.callAsText'), severity: 3 }
  const problem = calls.find((call) => call.problem)?.problem
  return problem ? { why: problem, severity: 1 } : undefined
}
