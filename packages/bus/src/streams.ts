import { FORMAT } from '@trisoul/proto'
import { type ConsumerInfo, DiscardPolicy, type NatsError, StorageType, type StoredMsg, type StreamInfo } from 'nats'
import { requireRoom } from './room.ts'
import { EVENT_STREAM, isTombstone, STREAMS, streamOf } from './subjects.ts'
import type { Wire } from './wire.ts'

const NO_CONSUMER = 10014
const NO_MESSAGE = 10037
const NO_STREAM = 10059
const WRONG_LAST_SEQUENCE = 10071

/** Turns one JetStream error into undefined. */
function unless(code: number): (error: NatsError) => undefined {
  return (error) => {
    if (error.api_error?.err_code === code) return undefined
    // The client's own message is only a number.
    throw Object.assign(error, { message: error.api_error?.description ?? error.message })
  }
}

export const describeFormat = (format: number): string => `TriSoul format ${format}`

export const formatOf = ({ config }: StreamInfo): number => Number(/format (\d+)/.exec(config.description ?? '')?.[1])

/** Creates the streams that are missing. One that exists is left as its operator set it. */
export async function ensureStreams({ manager }: Wire, replicas: number): Promise<void> {
  async function ensure([root, name]: [string, string]): Promise<void> {
    const config = {
      name,
      subjects: [`${root}.>`],
      storage: StorageType.File,
      // A full stream refuses new events and keeps the old.
      discard: DiscardPolicy.New,
      description: describeFormat(FORMAT),
      num_replicas: replicas,
      ...(name === EVENT_STREAM && { republish: { src: 'trisoul.>', dest: 'live.>' } }),
    }
    const info = (await manager.streams.info(name).catch(unless(NO_STREAM))) ?? (await manager.streams.add(config))
    const format = formatOf(info)
    if (format > FORMAT) throw new Error(`The log is in format ${format}, from a newer TriSoul. Upgrade to open it.`)
  }
  await Promise.all(Object.entries(STREAMS).map(ensure))
}

/** Stores a message if the last one on its subject is number `last`, or 0 for none. Returns its own number if so. */
export async function publishAfter(
  wire: Wire,
  subject: string,
  bytes: Uint8Array,
  last: number,
): Promise<number | undefined> {
  await requireRoom(wire, streamOf(subject), bytes.length, isTombstone(subject))
  const ack = await wire.client
    .publish(subject, bytes, { expect: { lastSubjectSequence: last } })
    .catch(unless(WRONG_LAST_SEQUENCE))
  return ack?.seq
}

/** Stores a message unless its subject already has one. Returns its sequence number if it was stored. */
export function publishOnce(wire: Wire, subject: string, bytes: Uint8Array): Promise<number | undefined> {
  return publishAfter(wire, subject, bytes, 0)
}

export function storedAs({ manager }: Wire, stream: string, seq: number): Promise<StoredMsg | undefined> {
  return manager.streams.getMessage(stream, { seq }).catch(unless(NO_MESSAGE))
}

/** Removes a message and overwrites its bytes, which a purge would leave in the server's files. It may be gone already. */
export async function overwrite(wire: Wire, stream: string, seq: number): Promise<void> {
  await wire.manager.streams.deleteMessage(stream, seq, true).catch(async (error) => {
    if (await storedAs(wire, stream, seq)) throw error
  })
}

/** Asks the stream's leader, since a direct read from a replica could miss what was just acknowledged. */
export function storedAt({ manager }: Wire, stream: string, subject: string): Promise<StoredMsg | undefined> {
  return manager.streams.getMessage(stream, { last_by_subj: subject }).catch(unless(NO_MESSAGE))
}

/** NATS takes `>` to mean the last sequence number, which is quick, but finds nothing if that message was removed. */
export async function newestIn(wire: Wire, stream: string): Promise<StoredMsg | undefined> {
  const [root] = Object.entries(STREAMS).find(([, name]) => name === stream) ?? []
  return (await storedAt(wire, stream, '>')) ?? storedAt(wire, stream, `${root}.>`)
}

/** Undefined if the service has never run. */
export function consumerOf({ manager }: Wire, service: string): Promise<ConsumerInfo | undefined> {
  return manager.consumers.info(EVENT_STREAM, service).catch(unless(NO_CONSUMER))
}

/** How many events a service has yet to finish. Undefined if it has never run. */
export async function serviceLag(wire: Wire, service: string): Promise<number | undefined> {
  const info = await consumerOf(wire, service)
  return info && info.num_pending + info.num_ack_pending
}
