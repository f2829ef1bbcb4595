// Reading and saving the JSON files that people also edit by hand.
import { join } from 'node:path'
import { type Home, prepareHome, readText } from '@trisoul/home'
import { messageOf, Problem, phrase } from '@trisoul/problems'
import JSON5 from 'json5'

const LOCK_WAIT_MS = 10_000

export type JsonObject = Record<string, unknown>

export const isObject = (value: unknown): value is JsonObject =>
  typeof value === 'object' && value !== null && !Array.isArray(value)

export const jsonText = (value: JsonObject): string => `${JSON.stringify(value, null, 2)}\n`

/** Empty if there is no such file. Throws a Problem if it holds anything but one object. */
export function readObject(path: string): JsonObject {
  const text = readText(path)?.trim() || '{}'
  let json: unknown
  try {
    json = JSON5.parse(text)
  } catch (error) {
    throw new Problem(`${path} is not JSON (${messageOf(error)}). Correct the file or delete it.`)
  }
  if (!isObject(json)) throw new Problem(`${path} must hold one JSON object. Correct the file or delete it.`)
  return json
}

/** Runs `save` while no other process does, so that neither loses the other's change. */
export async function underLock(home: Home, save: () => void): Promise<void> {
  prepareHome(home)
  // Loaded here, since on Node 22 it prints a warning, and most of this package's users only read.
  const { takeLock } = await import('@trisoul/home/lock')
  const lock = takeLock(join(home.run, 'settings.lock'), LOCK_WAIT_MS)
  if (!lock) throw new Problem(phrase('error.settingsBusy'))
  try {
    save()
  } finally {
    lock.close()
  }
}
