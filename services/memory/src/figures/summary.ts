import { type Spending, Spent, type SummariseResponse } from '@trisoul/proto'
import { type Bill, type Story, SURGERY_CALLS, savingsOf, sumOfTotals } from '@trisoul/story'

const sum = (values: number[]): number => values.reduce((total, value) => total + value, 0)

function spendingOf(bill: Bill): Spending[] {
  return Object.entries(bill.byPurpose).map(([purpose, { calls, unpricedCalls, knownUsd, ...usage }]) => ({
    purpose,
    calls,
    usage,
    spent: Spent.create({ ...usage, calls, unpricedCalls, costUsd: knownUsd }),
  }))
}

/** What the attempts of races cost beyond the lead's, with their subagents. A parent comes before its own. */
function rivalsUsd(own: Story, subagents: Map<string, Story>): number {
  const rivals = new Set(own.rivals)
  for (const [id, { parent }] of subagents) if (rivals.has(parent)) rivals.add(id)
  const totals = [...rivals].flatMap((id) => subagents.get(id)?.totals ?? [])
  return sum(totals.map(({ bill, extraUsd }) => bill.knownUsd - extraUsd))
}

/** The steps and the turns are the conversation's own. All else takes in its subagents. */
export function summaryOf(own: Story, subagents: Map<string, Story>): SummariseResponse {
  const family = [own, ...subagents.values()]
  const { bill, saved, extraUsd, wins, ties } = sumOfTotals(family.map(({ totals }) => totals))
  const operating = SURGERY_CALLS.flatMap((purpose) => bill.byPurpose[purpose] ?? [])
  const counts = [...saved.values()].sort((a, b) => a.name.localeCompare(b.name))
  const savings = savingsOf(counts, sum(operating.map((usage) => usage.inputTokens + usage.outputTokens)))
  const neverTakenIn = savings.flatMap(({ mechanism, tokens }) => (mechanism === 'surgery' ? [] : Math.max(0, tokens)))
  return {
    spending: spendingOf(bill).sort((a, b) => a.purpose.localeCompare(b.purpose)),
    savings,
    unsavedTokens: sum([...family.map(({ context }) => context.takenInTokens), ...neverTakenIn]),
    consensusUsd: extraUsd + rivalsUsd(own, subagents),
    steps: own.totals.steps,
    wins,
    ties,
    turns: own.turns,
  }
}
