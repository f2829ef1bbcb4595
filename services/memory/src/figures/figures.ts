// What the page shows of one conversation, folded from its events.
import { estimateTokens } from '@trisoul/prompting'
import { type Event, type Reply, type Spending, TurnTally, Usage, type Zones } from '@trisoul/proto'
import { type Count, isExtra, savedBy, VOTED } from '@trisoul/story'
import { argumentsOf } from '@trisoul/tool-calls'

const ACTION_CHARS = 100
const TALLIED = new Map<string, 'fused' | 'packed' | 'receipts'>([
  ['fusion', 'fused'],
  ['pack', 'packed'],
  ['receipt', 'receipts'],
])

interface Row {
  seq: number
  time: number
}

/** `basis` is the decision's, or else plain or abandoned. `lens` and `action` are the winner's. */
export interface StepRow extends Row {
  step: string
  basis: string
  winner: number | null
  votes: string
  lens?: string
  action?: string
}

export interface ContextRow extends Row, Zones {
  tokens: number
}

export interface SurgeryRow extends Row {
  surgery: string
  outcome: 'applied' | 'abandoned' | 'discarded'
  tier: number
  before: number
  after: number
}

export interface Rows {
  steps: StepRow[]
  contexts: ContextRow[]
  surgeries: SurgeryRow[]
}

function actionOf(reply: Reply | undefined): string {
  const actions = (reply?.calls ?? []).map((call) => {
    const { command, file_path, pattern } = argumentsOf(call)
    return `${call.name} ${command ?? file_path ?? pattern ?? ''}`.trim()
  })
  // A slice would keep the whole of a long command in memory.
  return Buffer.from(actions.join('; ').slice(0, ACTION_CHARS)).toString()
}

/** Adds some calls to those that were made for the same purpose. */
export function addSpending(all: Map<string, Spending>, { purpose, calls, usage = Usage.create() }: Spending): void {
  const { calls: before = 0, usage: sum = Usage.create() } = all.get(purpose) ?? {}
  sum.inputTokens += usage.inputTokens
  sum.cachedTokens += usage.cachedTokens
  sum.outputTokens += usage.outputTokens
  sum.costUsd += usage.costUsd
  sum.estimated ||= usage.estimated
  sum.priceUnknown ||= usage.priceUnknown
  sum.pricesDate = [sum.pricesDate, usage.pricesDate].filter(Boolean).sort()[0] ?? ''
  all.set(purpose, { purpose, calls: before + calls, usage: sum })
}

export function addCount(all: Map<string, Count>, { name, times, tokens }: Count): void {
  const old = all.get(name)
  all.set(name, { name, times: (old?.times ?? 0) + times, tokens: (old?.tokens ?? 0) + tokens })
}

/** It is given a conversation's events in order, each once. */
export class Figures {
  readonly rows: Rows = { steps: [], contexts: [], surgeries: [] }
  /** By purpose. */
  readonly spending = new Map<string, Spending>()
  /** By name. */
  readonly saved = new Map<string, Count>()
  readonly subagents: string[] = []
  readonly turns: TurnTally[] = []
  consensusUsd = 0
  messageTokens = 0
  #turn = TurnTally.create()
  /** Of the steps that have no outcome yet, by step and soul. */
  readonly #drafts = new Map<string, Map<number | undefined, Pick<StepRow, 'lens' | 'action'>>>()

  hear(event: Event): void {
    this.#addRow(event)
    for (const count of savedBy(event)) addCount(this.saved, count)
    const { type, data } = event
    // Those of abandoned steps, and late ones.
    if (type === 'TurnEnded') this.#drafts.clear()
    if (type === 'SubagentStarted') this.subagents.push(data.subagent)
    if (type === 'MessageLogged')
      this.messageTokens += estimateTokens(data.text + data.calls.map((call) => call.arguments).join(''))
    if (type === 'ModelCalled') {
      addSpending(this.spending, { purpose: data.purpose, calls: 1, usage: data.usage })
      if (isExtra(data)) this.consensusUsd += data.usage?.costUsd ?? 0
    }
    this.#tally(event)
  }

  #addRow({ type, data, seq, time }: Event): void {
    const { steps, contexts, surgeries } = this.rows
    switch (type) {
      case 'DraftWritten': {
        const drafts = this.#drafts.get(data.step) ?? new Map()
        this.#drafts.set(data.step, drafts.set(data.soul, { lens: data.lens, action: actionOf(data.reply) }))
        break
      }
      case 'StepDecided': {
        const { step, basis, winner, votes } = data
        const won = this.#drafts.get(step)?.get(winner)
        steps.push({ seq, time, step, basis, winner: winner ?? null, votes: votes.join(' '), ...won })
        this.#drafts.delete(step)
        break
      }
      case 'StepPassed':
      case 'StepAbandoned': {
        const basis = type === 'StepPassed' ? 'plain' : 'abandoned'
        steps.push({ seq, time, step: data.step, basis, winner: null, votes: '' })
        break
      }
      case 'ContextMeasured':
        contexts.push({ seq, time, tokens: data.tokens, pinned: 0, state: 0, work: 0, ...data.zones })
        break
      case 'SurgeryApplied': {
        const { surgery, tier, tokensBefore: before, tokensAfter: after } = data
        surgeries.push({ seq, time, surgery, outcome: 'applied', tier, before, after })
        break
      }
      case 'SurgeryAbandoned':
      case 'SurgeryDiscarded': {
        const outcome = type === 'SurgeryAbandoned' ? 'abandoned' : 'discarded'
        surgeries.push({ seq, time, surgery: data.surgery, outcome, tier: 0, before: 0, after: 0 })
        break
      }
    }
  }

  #tally({ type, data }: Event): void {
    const turn = this.#turn
    if (type === 'StepDecided' && VOTED.includes(data.basis)) turn.votes++
    if (type === 'SurgeryApplied') turn.compactions++
    if (type === 'MessageLogged' && data.role === 'assistant') turn.message = data.id
    const field = type === 'TokensSaved' && TALLIED.get(data.mechanism)
    if (field) turn[field]++
    if (type !== 'TurnEnded') return
    this.turns.push(turn)
    this.#turn = TurnTally.create()
  }
}
