import type { Spent, Zones } from '@trisoul/proto'
import { dollars } from '@trisoul/story/dollars'
import { t } from './words/index.ts'

export { dollars }

export const sum = <Item>(items: Item[], of: (item: Item) => number): number =>
  items.reduce((total, item) => total + of(item), 0)

export function tokens(count: number): string {
  const size = Math.abs(count)
  if (size < 1000) return String(Math.round(count))
  return size < 1e6 ? `${(count / 1000).toFixed(1)}k` : `${(count / 1e6).toFixed(2)}M`
}

/** A sum of calls, in which those with no known price count as nothing. */
export function spentOf(spent: Partial<Spent> | undefined): string {
  const { costUsd = 0, estimated = false, unpricedCalls = 0 } = spent ?? {}
  const usd = `${estimated && costUsd > 0 ? '≈' : ''}${dollars(costUsd)}`
  if (unpricedCalls === 0) return usd
  return costUsd > 0 ? t('plusUnknown', { usd }) : t('priceUnknown')
}

export const percent = (part: number, whole: number): string => `${((100 * part) / (whole || 1)).toFixed(1)}%`
export const day = (time: number): string => new Date(time).toLocaleDateString('sv')
export const isToday = (time: number): boolean => day(time) === day(Date.now())
const clock = (time: number): string => new Date(time).toLocaleTimeString('en-GB')
export const dayAndClock = (time: number): string => `${day(time)} ${clock(time)}`
/** With its date, unless that is today's. */
export const moment = (time: number): string => (isToday(time) ? clock(time) : dayAndClock(time))

export const PARTS = ['frame', 'pinned', 'state', 'work'] as const

/**
 * A context's size in four parts that add up to it. `frame` is the system prompt and the tools. The zones are estimates,
 * so they shrink if the provider has counted less in all.
 */
export function partsOf({ tokens: whole, pinned, state, work }: Zones & { tokens: number }): Zones & { frame: number } {
  const scale = Math.min(1, whole / (pinned + state + work || 1))
  const zones = { pinned: Math.floor(pinned * scale), state: Math.floor(state * scale), work: Math.floor(work * scale) }
  return { ...zones, frame: whole - zones.pinned - zones.state - zones.work }
}
