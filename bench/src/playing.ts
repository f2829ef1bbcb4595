import { join } from 'node:path'
import { setTimeout as sleep } from 'node:timers/promises'
import { prepareHome, writePrivate } from '@trisoul/home'
import { estimateTokens } from '@trisoul/prompting'
import type { Event } from '@trisoul/proto'
import { DEEPSEEK_OFF_PEAK } from '@trisoul/settings'
import { createSandbox, type ScriptedModel } from '@trisoul/testkit'
import { round, sum } from './figures.ts'
import { CHECK, Player } from './player.ts'
import type { Turn } from './recording.ts'

const EARLY_STEPS = 100
/** For the last digest. */
export const SETTLE_MS = 1000
/** The recorded agent edits files that it has not read, which DSH would refuse. */
const NO_READ_FIRST = { id: 'fs-observation-policy', disabled: true }

export interface Play {
  /** Undefined for plain DSH. */
  settings?: Record<string, unknown>
  host?: object
  /** How long the model takes over a request of some purpose. */
  delayMs?(purpose: string): number
}

export interface Played {
  /** US dollars by purpose, as the scripted server billed them. */
  early: Record<string, number>
  whole: Record<string, number>
  steps: number
  peakTokens: number
  calls: Record<string, number>
  events: Event[]
}

export type Bill = ScriptedModel['bill']

export function dollars(bill: Bill): Record<string, number> {
  const rates = DEEPSEEK_OFF_PEAK.flash
  const costs = Object.entries(bill).map(([purpose, { input, cached, output }]) => [
    purpose,
    (input * rates.input + cached * rates.cached + output * rates.output) / 1e6,
  ])
  return Object.fromEntries(costs)
}

export const total = (costs: Record<string, number>): number => sum(Object.values(costs))

/** Each cost as a multiple of `plain`, dearest first. */
export const itemised = (costs: Record<string, number>, plain: number): string =>
  Object.entries(costs)
    .filter(([, usd]) => usd / plain >= 0.0005)
    .sort((a, b) => b[1] - a[1])
    .map(([purpose, usd]) => `${purpose} ${round(usd / plain, 3)}`)
    .join(', ')

/** Plays a recorded conversation through real DSH, in its web profile. */
export async function play(turns: Turn[], { settings, host, delayMs }: Play): Promise<Played> {
  await using box = await createSandbox()
  const { model } = box
  const cwd = box.project()
  const player = new Player(cwd)
  let early: Bill | undefined
  let peakTokens = 0
  model.script = async (request) => {
    model.requests.length = 0
    const reply = player.script(request)
    if (player.steps > EARLY_STEPS) early ??= structuredClone(model.bill)
    if (request.tools.length > 0) peakTokens = Math.max(peakTokens, estimateTokens(JSON.stringify(request.body)))
    await sleep(delayMs?.(request.purpose) ?? 0)
    return reply
  }
  prepareHome(box.home)
  writePrivate(join(box.home.dsh, 'cordis.patch.yml'), JSON.stringify([NO_READ_FIRST]))
  if (host) box.configureHost(host)
  if (settings) await box.configure({ 'check.command': CHECK, 'checkpoints.enabled': false, ...settings })
  const chat = await (await (settings ? box.startPage() : box.startPlainPage())).chat(cwd)
  for (const turn of turns) {
    player.begin(turn)
    // A leading slash would be taken for one of DSH's commands.
    const { reason, failure } = await chat.say(turn.words.replace(/^\/|^$/, '.'))
    if (reason !== 'completed') throw new Error(`A turn ended as ${reason}: ${failure?.message}`)
  }
  await sleep(SETTLE_MS)
  if (model.complaints.length > 0) throw new Error(model.complaints[0])
  const calls = Object.fromEntries(Object.entries(model.bill).map(([purpose, bill]) => [purpose, bill.calls]))
  early ??= model.bill
  return {
    early: dollars(early),
    whole: dollars(model.bill),
    steps: player.steps,
    peakTokens,
    calls,
    events: settings ? await box.events(chat.id) : [],
  }
}
