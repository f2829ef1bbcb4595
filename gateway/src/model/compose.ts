import type { Context } from '@deepseek-ai/cordis'
import type {} from '@deepseek-ai/dsh-agent-default-model'
import {
  CallId,
  createAssistantMessage,
  createToolResultMessage,
  type GenerateOptions,
  type Message,
} from '@deepseek-ai/dsh-llm'
import type { SessionId } from '@deepseek-ai/dsh-session'
import type { ModelCall, Route } from '@trisoul/proto'
import { recordOf } from '../consensus/record.ts'
import { pluginMessage } from '../messages.ts'
import type { Answer } from './chunks.ts'
import { redacted } from './redacted.ts'

export interface Exchange {
  request: GenerateOptions
  answer: Answer
}

/** What the gateway holds for an open step. None of it crosses the bus. */
export interface StepContext {
  /** DSH's own request. */
  options: GenerateOptions
  /** The calls that have been answered, by id. */
  exchanges: Map<string, Exchange>
  record?: Message
}

function ownRoute(ctx: Context, conversation: string): Route {
  const route = ctx.agents.get(conversation as SessionId)?.session.requestHeader()?.config
  const { provider, model } = route ?? ctx.get('agentDefaultModel')?.currentSelection() ?? {}
  if (!provider || !model) throw new Error('DSH has no default model.')
  return { provider, model }
}

function opening(call: ModelCall, own: Route, step: StepContext | undefined): GenerateOptions {
  const bare = { provider: own.provider, model: own.model, system: call.system, messages: [] }
  if (!call.context) return bare
  if (!step) throw new Error(`Call ${call.id} needs a step's context, and names no step.`)
  const { $case, value } = call.context
  if ($case === 'record') {
    step.record ??= pluginMessage(recordOf(step.options.messages))
    return { ...bare, messages: [step.record] }
  }
  if ($case === 'lane') {
    const system = [step.options.system, value.lens].filter(Boolean).join('\n\n')
    const tools = step.options.tools?.filter((tool) => !value.hiddenTools.includes(tool.name))
    return { ...step.options, system, tools, temperature: value.temperature ?? step.options.temperature }
  }
  const earlier = step.exchanges.get(value)
  if (!earlier) throw new Error(`Call ${value} has no answer to continue from.`)
  const { provider, model, messages } = earlier.request
  const reply = createAssistantMessage({ content: earlier.answer.blocks, source: { provider, model } })
  const results = call.results.map(({ call: answered, result, failed }) =>
    createToolResultMessage({
      callId: CallId(answered?.id ?? ''),
      content: [{ type: 'text', text: result }],
      isError: failed,
    }),
  )
  return { ...earlier.request, messages: [...messages, reply, ...results] }
}

/** Turns a service's short description of a call into DSH's whole request. */
export async function compose(
  ctx: Context,
  conversation: string,
  call: ModelCall,
  step: StepContext | undefined,
): Promise<GenerateOptions> {
  const own = step?.options ?? ownRoute(ctx, conversation)
  const options = opening(call, own, step)
  if (call.prompt) options.messages = [...options.messages, pluginMessage(call.prompt)]
  if (call.route && (call.route.provider !== options.provider || call.route.model !== options.model)) {
    // One model's limits and efforts need not exist on another.
    Object.assign(options, call.route, { reasoningEffort: undefined, maxTokens: undefined })
  }
  if (call.maxTokens) options.maxTokens = call.maxTokens
  if (call.thinkingOff) {
    const efforts = (await ctx.llm.resolveModelInfo(options.provider, options.model))?.reasoning?.efforts
    options.reasoningEffort = efforts?.find((effort) => effort.id === 'off')?.id
    // A model that must think would spend a small limit before it answered.
    if (efforts?.length && !options.reasoningEffort) options.maxTokens = undefined
  }
  return options.provider === own.provider && options.model === own.model ? options : redacted(options)
}
