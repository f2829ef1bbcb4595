import { abandonParked, type Bus, type Service, tryDraft, whileOpen, withoutStragglers } from '@trisoul/bus'
import { because, type Said } from '@trisoul/problems'
import { flawOf } from '@trisoul/prompting'
import { type DraftWritten, type Event, fact, stepSlots } from '@trisoul/proto'
import { writeDraft } from './draft.ts'
import { LEAD } from './lanes.ts'
import { areEnough, hasChanges, reasonToJoin, reasonToJoinAtOnce } from './stakes.ts'

type Request = Event<'StepRequested'>

/** Undefined if the soul has no draft. */
async function draftOf(
  request: Request,
  soul: number,
  bus: Bus,
  late?: AbortSignal,
): Promise<DraftWritten | undefined> {
  const slot = stepSlots.draft(request.data.step, soul)
  const event = await bus.log.settle(request.conversation, slot, () => writeDraft(request, soul, bus, late))
  return event.type === 'DraftWritten' ? event.data : undefined
}

/** Why all three souls draft, or undefined if the lead goes alone. Unless the mode says, the lead drafts first. */
async function reasonForAll(request: Request, bus: Bus): Promise<Said | undefined> {
  const { data } = request
  if (data.mode === 'full') return 'full mode'
  const lead = await draftOf(request, LEAD, bus)
  if (data.mode === 'single') return undefined
  const reason = reasonToJoinAtOnce(data, lead?.reply)
  if (reason || !lead?.reply) return reason
  const trial = hasChanges(data, lead.reply) ? await tryDraft(request, lead, bus) : undefined
  return reasonToJoin(data, lead.reply, trial)
}

async function draftStep(request: Request, bus: Bus): Promise<void> {
  const { conversation, data } = request
  const reason = await reasonForAll(request, bus)
  const souls = reason ? [...data.souls.keys()] : [LEAD]
  if (reason) {
    const tasks = souls.map((soul) => (late: AbortSignal) => draftOf(request, soul, bus, late))
    await withoutStragglers(
      tasks,
      (draft) => draft?.reply !== undefined && !flawOf(draft.reply),
      data.stragglerMs,
      (one, two) => areEnough(data, one?.reply, two?.reply),
    )
  }
  const closed = { step: data.step, souls, ...because(reason ?? 'the lead alone') }
  await bus.log.append(fact(conversation, 'DraftingClosed', closed, request.id))
}

export const service: Service = {
  name: 'soul-runner',
  listens: { flow: 'step', name: 'request' },
  parked: abandonParked,
  handlers: {
    StepRequested: (request, bus) => whileOpen(request, bus, () => draftStep(request, bus)),
  },
}
