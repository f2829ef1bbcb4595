import { existsSync } from 'node:fs'
import { join } from 'node:path'
import type { Home } from '@trisoul/home'
import type { Choices } from './model-checks.ts'
import { tell } from './tell.ts'

/** A line for each key that is needed and is only in the project's `.env`. The catalogue loads only if there is one. */
export async function keysOnlyInProject(home: Home, workspace: string, choices: Choices = {}): Promise<string[]> {
  if (!existsSync(join(workspace, '.env'))) return []
  const { misplacedKeys } = await import('./model-checks.ts')
  // Settings that cannot be read are reported by whatever needs them.
  return misplacedKeys(home, workspace, choices).catch(() => [])
}

export async function warnOfProjectKeys(home: Home, workspace: string): Promise<void> {
  for (const line of await keysOnlyInProject(home, workspace)) tell(`! ${line}`)
}
