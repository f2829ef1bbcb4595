// DSH keeps each long output in the temp folder, unmasked. They are filed by conversation, so that they can be erased.
import { hash } from 'node:crypto'
import { appendFileSync, mkdirSync, mkdtempSync, readdirSync, rmSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { type Home, readText } from '@trisoul/home'

// Both names are those that DSH gives to its copies of other tools' results, so one search finds them too.
const PREFIX = 'dsh-spill-'
const nameOf = (conversation: string): string => `session-${hash('sha256', conversation).slice(0, 12)}`

const tempFolders = (home: Home): string[] => (readText(home.tempFolders) ?? '').split('\0').filter(Boolean)

/** `forget` may be run with another TMPDIR than DSH had. */
export function recordTempFolder(home: Home): void {
  if (!tempFolders(home).includes(tmpdir())) appendFileSync(home.tempFolders, `${tmpdir()}\0`, { mode: 0o600 })
}

export const makeSpillRoot = (): string => mkdtempSync(join(tmpdir(), PREFIX))

export function spillFolderOf(root: string, conversation: string): string {
  const folder = join(root, nameOf(conversation))
  mkdirSync(folder, { recursive: true, mode: 0o700 })
  return folder
}

function entriesOf(folder: string): { path: string; name: string; isFolder: boolean }[] {
  try {
    const entries = readdirSync(folder, { withFileTypes: true })
    return entries.map((entry) => ({ path: join(folder, entry.name), name: entry.name, isFolder: entry.isDirectory() }))
  } catch {
    return [] // It is gone, or is another user's.
  }
}

/** The emptied folders stay, since DSH would crash if a running job's were gone. No link is followed. */
export function forgetSpills(home: Home, conversations: string[]): void {
  const names = new Set(conversations.map(nameOf))
  const files = [...new Set([tmpdir(), ...tempFolders(home)])]
    .flatMap(entriesOf)
    .flatMap(({ path, name, isFolder }) => (isFolder && name.startsWith(PREFIX) ? entriesOf(path) : []))
    .flatMap(({ path, name, isFolder }) => (isFolder && names.has(name) ? entriesOf(path) : []))
  for (const { path } of files) rmSync(path, { recursive: true, force: true })
}
