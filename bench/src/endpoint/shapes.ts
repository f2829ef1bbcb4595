// One conversation, as a client of each format would send it.
import type { FormatName, ScriptedCall } from '@trisoul/testkit'

export interface Shape {
  path: string
  /** What a stream that went well holds. */
  end: RegExp
  body(history: object[]): object
  said(role: 'user' | 'assistant', text: string): object
  /** A call and its result. */
  step(call: ScriptedCall & { id: string }, result: string): object[]
}

const text = { type: 'string' }
const TOOLS = Object.entries({
  read: { path: text },
  write: { path: text, content: text },
  bash: { command: text },
}).map(([name, properties]) => ({ name, parameters: { type: 'object', properties } }))

const said: Shape['said'] = (role, content) => ({ role, content })
const streamed = { model: 'deepseek-v4-flash', stream: true }

export const SHAPES: Record<FormatName, Shape> = {
  chat: {
    path: '/chat/completions',
    end: /\[DONE\]/,
    body: (messages) => ({ ...streamed, tools: TOOLS.map((one) => ({ type: 'function', function: one })), messages }),
    said,
    step: ({ id, name, arguments: given }, content) => [
      {
        role: 'assistant',
        content: '',
        reasoning_content: 'Scripted reasoning.',
        tool_calls: [{ id, type: 'function', function: { name, arguments: JSON.stringify(given) } }],
      },
      { role: 'tool', tool_call_id: id, content },
    ],
  },
  anthropic: {
    path: '/v1/messages',
    end: /message_stop/,
    body: (messages) => ({
      ...streamed,
      max_tokens: 4096,
      tools: TOOLS.map(({ name, parameters }) => ({ name, input_schema: parameters })),
      messages,
    }),
    said,
    step: ({ id, name, arguments: input }, content) => [
      { role: 'assistant', content: [{ type: 'tool_use', id, name, input }] },
      { role: 'user', content: [{ type: 'tool_result', tool_use_id: id, content }] },
    ],
  },
  responses: {
    path: '/responses',
    end: /response\.completed/,
    body: (input) => ({ ...streamed, store: false, tools: TOOLS.map((one) => ({ type: 'function', ...one })), input }),
    said,
    step: ({ id, name, arguments: given }, output) => [
      { type: 'function_call', call_id: id, name, arguments: JSON.stringify(given) },
      { type: 'function_call_output', call_id: id, output },
    ],
  },
  gemini: {
    path: '/v1beta/models/gemini-3-flash:streamGenerateContent?alt=sse',
    end: /"STOP"/,
    body: (contents) => ({ tools: [{ functionDeclarations: TOOLS }], contents }),
    said: (role, words) => ({ role: role === 'user' ? role : 'model', parts: [{ text: words }] }),
    step: ({ id, name, arguments: args }, output) => [
      {
        role: 'model',
        parts: [{ functionCall: { id, name, args }, thoughtSignature: 'skip_thought_signature_validator' }],
      },
      { role: 'user', parts: [{ functionResponse: { id, name, response: { output } } }] },
    ],
  },
}
