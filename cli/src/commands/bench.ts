import { readdirSync } from 'node:fs'
import { Problem } from '@trisoul/problems'
import { print, printJson } from '../output.ts'
import { showProgress } from '../task/progress.ts'

const BENCHMARKS = new URL('../../../bench/src/', import.meta.url)

/** Each folder in `bench/src` is a benchmark, whose `index.ts` exports `measure`. It is told how to show a task. */
export async function bench(name: string, args: string[]): Promise<void> {
  const names = readdirSync(BENCHMARKS, { withFileTypes: true }).flatMap((entry) =>
    entry.isDirectory() ? entry.name : [],
  )
  if (!names.includes(name))
    throw new Problem(`There is no benchmark ${JSON.stringify(name)}. Choose from: ${names.join(', ')}.`, 2)
  const { measure } = await import(new URL(`${name}/index.ts`, BENCHMARKS).href)
  const { figures, text } = await measure(
    args.filter((arg) => arg !== '--json'),
    showProgress,
  )
  if (args.includes('--json')) printJson(figures)
  else print(text)
}
