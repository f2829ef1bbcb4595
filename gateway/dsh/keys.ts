// Whether DSH would find a provider's key. No key's value leaves this file.
import { readFileSync, statSync } from 'node:fs'
import { join } from 'node:path'
import { parseEnv } from 'node:util'
import { readText } from '@trisoul/home'
import { parseDocument } from 'yaml'
import { catalogueModels } from '../core/model/catalogue.ts'
import type { Provider } from './providers.ts'

export type KeyState = 'set' | 'missing' | 'not needed'

/** `.env` may also be a Python environment, a password manager's pipe, or closed to this user. */
export function isInEnvFile(folder: string, variable: string): boolean {
  const file = join(folder, '.env')
  try {
    return statSync(file).isFile() && Boolean(parseEnv(new TextDecoder().decode(readFileSync(file)))[variable])
  } catch {
    return false
  }
}

/** It looks where TriSoul's DSH does: the environment, the keys saved in the page, and `.env` in DSH's home. */
export async function keyStateOf(
  { name, keyVariable, keyInHeader, keyless }: Provider,
  dshHome: string,
): Promise<KeyState> {
  if (keyless) return 'not needed'
  if (keyVariable) {
    const saved = parseDocument(readText(join(dshHome, '.credentials.yaml')) ?? '')
    return process.env[keyVariable] || saved.has(keyVariable) || isInEnvFile(dshHome, keyVariable) ? 'set' : 'missing'
  }
  if (keyInHeader) return 'set'
  if (catalogueModels(name).length === 0) return 'missing'
  const { getEnvApiKey } = await import('@earendil-works/pi-ai/compat')
  return getEnvApiKey(name) ? 'set' : 'missing'
}
