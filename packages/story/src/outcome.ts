import { explain } from '@trisoul/problems'
import { type CheckFinished, type EventData, type Fact, type ToolCall, type ToolJudged, wasMade } from '@trisoul/proto'
import { isEdit, meaningOf, plainPath, subjectOf, toolsOf } from '@trisoul/tool-calls'
import { type Bill, emptyBill, withCall } from './bill.ts'
import { StepCounter } from './counts.ts'
import { Race } from './race.ts'

export interface Refusal {
  command: string
  /** The strictest first. */
  rules: string[]
  /** Who refused it: a `rule`, the `person`, or `nobody` where there was no one to ask. */
  by: string
}

const UNFINISHED: Record<string, string> = {
  'max-tokens': 'The model reached its limit of output before it was finished.',
  blocked: 'DSH did not let the turn go on.',
}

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
    // An attempt's edits and refusals are nothing to the workspace. The winner's steps come again, as the parent's.
    if (this.race?.attemptOf(event.conversation) && event.type !== 'ModelCalled') return
    switch (event.type) {
      case 'RaceStarted':
        this.race = new Race(event.data)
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
        this.#judged(event.data)
        break
      case 'ApprovalAnswered':
        if (event.data.answer === 'refused') this.#refuse(event.data.proposal, event.data.rules, event.data.by)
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

  #judged(judged: ToolJudged): void {
    const rules = judged.findings.map(({ rule }) => rule)
    if (judged.verdict === 'deny') this.#refuse(judged.proposal, rules, 'rule')
  }

  #refuse(proposal: string, rules: string[], by: string): void {
    this.refused.push({ command: this.#commands.get(proposal) ?? '', rules, by })
  }
}
