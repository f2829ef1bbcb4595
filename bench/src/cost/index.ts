import { statSync } from 'node:fs'
import { parseArgs } from 'node:util'
import { Problem } from '@trisoul/problems'
import { parseAssignments } from '@trisoul/settings'
import type { Measurement } from '../figures.ts'
import type { Usage } from '../usage.ts'
import { measureFlash } from './flash.ts'
import { measurePi } from './pi.ts'

const options = {
  modes: { type: 'string', default: 'off,adaptive,full,race', about: 'the modes to play, with commas between' },
  set: { type: 'string', multiple: true, about: 'a setting, as key=value' },
  runs: { type: 'string', default: '20', about: 'how many of the runs of flash to play' },
  judges: { type: 'string', default: '1', about: "on those runs, a judge's reasoning as a share of a draft's" },
  itemise: { type: 'boolean', default: false, about: "on pi's conversations, also plays `off` without each saving" },
} as const
export const usage: Usage = { arguments: "<folder of runs of flash | pi's conversations...>", options }

export async function measure(args: string[]): Promise<Measurement> {
  const { positionals: paths, values } = parseArgs({ args, options, allowPositionals: true })
  const [first] = paths
  if (!first)
    throw new Problem(
      'Give the folder of recorded runs of flash, or conversations that pi recorded. See docs/benchmarks.md.',
      2,
    )
  const common = { modes: values.modes.split(','), settings: parseAssignments(values.set ?? []) }
  // A mistyped mode is refused now, and not after the others have played.
  parseAssignments(common.modes.map((mode) => `consensus.mode=${mode}`))
  if (!statSync(first, { throwIfNoEntry: false })?.isDirectory())
    // Those are one run each, and a race needs several.
    return measurePi(paths, {
      ...common,
      modes: common.modes.filter((mode) => mode !== 'race'),
      itemise: values.itemise,
    })

  const [runs, judgeShare] = [Number(values.runs), Number(values.judges)]
  if (!Number.isInteger(runs) || runs < 1) throw new Problem('--runs takes a whole number, from 1.', 2)
  if (!(judgeShare >= 0)) throw new Problem("--judges takes a share of a draft's reasoning, such as 0.5.", 2)
  return measureFlash(first, { ...common, runs, judgeShare })
}
