// One conversation, folded from its events. Of a step that is over, only its line is kept.
import { type Fact, type MessageLogged, type RaceLanded, type ToolCall, TurnTally } from '@trisoul/proto'
import { FUSED } from '@trisoul/proto/then-run'
import { meaningOf, toolsOf } from '@trisoul/tool-calls'
import { actionOf, shortened } from './action.ts'
import { ContextHistory } from './context.ts'
import { StepCounter } from './counts.ts'
import { type Ending, isByBallots, kindOf, tallyOf } from './endings.ts'
import { emptyStep, evolveStep, type Step, winnerOf } from './step.ts'
import { addToTotals, emptyTotals, type Totals } from './totals.ts'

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
  /** Those of its calls that the guard or the person stopped. */
  notRun?: string[]
  /** The race that it forked into or came from. `lens` is the winner's, on each of the steps that it took. */
  race?: string
  lens?: string
}

/** It is given a conversation's events in order, each once. */
export class Story {
  readonly lines: StepLine[] = []
  /** Those that have ended. */
  readonly turns: TurnTally[] = []
  readonly totals: Totals = emptyTotals()
  readonly context = new ContextHistory()
  readonly subagents: string[] = []
  /** The conversations of its races' attempts, but for the lead's. */
  readonly rivals: string[] = []
  /** The conversation that it works for. Empty for one of the user's own. */
  parent = ''
  /** By id, until the step's reply or the turn's end. */
  readonly #steps = new Map<string, NumberedStep>()
  readonly #counter = new StepCounter()
  /** The calls of the latest step's reply, by id. */
  #calls = new Map<string, ToolCall>()
  #turn = TurnTally.create()
  #tools = toolsOf()
  #number: number
  /** A step has the latest number, and nothing has settled it yet. */
  #isUnsettled = false
  /** The race whose winner's steps are being logged as this conversation's. */
  #landing: RaceLanded | undefined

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
    const steps = this.#counter.stepsIn(event)
    if (steps > 0) this.#settled(steps, seq)
    this.#followRace(event, seq)
    if (type === 'SubagentStarted') this.subagents.push(data.subagent)
    if (type === 'ConversationStarted') [this.#tools, this.parent] = [toolsOf(data.host), data.parent]
    if (type === 'MessageLogged' && data.role === 'assistant') this.#replied(data, seq, time)
    if (type === 'ToolJudged' && data.verdict === 'deny') this.#notRun(data.call, seq)
    if (type === 'ApprovalAnswered' && data.answer !== 'approved') this.#notRun(data.call, seq)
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
      this.#calls.clear()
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

  #followRace({ type, data }: Fact, seq: number): void {
    if (type === 'RaceStarted') {
      this.rivals.push(...data.attempts.slice(1).map(({ conversation }) => conversation))
      this.#amend({ seq, ending: 'race', race: data.race })
    }
    if (type === 'RaceLanded') {
      this.#landing = data
      // The step that forked keeps its number, and the winner's first is counted in its place.
      this.#amend({ seq, settled: data.steps === 0 })
      this.#leaveStep()
    }
    if (type === 'TurnEnded' || BEGIN_A_STEP.includes(type)) this.#landing = undefined
  }

  #settled(steps: number, seq: number): void {
    this.totals.steps += steps
    this.#isUnsettled = false
    this.#amend({ seq, settled: true })
  }

  #replied({ entry, calls }: MessageLogged, seq: number, time: number): void {
    const reply = { seq, entry, action: actionOf(calls, this.#tools) }
    if (this.#landing) {
      const { race, winner: lens } = this.#landing
      const landed = { ending: 'race', settled: true, tally: '', race, lens } as const
      this.lines.push({ ...reply, ...landed, time, step: `${race}-${entry}`, number: ++this.#number, lost: [] })
    } else this.#amend(reply)
    this.#calls = new Map(calls.map((call) => [call.id, call]))
    this.#leaveStep()
  }

  /** A slow service and the gateway may both have judged one call, so it is taken once. */
  #notRun(id: string, seq: number): void {
    const [line, call] = [this.lines.at(-1), this.#calls.get(id.endsWith(FUSED) ? id.slice(0, -FUSED.length) : id)]
    if (!line || !call) return
    this.#calls.delete(call.id)
    const action =
      id === call.id ? actionOf([call], this.#tools) : shortened(meaningOf(call, this.#tools).command ?? '')
    Object.assign(line, { seq, notRun: [...(line.notRun ?? []), action] })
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
