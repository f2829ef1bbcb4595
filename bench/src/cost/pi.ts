// The bill of each mode, on long conversations that pi recorded.
import { basename } from 'node:path'
import { counted, type Measurement, round, tableOf } from '../figures.ts'
import { itemised, type Played, play, total } from '../playing.ts'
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

export async function measurePi(
  paths: string[],
  options: { modes: string[]; settings: Record<string, unknown>; itemise: boolean },
): Promise<Measurement> {
  const variants = [
    ...options.modes.map((mode) => ({ mode, without: '' })),
    ...(options.itemise ? MECHANISMS : []).map((without) => ({ mode: 'off', without })),
  ]
  const figures = []
  for (const path of paths) {
    const turns = readRecording(path)
    const plain = await play(turns, {})
    const rows: Record<string, unknown>[] = []
    for (const { mode, without } of variants) {
      const played = await play(turns, {
        settings: {
          ...options.settings,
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
    figures.push({ conversation: basename(path), steps: plain.steps, plainUsd: round(total(plain.whole), 4), rows })
  }
  const text = figures.map(
    ({ conversation, steps, plainUsd, rows }) =>
      `${conversation}: ${steps} steps, $${plainUsd} on plain DSH. As multiples of that:\n\n${tableOf(rows)}`,
  )
  return { figures, text: text.join('\n\n') }
}
