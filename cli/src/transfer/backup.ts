import { cpSync, createWriteStream, existsSync, mkdirSync, readdirSync } from 'node:fs'
import { homedir } from 'node:os'
import { basename, join } from 'node:path'
import { Readable } from 'node:stream'
import { pipeline } from 'node:stream/promises'
import type { Home } from '@trisoul/home'
import { withStack } from '@trisoul/runtime/stack'
import { checkExport } from './read.ts'
import { exportLines } from './write.ts'

export const BACKUP_EXPORT = 'export.jsonl'
/** In DSH's home: the saved keys, and links to installed packages. */
const LEFT_OUT = ['.credentials.yaml', '.env', 'profiles']

/** Copies DSH's conversations and the user's settings from one folder to another, and overwrites nothing. */
export function copyOwnFiles(home: Home, from: string, to: string): void {
  const dsh = join(from, basename(home.dsh))
  const names = (existsSync(dsh) ? readdirSync(dsh) : [])
    .filter((name) => !LEFT_OUT.includes(name))
    .map((name) => join(basename(dsh), name))
  for (const name of [...names, basename(home.settings), basename(home.guardRules), basename(home.mcp)]) {
    if (existsSync(join(from, name))) cpSync(join(from, name), join(to, name), { recursive: true, force: false })
  }
}

/** Returns the new folder, once its export has been read back whole. */
export async function writeBackup(home: Home): Promise<string> {
  let folder = join(homedir(), 'trisoul-data-backup')
  for (let number = 2; existsSync(folder); number++) folder = join(homedir(), `trisoul-data-backup-${number}`)
  mkdirSync(folder, { mode: 0o700 })
  const file = join(folder, BACKUP_EXPORT)
  await withStack(home, [], (bus) =>
    pipeline(
      Readable.from(exportLines(bus, undefined, false)).map((line) => `${line}\n`),
      createWriteStream(file, { mode: 0o600 }),
    ),
  )
  await checkExport(file)
  copyOwnFiles(home, home.root, folder)
  return folder
}
