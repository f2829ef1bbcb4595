// Replies that cannot be mended, and must not pass for an answer.
import { flawOf } from '@trisoul/prompting'
import { type Answer, callsOf, type ModelFailure, type Piece, textOf } from '../messages.ts'
import { Fuse, REPEATS } from './fuse.ts'

/** Each was paid for in full. Another may be better, but few are bought. */
export const BAD_REPLY_RETRIES = 2

export const NO_ANSWER = { code: 'EMPTY_RESPONSE', message: 'The model ended its reply with no text and no tool call.' }
const CALL_AS_TEXT = { code: 'CALL_AS_TEXT', message: 'The model wrote a tool call as text, so nothing was run.' }
const FAILURES: Record<string, ModelFailure> = {
  'flaw.empty': NO_ANSWER,
  'flaw.loops': REPEATS,
  'flaw.callAsText': CALL_AS_TEXT,
}

/** The finish reasons of a reply that came to its end or to its limit, in the spellings of many servers. */
const WHOLE = /^(?:stop|end|eos|tool|function_call|complete|pause_turn|length|max_|model_(?:length|context))/i
const FILTERED = /filter|refusal|safety|sensitive|recitation|prohibited|blocklist/i

/** Whether a step that failed in this way is worth asking for again, `BAD_REPLY_RETRIES` times. */
export const isBadReply = ({ code }: Pick<ModelFailure, 'code'>): boolean =>
  code === CALL_AS_TEXT.code || code === REPEATS.code

/** Why a reply that its provider ended for this reason is no answer. Undefined if it is one. */
export function failureAtFinish(reason: string): ModelFailure | undefined {
  if (WHOLE.test(reason)) return undefined
  const code = FILTERED.test(reason) ? 'CONTENT_FILTER' : 'SERVER'
  return { code, message: `The provider broke off the reply: ${reason}.` }
}

/** Why an answer must not end a turn. One that is cut says so itself, and a wrong call gets a result that says so. */
export function failureIn({ message, cut }: Answer): ModelFailure | undefined {
  if (callsOf(message).length > 0) return undefined
  const why = flawOf({ text: textOf(message.blocks), calls: [], cut })?.why
  return typeof why === 'object' ? FAILURES[why.code] : undefined
}

/** The stream of a step that no voter screens. It ends with a failure in place of a bad reply. */
export async function* refusingBadReplies(pieces: AsyncIterable<Piece>): AsyncGenerator<Piece> {
  const fuse = new Fuse()
  for await (const piece of pieces) {
    const answer = piece.type === 'answer' ? piece.answer : undefined
    const failure = answer ? failureIn(answer) : fuse.hear(piece)
    if (failure) return yield { type: 'failure', failure, rejected: answer?.message }
    yield piece
  }
}
