// The bill and the wait of each mode, on the recorded runs of flash.

import { setTimeout as sleep } from 'node:timers/promises'
import type { Event } from '@trisoul/proto'
import { DEEPSEEK_OFF_PEAK, defaults } from '@trisoul/settings'
import { createSandbox } from '@trisoul/testkit'
import { counted, type Measurement, round, sum, tableOf } from '../figures.ts'
import { type RecordedRun, type RecordedTask, readFlashRuns, TOKENS_A_SECOND, usdOf } from '../flash-runs.ts'
import { type Bill, dollars, itemised, SETTLE_MS, total } from '../playing.ts'
import { everyRace, JUDGES } from '../race/simulated.ts'
import { FlashPlayer, type Playing, type Wait } from './flash-player.ts'

export interface FlashOptions {
  modes: string[]
  settings: Record<string, unknown>
  runs: number
  judgeShare: number
}

/** A line of the table. `bill` and `wait` are multiples of plain flash's. */
interface Row {
  mode: string
  bill: number
  wait: number
  'by purpose'?: string
  'by kind of token'?: string
  steps?: string
}

type Sampled = Pick<Playing, 'run' | 'task'>

interface Played {
  bill: Bill
  seconds: number
  events: Event[]
}

const recordedUsd = ({ tokens }: RecordedRun): number => usdOf(tokens)

/** Runs at even distances in the order of their bills, so that a few stand for the cheap and the dear alike. */
function sampleOf(tasks: RecordedTask[], count: number): Sampled[] {
  const all = tasks.flatMap((task) => task.runs.map((run) => ({ task, run })))
  all.sort((a, b) => recordedUsd(a.run) - recordedUsd(b.run))
  const size = Math.min(count, all.length)
  return Array.from({ length: size }, (_, at) => all[Math.floor(((at + 0.5) * all.length) / size)] as Sampled)
}

/**
 * A play's time on a simulated clock. Each stage takes as long as its longest call. The commands take their recorded
 * time, and a step's mean once more for each round of trials and each run of the check.
 */
export function secondsOf(run: RecordedRun, waits: Wait[], reruns: number): number {
  const speed = Math.max(TOKENS_A_SECOND, run.tokens.output / run.seconds)
  const stages = Map.groupBy(waits, ({ stage }) => stage).values()
  const tokens = sum(Array.from(stages, (calls) => Math.max(...calls.map((call) => call.tokens))))
  const commandSeconds = run.seconds - run.tokens.output / speed
  return tokens / speed + commandSeconds * (1 + reruns / run.steps.length)
}

/** Trials run side by side, but the lead's comes before the others' when it drafts first. */
function rerunsIn(events: Event[], leadFirst: boolean): number {
  const rounds = events.flatMap(({ type, data, id }) => {
    if (type === 'TrialRun') return `${data.step} ${leadFirst && Boolean(data.soul)}`
    return type === 'CheckFinished' ? id : []
  })
  return new Set(rounds).size
}

/** Plays each run as a conversation of its own, through real DSH. With no mode, that is plain DSH. */
async function play(sample: Sampled[], mode: string | undefined, options: FlashOptions): Promise<Played> {
  await using box = await createSandbox()
  const { model } = box
  if (mode) await box.configure({ 'checkpoints.enabled': false, ...options.settings, 'consensus.mode': mode })
  const page = await (mode ? box.startPage() : box.startPlainPage())
  const played: Played = { bill: model.bill, seconds: 0, events: [] }
  for (const [at, { run, task }] of sample.entries()) {
    console.error(`${mode ?? 'plain'}: run ${at + 1} of ${sample.length}, ${run.steps.length} steps`)
    const cwd = box.project()
    const leadFirst = mode !== 'full'
    const player = new FlashPlayer({ run, task, leadFirst, judgeShare: options.judgeShare }, cwd)
    model.script = (request) => {
      model.requests.length = 0
      return player.script(request)
    }
    const chat = await page.chat(cwd)
    const { reason, failure } = await chat.say(run.prompt)
    if (reason !== 'completed' || player.index < run.steps.length - 1)
      throw new Error(
        `${run.id} ended at step ${player.index + 1} of ${run.steps.length}, as ${reason}: ${failure?.message}`,
      )
    const events = mode ? await box.events(chat.id) : []
    played.events.push(...events)
    played.seconds += secondsOf(run, player.waits, rerunsIn(events, leadFirst))
  }
  await sleep(SETTLE_MS)
  if (model.complaints.length > 0) throw new Error(model.complaints[0])
  return played
}

function byKindOfToken(bill: Bill): Record<string, number> {
  const costOf = (kind: 'input' | 'cached' | 'output'): number =>
    (sum(Object.values(bill).map((tokens) => tokens[kind])) * DEEPSEEK_OFF_PEAK.flash[kind]) / 1e6
  return { output: costOf('output'), cached: costOf('cached'), fresh: costOf('input') }
}

function rowOf(mode: string, { bill, seconds, events }: Played, plain: Played): Row {
  const plainUsd = total(dollars(plain.bill))
  const calls = ['plain', 'draft', 'ballot'].flatMap((name) => (bill[name] ? `${bill[name].calls} ${name} calls` : []))
  const bases = counted(events.flatMap(({ type, data }) => (type === 'StepDecided' ? data.basis : [])))
  return {
    mode,
    bill: round(total(dollars(bill)) / plainUsd),
    wait: round(seconds / plain.seconds),
    'by purpose': itemised(dollars(bill), plainUsd),
    'by kind of token': itemised(byKindOfToken(bill), plainUsd),
    steps: [...calls, bases].filter(Boolean).join(', '),
  }
}

/** A race needs several runs of one task, so it is simulated on all of them, as in `bench race`. */
async function raceRow(tasks: RecordedTask[]): Promise<Row> {
  const { races, bill, wait } = await everyRace(tasks, defaults['race.size'], JUDGES.coin)
  return { mode: 'race', bill: round(bill), wait: round(wait), steps: `${races} simulated races` }
}

export async function measureFlash(folder: string, options: FlashOptions): Promise<Measurement> {
  const tasks = readFlashRuns(folder)
  const sample = sampleOf(tasks, options.runs)
  const plain = await play(sample, undefined, options)
  const rows = [rowOf('plain flash', plain, plain)]
  for (const mode of options.modes)
    rows.push(mode === 'race' ? await raceRow(tasks) : rowOf(mode, await play(sample, mode, options), plain))

  const runs = sample.map(({ run }) => run)
  const figures = {
    runs: runs.length,
    steps: sum(runs.map(({ steps }) => steps.length)),
    plainUsd: round(total(dollars(plain.bill)), 4),
    recordedUsd: round(sum(runs.map(recordedUsd)), 4),
    plainSeconds: Math.round(plain.seconds),
    recordedSeconds: Math.round(sum(runs.map(({ seconds }) => seconds))),
    rows,
  }
  const heading =
    `${figures.runs} runs, ${figures.steps} steps. Plain DSH takes $${figures.plainUsd} and ${figures.plainSeconds} s, ` +
    `where the recordings took $${figures.recordedUsd} and ${figures.recordedSeconds} s. As multiples of plain DSH:`
  return { figures, text: `${heading}\n\n${tableOf(rows.map((row) => ({ ...row })))}` }
}
