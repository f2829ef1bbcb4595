import { askModel, type Bus, type Service, unlessGone } from '@trisoul/bus'
import { worded } from '@trisoul/problems'
import { type ContextLent, canvasOperations, canvasSlots, type Event, fact } from '@trisoul/proto'
import { decideSurgery, reasonToLook } from './order.ts'
import { STATE_SYSTEM, statePrompt } from './prompts.ts'
import { changedEnough, isStateDue, newsOf, readState } from './state.ts'
import { judgeRewrite } from './verdict.ts'

/** A measurement that has waited longer than this describes a context that has moved on. */
const FRESH_MS = 120_000
const STATE_REPLY_TOKENS = 1200

type Measured = Event<'ContextMeasured'>

async function borrow(
  { conversation, data }: Measured,
  what: keyof typeof canvasOperations,
  bus: Bus,
): Promise<ContextLent | undefined> {
  const lent = await bus.gateways
    .ask(data.gateway, conversation, canvasOperations[what], { id: data.id })
    .catch(unlessGone)
  return lent?.granted ? lent : undefined
}

async function considerSurgery(event: Measured, bus: Bus): Promise<void> {
  const { conversation, data, id } = event
  const reason = reasonToLook(data)
  const lent = reason && (await borrow(event, 'context', bus))
  if (!reason || !lent) return
  const { order, why, payoff } = decideSurgery(reason, data, lent)
  const common = { surgery: data.id, reason, reasoning: worded(why), why, payoff }
  await bus.log.append(
    order
      ? fact(
          conversation,
          'SurgeryOrdered',
          { ...common, ...order, gateway: data.gateway, route: data.route, sideWindowTokens: lent.sideWindowTokens },
          id,
        )
      : fact(conversation, 'SurgeryDeclined', common, id),
  )
}

async function considerState(event: Measured, bus: Bus): Promise<void> {
  const { conversation, data, id } = event
  const lent = isStateDue(data) && (await borrow(event, 'news', bus))
  if (!lent) return
  await bus.log.settle(conversation, canvasSlots.state(data.id), async () => {
    const call = {
      id: `${data.id}-state`,
      purpose: 'state',
      system: STATE_SYSTEM,
      prompt: statePrompt(lent.state, newsOf(lent.entries)),
      route: data.route,
      maxTokens: STATE_REPLY_TOKENS,
    }
    const text = readState((await askModel(bus, data.gateway, conversation, call)) ?? '')
    const outcome = text
      ? { text, shown: changedEnough(text, lent.shownState) }
      : { failure: 'The model gave no state that could be read.' }
    return fact(conversation, 'StateDistilled', { id: data.id, ...outcome }, id)
  })
}

export const service: Service = {
  name: 'canvas',
  listens: { flow: 'canvas' },
  handlers: {
    async ContextMeasured(event, bus) {
      if (Date.now() - event.time < FRESH_MS)
        await Promise.all([considerSurgery(event, bus), considerState(event, bus)])
    },
    RewriteProposed: judgeRewrite,
  },
}
