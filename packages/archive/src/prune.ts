import type { Bus } from '@trisoul/bus'
import { type Event, fact } from '@trisoul/proto'

/** The event of each archive that is still stored, oldest first. */
export async function listArchives({ log }: Bus): Promise<Event<'TextArchived'>[]> {
  const stored = new Map<string, Event<'TextArchived'>>()
  for await (const event of log.read({ flow: 'archive' })) {
    if (event.type === 'TextArchived') stored.set(`${event.conversation} ${event.data.handle}`, event)
    if (event.type === 'ArchivePruned') stored.delete(`${event.conversation} ${event.data.handle}`)
  }
  return [...stored.values()]
}

/** The blob goes first, so that an archive whose pruning was interrupted is still listed, and is pruned next time. */
export async function pruneArchive(bus: Bus, { conversation, data, id }: Event<'TextArchived'>): Promise<void> {
  if (data.blob) await bus.blobs.shredOne(conversation, data.blob)
  await bus.log.append(fact(conversation, 'ArchivePruned', { handle: data.handle, round: data.round }, id))
}
