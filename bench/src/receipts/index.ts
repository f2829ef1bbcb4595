// `bench receipts [FOLDER] [--show]`. A folder holds NAME.log for each run that its index.json lists.
import { existsSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import { Problem } from '@trisoul/problems'
import { readLog } from '@trisoul/prompting'
import { z } from 'zod'
import { isWorthIt, RECEIPT_CHARS, receiptOf } from '../../../services/pruner/src/receipt.ts'
import { type Measurement, measured, round, sum } from '../figures.ts'

const FIXTURES = join(import.meta.dirname, '../../../services/pruner/test/fixtures')
const HANDLE = `obs_${'0'.repeat(16)}`
const WANTED = ['failures', 'places', 'output'] as const

/** Texts that the model must still see: the names of failures, their `file:line`, and what the program printed. */
const texts = z.array(z.string()).default([])
const index = z.record(z.string(), z.object({ exitCode: z.number(), failures: texts, places: texts, output: texts }))

interface Score {
  log: string
  bytes: number
  shownBytes: number
  /** Whether the budget had room for all that is not noise. */
  fits: boolean
  wanted: Record<(typeof WANTED)[number], { text: string; kept: boolean }[]>
  shown: string
}

async function scoreOf(folder: string, log: string, run: z.infer<typeof index>[string]): Promise<Score> {
  const bytes = readFileSync(join(folder, `${log}.log`))
  const reading = await readLog(() => [bytes], RECEIPT_CHARS)
  const blob = { hash: '', size: bytes.length }
  const { text } = receiptOf(
    { handle: HANDLE, exitCode: run.exitCode, failed: run.exitCode !== 0, partial: false, blob },
    reading,
  )
  const shown = isWorthIt(text, bytes.length) ? text : String(bytes)
  const look = (list: string[]): Score['wanted']['failures'] =>
    list.map((text) => ({ text, kept: shown.includes(text) }))
  return {
    log,
    bytes: bytes.length,
    shownBytes: Buffer.byteLength(shown),
    fits: !reading.condenser.show({ recall: HANDLE }).overflowed,
    wanted: { failures: look(run.failures), places: look(run.places), output: look(run.output) },
    shown,
  }
}

function rowOf(log: string, scores: Score[]): Record<string, unknown> {
  const bytes = sum(scores.map((score) => score.bytes))
  const receipt = sum(scores.map((score) => score.shownBytes))
  const shares = WANTED.map((kind) => {
    const all = scores.flatMap(({ wanted }) => wanted[kind])
    return [kind, `${all.filter(({ kept }) => kept).length} of ${all.length}`]
  })
  return { log, bytes, receipt, 'removed, %': round(100 - (100 * receipt) / bytes, 1), ...Object.fromEntries(shares) }
}

function showing({ log, shown, wanted }: Score): string {
  const lost = WANTED.flatMap((kind) => wanted[kind].filter(({ kept }) => !kept).map(({ text }) => `Lost: ${text}`))
  return [`## ${log}`, shown, ...lost].join('\n')
}

export async function measure(args: string[]): Promise<Measurement> {
  const folder = args.find((arg) => !arg.startsWith('--')) ?? FIXTURES
  const file = join(folder, 'index.json')
  if (!existsSync(file)) throw new Problem(`${folder} has no index.json. See docs/benchmarks.md.`, 2)
  const runs = Object.entries(index.parse(JSON.parse(readFileSync(file, 'utf8'))))
  const scores = await Promise.all(runs.map(([log, run]) => scoreOf(folder, log, run)))
  const fitting = scores.filter(({ fits }) => fits)
  const rows = [
    ...scores.map((score) => rowOf(score.fits ? score.log : `${score.log} (over the budget)`, [score])),
    ...(fitting.length < scores.length ? [rowOf('all within the budget', fitting)] : []),
    rowOf('all', scores),
  ]
  return measured(rows, ...(args.includes('--show') ? scores.map(showing) : []))
}
