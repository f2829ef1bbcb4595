// Finds the earlier events that a count rests on.
import type { Log } from '@trisoul/bus'
import { type Event, guardSlots } from '@trisoul/proto'
import { hasSoundWinner } from '@trisoul/story'

const stepKey = (conversation: string, step: string): string => JSON.stringify([conversation, step])

async function verdictsOn(log: Log, conversation: string, proposal: string): Promise<Event[]> {
  let answer = await log.get(conversation, guardSlots.answer(proposal, 0))
  while (answer?.type === 'FilesNeeded')
    answer = await log.get(conversation, guardSlots.answer(proposal, answer.data.round + 1))
  const local = await log.get(conversation, guardSlots.local(proposal))
  return [answer, local].filter((verdict) => verdict !== undefined)
}

/**
 * Returns how to find them for each of `events`, which must hold all of a conversation's events between its first and
 * its last. The log is asked only about a step that began before those, and about a call that was held.
 */
export function earlierAmong(log: Log, events: Event[]): (event: Event) => Promise<Event[]> {
  const steps = new Map<string, Event[]>()
  for (const event of events) {
    const { type, conversation, data } = event
    if (type === 'StepRequested') steps.set(stepKey(conversation, data.step), [])
    if (type === 'DraftWritten' || type === 'BallotCast' || type === 'TrialRun')
      steps.get(stepKey(conversation, data.step))?.push(event)
  }

  async function relatedTo({ type, conversation, data }: Event): Promise<Event[]> {
    if (type === 'StepDecided' && hasSoundWinner(data)) {
      const known = steps.get(stepKey(conversation, data.step))
      return known ?? Array.fromAsync(log.read({ conversation, flow: 'step', unit: data.step }))
    }
    const wasHeld = type === 'ApprovalAnswered' || (type === 'ToolJudged' && data.verdict !== 'allow')
    return wasHeld ? verdictsOn(log, conversation, data.proposal) : []
  }
  return async (event) => (await relatedTo(event)).filter(({ seq }) => seq < event.seq)
}
