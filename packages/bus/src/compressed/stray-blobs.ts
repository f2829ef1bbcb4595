import { Envelope } from '@trisoul/proto'
import { millis } from 'nats'
import { blobSubject } from '../blobs.ts'
import type { Bus } from '../bus.ts'
import { EVERYTHING, scan } from '../scan.ts'
import { overwrite } from '../streams.ts'
import { BLOB_STREAM, filterSubject } from '../subjects.ts'
import { CompressedLog } from './compressed-log.ts'
import { wholeLog } from './whole-log.ts'

/**
 * Overwrites the blobs from before `time` that no event names. In format 1, each large request to a gateway left one. A
 * newer blob is spared, since its event may be on its way.
 */
export async function removeStrayBlobs({ wire, log }: Bus, time: number, signal?: AbortSignal): Promise<void> {
  const strays = new Map<string, number[]>()
  const recent = new Set<string>()
  for await (const { subject, seq, info } of scan(wire, BLOB_STREAM, EVERYTHING, 0, true)) {
    const blob = subject.slice(0, subject.lastIndexOf('.'))
    strays.set(blob, [...(strays.get(blob) ?? []), seq])
    if (millis(info.timestampNanos) >= time) recent.add(blob)
  }
  for (const blob of recent) strays.delete(blob)
  if (strays.size === 0) return

  const compressed = new CompressedLog(wire)
  for await (const { envelope, seq } of wholeLog(wire, compressed, filterSubject({}), 0)) {
    signal?.throwIfAborted()
    const { conversation, type, payload } = Envelope.decode(envelope)
    if (payload?.blob) strays.delete(blobSubject(conversation, payload.blob))
    const event = type === 'TextArchived' ? await log.decode(envelope, seq) : undefined
    if (event?.type === 'TextArchived' && event.data.blob) strays.delete(blobSubject(conversation, event.data.blob))
  }
  for (const seq of [...strays.values()].flat()) {
    signal?.throwIfAborted()
    await overwrite(wire, BLOB_STREAM, seq)
  }
}
