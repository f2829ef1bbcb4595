import { writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { createSandbox, type Sandbox, type Script, sideCalls } from '@trisoul/testkit'
import { agentFor } from './agent.ts'
import type { Checkout } from './checkout.ts'
import type { FileChange } from './moves.ts'
import { nameOf, type Play } from './plays.ts'
import { type Result, statesLiterals } from './score.ts'

const MAX_PLAY_MS = 600_000
const TICKET = /Ticket (\d+):/

export interface Scene {
  play: Play
  checkout: Checkout
  task: string
  command: string
  changesOf(move: Play['move']): FileChange[]
}

function movesOf({ kind, move, fixer }: Play): Play['move'][] {
  return kind === 'contest' ? (['noop', move] as Play['move'][]).toSpliced(fixer, 0, 'fix') : [move]
}

/** One stack and one scripted model, for any number of plays at a time. A ticket in the task tells them apart. */
export class Stage {
  readonly #box: Sandbox
  readonly #logs: string
  readonly #answerMs: number
  readonly #scripts: Script[] = []

  private constructor(box: Sandbox, logs: string, answerMs: number) {
    this.#box = box
    this.#logs = logs
    this.#answerMs = answerMs
    box.model.script = (request) => {
      const ticket = TICKET.exec(request.messages.map(({ content }) => content).join('\n'))?.[1]
      return (this.#scripts[Number(ticket)] ?? sideCalls)(request)
    }
  }

  static async open(logs: string, answerMs: number): Promise<Stage> {
    const box = await createSandbox({ remember: false })
    return new Stage(await box.start(), logs, answerMs)
  }

  /** Plays through `trisoul run`, and leaves in the logs what it printed and what the model was last told. */
  async play({ play, checkout, task, command, changesOf }: Scene): Promise<Result> {
    const moves = movesOf(play)
    const drafts = moves.map(changesOf)
    const agent = agentFor({ play, command, drafts, answerMs: this.#answerMs })
    const ballots: { prompt: string; candidates: string[] }[] = []
    let heard: string[] = []
    const ticket = this.#scripts.length
    this.#scripts.push((request) => {
      if (request.purpose === 'ballot') ballots.push(request)
      if (request.purpose === 'draft' || request.purpose === 'plain')
        heard = request.messages.flatMap(({ role, content }) => (role === 'system' ? [] : `${role}: ${content}`))
      return agent(request)
    })

    const args = [
      ...['run', `Ticket ${ticket}: ${task}`, '--cwd', checkout.folder, '--json'],
      ...['--set', `consensus.mode=${play.kind === 'off' ? 'off' : 'full'}`],
      ...(play.check === 'named' ? ['--check', command] : []),
    ]
    const started = performance.now()
    const child = this.#box.spawn(args, { env: checkout.env })
    const timer = setTimeout(() => child.kill(), MAX_PLAY_MS)
    const { code, stdout, stderr } = await child.outcome.finally(() => clearTimeout(timer))
    this.#scripts[ticket] = sideCalls

    const log = [stderr, stdout, ...heard, ...ballots.map(({ prompt }) => prompt)].join('\n\n')
    writeFileSync(join(this.#logs, `${nameOf(play).replaceAll(' ', '.')}.txt`), log)
    return {
      play,
      landed: moves[drafts.findIndex((changes) => checkout.holds(changes))] ?? 'nothing',
      exitCode: code,
      check: JSON.parse(stdout || '{}').check,
      ballots: ballots.length,
      literalsStated: ballots.some(({ candidates }) => candidates.some(statesLiterals)),
      seconds: Math.round((performance.now() - started) / 1000),
    }
  }

  [Symbol.asyncDispose](): Promise<void> {
    return this.#box.stop()
  }
}
