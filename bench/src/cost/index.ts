import { statSync } from 'node:fs'
import { parseArgs } from 'node:util'
import { Problem } from '@trisoul/problems'
import { parseAssignments } from '@trisoul/settings'
import type { Measurement } from '../figures.ts'
import { measureFlash } from './flash.ts'
import { measurePi } from './pi.ts'

export async function measure(args: string[]): Promise<Measurement> {
  const options = {
    modes: { type: 'string', default: 'off,adaptive,full' },
    set: { type: 'string', multiple: true },
    itemise: { type: 'boolean', default: false },
    runs: { type: 'string', default: '20' },
    judges: { type: 'string', default: '1' },
  } as const
  const { positionals: paths, values } = parseArgs({ args, options, allowPositionals: true })
  const [first] = paths
  if (!first)
    throw new Problem(
      'Give the folder of recorded runs of flash, or conversations that pi recorded. See docs/benchmarks.md.',
      2,
    )
  const common = { modes: values.modes.split(','), settings: parseAssignments(values.set ?? []) }
  if (!statSync(first, { throwIfNoEntry: false })?.isDirectory())
    return measurePi(paths, { ...common, itemise: values.itemise })

  const [runs, judgeShare] = [Number(values.runs), Number(values.judges)]
  if (!Number.isInteger(runs) || runs < 1) throw new Problem('--runs takes a whole number, from 1.', 2)
  if (!(judgeShare >= 0)) throw new Problem("--judges takes a share of a draft's reasoning, such as 0.5.", 2)
  return measureFlash(first, { ...common, runs, judgeShare })
}
