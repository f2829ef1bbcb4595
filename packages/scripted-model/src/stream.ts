import { randomBytes } from 'node:crypto'
import type { WireMessage } from './request.ts'

const MIN_PIECE_CHARS = 24
const MAX_PIECES = 40

export interface ScriptedCall {
  name: string
  /** An object, or text that is sent as it is. */
  arguments: unknown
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
  /** Refuse with this HTTP status. */
  status?: number
  message?: string
  retryAfterSeconds?: number
  /** Drop the connection partway. */
  cut?: boolean
  /** Send only keep-alive comments until the caller hangs up. */
  hang?: boolean
  /** Send this text again and again until the caller hangs up. */
  loop?: string
}

export function messageOf(reply: ScriptedReply, thinking: boolean): WireMessage {
  return {
    role: 'assistant',
    content: reply.text ?? '',
    reasoning_content: thinking ? (reply.reasoning ?? 'Scripted reasoning.') : '',
    tool_calls: reply.calls?.map((call) => ({
      id: `call_${randomBytes(12).toString('hex')}`,
      function: {
        name: call.name,
        arguments: typeof call.arguments === 'string' ? call.arguments : JSON.stringify(call.arguments),
      },
    })),
  }
}

function pieces(text: string, chars?: number): string[] {
  const size = chars ?? Math.max(MIN_PIECE_CHARS, Math.ceil(text.length / MAX_PIECES))
  return text.match(new RegExp(`.{1,${size}}`, 'gsu')) ?? []
}

/** A message as DeepSeek streams it: reasoning, text, then each call with its arguments in pieces. */
export function deltasOf({ reasoning_content = '', content, tool_calls = [] }: WireMessage, chars?: number): object[] {
  return [
    { role: 'assistant', content: null, reasoning_content: '' },
    ...pieces(reasoning_content).map((piece) => ({ content: null, reasoning_content: piece })),
    ...pieces(content).map((piece) => ({ content: piece, reasoning_content: null })),
    ...tool_calls.flatMap(({ id, function: { name, arguments: json } }, index) => [
      { tool_calls: [{ index, id, type: 'function', function: { name, arguments: '' } }] },
      ...pieces(json, chars).map((piece) => ({ tool_calls: [{ index, function: { arguments: piece } }] })),
    ]),
  ]
}

export function frame(delta: object, finish: string | null = null, usage?: object): string {
  const choices = [{ index: 0, delta, finish_reason: finish }]
  return `data: ${JSON.stringify({ object: 'chat.completion.chunk', choices, usage })}\n\n`
}
