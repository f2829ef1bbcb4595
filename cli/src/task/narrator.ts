import type { Hunk } from '@trisoul/gateway/terminal'
import type {
  Basis,
  DraftFailed,
  DraftWritten,
  EventData,
  Fact,
  MessageLogged,
  StepDecided,
  ToolCall,
  ToolJudged,
  TrialRun,
} from '@trisoul/proto'
import { reasonsOf } from '@trisoul/service-guard/policy'
import { NO_CHECK } from '@trisoul/service-voter/policy'
import { subjectOf, toolsOf } from '@trisoul/tool-calls'
import { oneLine } from '../output.ts'
import { failureRows, outcomeRows } from './outcomes.ts'
import { plainLine, type Row, type Tone } from './rows.ts'
import { checkRows, trialRow } from './verdict.ts'

const SENTENCE_CHARS = 400
/** How a call that the guard stopped is explained to the model. The person has been told in their own terms. */
const REFUSAL = 'This was not run, because it could'

const BASES: Partial<Record<Basis, string>> = {
  only: 'has the only sound draft',
  trial: 'does best in its trial',
  authors: 'wins a tie, since two souls drafted it',
  margins: 'wins a tie on margins',
  rotation: 'wins a tie by rotation',
  'least-flawed': 'has the least flawed draft',
}

const ALLOWED_BY: Record<string, string> = {
  option: 'allowed by --allow',
  always: 'allowed, as always in this project',
}

function row(label: string, text: string, tone: Tone = 'plain', limit?: number): Row {
  return { label, text: oneLine(text, limit), tone }
}

function lostRow({ lens, failure }: DraftFailed): Row {
  const cause = [failure?.code, failure?.message].filter(Boolean).join(': ')
  return row(lens, `failed: ${cause}`, 'warning', SENTENCE_CHARS)
}

function answerRows({ answer, by }: EventData<'ApprovalAnswered'>): Row[] {
  if (answer === 'approved') return [row('guard', ALLOWED_BY[by] ?? 'allowed by you', 'quiet')]
  if (answer !== 'refused') return []
  return [row('guard', by === 'nobody' ? 'refused, since nobody could be asked' : 'refused by you', 'warning')]
}

/** The souls of an open step. */
interface Drafting {
  lenses: string[]
  /** Those that have a draft. */
  drafted: number[]
  /** The souls whose changes passed their trials. */
  passing: number[]
}

export interface Audience {
  /** The steps that were taken before the first that is told. */
  earlierSteps?: number
  /** A person is shown the guard's reasons with its question, so they are not told twice. */
  attended?: boolean
}

/** Tells a conversation's events as lines for a terminal. */
export class Narrator {
  readonly #open = new Map<string, Drafting>()
  /** The calls that have no result yet, and the one that the last row was about. */
  readonly #calls = new Map<string, { call: ToolCall; hunks?: Hunk[] }>()
  #lastCall = ''
  #tools = toolsOf()
  #workspace = ''
  #steps: number
  /** The guard's reasons by proposal, until it is known whether the person has seen them. */
  readonly #reasons: Map<string, Row[]> | undefined

  constructor({ earlierSteps = 0, attended }: Audience = {}) {
    this.#steps = earlierSteps
    this.#reasons = attended ? new Map() : undefined
  }

  tell(event: Fact): string[] {
    return this.rows(event).map(plainLine)
  }

  /** Takes the host's own account of what a call changed. */
  edited(call: string, hunks: Hunk[]): void {
    const waiting = this.#calls.get(call)
    if (waiting) waiting.hunks = hunks
  }

  rows(event: Fact): Row[] {
    switch (event.type) {
      case 'ConversationStarted':
        this.#workspace = event.data.cwd
        return []
      case 'StepRequested':
        this.#open.set(event.data.step, { lenses: [], drafted: [], passing: [] })
        this.#tools = toolsOf(event.data.host)
        return [this.#heading()]
      case 'StepPassed': {
        const opening = this.#open.delete(event.data.step) ? [] : [this.#heading()]
        return [...opening, row('plain', event.data.reason, 'quiet')]
      }
      case 'DraftWritten':
        this.#noteSoul(event.data, true)
        return [row(event.data.lens, this.#showDraft(event.data), 'quiet')]
      case 'DraftFailed':
        this.#noteSoul(event.data, false)
        return [lostRow(event.data)]
      case 'TrialRun':
        return this.#trial(event.data)
      case 'CheckFinished':
        return [...checkRows(event.data), ...failureRows(this.#relative(event.data.output))]
      case 'StepDecided':
        return this.#decision(event.data)
      case 'MessageLogged':
        return event.data.role === 'tool' ? this.#result(event.data) : event.data.calls.map((one) => this.#call(one))
      case 'ToolJudged':
        return event.data.verdict === 'ask' ? this.#stopped(event.data) : []
      case 'ApprovalAnswered': {
        const reasons = (event.data.by !== 'person' && this.#reasons?.get(event.data.proposal)) || []
        this.#reasons?.delete(event.data.proposal)
        return [...reasons, ...answerRows(event.data)]
      }
      case 'SurgeryApplied':
        return [row('surgery', `the context goes from ${event.data.tokensBefore} to ${event.data.tokensAfter} tokens`)]
      case 'NoticeRaised':
        return [{ text: `! ${oneLine(event.data.text, SENTENCE_CHARS)}`, tone: 'warning' }]
      default:
        return []
    }
  }

  #heading(): Row {
    return { text: `step ${++this.#steps}`, tone: 'quiet' }
  }

  #noteSoul({ step, soul, lens }: DraftWritten | DraftFailed, drafted: boolean): void {
    const drafting = this.#open.get(step)
    if (drafting) drafting.lenses[soul] = lens
    if (drafted) drafting?.drafted.push(soul)
  }

  #stopped(judged: ToolJudged): Row[] {
    const rows = reasonsOf(judged).map((reason) => row('guard', reason, 'warning', SENTENCE_CHARS))
    this.#reasons?.set(judged.proposal, rows)
    return this.#reasons ? [] : rows
  }

  /** Models and test runners give whole paths, which would leave no room for the file's name. */
  #relative(text: string): string {
    return this.#workspace.length > 1 ? text.replaceAll(`${this.#workspace}/`, './') : text
  }

  #showCall(call: ToolCall): string {
    const subject = this.#relative(subjectOf(call, this.#tools)).trim()
    return `${call.name} ${subject.replace(/\n+/g, ' ⏎ ')}`.trimEnd()
  }

  #showDraft({ reply, evidence }: DraftWritten): string {
    const used = [...new Set(evidence.map(({ call }) => call?.name))]
    const calls = reply?.calls.map((call) => this.#showCall(call)) ?? []
    const move = calls.length > 0 ? calls.join('; ') : `answers: ${reply?.text ?? ''}`
    return used.length > 0 ? `(after ${used.join(', ')}) ${move}` : move
  }

  #call(call: ToolCall): Row {
    this.#calls.set(call.id, { call })
    this.#lastCall = call.id
    return row('tool', this.#showCall(call), 'strong')
  }

  /** Where a step has several calls, an outcome first names its own. */
  #result(result: MessageLogged): Row[] {
    const waiting = this.#calls.get(result.call)
    this.#calls.delete(result.call)
    if (!waiting) return []
    const all = outcomeRows(waiting.call, { ...result, text: this.#relative(result.text) }, this.#tools, waiting.hunks)
    const rows = all.filter(({ label, text }) => label !== 'failed' || !text.includes(REFUSAL))
    if (rows.length === 0 || result.call === this.#lastCall) return rows
    this.#lastCall = result.call
    return [row('result', this.#showCall(waiting.call), 'quiet'), ...rows]
  }

  /** Says nothing where no check is known, which is the usual case early in a conversation. */
  #trial(trial: TrialRun): Row[] {
    const { step, soul, check, skipped } = trial
    const drafting = this.#open.get(step)
    const who = soul === undefined ? 'unchanged' : String(drafting?.lenses[soul])
    if (soul !== undefined && check?.passed) drafting?.passing.push(soul)
    const tried = trialRow(who, trial)
    if (tried) return [tried]
    return skipped && skipped !== NO_CHECK ? [row('trial', `${who} is not tried: ${skipped}`, 'quiet')] : []
  }

  #decision({ step, winner, basis, votes, flaws, tips, revised, reopened }: StepDecided): Row[] {
    const { lenses = [], drafted = [], passing = [] } = this.#open.get(step) ?? {}
    this.#open.delete(step)
    const setAside = flaws.map((flaw) => row('screen', `${lenses[flaw.soul]}: ${flaw.reason}`, 'warning'))
    if (winner === undefined || lenses.length === 1) return setAside
    const others = drafted.filter((soul) => soul !== winner && !flaws.some((flaw) => flaw.soul === soul))
    const company = others.length === 1 ? `and ${lenses[others[0] ?? 0]}` : 'and the others'
    const together = { agreement: `${company} agree`, merged: `${company} only look, so their looks run together` }
    const alone = passing.length === 1 && passing[0] === winner && { trial: 'alone makes the check pass' }
    const how = { ...BASES, ...together, ...alone }[basis] ?? `wins ${votes.toSorted((a, b) => b - a).join('–')}`
    const afterwards = reopened ? ', and goes back to work' : ', and revises its answer'
    const vote = row('vote', `${lenses[winner]} ${how}${revised ? afterwards : ''}`)
    return [...setAside, vote, ...tips.map((tip) => row('tip', tip))]
  }
}
