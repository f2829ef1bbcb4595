import { Usage } from '@trisoul/proto'

export interface Bill extends Usage {
  calls: number
  byPurpose: Record<string, Usage & { calls: number }>
}

export const emptyBill = (): Bill => ({ ...Usage.create(), calls: 0, byPurpose: {} })

function plus(sum: Usage & { calls: number }, usage: Usage): Usage & { calls: number } {
  return {
    inputTokens: sum.inputTokens + usage.inputTokens,
    cachedTokens: sum.cachedTokens + usage.cachedTokens,
    outputTokens: sum.outputTokens + usage.outputTokens,
    costUsd: sum.costUsd + usage.costUsd,
    estimated: sum.estimated || usage.estimated,
    calls: sum.calls + 1,
  }
}

export function withCall(bill: Bill, purpose: string, usage: Usage = Usage.create()): Bill {
  return {
    ...plus(bill, usage),
    byPurpose: { ...bill.byPurpose, [purpose]: plus(bill.byPurpose[purpose] ?? emptyBill(), usage) },
  }
}

const tokens = (count: number): string => (count < 1000 ? String(count) : `${(count / 1000).toFixed(1)}k`)
const dollars = (usd: number): string => `$${usd.toFixed(usd < 1 ? 4 : 2)}`

export function billLine(steps: number, bill: Bill): string {
  const input = bill.inputTokens + bill.cachedTokens
  const share = Math.round((100 * bill.cachedTokens) / Math.max(1, input))
  const parts = Object.entries(bill.byPurpose).map(([purpose, usage]) => `${purpose} ${dollars(usage.costUsd)}`)
  return [
    `${steps} ${steps === 1 ? 'step' : 'steps'}`,
    `${tokens(input)} tokens in (${share}% cached)`,
    `${tokens(bill.outputTokens)} out`,
    `${bill.estimated ? 'about ' : ''}${dollars(bill.costUsd)} (${parts.join(', ')})`,
  ].join(' · ')
}
