// Anthropic's later models refuse thinking that was made after another prompt or history. That is so of another soul's
// reply, and of all replies after a surgery or a race. The refusal would come again at every later step.
import type { StreamChunk } from '@deepseek-ai/dsh-llm'
import type { Message, Request } from '../core/messages.ts'
import { isAboutBoundThinking } from '../core/model/habits.ts'

/** By the signatures of their messages. What is left out stays out, so the next request extends this one. */
const refused = new WeakSet<object>()

export const isThinkingRefused = ({ signature }: Message): boolean => refused.has(Object(signature))

/** `send` must fit the request's messages to its route each time that it is called. */
export async function* withFittingThinking(
  request: Request,
  send: () => AsyncIterable<StreamChunk> | Promise<AsyncIterable<StreamChunk>>,
): AsyncGenerator<StreamChunk> {
  const signed = request.messages.filter((message) => message.signature && !isThinkingRefused(message))
  for await (const chunk of await send()) {
    const failure = chunk.type === 'finish' && 'failure' in chunk.reason ? chunk.reason.failure : undefined
    if (signed.length > 0 && failure && isAboutBoundThinking(failure.message)) {
      for (const { signature } of signed) refused.add(Object(signature))
      return yield* await send()
    }
    yield chunk
  }
}
