import { readFileSync } from 'node:fs'

export const CHARS_PER_TOKEN = 1 / 0.3

/** What a benchmark's `measure` returns: its figures for `--json`, and the same for a person. */
export interface Measurement {
  figures: unknown
  text: string
}

export function percentile(values: number[], share: number): number {
  return values.toSorted((a, b) => a - b)[Math.min(values.length - 1, Math.floor(values.length * share))] ?? Number.NaN
}

export const round = (value: number, digits = 2): number => Number(value.toFixed(digits))

export const p50 = (values: number[], digits = 0): number => round(percentile(values, 0.5), digits)
export const p95 = (values: number[], digits = 0): number => round(percentile(values, 0.95), digits)
export const medianIn = (rows: Record<string, number>[], name: string): number =>
  p50(
    rows.map((row) => row[name] ?? 0),
    3,
  )
export const sum = (values: (number | boolean)[]): number => values.reduce<number>((all, one) => all + Number(one), 0)
export const mean = (values: (number | boolean)[]): number => sum(values) / values.length
export const percent = (shares: (number | boolean)[]): number => round(100 * mean(shares), 1)

/** How often each name occurs, as in "trial 3, ballots 1". */
export function counted(names: string[], between = ' '): string {
  return Array.from(Map.groupBy(names, String), ([name, { length }]) => `${name}${between}${length}`).join(', ')
}

export async function timed(work: () => unknown): Promise<number> {
  const started = performance.now()
  await work()
  return performance.now() - started
}

/** Rows of figures as a Markdown table. */
export function tableOf(rows: Record<string, unknown>[]): string {
  const heads = Object.keys(rows[0] ?? {})
  const lines = [heads, heads.map(() => '---'), ...rows.map((row) => heads.map((head) => String(row[head] ?? '')))]
  return lines.map((cells) => `| ${cells.join(' | ')} |`).join('\n')
}

export const measured = (rows: Record<string, unknown>[], ...notes: string[]): Measurement => ({
  figures: rows,
  text: [tableOf(rows), ...notes].join('\n\n'),
})

/** A process's resident memory now, or at its peak, in MB. Linux only. */
export function memoryOf(pid: number, field: 'VmRSS' | 'VmHWM' = 'VmRSS'): number {
  return Math.round(
    Number(new RegExp(`${field}:\\s*(\\d+)`).exec(readFileSync(`/proc/${pid}/status`, 'utf8'))?.[1]) / 1024,
  )
}

/** Its resident memory in MB, with each page that it shares divided among those who do. Linux only. */
export function shareOfMemory(pid: number): number {
  return Math.round(Number(/^Pss:\s*(\d+)/m.exec(readFileSync(`/proc/${pid}/smaps_rollup`, 'utf8'))?.[1]) / 1024)
}
