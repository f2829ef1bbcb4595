import { crc32 } from 'node:zlib'
import { estimateTokens } from '@trisoul/prompting'
import { type ModelRequest, type Script, type ScriptedReply, sideCalls } from '@trisoul/testkit'
import { mean } from '../figures.ts'
import type { RecordedRun, RecordedStep, RecordedTask } from '../flash-runs.ts'
import { ballotReply, LENSES } from '../player.ts'
import { filler, prepareWorkspace, standInFor } from './stand-ins.ts'

/** One model call that the agent has to wait for. Calls of one stage of a step run side by side. */
export interface Wait {
  stage: string
  tokens: number
}

export interface Playing {
  run: RecordedRun
  task: RecordedTask
  /** How much a judge reasons, as a share of what a draft does. */
  judgeShare: number
  /** Whether the lead drafts before the others do. */
  leadFirst: boolean
}

/** How much each of a task's runs reasons in a step, as a multiple of their mean. */
function spreadOf({ runs }: RecordedTask): number[] {
  const each = runs.map(({ tokens, steps }) => tokens.reasoning / steps.length)
  return each.map((tokens) => tokens / mean(each))
}

/** Plays one recorded run of flash as the model. docs/benchmarks.md gives what it assumes, and why. */
export class FlashPlayer {
  readonly waits: Wait[] = []
  /** The step that is being drafted. */
  index = 0
  readonly #playing: Playing
  readonly #cwd: string
  readonly #spread: number[]
  #recordedId = ''

  constructor(playing: Playing, cwd: string) {
    this.#playing = playing
    this.#cwd = cwd
    this.#spread = spreadOf(playing.task)
    prepareWorkspace(cwd)
  }

  readonly script: Script = async (request) => {
    const { purpose, lens } = request
    const soul = Math.max(0, LENSES.indexOf(lens))
    const reply = await this.#reply(request, soul)
    if (!['plain', 'draft', 'ballot', 'revise', 'receipt'].includes(purpose)) return reply
    const joins = purpose === 'draft' && soul > 0 && this.#playing.leadFirst
    const stage = `${this.index} ${purpose}${joins ? ' joined' : ''}`
    this.waits.push({ stage, tokens: estimateTokens(JSON.stringify(reply)) })
    return reply
  }

  #reply(request: ModelRequest, soul: number): ReturnType<Script> {
    const { purpose, messages, candidates } = request
    const previous = messages.findLast(({ role }) => role === 'assistant')
    if (purpose === 'plain' || purpose === 'draft') {
      // Each reply leaves its step's number in its reasoning.
      this.index = Number(/^#(\d+)/.exec(previous?.reasoning_content ?? '')?.[1] ?? -1) + 1
      return this.#draft(soul)
    }
    if (purpose === 'revise') return { text: previous?.content, reasoning: this.#reasoning(purpose, soul, 1) }
    if (purpose !== 'ballot') return sideCalls(request)
    const [first = 0, second = 0] = candidates.map((text) => (text.includes(this.#recordedId) ? -1 : crc32(text)))
    const reasoning = this.#reasoning(purpose, soul, this.#playing.judgeShare)
    return { reasoning, text: ballotReply(first <= second ? 1 : 2, this.index) }
  }

  #reasoning(purpose: string, soul: number, share: number): string {
    const { run } = this.#playing
    const factor = this.#spread[(this.index + soul) % this.#spread.length] ?? 1
    const tokens = (run.tokens.reasoning / run.steps.length) * factor * share
    return `#${this.index} ${filler(`${run.id} ${this.index} ${purpose} ${soul}`, tokens)}`
  }

  /** One soul drafts the recorded step. The other two draft the steps before and after it, so no two ever agree. */
  #draft(soul: number): ScriptedReply {
    const { run, leadFirst } = this.#playing
    const reasoning = this.#reasoning('draft', soul, 1)
    const last = run.steps.length - 1
    if (this.index >= last) return { reasoning, text: `${run.steps[last]?.message || 'Done.'} (${soul})` }
    const offset = [0, 1, -1][(soul + (leadFirst ? 0 : this.index)) % 3] as number
    const step = run.steps[Math.min(Math.max(this.index + offset, 0), last - 1)] as RecordedStep
    const { id, command } = standInFor(step, this.#cwd, offset === 0 ? '' : `${this.index} ${offset}`)
    if (offset === 0) this.#recordedId = id
    return { reasoning, text: step.message, calls: [{ name: 'bash', arguments: { command, description: 'Run' } }] }
  }
}
