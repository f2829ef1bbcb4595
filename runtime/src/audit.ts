import type { Bus } from '@trisoul/bus'
import { streamRpc } from '@trisoul/bus/rpc'
import {
  type Event,
  guardSlots,
  ProjectionServiceService,
  raceSlot,
  type Slot,
  stepSlots,
  THE_LOG,
} from '@trisoul/proto'
import { judgeAgain } from '@trisoul/service-guard/audit'
import { decideAgain, RACE_RULES, RULES, raceAgain } from '@trisoul/service-voter/audit'

export interface Audit {
  votes: number
  races: number
  verdicts: number
  differences: string[]
  /** Decisions that today's rules would make otherwise, and that were made under older ones or from masked text. */
  older: string[]
  /** How many could not be derived again, because damage to the log may have taken their events. */
  damaged: number
}

/** Has memory fold the log again: in place of its tables, or to compare. Returns the differences. */
export async function refold(
  bus: Bus,
  verify: boolean,
  progress: (seq: number, last: number) => void = () => {},
): Promise<string[]> {
  const differences: string[] = []
  for await (const part of await streamRpc(bus, 'memory', ProjectionServiceService.replay, { verify })) {
    differences.push(...part.differences)
    progress(part.seq, part.lastSeq)
  }
  return differences
}

/** Returns how to tell whether the log has lost anything between a decision and the request in some slot. */
async function damageTest({ log }: Bus): Promise<(decision: Event, request: Slot) => Promise<boolean>> {
  const reports = await Array.fromAsync(log.read({ conversation: THE_LOG, flow: 'life' }))
  const losses = reports.flatMap(({ type, data }) => (type === 'LogDamaged' ? data.losses : []))
  const lostEvents = losses.filter(({ stream }) => stream === 'TRISOUL')
  return async ({ conversation, seq }, slot) => {
    if (losses.length === 0) return false
    const request = await log.get(conversation, slot as Slot<Event['type']>)
    return !request || lostEvents.some(({ from, to }) => from < seq && to > request.seq)
  }
}

/** Derives each vote, race and verdict again from the events before it. */
export async function auditDecisions(bus: Bus): Promise<Audit> {
  const audit: Audit = { votes: 0, races: 0, verdicts: 0, differences: [], older: [], damaged: 0 }
  const isDamaged = await damageTest(bus)
  for await (const event of bus.log.read({ flow: 'step', name: 'outcome' })) {
    if (event.type !== 'StepDecided') continue
    audit.votes++
    if (await isDamaged(event, stepSlots.request(event.data.step))) {
      audit.damaged++
      continue
    }
    const [was, now] = [event.data, await decideAgain(event, bus)].map(
      ({ winner, basis }) => `soul ${winner} by ${basis}`,
    )
    if (was !== now)
      audit[event.data.rules === RULES ? 'differences' : 'older'].push(
        `event ${event.seq}: the winner was ${was}, and is now ${now}`,
      )
  }
  for await (const event of bus.log.read({ flow: 'race', name: 'decided' })) {
    if (event.type !== 'RaceDecided') continue
    audit.races++
    if (await isDamaged(event, raceSlot(event.data.race))) {
      audit.damaged++
      continue
    }
    const { verdict, stoppedEarly } = await raceAgain(event, bus)
    const [was, now] = [event.data, verdict].map((one) => (one ? `${one.winner} by ${one.basis}` : 'nobody'))
    const found = audit[event.data.rules === RACE_RULES ? 'differences' : 'older']
    if (was !== now) found.push(`event ${event.seq}: the race's winner was ${was}, and is now ${now}`)
    for (const lens of stoppedEarly) found.push(`event ${event.seq}: ${lens} was stopped before the race had closed`)
  }
  for await (const event of bus.log.read({ flow: 'guard' })) {
    if (event.type !== 'ToolJudged') continue
    audit.verdicts++
    if (await isDamaged(event, guardSlots.proposal(event.data.proposal))) {
      audit.damaged++
      continue
    }
    const { verdict, comparable } = await judgeAgain(event, bus)
    if (verdict !== event.data.verdict)
      audit[comparable ? 'differences' : 'older'].push(
        `event ${event.seq}: the verdict was ${event.data.verdict}, and is now ${verdict}`,
      )
  }
  return audit
}
