// One conversation, folded from its events. Of a step that is over, only its line is kept.
import { type Fact, type MessageLogged, TurnTally } from '@trisoul/proto'
import { subjectOf, toolsOf } from '@trisoul/tool-calls'
import { ContextHistory } from './context.ts'
import { StepCounter } from './counts.ts'
import { type Ending, isByBallots, kindOf, tallyOf } from './endings.ts'
import { emptyStep, evolveStep, type Step, winnerOf } from './step.ts'
import { addToTotals, emptyTotals, type Totals } from './totals.ts'

const ACTION_CHARS = 200
const TALLIED = new Map<string, 'fused' | 'packed' | 'receipts'>([
  ['fusion', 'fused'],
  ['pack', 'packed'],
  ['receipt', 'receipts'],
])
/** Any other event of a step that is not known comes late, after the step was given up. */
const BEGIN_A_STEP = ['StepRequested', 'StepPassed', 'StepDecided']
const OF_A_STEP = [
  ...BEGIN_A_STEP,
  'DraftWritten',
  'DraftFailed',
  'DraftingClosed',
  'TrialRun',
  'BallotCast',
  'StepAbandoned',
]

/** Numbered as the host and `undo` number it: a step that is stopped or fails has a number, and a retry has the same. */
export type NumberedStep = Step & { id: string; number: number }

/** A step that has ended, in a list. */
export interface StepLine {
  /** Of the last event that changed the line. Zero if that came straight from a gateway. */
  seq: number
  time: number
  step: string
  number: number
  ending: Ending
  /** It counts towards `totals.steps`. */
  settled: boolean
  winner?: number
  tally: string
  /** The souls that had no draft. */
  lost: number[]
  /** The entry of the reply that the agent got, and its calls: none for a final answer. Unset if it got no reply. */
  entry?: number
  action?: string
}

/** It is given a conversation's events in order, each once. */
export class Story {
  readonly lines: StepLine[] = []
  /** Those that have ended. */
  readonly turns: TurnTally[] = []
  readonly totals: Totals = emptyTotals()
  readonly context = new ContextHistory()
  readonly subagents: string[] = []
  /** By id, until the step's reply or the turn's end. */
  readonly #steps = new Map<string, NumberedStep>()
  readonly #counter = new StepCounter()
  #turn = TurnTally.create()
  #tools = toolsOf()
  #number: number
  /** A step has the latest number, and nothing has settled it yet. */
  #isUnsettled = false

  /** `earlierSteps` were numbered before the first event that it is given. */
  constructor(earlierSteps = 0) {
    this.#number = earlierSteps
  }

  /** Returns the step that the event is part of, as it now stands. */
  hear(event: Fact & { seq?: number }): NumberedStep | undefined {
    const { type, data, time, seq = 0 } = event
    addToTotals(this.totals, event)
    this.#addToTurn(event)
    this.context.hear(event, seq)
    const step = this.#stepOf(event)
    const before = step?.ending
    if (step && evolveStep(step, event).ending !== before) this.#list(step, seq, time)
    if (this.#counter.counts(event)) this.#settled(seq)
    if (type === 'RaceLanded') this.#number += data.steps
    if (type === 'SubagentStarted') this.subagents.push(data.subagent)
    if (type === 'ConversationStarted') this.#tools = toolsOf(data.host)
    if (type === 'MessageLogged' && data.role === 'assistant') this.#replied(data, seq)
    // A host that was killed has not ended its turn.
    if (type === 'TurnEnded' || (type === 'MessageLogged' && data.role === 'user')) this.#leaveStep()
    return step
  }

  #stepOf({ type, data }: Fact): NumberedStep | undefined {
    if (!OF_A_STEP.includes(type)) return undefined
    const { step: id } = data as { step: string }
    if (!this.#steps.has(id) && BEGIN_A_STEP.includes(type)) {
      if (!this.#isUnsettled) this.#number++
      this.#isUnsettled = true
      this.#steps.set(id, { ...emptyStep(), id, number: this.#number })
    }
    return this.#steps.get(id)
  }

  #list(step: NumberedStep, seq: number, time: number): void {
    const { id, number, ending = 'abandoned', decision } = step
    const settled = this.lines.at(-1)?.step === id && this.lines.pop()?.settled === true
    const [tally, lost] = [decision ? tallyOf(decision) : '', step.lost.map(({ soul }) => soul)]
    this.lines.push({ seq, time, step: id, number, ending, settled, winner: winnerOf(step), tally, lost })
  }

  /** Changes the line of the step in hand. */
  #amend(change: Partial<StepLine>): void {
    const line = this.lines.at(-1)
    if (line && this.#steps.has(line.step)) Object.assign(line, change)
  }

  #settled(seq: number): void {
    this.totals.steps++
    this.#isUnsettled = false
    this.#amend({ seq, settled: true })
  }

  #replied({ entry, calls }: MessageLogged, seq: number): void {
    const actions = calls.map((call) => `${call.name} ${subjectOf(call, this.#tools)}`.trim())
    // A slice would keep the whole of a long command in memory.
    this.#amend({ seq, entry, action: Buffer.from(actions.join('; ').slice(0, ACTION_CHARS)).toString() })
    this.#leaveStep()
  }

  /** A step with no outcome yet is kept, since a service may still give it up. */
  #leaveStep(): void {
    this.#isUnsettled = false
    for (const { id, ending } of this.#steps.values()) if (ending) this.#steps.delete(id)
  }

  #addToTurn({ type, data }: Fact): void {
    const turn = this.#turn
    if (type === 'StepDecided' && isByBallots(kindOf(data))) turn.votes++
    if (type === 'SurgeryApplied') turn.compactions++
    if (type === 'MessageLogged' && data.role === 'assistant') turn.message = data.id
    const field = type === 'TokensSaved' && TALLIED.get(data.mechanism)
    if (field) turn[field]++
    if (type !== 'TurnEnded') return
    this.turns.push(turn)
    this.#turn = TurnTally.create()
  }
}
