// Finds the earlier events that a count rests on.
import type { Log } from '@trisoul/bus'
import { type Event, guardSlots, slot, stepSlots } from '@trisoul/proto'
import { isSettling } from '@trisoul/story'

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
 * its last. The log is asked only about a step that did not begin among those, about a call that was held, and
 * about a race.
 */
export function earlierAmong(log: Log, events: Event[]): (event: Event) => Promise<Event[]> {
  const steps = new Map<string, Event[]>()
  for (const event of events) {
    const { type, conversation, data } = event
    if (type === 'StepRequested') steps.set(stepKey(conversation, data.step), [])
    if (
      type === 'DraftWritten' ||
      type === 'BallotCast' ||
      type === 'TrialRun' ||
      type === 'StepPassed' ||
      type === 'StepDecided'
    )
      steps.get(stepKey(conversation, data.step))?.push(event)
  }

  async function relatedTo(event: Event): Promise<Event[]> {
    const { type, conversation, data } = event
    const isPlain = type === 'ModelCalled' && data.purpose === 'plain' && data.step !== ''
    if (isPlain || (type === 'StepDecided' && isSettling(event))) {
      const known = steps.get(stepKey(conversation, data.step))
      if (known) return known
      // Most plain calls are of steps that nobody was asked to decide.
      if (isPlain && !(await log.get(conversation, stepSlots.outcome(data.step)))) return []
      return Array.fromAsync(log.read({ conversation, flow: 'step', unit: data.step }))
    }
    if (type === 'RaceLanded') {
      const start = await log.get(conversation, slot<'RaceStarted'>('race', data.race, 'started'))
      return start ? [start] : []
    }
    const wasHeld = type === 'ApprovalAnswered' || (type === 'ToolJudged' && data.verdict !== 'allow')
    return wasHeld ? verdictsOn(log, conversation, data.proposal) : []
  }
  return async (event) => (await relatedTo(event)).filter(({ seq }) => seq < event.seq)
}
