import type { Orders } from '@trisoul/gateway/terminal'
import type { Fact } from '@trisoul/proto'
import { type Kind, kindOf } from '@trisoul/story'
import { tokens } from '@trisoul/story/bill'
import type { Live, Row } from '../task/rows.ts'

export type Progress = ReturnType<Orders['progress']>

const CHOICES: Kind[] = ['chosen', 'vote', 'tie']

interface OpenStep {
  heading: Row
  souls: string[]
  /** By soul. */
  drafts: Row[]
  others: Row[]
  /** Some draft calls a tool. */
  acts: boolean
}

/** Shows a step in place while the souls work on it. Only a choice between actions is worth keeping whole. */
export class StepView {
  #open: OpenStep | undefined

  /** Takes an event's rows, and returns those that are final now. */
  hear(event: Fact, rows: Row[]): Row[] {
    const open = this.#open
    if (event.type === 'StepRequested') {
      const left = this.#close(false)
      const souls = event.data.souls.map(({ officer }) => officer)
      this.#open = rows[0] && { heading: rows[0], souls, drafts: [], others: [], acts: false }
      return left
    }
    switch (event.type) {
      case 'DraftWritten':
      case 'DraftFailed':
        if (!open || !rows[0]) return []
        open.drafts[event.data.soul] = rows[0]
        open.acts ||= event.type === 'DraftWritten' && Boolean(event.data.reply?.calls.length)
        return []
      case 'TrialRun':
        open?.others.push(...rows)
        return []
      case 'StepDecided':
        open?.others.push(...rows)
        return this.#close(CHOICES.includes(kindOf(event.data)))
      case 'StepPassed':
        return [...this.#close(false), ...rows.filter(({ label }) => label === undefined)]
      case 'TurnEnded':
        // Where the whole step failed or was stopped, the turn's end says so once.
        this.#open = undefined
        return rows
      default:
        return rows
    }
  }

  /** Undefined between steps. */
  live(progress: Progress): Live | undefined {
    if (!this.#open) return undefined
    const { heading, souls, drafts, others } = this.#open
    const callsOf = (name: string): Progress[string][] =>
      Object.entries(progress).flatMap(([id, call]) => (id.startsWith(name) ? call : []))
    const soulRows = souls.flatMap((label, soul): Row | [] => {
      const calls = callsOf(`draft-${soul}`)
      const written = calls.reduce((sum, call) => sum + call.tokens, 0)
      const text = written > 0 ? `drafting, ${tokens(written)} tokens` : 'drafting'
      return drafts[soul] ?? (calls.length > 0 ? { label, text, tone: 'quiet' } : [])
    })
    const ballots = callsOf('ballot')
    const cast = ballots.filter(({ done, failure }) => done && !failure).length
    const failed = ballots.filter(({ failure }) => failure && failure.code !== 'CANCELLED').length
    const voted = `voting, ${cast} of ${ballots.length}${failed > 0 ? `, ${failed} failed` : ''}`
    const drafting = callsOf('draft').some(({ done }) => !done) || drafts.length === 0
    let activity = drafting ? 'drafting' : 'comparing the drafts'
    if (ballots.length > 0) activity = callsOf('revise').length > 0 ? 'revising the answer' : voted
    return { activity, rows: [heading, ...soulRows, ...others] }
  }

  #close(chosen: boolean): Row[] {
    const open = this.#open
    this.#open = undefined
    if (!open) return []
    const rows = [...open.drafts.filter(Boolean), ...open.others]
    if (chosen && open.acts) return [open.heading, ...rows]
    const vote = rows.find(({ label }) => label === 'vote')
    const heading = vote ? { ...open.heading, text: `${open.heading.text} · ${vote.text}` } : open.heading
    return [heading, ...rows.filter(({ tone }) => tone === 'warning')]
  }
}
