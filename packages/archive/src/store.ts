import { type Bus, blobRefOf, type Content, Forgotten } from '@trisoul/bus'
import { fact } from '@trisoul/proto'
import { type Archive, stateOf } from './find.ts'

const HANDLE_DIGITS = 16

/** The archives have no room for this text. */
export class QuotaFull extends Error {}

/**
 * Archives a text in a conversation. The result's `handle` is what `obs_recall` takes as its id, and depends on the
 * text alone, so doing this twice is the same as doing it once. `source` says what the text came from.
 */
export async function archiveText(
  bus: Bus,
  conversation: string,
  text: string | Content,
  source: string,
  quotaBytes = Number.POSITIVE_INFINITY,
): Promise<Archive> {
  const content = typeof text === 'string' ? () => [Buffer.from(text)] : text
  const blob = await blobRefOf(content)
  const handle = `obs_${blob.hash.slice(0, HANDLE_DIGITS)}`
  const { round, blob: known } = await stateOf(bus, conversation, handle)
  if (!known && (await bus.blobs.storedBytes()) + blob.size > quotaBytes) throw new QuotaFull()
  await bus.blobs.write(conversation, blob, content)
  try {
    await bus.log.append(fact(conversation, 'TextArchived', { handle, blob, source, round }))
  } catch (error) {
    if (error instanceof Forgotten) await bus.blobs.shred(conversation)
    throw error
  }
  return { conversation, handle, blob }
}
