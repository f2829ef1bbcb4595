import { clip, looksLikeError, type Reading, readReply } from '@trisoul/prompting'
import type { OutputCaptured } from '@trisoul/proto'
import { z } from 'zod'
import { recallOf, receiptOpening, summaryLine } from './prompts.ts'

/** The budget of a receipt: about 5,000 tokens. Most need a fraction of it. */
export const RECEIPT_CHARS = 16_000
/** Once a model has picked the lines that matter, the other output gets this share of the budget. */
const OUTPUT_SHARE = 0.25
const MAX_QUOTES = 20
const SUMMARY_CHARS = 600

const modelReply = z.object({ summary: z.string(), quotes: z.array(z.string().trim().min(1)).max(MAX_QUOTES) })

export type Captured = Pick<OutputCaptured, 'handle' | 'partial' | 'exitCode' | 'failed' | 'blob'>

export interface Receipt {
  text: string
  /** The log's lines and the notices, without the opening. */
  body: string
  /** Whether the log did not fit, and no reader knew what to put first. */
  needsModel: boolean
}

/** Whether a receipt or a pack saves enough to be shown in place of the output. */
export const isWorthIt = (text: string, shownBytes: number): boolean => Buffer.byteLength(text) < shownBytes * 0.9

/** A log without its known noise, as far as the budget goes. */
export function receiptOf(captured: Captured, { condenser, tools, failures }: Reading): Receipt {
  const { text: body, overflowed } = condenser.show({ recall: recallOf(captured.handle) })
  const understood = tools.length > 0 && (failures.length > 0 || !captured.failed)
  return { text: `${receiptOpening(captured)}\n${body}`, body, needsModel: overflowed && !understood }
}

const numbersIn = (text: string): string[] => text.match(/\d+/g) ?? []

/** Whether a summary agrees with the exit code, and gives no number of its own. */
function holds(summary: string, { failed, exitCode }: Captured, log: string): boolean {
  const known = new Set([...numbersIn(log), String(exitCode)])
  return (!failed || looksLikeError(summary)) && numbersIn(summary).every((number) => known.has(number))
}

/**
 * A receipt that puts first the lines which a model quoted from `shown`. The model chooses and never writes them, and
 * it cannot take out a failure or a line that looks like an error.
 */
export function modelReceiptOf(
  captured: Captured,
  { condenser }: Reading,
  shown: string,
  reply: string,
): { text: string } | { declined: string } {
  const read = readReply(reply, modelReply)
  if (!read) return { declined: 'The reply could not be read.' }
  const log = shown.replace(/^\[(?:… |Lines left out: ).*/gm, '\0')
  if (!read.quotes.every((quote) => log.includes(quote))) return { declined: 'A quote is not in the log.' }
  if (captured.failed && !read.quotes.some(looksLikeError)) return { declined: 'No failure is quoted.' }
  const quoted = read.quotes.flatMap((quote) => quote.split('\n').filter((line) => line.trim()))
  const { text } = condenser.show({
    recall: recallOf(captured.handle),
    first: (line) => quoted.some((quote) => line.includes(quote)),
    outputShare: OUTPUT_SHARE,
  })
  const summary = holds(read.summary, captured, log) ? [summaryLine(clip(read.summary, SUMMARY_CHARS))] : []
  return { text: [receiptOpening(captured), ...summary, text].join('\n') }
}
