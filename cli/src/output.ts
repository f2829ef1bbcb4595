import { once } from 'node:events'
import { inert, spelt } from '@trisoul/runtime/tell'

export { inert, spelt, tell } from '@trisoul/runtime/tell'

/** Data goes to stdout. Whoever wrote it, it cannot steer a terminal, not even through `| head`. */
export function print(line: string): void {
  process.stdout.write(`${spelt(line)}\n`)
}

export function printJson(value: unknown): void {
  print(JSON.stringify(value))
}

export function oneLine(text: string, limit = 100): string {
  const line = inert(text.slice(0, limit * 4))
    .replace(/\s+/g, ' ')
    .trim()
  return line.length > limit ? `${line.slice(0, limit - 1).toWellFormed()}…` : line
}

/** Rows with their columns lined up. */
export function table(rows: string[][]): string {
  const width = (column: number): number => Math.max(...rows.map((row) => row[column]?.length ?? 0))
  const widths = (rows[0] ?? []).map((_, column) => width(column))
  return rows
    .map((row) =>
      row
        .map((cell, column) => cell.padEnd(widths[column] ?? 0))
        .join('  ')
        .trimEnd(),
    )
    .join('\n')
}

export const megabytes = (bytes: number): string => `${(bytes / 1e6).toFixed(1)} MB`

/** Like `print`, for output that may be longer than its reader can take at once. */
export async function printPaced(line: string): Promise<void> {
  if (!process.stdout.write(`${spelt(line)}\n`)) await once(process.stdout, 'drain')
}
