import { realpathSync, statSync } from 'node:fs'
import { resolve } from 'node:path'
import { Problem } from '@trisoul/home'
import { InvalidArgumentError } from 'commander'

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

/** Aborts on Ctrl-C or a request to terminate, so that the command can clean up. */
export function interruption(): AbortSignal {
  const controller = new AbortController()
  for (const name of ['SIGINT', 'SIGTERM', 'SIGHUP'] as const) process.on(name, () => controller.abort(name))
  return controller.signal
}
