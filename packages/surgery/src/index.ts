// What the canvas and the surgeon share: how a model is shown a range, and how it is asked.
import { type Bus, unlessGone } from '@trisoul/bus'
import { abridgedCall, clip, fenced } from '@trisoul/drafts'
import type { ContextEntry, ModelCall, SurgeryOrdered, ToolCall } from '@trisoul/proto'

export interface Detail {
  sayChars: number
  argumentChars: number
  resultChars: number
}

/** Every character of this is paid for as fresh input, at fifty times the price of a cached one. */
export const FOR_REWRITE: Detail = { sayChars: 1500, argumentChars: 200, resultChars: 500 }
export const FOR_STATE: Detail = { sayChars: 500, argumentChars: 60, resultChars: 100 }

const showCall = (call: ToolCall, limit: number): string =>
  abridgedCall(call, call.name === 'todo_write' ? 2000 : limit)

/** One message, abridged, in a tag that says who is speaking. */
export function show({ role, text, calls, failed }: ContextEntry, detail: Detail): string {
  const tag = role === 'user' ? 'user' : role === 'assistant' ? 'agent' : role === 'tool' ? 'result' : 'note'
  const limit = role === 'user' || role === 'assistant' ? detail.sayChars : detail.resultChars * (failed ? 2 : 1)
  const body = [clip(text.trim(), limit), ...calls.map((call) => showCall(call, detail.argumentChars))]
    .filter(Boolean)
    .join('\n')
  return `<${tag}${failed ? ' failed' : ''}>${fenced(body, 'user', 'agent', 'result', 'note', 'range')}</${tag}>`
}

/** The range that an account covers, with the user's messages that lie within it. */
export function rangeOf({ entries, spans }: SurgeryOrdered): ContextEntry[] {
  const cut = new Set(spans.flatMap((span) => span.entries))
  const first = entries.findIndex(({ entry }) => cut.has(entry))
  return entries.filter(({ entry, role }, at) => cut.has(entry) || (role === 'user' && at >= first - 1))
}

/** The text of a side call's reply. Undefined if the call failed, was cut off, or its gateway is gone. */
export async function askModel(
  bus: Bus,
  gateway: string,
  conversation: string,
  call: Partial<ModelCall>,
): Promise<string | undefined> {
  const called = await bus.gateways.call(gateway, conversation, { thinkingOff: true, ...call }).catch(unlessGone)
  return called?.reply?.cut ? undefined : called?.reply?.text
}
