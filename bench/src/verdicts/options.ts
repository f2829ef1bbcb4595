import { dirname, join, resolve } from 'node:path'
import { parseArgs } from 'node:util'
import { Problem } from '@trisoul/problems'
import type { Usage } from '../usage.ts'
import { type Project, readList } from './list.ts'
import { everyPlayOf, oppositeOf, type Play, rotationOf } from './plays.ts'

export interface Plan {
  projects: Project[]
  plays: Play[]
  bare: boolean
  jobs: number
  answerMs: number
  work: string
}

/** Each takes values of the play's field of that name, with commas between. */
const FILTERS = ['project', 'commit', 'kind', 'move', 'way', 'check'] as const

const OPTIONS = {
  opposite: { type: 'boolean', default: false, about: 'plays the commits that change tests, and not the fixes' },
  all: { type: 'boolean', default: false, about: 'every combination, and not the rotation' },
  bare: { type: 'boolean', default: false, about: 'only runs the check after each move, with no TriSoul' },
  project: { type: 'string', about: 'only the plays with these values of `project`, with commas between' },
  commit: { type: 'string', about: 'only the plays with these values of `commit`, with commas between' },
  kind: { type: 'string', about: 'only the plays with these values of `kind`, with commas between' },
  move: { type: 'string', about: 'only the plays with these values of `move`, with commas between' },
  way: { type: 'string', about: 'only the plays with these values of `way`, with commas between' },
  check: { type: 'string', about: 'only the plays with these values of `check`, with commas between' },
  jobs: { type: 'string', default: '2', about: 'plays at a time' },
  'answer-ms': { type: 'string', default: '2000', about: 'how long the model takes to answer' },
  work: { type: 'string', about: 'the folder for the clones and the logs. By default it is `work`, beside the list' },
} as const
export const usage: Usage = { arguments: '<list>', options: OPTIONS }

function countOf(name: string, typed: string): number {
  if (!/^[1-9]\d{0,5}$/.test(typed)) throw new Problem(`--${name} must be a whole number from 1 to 999999.`, 2)
  return Number(typed)
}

export function planOf(args: string[]): Plan {
  const { positionals, values } = parseArgs({ args, options: OPTIONS, allowPositionals: true })
  const [list] = positionals
  if (!list) throw new Problem('Give the path of a list of projects and commits. See docs/benchmarks.md.', 2)
  const { opposite, all, bare } = values

  const projects = readList(list)
  const plays = projects
    .flatMap((project, place) => {
      if (opposite) return oppositeOf(project, place, all)
      return all || bare ? everyPlayOf(project) : rotationOf(project, place)
    })
    .filter((play) => FILTERS.every((filter) => values[filter]?.split(',').includes(play[filter]) ?? true))
  if (plays.length === 0) throw new Problem('No play matches. The rotation has only some: --all has every one.', 2)
  return {
    projects,
    plays,
    bare,
    jobs: countOf('jobs', values.jobs),
    answerMs: countOf('answer-ms', values['answer-ms']),
    work: resolve(values.work ?? join(dirname(list), 'work')),
  }
}
