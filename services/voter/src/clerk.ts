import { type Bus, operations, tryDraft, withoutStragglers } from '@trisoul/bus'
import { phrase } from '@trisoul/problems'
import { type BallotCast, type Event, fact, Reply, stepSlots } from '@trisoul/proto'
import { abstain, type Choice, type Pairing, readBallot } from './ballot.ts'
import { showPair } from './candidates.ts'
import type { Clerk, Hearing, Step } from './decide.ts'
import { ballotPrompt } from './prompts.ts'
import type { Draft } from './screen.ts'
import type { Tried } from './trials.ts'

/** A step's drafts, as the log has them. */
export async function readStep(request: Event<'StepRequested'>, souls: number[], { log }: Bus): Promise<Step> {
  const { conversation, data } = request
  const drafts = await Promise.all(souls.map((soul) => log.get(conversation, stepSlots.draft(data.step, soul))))
  return {
    request: data,
    written: drafts.flatMap((draft) =>
      draft?.type === 'DraftWritten' ? [{ ...draft.data, reply: draft.data.reply ?? Reply.create() }] : [],
    ),
    failed: drafts.flatMap((draft) => (draft?.type === 'DraftFailed' ? [draft.data] : [])),
  }
}

/** Asks the step's gateway for each fact, once, and puts it in the log. */
export function liveClerk(request: Event<'StepRequested'>, written: Draft[], bus: Bus): Clerk {
  const { conversation, id: cause } = request
  const { step, gateway, stragglerMs, host } = request.data

  async function choose(pairing: Pairing, hearing: Hearing, late: AbortSignal): Promise<Partial<BallotCast> & Choice> {
    const judge = written.find(({ soul }) => soul === pairing.soul) as Draft
    const candidate = (soul: number): Tried => hearing.candidates.find(({ draft }) => draft.soul === soul) as Tried
    const pair = showPair(candidate(pairing.first), candidate(pairing.second), host)
    for (const again of [false, true]) {
      const call = {
        id: `${step}-ballot-${pairing.soul}${again ? '-again' : ''}`,
        purpose: 'ballot',
        step,
        // The judge's own lane, up to where it began to draft: all that it saw, and nothing of what it wrote.
        context: { $case: 'extends', value: judge.opening } as const,
        prompt: ballotPrompt(pair, hearing.unchanged, again),
      }
      const { reply, failure } = await bus.gateways.call(gateway, conversation, call, late)
      const choice = reply ? readBallot(reply.text, pairing) : abstain(failure?.message ?? '')
      if (choice) return { ...choice, askedTwice: again }
    }
    return { ...abstain(phrase('ballot.noPick')), askedTwice: true }
  }

  return {
    async vet(drafts) {
      const vetted = await bus.log.settle(conversation, stepSlots.looks(step), async () => {
        const asked = { step, drafts: drafts.map(({ soul, call }) => ({ soul, call })) }
        const looks = await bus.gateways.ask(gateway, conversation, operations.vetLooks, asked)
        return fact(conversation, 'LooksVetted', looks, cause)
      })
      return vetted.data.looks
    },
    trial: (draft) => tryDraft(request, draft, bus),
    ballots(pairings, hearing) {
      const tasks = pairings.map((pairing) => async (late: AbortSignal) => {
        const cast = await bus.log.settle(conversation, stepSlots.ballot(step, pairing.soul), async () =>
          fact(conversation, 'BallotCast', { step, ...pairing, ...(await choose(pairing, hearing, late)) }, cause),
        )
        return cast.data
      })
      // Of three candidates, one that has won both of its ballots has won the vote.
      const settle = (one: BallotCast, two: BallotCast): boolean =>
        hearing.candidates.length === 3 && one.pick === two.pick
      return withoutStragglers(tasks, (ballot) => ballot.pick !== undefined, stragglerMs, settle)
    },
  }
}
