import type { Fact } from '@trisoul/proto'
import { type Bill, emptyBill, knownUsdOf, plusBill, withCall } from './bill.ts'
import { type Count, isExtra, savedBy } from './counts.ts'
import { isByBallots, kindOf } from './endings.ts'

/** Some events, added up. */
export interface Totals {
  /** Those that were settled, and so gave the agent a reply. */
  steps: number
  /** Votes won, by soul, and how many of the votes were ties. */
  wins: number[]
  ties: number
  bill: Bill
  /** The part of its known cost that the lead alone would not have run up. */
  extraUsd: number
  /** By name. */
  saved: Map<string, Count>
}

export function emptyTotals(): Totals {
  return { steps: 0, wins: [0, 0, 0], ties: 0, bill: emptyBill(), extraUsd: 0, saved: new Map() }
}

function addSaving({ saved }: Totals, { name, times, tokens }: Count): void {
  const old = saved.get(name)
  saved.set(name, { name, times: (old?.times ?? 0) + times, tokens: (old?.tokens ?? 0) + tokens })
}

/** Adds all but the steps, which a `StepCounter` tells. */
export function addToTotals(totals: Totals, event: Fact): void {
  const { type, data } = event
  for (const count of savedBy(event)) addSaving(totals, count)
  if (type === 'ModelCalled') totals.bill = withCall(totals.bill, data.purpose, data.usage)
  if (type === 'ModelCalled' && isExtra(data)) totals.extraUsd += knownUsdOf(data.usage)
  if (type === 'StepDecided' && isByBallots(kindOf(data))) {
    totals.wins = totals.wins.map((wins, soul) => wins + Number(soul === data.winner))
    if (kindOf(data) === 'tie') totals.ties++
  }
}

export function sumOfTotals(parts: Totals[]): Totals {
  const sum = emptyTotals()
  for (const part of parts) {
    sum.steps += part.steps
    sum.wins = sum.wins.map((wins, soul) => wins + (part.wins[soul] ?? 0))
    sum.ties += part.ties
    sum.bill = plusBill(sum.bill, part.bill)
    sum.extraUsd += part.extraUsd
    for (const count of part.saved.values()) addSaving(sum, count)
  }
  return sum
}
