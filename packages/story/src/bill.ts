import { Usage } from '@trisoul/proto'
import { plusUsage } from '@trisoul/proto/usage'
import { dollars } from './dollars.ts'

export { dollars }

export interface Spend extends Usage {
  calls: number
  /** The calls with no known price. They are in `costUsd` as the budget counts them, and not in `knownUsd`. */
  unpricedCalls: number
  knownUsd: number
}

export interface Bill extends Spend {
  byPurpose: Record<string, Spend>
}

export const emptyBill = (): Bill => ({ ...Usage.create(), calls: 0, unpricedCalls: 0, knownUsd: 0, byPurpose: {} })

const plus = (a: Spend, b: Spend): Spend => ({
  ...plusUsage(a, b),
  calls: a.calls + b.calls,
  unpricedCalls: a.unpricedCalls + b.unpricedCalls,
  knownUsd: a.knownUsd + b.knownUsd,
})

export function plusBill(a: Bill, b: Bill): Bill {
  const byPurpose = { ...a.byPurpose }
  for (const [purpose, spend] of Object.entries(b.byPurpose)) {
    const earlier = byPurpose[purpose]
    byPurpose[purpose] = earlier ? plus(earlier, spend) : spend
  }
  return { ...plus(a, b), byPurpose }
}

export const knownUsdOf = (usage: Usage | undefined): number => (!usage || usage.priceUnknown ? 0 : usage.costUsd)

export function withCall(bill: Bill, purpose: string, usage: Usage = Usage.create()): Bill {
  const call = { ...usage, calls: 1, unpricedCalls: Number(usage.priceUnknown), knownUsd: knownUsdOf(usage) }
  return plusBill(bill, { ...call, byPurpose: { [purpose]: call } })
}

const COMPACT = new Intl.NumberFormat('en', { notation: 'compact', maximumFractionDigits: 1 })

export const tokens = (count: number): string => COMPACT.format(count).replace('K', 'k')

/** Dollars for what has a price, and never for what has none. */
export function knownCost({ knownUsd, priceUnknown }: Pick<Spend, 'knownUsd' | 'priceUnknown'>): string {
  if (!priceUnknown) return dollars(knownUsd)
  return knownUsd > 0 ? `${dollars(knownUsd)} + unknown` : 'price unknown'
}

function costOf(bill: Bill): string {
  const purposes = Object.entries(bill.byPurpose)
  if (bill.priceUnknown)
    return `${knownCost(bill)} (counted as ${dollars(bill.costUsd)} against the budget; give the price in prices.models)`
  const parts = purposes.map(([purpose, usage]) => `${purpose} ${dollars(usage.costUsd)}`)
  const cost = `${bill.estimated && bill.costUsd > 0 ? 'about ' : ''}${dollars(bill.costUsd)} (${parts.join(', ')})`
  return bill.pricesDate ? `${cost} at prices of ${bill.pricesDate}` : cost
}

function lineOf(steps: number, bill: Bill, cost: string): string {
  const input = bill.inputTokens + bill.cachedTokens
  const share = Math.round((100 * bill.cachedTokens) / Math.max(1, input))
  return [
    `${steps} ${steps === 1 ? 'step' : 'steps'}`,
    `${tokens(input)} tokens in (${share}% cached)`,
    `${tokens(bill.outputTokens)} out`,
    cost,
  ].join(' · ')
}

export const billLine = (steps: number, bill: Bill): string => lineOf(steps, bill, costOf(bill))

export function briefBillLine(steps: number, bill: Bill): string {
  return lineOf(steps, bill, knownCost(bill))
}
