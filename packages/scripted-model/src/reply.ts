import { randomBytes } from 'node:crypto'
import type { WireMessage } from './request.ts'

const MIN_PIECE_CHARS = 24
const MAX_PIECES = 40

export interface ScriptedCall {
  name: string
  /** An object, or text that is sent as it is. */
  arguments: unknown
  /** In place of a fresh one. It may be empty, or another call's. */
  id?: string
}

/** What a script has the model do. */
export interface ScriptedReply {
  text?: string
  reasoning?: string
  calls?: ScriptedCall[]
  /** Stream in pieces of this many characters, however many that makes. */
  pieceChars?: number
  /** Stop as at the output limit. */
  length?: boolean
  /** Give this finish reason, such as `content_filter`, as it is. */
  finish?: string
  /** Refuse with this HTTP status. */
  status?: number
  message?: string
  retryAfterSeconds?: number
  /** Drop the connection partway. */
  cut?: boolean
  /** End the stream in good order, but with no finish reason. */
  unfinished?: boolean
  /** Send only keep-alive comments for this long, and then the reply. */
  queuedMs?: number
  /** Send only keep-alive comments until the caller hangs up. */
  hang?: boolean
  /** Send the reply without its end, and then nothing until the caller hangs up. */
  stall?: boolean
  /** Send this text again and again until the caller hangs up. */
  loop?: string
}

export const newId = (): string => randomBytes(12).toString('hex')

export function messageOf(reply: ScriptedReply, thinking: boolean): WireMessage {
  return {
    role: 'assistant',
    content: reply.text ?? '',
    reasoning_content: thinking ? (reply.reasoning ?? 'Scripted reasoning.') : '',
    tool_calls: reply.calls?.map((call) => ({
      id: call.id ?? `call_${newId()}`,
      function: {
        name: call.name,
        arguments: typeof call.arguments === 'string' ? call.arguments : JSON.stringify(call.arguments),
      },
    })),
  }
}

/** Undefined unless the text is a JSON object. */
export function objectIn(json: string): object | undefined {
  try {
    return json.trimStart().startsWith('{') ? JSON.parse(json) : undefined
  } catch {
    return undefined
  }
}

export function pieces(text: string, chars?: number): string[] {
  const size = chars ?? Math.max(MIN_PIECE_CHARS, Math.ceil(text.length / MAX_PIECES))
  return text.match(new RegExp(`.{1,${size}}`, 'gsu')) ?? []
}
