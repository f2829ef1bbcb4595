import { readdirSync } from 'node:fs'
import { Problem } from '@trisoul/problems'
import { print, printJson } from '../output.ts'
import { showProgress } from '../task/progress.ts'

const BENCHMARKS = new URL('../../../bench/src/', import.meta.url)
const HELP = ['--help', '-h']

const load = (file: string) => import(new URL(file, BENCHMARKS).href)

/** Each folder in `bench/src` is a benchmark, whose `index.ts` exports `measure`. It is told how to show a task. */
export async function bench(name: string, args: string[]): Promise<void> {
  const names = readdirSync(BENCHMARKS, { withFileTypes: true }).flatMap((entry) =>
    entry.isDirectory() ? entry.name : [],
  )
  if (HELP.includes(name)) return print(`Usage: trisoul bench <name> [arguments...]\n\nNames: ${names.join(', ')}`)
  if (!names.includes(name))
    throw new Problem(`There is no benchmark ${JSON.stringify(name)}. Choose from: ${names.join(', ')}.`, 2)
  const { measure, usage } = await load(`${name}/index.ts`)
  if (args.some((arg) => HELP.includes(arg))) return print((await load('usage.ts')).helpFor(name, usage))
  const { figures, text } = await measure(
    args.filter((arg) => arg !== '--json'),
    showProgress,
  )
  if (args.includes('--json')) printJson(figures)
  else print(text)
}
