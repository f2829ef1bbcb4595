import type { Bus } from '@trisoul/bus'
import { type Event, type StepDecided, stepSlots } from '@trisoul/proto'
import { readStep } from './clerk.ts'
import { type Clerk, decide } from './decide.ts'
import { chooseWinner, closingMs, type Verdict } from './race.ts'

export { RULES } from './decide.ts'
export { RACE_RULES } from './race.ts'

/** Has only what the log holds, so it calls no model and runs no trial. */
function replayClerk(conversation: string, step: string, { log }: Bus): Clerk {
  return {
    vet: async () => (await log.get(conversation, stepSlots.looks(step)))?.data.looks ?? [],
    trial: async (draft) => (await log.get(conversation, stepSlots.trial(step, draft?.soul)))?.data,
    async ballots(pairings) {
      const cast = await Promise.all(pairings.map(({ soul }) => log.get(conversation, stepSlots.ballot(step, soul))))
      return cast.flatMap((ballot) => ballot?.data ?? [])
    },
  }
}

/** What a step's logged drafts, trials and ballots give under today's rules. */
export async function decideAgain(
  { conversation, data: { step } }: Event<'StepDecided'>,
  bus: Bus,
): Promise<Pick<StepDecided, 'winner' | 'basis'>> {
  const [request, closed] = await Promise.all([
    bus.log.get(conversation, stepSlots.request(step)),
    bus.log.get(conversation, stepSlots.closed(step)),
  ])
  if (!request || !closed) return { basis: 'failure' }
  return decide(await readStep(request, closed.data.souls, bus), replayClerk(conversation, step, bus))
}

/** What a race's logged arrivals, tests and ballots give under today's rules, and who was stopped as late too soon. */
export async function raceAgain(
  { conversation, data: { race } }: Event<'RaceDecided'>,
  { log }: Bus,
): Promise<{ verdict: Verdict | undefined; stoppedEarly: string[] }> {
  const events = await Array.fromAsync(log.read({ conversation, flow: 'race', unit: race }))
  const arrivals = events.flatMap(({ type, data }) => (type === 'AttemptArrived' ? data : []))
  const stops = events.flatMap(({ type, data }) => (type === 'AttemptStopped' ? data : []))
  const runs = events.flatMap(({ type, data }) => (type === 'CrossTested' ? data : []))
  const ballots = events.flatMap(({ type, data }) => (type === 'RaceBallotCast' ? data : []))
  const verdict = await chooseWinner(arrivals, {
    crossTest: async (testsOf, codeOf) => runs.find((run) => run.testsOf === testsOf && run.codeOf === codeOf),
    pick: async (first, second) => ballots.find((one) => one.first === first && one.second === second)?.pick ?? '',
  })
  const early = stops.filter(({ cause, afterMs }) => cause === 'late' && afterMs < closingMs(arrivals))
  return { verdict, stoppedEarly: early.map(({ lens }) => lens) }
}
