import type { Bus } from '@trisoul/bus'
import { archiveSlots, type BlobRef } from '@trisoul/proto'

/** An archive, and the conversation that holds its blob. */
export interface Archive {
  conversation: string
  handle: string
  blob: BlobRef
}

/** A handle's history in one conversation. `round` counts its prunings, and `blob` is set if it is stored now. */
export async function stateOf(
  { log }: Bus,
  conversation: string,
  handle: string,
): Promise<{ round: number; blob?: BlobRef }> {
  for (let round = 0; ; round++) {
    const stored = await log.get(conversation, archiveSlots.stored(handle, round))
    if (!stored || !(await log.get(conversation, archiveSlots.pruned(handle, round))))
      return { round, blob: stored?.data.blob }
  }
}

/** Those whose handles a conversation can have been given: itself, its ancestors, and their subagents. */
async function* familyOf({ log }: Bus, conversation: string): AsyncGenerator<string> {
  const line = new Set([conversation])
  for (const member of line) {
    yield member
    const inherited = await log.get(member, archiveSlots.inherited)
    if (inherited) line.add(inherited.data.parent)
  }
  for (const member of line) yield* await log.subagentsOf(member)
}

/** The archive that a handle names for a conversation. One that belongs to an unrelated conversation is unknown. */
export async function findArchive(
  bus: Bus,
  conversation: string,
  handle: string,
): Promise<Archive | 'pruned' | 'unknown'> {
  let pruned = false
  for await (const member of familyOf(bus, conversation)) {
    const { round, blob } = await stateOf(bus, member, handle)
    if (blob) return { conversation: member, handle, blob }
    pruned ||= round > 0
  }
  return pruned ? 'pruned' : 'unknown'
}

/** An archive's text, or its first `maxBytes`, since one can be far larger than is wise to hold. Undefined if gone. */
export async function readArchive(
  bus: Bus,
  conversation: string,
  handle: string,
  maxBytes: number,
): Promise<string | undefined> {
  const archive = await findArchive(bus, conversation, handle)
  if (typeof archive === 'string') return undefined
  const size = Math.min(archive.blob.size, maxBytes)
  const bytes = await bus.blobs.get(archive.conversation, { ...archive.blob, size })
  return new TextDecoder('utf-8', { ignoreBOM: true }).decode(bytes.subarray(0, size), {
    stream: size < archive.blob.size,
  })
}
