// A race, in rows for a terminal.
import type { Writing } from '@trisoul/gateway/terminal'
import { worded } from '@trisoul/problems'
import { CheckFinished, type Fact, type RaceBallotCast } from '@trisoul/proto'
import {
  type Attempt,
  actionOf,
  ballotRemark,
  crossTestRemark,
  knownCost,
  landingRemarks,
  needOf,
  phaseOf,
  RACE_WORDS,
  Race,
  type Remark,
  stateOf,
  whyItWon,
  withShortPaths,
} from '@trisoul/story'
import { quote, toolsOf } from '@trisoul/tool-calls'
import { someOf } from '@trisoul/verdict/words'
import { oneLine } from '../output.ts'
import { type Live, labelled, outputRows, type Row, type Tone } from './rows.ts'
import { checkRows } from './verdict.ts'

const SENTENCE_CHARS = 400
const LENS_CHARS = 20
const AND = new Intl.ListFormat('en-GB')
const OR = new Intl.ListFormat('en-GB', { type: 'disjunction' })

function english({ word, values = {} }: Remark): string {
  const { why = '', names = [], ...lenses } = values
  const all: Record<string, string | undefined> = { ...lenses, why: worded(why), names: someOf(names) }
  return RACE_WORDS[word][0].replace(/\{(\w+)\}/g, (_, name: string) => all[name] ?? '')
}

function row(label: string, text: string, tone: Tone, limit = SENTENCE_CHARS): Row {
  return { label: oneLine(label, LENS_CHARS), text: oneLine(text, limit), tone }
}

const remarkRow = (label: string, remark: Remark): Row => row(label, english(remark), remark.tone)
const rowsOf = (label: string, remark: Remark | undefined): Row[] => (remark ? [remarkRow(label, remark)] : [])
const stepsOf = ({ steps }: Attempt): string => `${steps} ${steps === 1 ? 'step' : 'steps'}`

function figuresOf(attempt: Attempt): string {
  return `${stepsOf(attempt)} · ${knownCost(attempt)}`
}

/** How an attempt arrived or was stopped, with what it changed and its check. */
function endRows(race: Race, attempt: Attempt): Row[] {
  const { lens, arrival, stop } = attempt
  const state = stateOf(race, attempt)
  const seconds = Math.round(((arrival ?? stop)?.afterMs ?? 0) / 1000)
  const first = row(lens, `${english(state)} (${stepsOf(attempt)}, ${seconds}s)`, state.tone)
  if (!arrival) return [first]
  const { failure, changed, changedCount, command, standing } = arrival
  const more = changedCount > changed.length ? `, of ${changedCount} files` : ''
  const [verdict, ...tests] = standing ? checkRows(CheckFinished.create({ command, standing })) : []
  return [
    first,
    ...rowsOf('', needOf(attempt)),
    ...(failure ? [row('', `${failure.code}: ${failure.message}`, 'warning')] : []),
    ...(changed.length > 0 ? [row('', `changed ${someOf(changed)}${more}`, 'quiet')] : []),
    ...(verdict ? [{ ...verdict, label: '', text: `check ${verdict.text}` }, ...tests] : []),
  ]
}

function ballotRow(ballot: RaceBallotCast): Row {
  const reason = ballot.difference || worded(ballot.why ?? '')
  return row('ballot', [english(ballotRemark(ballot)), reason].filter(Boolean).join(': '), 'plain')
}

/** Tells the races of one conversation, from its events and those of the attempts. */
export class RaceNarrator {
  /** The latest. */
  race: Race | undefined
  #workspace = ''

  /** Undefined for an event that is neither a race's nor an attempt's. */
  rows(event: Fact): Row[] | undefined {
    if (event.type === 'RaceStarted') this.race = new Race(event.data)
    const { race } = this
    race?.hear(event)
    const attempt = race?.attemptOf(event.conversation)
    return race && (attempt ? this.#attemptRows(attempt, event) : this.#ownRows(race, event))
  }

  /** A line for each attempt, and the last that its command has printed, to draw in place. Undefined unless a race is on. */
  live(outputs: Writing['attempts'] = {}): Live | undefined {
    const { race } = this
    const phase = race && phaseOf(race)
    if (!phase) return undefined
    const rows = race.attempts.flatMap((attempt) => {
      const state = stateOf(race, attempt)
      const action = state.word === 'attempt.running' && attempt.moves.at(-1)?.action
      const now = action ? withShortPaths(action, this.#workspace) : english(state)
      const printed = (outputs[attempt.conversation] ?? []).flatMap((output) => outputRows(output, 1).slice(-1))
      return [
        row(attempt.lens, `${figuresOf(attempt)} · ${now}`, action ? 'plain' : state.tone),
        ...printed.map(({ text }) => row('', text, 'quiet')),
      ]
    })
    return { activity: oneLine(english(phase)), rows }
  }

  #ownRows(race: Race, { type, data }: Fact): Row[] | undefined {
    switch (type) {
      case 'RaceStarted':
        return [{ text: oneLine(`race of ${AND.format(data.attempts.map(({ lens }) => lens))}`), tone: 'quiet' }]
      case 'AttemptArrived':
      case 'AttemptStopped': {
        const attempt = race.named(data.lens)
        // Where all are stopped at once, the race's own end says so.
        return attempt && attempt.stop?.cause !== 'cancelled' ? endRows(race, attempt) : []
      }
      case 'CrossTested':
        return [remarkRow('tests', crossTestRemark(data))]
      case 'RaceBallotCast':
        return [ballotRow(data)]
      case 'RaceDecided':
        return rowsOf('winner', whyItWon(race))
      case 'RaceLanded':
      case 'RaceAbandoned':
        return landingRemarks(race).map((remark) => remarkRow('', remark))
      default:
        return undefined
    }
  }

  #attemptRows({ lens, conversation: own, moves }: Attempt, { type, conversation, data }: Fact): Row[] {
    if (type === 'ConversationStarted' && conversation === own) this.#workspace = data.cwd
    if (type === 'NoticeRaised') return [row(lens, `! ${data.text}`, 'warning')]
    if (type !== 'MessageLogged' || data.role !== 'assistant') return []
    const action = withShortPaths(actionOf(data.calls, toolsOf()), this.#workspace) || `answers: ${data.text}`
    return [row(lens, `${conversation === own ? moves.length : 'subagent'}: ${action}`, 'quiet', 100)]
  }
}

/** Why the winner won, what is wrong with it, and how each attempt ended. */
export function raceEndingRows(race: Race): Row[] {
  const attempts = race.attempts.map((attempt) => {
    const state = stateOf(race, attempt)
    const isFaultyWinner = attempt === race.winner && state.word !== 'attempt.won'
    const text = `${attempt.lens} ${isFaultyWinner ? 'won, but ' : ''}${english(state)} · ${figuresOf(attempt)}`
    return row('', text, isFaultyWinner ? state.tone : 'quiet')
  })
  const landing = landingRemarks(race).filter(({ word }) => word !== 'raceEnd.goesOn')
  return labelled('race', [...rowsOf('', whyItWon(race)), ...attempts, ...landing.map((one) => remarkRow('', one))])
}

/** How to see or take the work of an attempt that lost. */
export function otherAttemptRows(race: Race | undefined, workspace: string): Row[] {
  if (!race?.landing) return []
  const mayHaveWork = ({ arrival, steps }: Attempt): boolean => (arrival?.changedCount ?? steps) > 0
  const others = race.attempts.filter((attempt) => attempt !== race.winner && mayHaveWork(attempt))
  const [only, second] = others.map(({ lens }) => lens)
  if (!only) return []
  const lens = `${second ? 'LENS' : only}${workspace === process.cwd() ? '' : ` --cwd ${quote([workspace])}`}`
  const whose = OR.format(others.map((attempt) => `${attempt.lens}'s`))
  return [
    row('others', `To see ${whose} work: trisoul diff --attempt ${lens}`, 'quiet', Number.POSITIVE_INFINITY),
    row('', `To take it instead: trisoul pick ${lens}`, 'quiet', Number.POSITIVE_INFINITY),
  ]
}
