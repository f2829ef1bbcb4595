import type { Bus } from '@trisoul/bus'
import { callRpc } from '@trisoul/bus/rpc'
import { type Event, PrunerServiceService } from '@trisoul/proto'
import { cutCommands } from './archive-cuts.ts'
import { familyOf, folding, type Kin } from './fold.ts'
import { pageWithoutCodes } from './printed.ts'

interface Stored {
  handle: string
  time: number
  /** A tool's name, or surgery. */
  source: string
  bytes: number
  pruned: boolean
}

export interface ListedArchive extends Stored {
  kin: Kin
  command: string
}

export interface ArchivePage {
  text: string
  offset: number
  nextOffset: number
  size: number
  eof: boolean
}

export interface ArchivesApi {
  /** Newest first, with those of subagents and of the conversations that this one came from. */
  archives(request: { conversation: string }): Promise<ListedArchive[]>
  archive(request: { conversation: string; handle: string; offset: number }): Promise<ArchivePage>
}

function hearArchive(stored: Map<string, Stored>, { type, data, time }: Event): void {
  if (type === 'TextArchived')
    stored.set(data.handle, {
      handle: data.handle,
      time,
      source: data.source,
      bytes: data.blob?.size ?? 0,
      pruned: false,
    })
  const gone = type === 'ArchivePruned' && stored.get(data.handle)
  if (gone) gone.pruned = true
}

function hearOutput(commands: Map<string, string>, { type, data }: Event): void {
  if (type === 'OutputCaptured') commands.set(data.handle, data.command)
}

export function archivesApi(bus: () => Bus): ArchivesApi {
  const storedIn = folding({ flow: 'archive' }, () => new Map(), hearArchive)
  const commandsIn = folding({ flow: 'output', name: 'captured' }, () => new Map(), hearOutput)
  const cutIn = cutCommands()
  return {
    async archives({ conversation }) {
      const listed = new Map<string, ListedArchive>()
      for (const [member, kin] of await familyOf(bus(), conversation)) {
        const [stored, commands, cut] = await Promise.all([
          storedIn(bus(), member),
          commandsIn(bus(), member),
          cutIn(bus(), member),
        ])
        // A handle names a text, so it can be read as long as any of the family holds it.
        for (const [handle, archive] of stored)
          if (listed.get(handle)?.pruned ?? true)
            listed.set(handle, { ...archive, kin, command: commands.get(handle) || (cut.get(handle) ?? '') })
      }
      return [...listed.values()].sort((a, b) => b.time - a.time)
    },
    async archive({ conversation, handle, offset }) {
      const request = { conversation, handle, offset, pattern: '' }
      const { content, nextOffset, size, eof } = await callRpc(bus(), 'pruner', PrunerServiceService.recall, request)
      const { text, heldBack } = pageWithoutCodes(Buffer.from(content).toString(), eof)
      return { text, offset, nextOffset: nextOffset - heldBack, size, eof }
    },
  }
}
