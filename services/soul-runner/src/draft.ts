import type { Bus } from '@trisoul/bus'
import { type Event, type Fact, fact, type Soul } from '@trisoul/proto'
import { laneOf, lensName } from './lanes.ts'

/** Has one soul draft the step. It sees the conversation and its own lens, and nothing of the other drafts. */
export async function writeDraft(
  request: Event<'StepRequested'>,
  soul: number,
  bus: Bus,
  late: AbortSignal | undefined,
): Promise<Fact<'DraftWritten' | 'DraftFailed'>> {
  const { conversation, id: cause } = request
  const { step, gateway, souls } = request.data
  const settings = souls[soul] as Soul
  const context = { $case: 'lane', value: laneOf(settings) } as const
  const call = { id: `${step}-draft-${soul}`, purpose: 'draft', step, context, route: settings.route }
  const { id, reply, failure } = await bus.gateways.call(gateway, conversation, call, late)
  const draft = { step, soul, lens: lensName(settings) }
  if (reply) return fact(conversation, 'DraftWritten', { ...draft, call: id, reply }, cause)
  const tooSlow = late?.aborted && failure?.code === 'CANCELLED'
  const why = tooSlow ? { ...failure, message: 'The other souls finished long before.' } : failure
  return fact(conversation, 'DraftFailed', { ...draft, failure: why }, cause)
}
