import { explain } from '@trisoul/problems'
import { type CheckFinished, type EventData, type Fact, type ToolCall, type ToolJudged, wasMade } from '@trisoul/proto'
import { isEdit, meaningOf, plainPath, subjectOf, toolsOf } from '@trisoul/tool-calls'
import { type Bill, emptyBill, withCall } from './bill.ts'
import { StepCounter } from './counts.ts'
import { Race } from './race.ts'
import type { Refusal } from './refusal.ts'

const UNFINISHED: Record<string, string> = {
  'max-tokens': 'The model reached its limit of output before it was finished.',
  blocked: 'DSH did not let the turn go on.',
}

const rulesOf = ({ findings }: ToolJudged): string[] => findings.map(({ rule }) => rule)

/** Adds up what a stretch of a conversation did, its subagents included. */
export class Outcome {
  answer = ''
  steps = 0
  usage: Bill = emptyBill()
  check: CheckFinished | undefined
  readonly refused: Refusal[] = []
  /** The latest, if a turn forked. */
  race: Race | undefined
  /** How the last turn ended. */
  ended: EventData<'TurnEnded'> | undefined
  /** The first step that a checkpoint was taken after. Undefined if there was none. */
  firstCheckpoint: number | undefined
  /** The files that edits named, which is all that is known of changes without checkpoints. */
  readonly edited = new Set<string>()
  readonly #conversation: string
  readonly #workspace: string
  readonly #counter = new StepCounter()
  readonly #edits = new Map<string, string[]>()
  /** The calls that the guard has been shown, by proposal. */
  readonly #commands = new Map<string, string>()
  /** Whose step failed last, so that the advice fits. */
  #provider: string | undefined

  constructor(conversation: string, workspace: string) {
    this.#conversation = conversation
    this.#workspace = workspace
  }

  /** Why the last turn did not finish, in one line. Undefined if it did, or was stopped. */
  get fault(): string | undefined {
    const { failure, reason = '' } = this.ended ?? {}
    return failure ? explain(failure, this.#provider) : UNFINISHED[reason]
  }

  hear(event: Fact): void {
    const own = event.conversation === this.#conversation
    if (own) this.steps += this.#counter.stepsIn(event)
    this.race?.hear(event)
    // An attempt's edits are nothing to the workspace. The winner's steps come again, as the parent's.
    const attempt = this.race?.attemptOf(event.conversation)
    if (attempt && event.type === 'MessageLogged') return
    const refusals = attempt ? attempt.refused : this.refused
    switch (event.type) {
      case 'RaceStarted':
        this.race = new Race(event.data)
        break
      case 'RaceLanded':
        this.refused.push(...(this.race?.winner?.refused ?? []))
        break
      case 'ModelCalled':
        this.usage = withCall(this.usage, event.data.purpose, event.data.usage)
        if (event.data.step && event.data.failure) this.#provider = event.data.route?.provider
        break
      case 'MessageLogged':
        this.#message(event.data, own)
        break
      case 'CheckFinished':
        if (own) this.check = event.data
        break
      case 'CheckpointTaken':
        if (event.data.moment === 'after') this.firstCheckpoint ??= event.data.step
        break
      case 'ToolProposed':
        this.#propose(event.data)
        break
      case 'ToolJudged':
        if (event.data.verdict === 'deny')
          refusals.push(this.#refusal(event.data.proposal, rulesOf(event.data), 'rule'))
        break
      case 'ApprovalAnswered':
        if (event.data.answer === 'refused')
          refusals.push(this.#refusal(event.data.proposal, event.data.rules, event.data.by))
        break
      case 'TurnEnded':
        if (own) this.ended = event.data
    }
  }

  #message(message: EventData<'MessageLogged'>, own: boolean): void {
    const { role, text, calls, call } = message
    if (own && role === 'assistant') this.answer = text || this.answer
    for (const one of calls) this.#noteEdit(one)
    const made = role === 'tool' && wasMade(message)
    for (const path of (made && this.#edits.get(call)) || []) this.edited.add(plainPath(path, this.#workspace))
  }

  #noteEdit(call: ToolCall): void {
    const { tool, paths } = meaningOf(call, toolsOf())
    this.#edits.set(call.id, isEdit(tool) ? paths : [])
  }

  #propose({ proposal, tool: name, arguments: args }: EventData<'ToolProposed'>): void {
    const call = { name, arguments: args }
    const subject = subjectOf(call, toolsOf())
    const runs = meaningOf(call, toolsOf()).tool.does === 'run'
    this.#commands.set(proposal, runs ? subject : `${name} ${subject}`.trimEnd())
  }

  #refusal(proposal: string, rules: string[], by: string): Refusal {
    return { command: this.#commands.get(proposal) ?? '', rules, by }
  }
}
