import { because } from '@trisoul/problems'
import { flawOf } from '@trisoul/prompting'
import type { DraftWritten, Flaw, Reply, StepRequested } from '@trisoul/proto'
import { identityOf, meaningOf, toolsOf } from '@trisoul/tool-calls'

export type Draft = DraftWritten & { reply: Reply }

/** Where the drafts would run. */
export type Place = Pick<StepRequested, 'host' | 'workspace'>

/** One thing that could be done next. The first of its drafts stands for all of them. */
export interface Candidate {
  draft: Draft
  authors: number[]
}

export interface Screening {
  flaws: Flaw[]
  sound: Draft[]
  /** With no sound draft, the one that goes on. */
  leastFlawed: Draft | undefined
}

/** Sets flawed drafts aside. Uses no model. */
export function screen(drafts: Draft[]): Screening {
  const flawed = drafts.flatMap((draft) => {
    const flaw = flawOf(draft.reply)
    return flaw ? [{ draft, ...flaw }] : []
  })
  return {
    flaws: flawed.map(({ draft, why }) => ({ soul: draft.soul, ...because(why) })),
    sound: drafts.filter((draft) => !flawed.some((one) => one.draft === draft)),
    leastFlawed: flawed.toSorted((a, b) => a.severity - b.severity)[0]?.draft,
  }
}

export function onlyLooks({ calls }: Reply, { host }: Place): boolean {
  return calls.length > 0 && calls.every((call) => meaningOf(call, toolsOf(host)).kind === 'look')
}

/** Equal for two sound drafts exactly when they would do the same thing. */
function actionOf(reply: Reply, place: Place): string {
  if (reply.calls.length === 0) return JSON.stringify(reply.text.trim())
  const calls = reply.calls.map((call) => identityOf(call, toolsOf(place.host), place.workspace))
  // Looks change nothing, so their order does not matter.
  return JSON.stringify(onlyLooks(reply, place) ? [...new Set(calls)].sort() : calls)
}

/** Drafts that would do the same are one candidate, so that no ballot compares twins. */
export function candidatesOf(sound: Draft[], place: Place): Candidate[] {
  const groups = Map.groupBy(sound, ({ reply }) => actionOf(reply, place))
  return Array.from(groups.values(), (twins) => ({ draft: twins[0] as Draft, authors: twins.map(({ soul }) => soul) }))
}
