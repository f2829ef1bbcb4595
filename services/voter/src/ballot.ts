import { type Said, worded } from '@trisoul/problems'
import { clip, readReply } from '@trisoul/prompting'
import type { BallotCast } from '@trisoul/proto'
import { z } from 'zod'
import type { Candidate } from './screen.ts'

const MAX_SENTENCE_CHARS = 600
const NO_TIP = /^(?:none|n\/?a|null|no tip|nothing|无|没有)?[\s.。…-]*$/i

/** Who judges, and whose drafts it is shown in which order. */
export type Pairing = Pick<BallotCast, 'soul' | 'first' | 'second'>
export type Choice = Pick<BallotCast, 'pick' | 'margin' | 'tip' | 'difference' | 'abstention'> & { why?: Said }

/**
 * `judges` are the souls whose lanes work. Three candidates make a round robin in which nobody meets their own and each
 * is shown first once, so that a liking for the first place favours none. Two candidates go to a soul that wrote
 * neither. If there is none, or if `bothOrders` are wanted, every soul judges them, in alternating order.
 */
export function pairings(candidates: Candidate[], judges: number[], index: number, bothOrders = false): Pairing[] {
  const souls = candidates.map(({ draft }) => draft.soul)
  const inOrder = index % 2 === 0 ? souls : souls.toReversed()
  const soulAt = (place: number): number => inOrder[place % inOrder.length] as number
  if (souls.length === 3) return inOrder.map((soul, at) => ({ soul, first: soulAt(at + 1), second: soulAt(at + 2) }))

  const neutral = judges.filter((soul) => !candidates.some(({ authors }) => authors.includes(soul)))
  return (neutral.length > 0 && !bothOrders ? neutral : judges).map((soul, at) => ({
    soul,
    first: soulAt(at),
    second: soulAt(at + 1),
  }))
}

export function abstain(why: Said): Choice {
  return { pick: undefined, margin: 0, tip: '', difference: '', abstention: worded(why), why }
}

const sentence = z.string().trim().catch('')
const ballotReply = z.object({
  difference: sentence,
  pick: z
    .union([z.number(), z.string()])
    .transform((pick) => /^(?:candidate\s*)?([12])$/i.exec(String(pick).trim())?.[1])
    .pipe(z.enum(['1', '2'])),
  margin: z.coerce.number().catch(1),
  tip: sentence,
})

/** Undefined if the reply names neither candidate. */
export function readBallot(reply: string, { first, second }: Pairing): Choice | undefined {
  const ballot = readReply(reply, ballotReply)
  if (!ballot) return undefined
  return {
    pick: ballot.pick === '1' ? first : second,
    margin: Math.min(3, Math.max(1, Math.round(ballot.margin))),
    tip: NO_TIP.test(ballot.tip) ? '' : clip(ballot.tip, MAX_SENTENCE_CHARS),
    difference: clip(ballot.difference, MAX_SENTENCE_CHARS),
    abstention: '',
  }
}
