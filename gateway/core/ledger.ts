import type { Bus } from '@trisoul/bus'
import type { ModelCalled } from '@trisoul/proto'
import { knownUsdOf } from '@trisoul/story/bill'
import type { Host } from './host.ts'
import type { Link } from './link.ts'

/** Where a conversation stands against its budget. */
export interface Balance {
  usd: number
  /** Part of `usd` is at a stand-in's rate, so it is no cost to tell anyone. */
  priceUnknown: boolean
  /** The rest of `usd`. */
  knownUsd: number
  /** What it had spent when the user last let it go on. */
  usdAtExtension: number
}

interface Account extends Balance {
  /** The calls already counted, so that one that is both paid here and read from the log counts once. */
  calls: Set<string>
  /** Whether earlier processes' spending has been read from the log. */
  whole: boolean
}

/** What each conversation has cost, with its subagents and side calls. */
export class Ledger {
  readonly #host: Pick<Host, 'conversation'>
  readonly #link: Link
  readonly #accounts = new Map<string, Account>()

  constructor(host: Pick<Host, 'conversation'>, link: Link) {
    this.#host = host
    this.#link = link
  }

  /** The user's conversation that this one works for: itself, unless it is a subagent. */
  rootOf(conversation: string): string {
    const parent = this.#host.conversation(conversation)?.parent
    return parent ? this.rootOf(parent) : conversation
  }

  add(root: string, call: ModelCalled): void {
    const account = this.#account(root)
    if (account.calls.has(call.id)) return
    account.usd += call.usage?.costUsd ?? 0
    account.knownUsd += knownUsdOf(call.usage)
    account.priceUnknown ||= call.usage?.priceUnknown ?? false
    account.calls.add(call.id)
  }

  extend(root: string, spentUsd: number): void {
    const account = this.#account(root)
    account.usdAtExtension = Math.max(account.usdAtExtension, spentUsd)
  }

  async spentUsd(conversation: string): Promise<number> {
    return (await this.balanceOf(conversation)).usd
  }

  async balanceOf(conversation: string): Promise<Balance> {
    const root = this.rootOf(conversation)
    const account = this.#account(root)
    const bus = this.#link.bus
    if (!account.whole && bus) account.whole = await this.#readLog(root, bus).catch(() => false)
    const { usd, priceUnknown, knownUsd, usdAtExtension } = account
    return { usd, priceUnknown, knownUsd, usdAtExtension }
  }

  #account(root: string): Account {
    const account = this.#accounts.get(root) ?? {
      calls: new Set(),
      usd: 0,
      priceUnknown: false,
      knownUsd: 0,
      usdAtExtension: 0,
      whole: false,
    }
    this.#accounts.set(root, account)
    return account
  }

  async #readLog(root: string, bus: Bus): Promise<true> {
    for (const conversation of [root, ...(await bus.log.subagentsOf(root))]) {
      for await (const event of bus.log.read({ conversation, flow: 'call' })) {
        if (event.type === 'ModelCalled') this.add(root, event.data)
        if (event.type === 'BudgetExtended') this.extend(root, event.data.spentUsd)
      }
    }
    return true
  }
}
