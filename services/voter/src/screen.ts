import { actionOf, flawOf } from '@trisoul/drafts'
import type { Flaw, Reply } from '@trisoul/proto'

export interface Draft {
  soul: number
  reply: Reply
}

export type Screening = { flaws: Flaw[] } & (
  | { outcome: 'vote'; sound: Draft[] }
  | { outcome: 'only' | 'agreement' | 'least-flawed'; winner: number }
  | { outcome: 'failure' }
)

/** Sets flawed drafts aside, and says whether the rest need a vote. Uses no model. */
export function screen(drafts: Draft[]): Screening {
  const flawed = drafts.flatMap(({ soul, reply }) => {
    const flaw = flawOf(reply)
    return flaw ? [{ soul, ...flaw }] : []
  })
  const flaws = flawed.map(({ soul, reason }) => ({ soul, reason }))
  const sound = drafts.filter((draft) => !flaws.some((flaw) => flaw.soul === draft.soul))
  const [first] = sound
  if (!first) {
    const [least] = flawed.toSorted((a, b) => a.severity - b.severity)
    return least ? { flaws, outcome: 'least-flawed', winner: least.soul } : { flaws, outcome: 'failure' }
  }
  if (sound.length === 1) return { flaws, outcome: 'only', winner: first.soul }
  const actions = new Set(sound.map((draft) => actionOf(draft.reply)))
  return actions.size === 1 ? { flaws, outcome: 'agreement', winner: first.soul } : { flaws, outcome: 'vote', sound }
}
