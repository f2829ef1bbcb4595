import { listArchives, pruneArchive } from '@trisoul/archive'
import { homeAt } from '@trisoul/home'
import { withStack } from '@trisoul/runtime/stack'
import { megabytes, oneLine, print, printJson, table } from '../output.ts'

const DAY_MS = 86_400_000

export async function list(options: { json?: boolean }): Promise<void> {
  const archives = (await withStack(homeAt(), [], listArchives)).map(({ conversation, time, data }) => ({
    id: data.handle,
    time: new Date(time).toISOString(),
    bytes: data.blob?.size ?? 0,
    source: data.source,
    conversation,
  }))
  if (options.json) printJson(archives)
  else
    print(
      table(archives.map((archive) => Object.values(archive).map((cell) => oneLine(String(cell))))) ||
        'There are no archives.',
    )
}

export async function prune(options: { olderThan: number; json?: boolean }): Promise<void> {
  await withStack(homeAt(), [], async (bus) => {
    const old = (await listArchives(bus)).filter(({ time }) => time <= Date.now() - options.olderThan * DAY_MS)
    for (const archive of old) await pruneArchive(bus, archive)
    const bytes = old.reduce((sum, { data }) => sum + (data.blob?.size ?? 0), 0)
    if (options.json) printJson({ removed: old.length, bytes })
    else print(`Removed ${old.length} archives, ${megabytes(bytes)}.`)
  })
}
