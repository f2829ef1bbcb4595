import { because, type Phrase, phrase } from '@trisoul/problems'
import { type Event, fact, stepSlots } from '@trisoul/proto'
import type { Bus } from './bus.ts'
import { NoGateway } from './gateways.ts'

/** Does `work` for a step unless it is closed. A step that has expired, or lost its gateway, is abandoned instead. */
export async function whileOpen(request: Event<'StepRequested'>, bus: Bus, work: () => Promise<void>): Promise<void> {
  const { conversation, data, id } = request
  const abandon = async (why: Phrase): Promise<void> => {
    await bus.log.append(fact(conversation, 'StepAbandoned', { step: data.step, ...because(why) }, id))
  }
  if (await bus.log.get(conversation, stepSlots.outcome(data.step))) return
  if (Date.now() > data.deadline) return abandon(phrase('pass.expired'))
  try {
    await work()
  } catch (error) {
    if (!(error instanceof NoGateway)) throw error
    await abandon(phrase('pass.gatewayGone'))
  }
}

/** For a service's `parked`. The gateway then answers the step with one plain call. */
export async function abandonParked(conversation: string, step: string, bus: Bus): Promise<void> {
  await bus.log.append(fact(conversation, 'StepAbandoned', { step, ...because(phrase('pass.parked')) }))
}
