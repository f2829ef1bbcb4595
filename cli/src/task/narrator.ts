import type { Hunk } from '@trisoul/gateway/terminal'
import { phrase, worded } from '@trisoul/problems'
import type {
  DraftFailed,
  DraftWritten,
  EventData,
  Fact,
  MessageLogged,
  ToolCall,
  ToolJudged,
  TrialRun,
} from '@trisoul/proto'
import { reasonsOf } from '@trisoul/service-guard/policy'
import {
  lensOf,
  type NumberedStep,
  type Step,
  Story,
  soundDrafts,
  tallyOf,
  tellingOf,
  withShortPaths,
} from '@trisoul/story'
import { subjectOf, toolsOf } from '@trisoul/tool-calls'
import { oneLine } from '../output.ts'
import { contestRows } from './contests.ts'
import { failureRows, outcomeRows } from './outcomes.ts'
import type { Row, Tone } from './rows.ts'
import { checkRows, trialRow } from './verdict.ts'

const SENTENCE_CHARS = 400
/** How a call that the guard stopped is explained to the model. The person has been told in their own terms. */
const REFUSAL = 'This was not run, because it could'

const ALLOWED_BY: Record<string, string> = {
  option: 'allowed by --allow',
  always: 'allowed, as always in this project',
}

function row(label: string, text: string, tone: Tone = 'plain', limit?: number): Row {
  return { label, text: oneLine(text, limit), tone }
}

function lostRow({ lens, failure }: DraftFailed): Row {
  if (failure?.message === worded(phrase('call.unneeded'))) return row(lens, `stopped: ${failure.message}`, 'quiet')
  const cause = [failure?.code, failure?.message].filter(Boolean).join(': ')
  return row(lens, `failed: ${cause}`, 'warning', SENTENCE_CHARS)
}

function answerRows({ answer, by }: EventData<'ApprovalAnswered'>): Row[] {
  if (answer === 'approved') return [row('guard', ALLOWED_BY[by] ?? 'allowed by you', 'quiet')]
  if (answer !== 'refused') return []
  return [row('guard', by === 'nobody' ? 'refused, since nobody could be asked' : 'refused by you', 'warning')]
}

/** Says nothing where no check is known, which is the usual case early in a conversation. */
function trialRows(step: Step, trial: TrialRun): Row[] {
  const { soul, skipped, why } = trial
  const who = soul === undefined ? 'unchanged' : lensOf(step, soul)
  const tried = trialRow(who, trial)
  if (tried) return [tried]
  return skipped && why?.code !== 'trial.noCheck' ? [row('trial', `${who} is not tried: ${skipped}`, 'quiet')] : []
}

/** A tally does not show that a judge gave no vote. One that was not waited for has not failed. */
function abstentionRows(step: Step): Row[] {
  return step.ballots
    .filter(({ pick, why }) => pick === undefined && why?.code !== 'call.cancelled')
    .map(({ soul, abstention }) => row('ballot', `${lensOf(step, soul)} abstains: ${abstention}`, 'warning'))
}

function decisionRows(step: Step): Row[] {
  const { decision, ending } = step
  if (!decision || !ending) return []
  const { winner, flaws, tips, revised, reopened } = decision
  const setAside = flaws.map((flaw) => row('screen', `${lensOf(step, flaw.soul)}: ${flaw.reason}`, 'warning'))
  const template = tellingOf(ending).row
  if (winner === undefined || !template || step.drafts.length + step.lost.length === 1) return setAside
  const [other, ...more] = soundDrafts(step).filter(({ soul }) => soul !== winner)
  const how = template
    .replace('{winner}', lensOf(step, winner))
    .replace('{others}', other && more.length === 0 ? other.lens : 'the others')
    .replace('{tally}', tallyOf(decision))
  const afterwards = reopened ? ', and goes back to work' : ', and revises its answer'
  return [...setAside, row('vote', `${how}${revised ? afterwards : ''}`), ...tips.map((tip) => row('tip', tip))]
}

export interface Audience {
  /** The steps that were taken before the first that is told. */
  earlierSteps?: number
  /** A person is shown the guard's reasons with its question, so they are not told twice. */
  attended?: boolean
  /** Also tells how the drafts of a step differed, and what each judge made of that. */
  contests?: boolean
}

/** Tells a conversation's events as lines for a terminal. */
export class Narrator {
  readonly #story: Story
  readonly #contests: boolean
  /** The calls that have no result yet, and the one that the last row was about. */
  readonly #calls = new Map<string, { call: ToolCall; hunks?: Hunk[] }>()
  #lastCall = ''
  #tools = toolsOf()
  #workspace = ''
  /** The guard's reasons by proposal, until it is known whether the person has seen them. */
  readonly #reasons: Map<string, Row[]> | undefined

  constructor({ earlierSteps = 0, attended, contests = false }: Audience = {}) {
    this.#story = new Story(earlierSteps)
    this.#contests = contests
    this.#reasons = attended ? new Map() : undefined
  }

  /** Takes the host's own account of what a call changed. */
  edited(call: string, hunks: Hunk[]): void {
    const waiting = this.#calls.get(call)
    if (waiting) waiting.hunks = hunks
  }

  rows(event: Fact): Row[] {
    const step = this.#story.hear(event)
    if (step) return this.#stepRows(event, step)
    switch (event.type) {
      case 'ConversationStarted':
        this.#workspace = event.data.cwd
        return []
      case 'CheckFinished':
        return [...checkRows(event.data), ...failureRows(this.#relative(event.data.output))]
      case 'MessageLogged':
        if (event.data.role === 'tool') return this.#result(event.data)
        return [...this.#landedHeading(event.data), ...event.data.calls.map((one) => this.#call(one))]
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

  #stepRows({ type, data }: Fact, step: NumberedStep): Row[] {
    const heading: Row = { text: `step ${step.number}`, tone: 'quiet' }
    switch (type) {
      case 'StepRequested':
        this.#tools = toolsOf(data.host)
        return [heading]
      case 'StepPassed':
        return [...(step.request ? [] : [heading]), row('plain', data.reason, 'quiet')]
      case 'DraftWritten':
        return [row(data.lens, this.#showDraft(data), 'quiet')]
      case 'DraftFailed':
        return [lostRow(data)]
      case 'TrialRun':
        return trialRows(step, data)
      case 'StepDecided':
        return [...(this.#contests ? contestRows(step) : abstentionRows(step)), ...decisionRows(step)]
      default:
        return []
    }
  }

  /** The steps of a race's winner are told as it lands, and have no events to head them. */
  #landedHeading({ role, entry }: MessageLogged): Row[] {
    const line = this.#story.lines.at(-1)
    if (role !== 'assistant' || !line?.lens || line.entry !== entry) return []
    return [{ text: oneLine(`step ${line.number} · by ${line.lens}`), tone: 'quiet' }]
  }

  #stopped(judged: ToolJudged): Row[] {
    const rows = reasonsOf(judged).map((reason) => row('guard', reason, 'warning', SENTENCE_CHARS))
    this.#reasons?.set(judged.proposal, rows)
    return this.#reasons ? [] : rows
  }

  #relative(text: string): string {
    return withShortPaths(text, this.#workspace)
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
}
