import { setTimeout as sleep } from 'node:timers/promises'
import { AckPolicy, type Consumer, DeliverPolicy, type JsMsg, nanos } from 'nats'
import { newestIn, overwrite, storedAt } from './streams.ts'
import type { Wire } from './wire.ts'

const BATCH_MESSAGES = 256
const BATCH_WAIT_MS = 1000
const READER_IDLE_MS = 30_000
const RETRY_MS = 50
const STALLED_MS = 30_000
/** The reader was removed, or its server has gone or cannot be reached yet. */
const READER_LOST = ['409', '503']

/** Every subject of a stream. NATS finds these without a look at each subject that it knows. */
export const EVERYTHING = '>'

/** Empty if the reader is lost. */
async function fetchFrom(reader: Consumer, size: number): Promise<JsMsg[]> {
  try {
    return await Array.fromAsync(await reader.fetch({ max_messages: size, expires: BATCH_WAIT_MS }))
  } catch (error) {
    if (READER_LOST.includes(Object(error).code)) return []
    throw error
  }
}

/**
 * The stored messages on a subject after a sequence number, in order, up to the end of the log, as they are fetched.
 * The client's ordered consumer is not used because it waits forever for messages that were erased under it.
 */
export async function* scanBatches(
  wire: Wire,
  stream: string,
  subject: string,
  after: number,
  headersOnly = false,
): AsyncGenerator<JsMsg[]> {
  const { client, manager } = wire
  async function newestSeq(): Promise<number> {
    const newest = subject === EVERYTHING ? await newestIn(wire, stream) : await storedAt(wire, stream, subject)
    return newest?.seq ?? 0
  }
  // A cluster may serve the reader from a copy that lags, so the leader says how far it must come.
  const due = wire.nats.info?.cluster ? await newestSeq() : 0
  let last = after
  let movedAt = performance.now()
  for (;;) {
    const lastBefore = last
    const info = await manager.consumers.add(stream, {
      filter_subject: subject === EVERYTHING ? undefined : subject,
      deliver_policy: DeliverPolicy.StartSequence,
      opt_start_seq: last + 1,
      ack_policy: AckPolicy.None,
      inactive_threshold: nanos(READER_IDLE_MS),
      headers_only: headersOnly,
      mem_storage: true,
      num_replicas: 1,
    })
    let pending = info.num_pending
    try {
      const consumer = client.consumers.getPullConsumerFor(info)
      // A short batch or a gap in the deliveries means that this reader has lost its place, and a new one takes over.
      for (let delivered = 0, intact = true; intact && pending > 0; ) {
        const size = Math.min(pending, BATCH_MESSAGES)
        const fetched = await fetchFrom(consumer, size)
        const fetchedAt = Date.now()
        const gap = fetched.findIndex((message, at) => message.info.deliverySequence !== delivered + at + 1)
        const batch = gap < 0 ? fetched : fetched.slice(0, gap)
        const final = batch.at(-1)
        if (!final) break
        delivered += batch.length
        last = final.seq
        pending = final.info.pending
        yield batch
        // The server has removed the reader of a caller that took too long.
        intact = batch.length === size && Date.now() - fetchedAt < READER_IDLE_MS / 2
      }
    } finally {
      // If this fails, the server removes the reader once it has been idle.
      manager.consumers.delete(stream, info.name).catch(() => {})
    }
    if (pending === 0 && last >= due) return
    // The server's count of pending messages can be too high after an erasure, and what was due may have been erased.
    if ((await newestSeq()) <= last) return
    if (last > lastBefore) movedAt = performance.now()
    else if (performance.now() - movedAt > STALLED_MS) throw new Error(`NATS does not give all of ${stream}.`)
    else await sleep(RETRY_MS)
  }
}

/** Like `scanBatches`, a message at a time. */
export async function* scan(...args: Parameters<typeof scanBatches>): AsyncGenerator<JsMsg> {
  for await (const batch of scanBatches(...args)) yield* batch
}

/** Removes the messages on a subject and overwrites their bytes. */
export async function shred(wire: Wire, stream: string, subject: string, except?: string): Promise<void> {
  const doomed: number[] = []
  for await (const message of scan(wire, stream, subject, 0, true))
    if (message.subject !== except) doomed.push(message.seq)
  for (const seq of doomed) await overwrite(wire, stream, seq)
}
