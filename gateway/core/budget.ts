import { randomUUID } from 'node:crypto'
import { phrase, worded } from '@trisoul/problems'
import { type Failure, fact } from '@trisoul/proto'
import { isOverBudget, needsExtension } from '@trisoul/service-soul-runner/policy'
import { dollars } from '@trisoul/story/dollars'
import type { Basics } from './basics.ts'

type Parts = Pick<Basics, 'host' | 'settings' | 'journal' | 'ledger'>

/** Whether a conversation has spent its budget, and so runs on one soul. The person is told once. */
export async function overBudget({ ledger, journal }: Parts, conversation: string, budget: number): Promise<boolean> {
  const over = budget > 0 && isOverBudget(await ledger.spentUsd(conversation), budget)
  const spent = phrase('budget.spent', { budget: dollars(budget) })
  journal.notice(ledger.rootOf(conversation), 'budget', over ? spent : undefined)
  return over
}

/** Far past its budget, a conversation needs the user's approval to go on. */
export class BudgetGate {
  readonly #gateway: Parts
  /** Subagents that reach the limit together share one question. */
  readonly #asking = new Map<string, Promise<boolean>>()

  constructor(gateway: Parts) {
    this.#gateway = gateway
  }

  /** Why the next step must not be taken, or undefined if it may. */
  async refusal(conversation: string, signal: AbortSignal | undefined): Promise<Failure | undefined> {
    const { ledger, journal, settings } = this.#gateway
    const root = ledger.rootOf(conversation)
    const budgetUsd = settings(root)['budget.usd']
    if (budgetUsd === 0) return undefined
    const { usd, priceUnknown, usdAtExtension } = await ledger.balanceOf(root)
    if (!needsExtension(usd, budgetUsd, usdAtExtension)) return undefined

    const budget = dollars(budgetUsd)
    const why = priceUnknown
      ? phrase('budget.unpriced', { budget })
      : phrase('budget.cost', { spent: dollars(usd), budget })
    if (!(await this.#ask(root, worded(phrase('budget.question', { why, budget })), signal)))
      return { code: 'BUDGET', message: worded(phrase('budget.refusal', { why })), status: 0 }
    ledger.extend(root, usd)
    await journal.record(fact(root, 'BudgetExtended', { id: randomUUID(), spentUsd: usd }))
    return undefined
  }

  async #ask(root: string, text: string, signal: AbortSignal | undefined): Promise<boolean> {
    const question = {
      id: 'budget',
      header: worded(phrase('budget.header')),
      text,
      no: worded(phrase('budget.no')),
      yes: worded(phrase('budget.yes')),
    }
    const answer = this.#asking.get(root) ?? this.#gateway.host.conversation(root)?.ask(question, signal)
    if (!answer) return false
    this.#asking.set(root, answer)
    return answer.finally(() => this.#asking.delete(root))
  }
}
