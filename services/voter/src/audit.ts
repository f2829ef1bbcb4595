import type { Bus } from '@trisoul/bus'
import { type Event, Reply, type StepDecided, stepSlots } from '@trisoul/proto'
import { screen } from './screen.ts'
import { tally } from './tally.ts'

/** Raise it whenever screening or counting could decide a step in another way. */
export const RULES = 1

/** What a step's logged drafts and ballots give under today's rules. It calls no model. */
export async function decideAgain(
  { conversation, data: { step } }: Event<'StepDecided'>,
  { log }: Bus,
): Promise<Pick<StepDecided, 'winner' | 'basis'>> {
  const [request, closed] = await Promise.all([
    log.get(conversation, stepSlots.request(step)),
    log.get(conversation, stepSlots.closed(step)),
  ])
  const drafts = await Promise.all(
    (closed?.data.souls ?? []).map((soul) => log.get(conversation, stepSlots.draft(step, soul))),
  )
  const screening = screen(
    drafts.flatMap((draft) =>
      draft?.type === 'DraftWritten' ? { soul: draft.data.soul, reply: draft.data.reply ?? Reply.create() } : [],
    ),
  )
  if (screening.outcome !== 'vote')
    return { basis: screening.outcome, winner: 'winner' in screening ? screening.winner : undefined }
  const ballots = await Promise.all([0, 1, 2].map((soul) => log.get(conversation, stepSlots.ballot(step, soul))))
  return tally(
    screening.sound.map(({ soul }) => soul),
    ballots.flatMap((ballot) => ballot?.data ?? []),
    request?.data.index ?? 0,
  )
}
