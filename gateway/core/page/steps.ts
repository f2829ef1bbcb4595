import type { Bus } from '@trisoul/bus'
import { fixFor, type Phrase } from '@trisoul/problems'
import { callSlot, draftCallId, messageSlot, slot } from '@trisoul/proto'
import { type StepLine, stepOf } from '@trisoul/story'
import { type Extras, type StepView, viewOf } from './step-view.ts'

/** A failed turn's last model call lies no further back in the log than this. */
const FAILURE_LOOKBACK_EVENTS = 1000

export type StepRef = Pick<StepLine, 'step' | 'entry'>

export interface StepsApi {
  step(request: { conversation: string } & StepRef): Promise<StepView>
  /** The provider whose failure ended a turn, and what to do about it. DSH hides the message of a refused key. */
  failedProvider(request: { conversation: string; turn: number }): Promise<{ provider?: string; fix?: Phrase }>
}

async function readStep({ log }: Bus, conversation: string, { step: id, entry }: StepRef): Promise<StepView> {
  const step = stepOf(await Array.fromAsync(log.read({ conversation, flow: 'step', unit: id })))
  const extras: Extras = { providers: new Map() }
  for (const { soul } of step.lost)
    extras.providers.set(soul, (await log.get(conversation, callSlot(draftCallId(id, soul))))?.data.route?.provider)
  if (step.decision?.revised) extras.given = (await log.get(conversation, callSlot(step.decision.call)))?.data.reply
  // A plain call's reply is logged only as a message.
  if (step.ending === 'plain' && entry !== undefined)
    extras.given = (await log.get(conversation, messageSlot(entry)))?.data
  return viewOf(step, extras)
}

export function stepsApi(bus: () => Bus): StepsApi {
  return {
    step: ({ conversation, ...ref }) => readStep(bus(), conversation, ref),
    async failedProvider({ conversation, turn }) {
      const end = await bus().log.get(conversation, slot<'TurnEnded'>('talk', 'turn', turn))
      if (!end) return {}
      let provider: string | undefined
      const calls = bus().log.read({ conversation, flow: 'call' }, Math.max(0, end.seq - FAILURE_LOOKBACK_EVENTS))
      for await (const { type, data, seq } of calls) {
        if (seq > end.seq) break
        const isCause = type === 'ModelCalled' && data.step && data.failure?.code === end.data.failure?.code
        if (isCause) provider = data.route?.provider
      }
      return { provider, fix: end.data.failure && fixFor(end.data.failure, provider) }
    },
  }
}
