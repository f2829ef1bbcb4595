import { basename } from 'node:path'
import { parseArgs } from 'node:util'
import { Problem } from '@trisoul/problems'
import { parseAssignments } from '@trisoul/settings'
import { counted, type Measurement, round, tableOf } from '../figures.ts'
import { type Played, play, total } from '../playing.ts'
import { readRecording } from '../recording.ts'

/** Each is switched off in turn, in mode `off`, to show what it is worth. */
const MECHANISMS = ['savings.pack', 'savings.receipts', 'canvas.enabled', 'memory.enabled']

/** How the steps were settled, and how many ballots that took. */
function settlements({ events, calls }: Played): string {
  const trials = events.flatMap(
    ({ type, data }) => (type === 'TrialRun' && data.soul !== undefined && data.check) || [],
  )
  return [
    counted(events.flatMap(({ type, data }) => (type === 'StepDecided' ? data.basis : []))),
    `${calls.draft} drafts`,
    `${calls.ballot ?? 0} ballots`,
    `${trials.filter(({ passed }) => !passed).length} of ${trials.length} trials fail`,
  ].join(', ')
}

const itemised = (costs: Record<string, number>, plain: number): string =>
  Object.entries(costs)
    .filter(([, usd]) => usd / plain >= 0.0005)
    .sort((a, b) => b[1] - a[1])
    .map(([purpose, usd]) => `${purpose} ${round(usd / plain, 3)}`)
    .join(', ')

export async function measure(args: string[]): Promise<Measurement> {
  const options = {
    modes: { type: 'string', default: 'off,adaptive,full' },
    set: { type: 'string', multiple: true },
    itemise: { type: 'boolean' },
  } as const
  const { positionals: paths, values } = parseArgs({ args, options, allowPositionals: true })
  if (paths.length === 0)
    throw new Problem('Give the path of one or more conversations that pi recorded. See docs/benchmarks.md.', 2)
  const variants = [
    ...values.modes.split(',').map((mode) => ({ mode, without: '' })),
    ...(values.itemise ? MECHANISMS : []).map((without) => ({ mode: 'off', without })),
  ]
  const figures = []
  for (const path of paths) {
    const turns = readRecording(path)
    const plain = await play(turns, {})
    const rows: Record<string, unknown>[] = []
    for (const { mode, without } of variants) {
      const played = await play(turns, {
        settings: {
          ...parseAssignments(values.set ?? []),
          'consensus.mode': mode,
          ...(without && { [without]: false }),
        },
      })
      rows.push({
        mode: without ? `${mode}, no ${without}` : mode,
        'first 100': round(total(played.early) / total(plain.early)),
        whole: round(total(played.whole) / total(plain.whole)),
        steps: mode === 'off' ? '' : settlements(played),
        'surgeries, by tier': played.events
          .flatMap(({ type, data }) => (type === 'SurgeryApplied' ? data.tier : []))
          .join(' '),
        'first 100, by purpose': itemised(played.early, total(plain.early)),
        'whole, by purpose': itemised(played.whole, total(plain.whole)),
      })
    }
    const { early, whole } = plain.onPro
    rows.push({
      mode: 'v4-pro, no TriSoul',
      'first 100': round(early / total(plain.early)),
      whole: round(whole / total(plain.whole)),
    })
    figures.push({ conversation: basename(path), steps: plain.steps, plainUsd: round(total(plain.whole), 4), rows })
  }
  const text = figures.map(
    ({ conversation, steps, plainUsd, rows }) =>
      `${conversation}: ${steps} steps, $${plainUsd} on plain DSH. As multiples of that:\n\n${tableOf(rows)}`,
  )
  return { figures, text: text.join('\n\n') }
}
