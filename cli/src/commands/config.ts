import { homeAt } from '@trisoul/home'
import { keyOf, keys, loadSettings, parseAssignments, saveSettings } from '@trisoul/settings'
import { oneLine, print, printJson, table } from '../output.ts'

const show = (value: unknown): string => (typeof value === 'string' ? value : JSON.stringify(value))

export function list(options: { json?: boolean }): void {
  const settings = loadSettings(homeAt())
  if (options.json) printJson(settings)
  else print(table(keys.map((key) => [key, oneLine(show(settings[key]))])))
}

export function get(name: string, options: { json?: boolean }): void {
  const value = loadSettings(homeAt())[keyOf(name)]
  if (options.json) printJson(value)
  else print(show(value))
}

/** Takes `key value` or `key=value`. */
export async function set(name: string, value: string | undefined): Promise<void> {
  await saveSettings(homeAt(), parseAssignments([value === undefined ? name : `${name}=${value}`]))
}

export async function unset(name: string): Promise<void> {
  await saveSettings(homeAt(), { [keyOf(name)]: undefined })
}
