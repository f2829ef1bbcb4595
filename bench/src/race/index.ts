import { parseArgs } from 'node:util'
import { Problem } from '@trisoul/problems'
import { type Measurement, measured, round, tableOf } from '../figures.ts'
import { type RecordedTask, readFlashRuns } from '../flash-runs.ts'
import type { Usage } from '../usage.ts'
import { measureLarge } from './large.ts'
import { playSample } from './played.ts'
import { playProjects } from './projects.ts'
import { everyRace, JUDGES } from './simulated.ts'

const SIZES = [1, 2, 3, 5]
const CAVEAT =
  'The rule was chosen on these runs, so expect less elsewhere. docs/benchmarks.md says what else this does not show.'

const OPTIONS = {
  sample: { type: 'string', default: '12', about: 'how many of the triples are also played through real DSH' },
  projects: { type: 'string', about: 'races on the real projects in this list of `bench verdicts`' },
  project: { type: 'string', about: 'only these of the projects, with commas between' },
  files: { type: 'string', about: 'times the fork and the landing in a workspace of this many files' },
} as const
export const usage: Usage = { arguments: '[folder of recorded runs]', options: OPTIONS }

async function rowOf(tasks: RecordedTask[], size: number): Promise<Record<string, number>> {
  const { races, right, bill, wait } = await everyRace(tasks, size, JUDGES.coin)
  const best = await everyRace(tasks, size, JUDGES.perfect)
  return {
    attempts: size,
    races,
    'right, %': round(100 * right, 1),
    'with a perfect judge': round(100 * best.right, 1),
    bill: round(bill),
    wait: round(wait),
  }
}

function countOf(name: string, typed: string): number {
  if (!/^\d{1,7}$/.test(typed)) throw new Problem(`--${name} takes a whole number.`, 2)
  return Number(typed)
}

export async function measure(args: string[]): Promise<Measurement> {
  const { positionals, values } = parseArgs({ args, options: OPTIONS, allowPositionals: true })
  if (values.projects) return measured(await playProjects(values.projects, values.project?.split(',')))
  if (values.files) return measured([await measureLarge(countOf('files', values.files))])
  if (!positionals[0]) throw new Problem('Give the folder of recorded runs of flash. See docs/benchmarks.md.', 2)

  const count = countOf('sample', values.sample)
  const tasks = readFlashRuns(positionals[0])
  const sizes = await Promise.all(SIZES.map((size) => rowOf(tasks, size)))
  const sample = count > 0 ? await playSample(tasks, count) : []
  const agreed = `Through real DSH, ${sample.filter(({ agree }) => agree).length} of ${count} end as they do in the simulation.`
  return {
    figures: { sizes, sample },
    text: [tableOf(sizes), CAVEAT, ...(count > 0 ? [tableOf(sample), agreed] : [])].join('\n\n'),
  }
}
