import { estimateTokens } from '@trisoul/prompting'
import type { Fact, Zones } from '@trisoul/proto'

interface Row {
  seq: number
  time: number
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

/** How a conversation's context grew, and was cut. */
export class ContextHistory {
  readonly sizes: ContextRow[] = []
  readonly surgeries: SurgeryRow[] = []
  #messageTokens = 0

  /** All that the context has taken in: the messages, and what the first measurement held beside them. */
  get takenInTokens(): number {
    const [first] = this.sizes
    return this.#messageTokens + (first ? Math.max(0, first.tokens - first.pinned - first.state - first.work) : 0)
  }

  hear({ type, data, time }: Fact, seq: number): void {
    switch (type) {
      case 'MessageLogged':
        this.#messageTokens += estimateTokens(data.text + data.calls.map((call) => call.arguments).join(''))
        break
      case 'ContextMeasured':
        this.sizes.push({ seq, time, tokens: data.tokens, pinned: 0, state: 0, work: 0, ...data.zones })
        break
      case 'SurgeryApplied': {
        const { surgery, tier, tokensBefore: before, tokensAfter: after } = data
        this.surgeries.push({ seq, time, surgery, outcome: 'applied', tier, before, after })
        break
      }
      case 'SurgeryAbandoned':
      case 'SurgeryDiscarded': {
        const outcome = type === 'SurgeryAbandoned' ? 'abandoned' : 'discarded'
        this.surgeries.push({ seq, time, surgery: data.surgery, outcome, tier: 0, before: 0, after: 0 })
      }
    }
  }
}
