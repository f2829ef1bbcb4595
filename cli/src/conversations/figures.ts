// What `conversations`, `cost` and `report` share.
import type { Bus } from '@trisoul/bus'
import { homeAt } from '@trisoul/home'
import type { Selection, Spent } from '@trisoul/proto'
import { withStack } from '@trisoul/runtime/stack'
import { dollars } from '@trisoul/story/bill'
import { projectOf } from '@trisoul/workspace'
import { workspaceOf } from '../arguments.ts'
import { tell } from '../output.ts'
import { findConversation } from './find.ts'

/** The first question after an upgrade waits until the whole log is folded. */
export const FOLD_MS = 6 * 60 * 60_000
const PATIENCE_MS = 8000

export interface SelectionOptions {
  conversation?: string
  cwd?: string
  since?: number
  json?: boolean
}

/** Puts a question about the selected history to the memory service. */
export function askAbout<Answer>(
  { conversation, cwd, since = 0 }: SelectionOptions,
  ask: (bus: Bus, selection: Selection) => Promise<Answer>,
): Promise<Answer> {
  const project = cwd === undefined ? '' : projectOf(workspaceOf(cwd))
  return withStack(homeAt(), ['memory'], async (bus) => {
    const id = conversation === undefined ? '' : await findConversation(bus, conversation)
    const slow = setTimeout(() => tell('Adding up the events that are new since the last time…'), PATIENCE_MS)
    return ask(bus, { conversation: id, project, since }).finally(() => clearTimeout(slow))
  })
}

/** Dollars for what has a price, and never for what has none. */
export function costText({ costUsd, priceUnknown, estimated }: Spent): string {
  if (priceUnknown && costUsd === 0) return 'unknown'
  const known = `${estimated && costUsd > 0 ? '~' : ''}${dollars(costUsd)}`
  return priceUnknown ? `${known} + unknown` : known
}

export function tellOfUnpriced({ unpricedCalls }: Spent): void {
  if (unpricedCalls === 0) return
  tell(`The price of ${counted(unpricedCalls, 'call')} is unknown. For later ones, give it in prices.models.`)
}

export const counted = (count: number, noun: string): string => `${count} ${noun}${count === 1 ? '' : 's'}`

/** Such as 2026-03-01 09:00, in the user's time zone. Swedish happens to write it so. */
export const timeText = (time: number): string =>
  new Date(time).toLocaleString('sv', { dateStyle: 'short', timeStyle: 'short' })
