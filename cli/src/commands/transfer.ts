import { existsSync } from 'node:fs'
import { basename, dirname, join } from 'node:path'
import { homeAt } from '@trisoul/home'
import { withStack } from '@trisoul/runtime/stack'
import { findConversation } from '../conversations/find.ts'
import { withFile } from '../input.ts'
import { print, printJson, printPaced } from '../output.ts'
import { BACKUP_EXPORT, copyOwnFiles } from '../transfer/backup.ts'
import { checkExport, importExport } from '../transfer/read.ts'
import { exportLines } from '../transfer/write.ts'

export async function exportLog({ conversation, redact }: { conversation?: string; redact: boolean }): Promise<void> {
  await withStack(homeAt(), [], async (bus) => {
    const id = conversation === undefined ? undefined : await findConversation(bus, conversation)
    for await (const line of exportLines(bus, id, redact)) await printPaced(line)
  })
}

export async function importLog(given: string, { json }: { json?: boolean }): Promise<void> {
  const home = homeAt()
  const file = existsSync(join(given, BACKUP_EXPORT)) ? join(given, BACKUP_EXPORT) : given
  const counts = await withFile(file, async (path) => {
    await checkExport(path)
    return withStack(home, [], (bus) => importExport(bus, path))
  })
  const backup =
    basename(file) === BACKUP_EXPORT && (file !== given || basename(dirname(file)).startsWith('trisoul-data-backup'))
  if (backup) copyOwnFiles(home, dirname(file), home.root)
  if (json) return printJson(counts)
  print(`Added ${counts.added} events. ${counts.known} were there already.`)
  if (counts.forgotten > 0) print(`${counts.forgotten} belong to what was forgotten here, and were left out.`)
  if (backup) print("DSH's conversations and your settings are restored. Save your key again.")
}
