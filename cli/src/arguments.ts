import { realpathSync, statSync } from 'node:fs'
import { resolve } from 'node:path'
import { InvalidArgumentError } from '@commander-js/extra-typings'
import { Problem } from '@trisoul/problems'

export function wholeNumber(min: number, max: number): (text: string) => number {
  return (text) => {
    if (/^\d+$/.test(text) && Number(text) >= min && Number(text) <= max) return Number(text)
    throw new InvalidArgumentError(`Give a whole number from ${min} to ${max}.`)
  }
}

export function collect(value: string, earlier: string[] = []): string[] {
  return [...earlier, value]
}

/** The real path of `--cwd`, which defaults to the caller's folder. */
export function workspaceOf(cwd = '.'): string {
  const path = resolve(cwd)
  const stat = statSync(path, { throwIfNoEntry: false })
  if (stat?.isDirectory()) return realpathSync(path)
  throw new Problem(`${path} ${stat ? 'is not a folder' : 'does not exist'}. Give --cwd your project's folder.`, 2)
}

const UNIT_MS: Record<string, number> = { s: 1000, m: 60_000, h: 3_600_000, d: 86_400_000, w: 604_800_000 }

/** A date and time, or an age, as milliseconds since 1970. */
export function moment(text: string): number {
  const [, count, unit = ''] = /^(\d+)([smhdw])$/i.exec(text) ?? []
  if (count) return Math.max(0, Date.now() - Number(count) * (UNIT_MS[unit.toLowerCase()] ?? 0))
  // JavaScript takes a date alone for UTC, and one with a time for local.
  const local = /^\d{4}-\d\d-\d\d$/.test(text) ? `${text}T00:00` : text
  const time = /^\d{4}-/.test(text) ? Date.parse(local) : Number.NaN
  if (Number.isNaN(time)) throw new InvalidArgumentError('Give a time such as 2026-03-01T09:00, or an age such as 2h.')
  return time
}
