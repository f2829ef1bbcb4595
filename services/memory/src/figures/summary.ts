import type { Spending, SummariseResponse } from '@trisoul/proto'
import { type Count, SURGERY_CALLS, savingsOf, VOTED } from '@trisoul/story'
import { addCount, addSpending, type Figures } from './figures.ts'

const sum = (values: number[]): number => values.reduce((total, value) => total + value, 0)

const inOrderOfKeys = <Value>(map: Map<string, Value>): Value[] =>
  [...map.keys()].sort().map((key) => map.get(key) as Value)

/** The system prompt and the tools: what the first context held beside the messages. */
function preambleTokens({ rows }: Figures): number {
  const [first] = rows.contexts
  return first ? Math.max(0, first.tokens - first.pinned - first.state - first.work) : 0
}

export function summaryOf(own: Figures, subagents: Figures[]): SummariseResponse {
  const family = [own, ...subagents]
  const spending = new Map<string, Spending>()
  const saved = new Map<string, Count>()
  for (const member of family) {
    for (const calls of member.spending.values()) addSpending(spending, calls)
    for (const count of member.saved.values()) addCount(saved, count)
  }
  const operating = SURGERY_CALLS.flatMap((purpose) => spending.get(purpose)?.usage ?? [])
  const savings = savingsOf(inOrderOfKeys(saved), sum(operating.map((usage) => usage.inputTokens + usage.outputTokens)))
  const takenIn = family.map((member) => preambleTokens(member) + member.messageTokens)
  const neverTakenIn = savings.flatMap(({ mechanism, tokens }) => (mechanism === 'surgery' ? [] : Math.max(0, tokens)))
  const votes = family.flatMap(({ rows }) => rows.steps).filter(({ basis }) => VOTED.includes(basis))
  return {
    spending: inOrderOfKeys(spending),
    savings,
    unsavedTokens: sum([...takenIn, ...neverTakenIn]),
    consensusUsd: sum(family.map(({ consensusUsd }) => consensusUsd)),
    steps: own.rows.steps.filter(({ basis }) => basis !== 'abandoned').length,
    wins: [0, 1, 2].map((soul) => votes.filter(({ winner }) => winner === soul).length),
    ties: votes.filter(({ basis }) => basis !== 'votes').length,
    turns: own.turns,
  }
}
