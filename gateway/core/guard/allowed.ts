// What the user has allowed for always. It is kept in the home, where the agent and a repository's author cannot write.
import { type Home, readText, writePrivate } from '@trisoul/home'
import { Problem, phrase } from '@trisoul/problems'
import type { Grant } from '@trisoul/service-guard/policy'
import { z } from 'zod'

const byProject = z.record(z.string(), z.array(z.object({ rule: z.string(), subject: z.string() })))

function readAll(home: Home): Record<string, Grant[]> {
  const text = readText(home.allowed)
  try {
    return byProject.parse(JSON.parse(text?.trim() || '{}'))
  } catch {
    throw new Problem(phrase('allowed.unreadable', { file: home.allowed }))
  }
}

export function grantsOf(home: Home, project: string): Grant[] {
  return readAll(home)[project] ?? []
}

export function saveGrants(home: Home, project: string, grants: Grant[]): void {
  const all = { ...readAll(home), [project]: grants.length > 0 ? grants : undefined }
  writePrivate(home.allowed, `${JSON.stringify(all, null, 2)}\n`)
}
