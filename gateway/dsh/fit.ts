// Providers want a model's earlier messages back in the shape that they gave them. A message from another model, or
// one with calls that TriSoul added, does not have that shape until it is fitted here.
import type { Route } from '@trisoul/proto'
import { callsOf, isSameRoute, type Message, reasoningOf } from '../core/messages.ts'
import { DEEPSEEK } from './providers.ts'
import { isThinkingRefused } from './thinking.ts'

/** Gemini 3 and later. */
const SIGNS_CALLS = /^gemini-(?![12]\b)/
/** Google's stand-in for the signature of a call that Gemini did not make. pi-ai passes on base64 alone. */
const STAND_IN = btoa('skip_thought_signature_validator')

/** DeepSeek refuses a call that comes back without reasoning, and DSH leaves out reasoning that is empty. */
function withReasoning(message: Message): Message {
  if (callsOf(message).length === 0 || reasoningOf(message)) return message
  return { ...message, blocks: [{ type: 'reasoning', text: ' ' }, ...message.blocks] }
}

/** pi-ai would send another model's reasoning as something that this one had said. */
function withoutReasoning(message: Message, route: Route): Message {
  const said = message.blocks.filter((block) => block.type !== 'reasoning')
  return { author: 'model', route, blocks: said.map((block) => ({ ...block, signature: undefined })) }
}

/** Gemini refuses a step whose first call is unsigned. The fields are those of DSH's replay state for pi-ai. */
function withFirstCallSigned(message: Message, { provider, model }: Route): Message {
  const first = message.blocks.find((block) => block.type === 'call')
  if (!first || Object(first.signature).thoughtSignature) return message
  const signed = { ...first, signature: { type: 'tool-call', thoughtSignature: STAND_IN } }
  const api = provider === 'google-vertex' ? 'google-vertex' : 'google-generative-ai'
  return {
    ...message,
    blocks: message.blocks.map((block) => (block === first ? signed : block)),
    signature: message.signature ?? { kind: 'pi-ai', version: 2, api, provider, model, stopReason: 'toolUse' },
  }
}

/** A model's message as `route` will take it back. One that it takes as it is stays the same object. */
export function fitted(message: Message, route: Route, thinkingOff: boolean): Message {
  if (message.author !== 'model') return message
  if (route.provider === DEEPSEEK) return thinkingOff ? message : withReasoning(message)
  const isOwn = isSameRoute(message.route, route) && message.signature !== undefined && !isThinkingRefused(message)
  const own = isOwn ? message : withoutReasoning(message, route)
  return SIGNS_CALLS.test(route.model) ? withFirstCallSigned(own, route) : own
}
