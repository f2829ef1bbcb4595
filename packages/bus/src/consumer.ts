import { setTimeout as sleep } from 'node:timers/promises'
import { AckPolicy, type Consumer, type ConsumerInfo, nanos } from 'nats'
import { consumerOf } from './streams.ts'
import { EVENT_STREAM, type Filter, filterSubject } from './subjects.ts'
import type { Wire } from './wire.ts'

/** A dead replica's work goes to another after this long. */
const ACK_WAIT_MS = 3000
/** A service that is alive asks for its next event well within this. */
const SECOND_LOOK_MS = 1000
/** A cluster's election takes up to nine seconds. */
const LEADERLESS_MS = 15_000
const LEADER_POLL_MS = 250

const MISSING = 'its place in the log is gone'
const AHEAD = 'its place is past the end of the log'
const LEADERLESS = 'no server keeps its place in the log'

interface Listener {
  name: string
  listens: Filter
}

/** After the log has lost its end, a consumer that had read further skips every event until the log is that long again. */
async function faultOf({ manager }: Wire, info: ConsumerInfo | undefined): Promise<string | undefined> {
  if (!info) return MISSING
  const { state } = await manager.streams.info(EVENT_STREAM)
  return info.delivered.stream_seq > state.last_seq ? AHEAD : undefined
}

/** On a cluster, a consumer can be left without a leader for good, although the log has one. */
async function isLeaderless(wire: Wire, name: string): Promise<boolean> {
  if (!wire.nats.info?.cluster) return false
  const answers = (): Promise<boolean> =>
    consumerOf(wire, name).then(
      () => true,
      () => false,
    )
  for (const deadline = performance.now() + LEADERLESS_MS; performance.now() < deadline; await sleep(LEADER_POLL_MS)) {
    if (await answers()) return false
    const { cluster } = await wire.manager.streams.info(EVENT_STREAM)
    if (!cluster?.leader) return false
  }
  return true
}

function add({ manager }: Wire, { name, listens }: Listener): Promise<ConsumerInfo> {
  return manager.consumers.add(EVENT_STREAM, {
    durable_name: name,
    filter_subject: filterSubject(listens),
    ack_policy: AckPolicy.Explicit,
    ack_wait: nanos(ACK_WAIT_MS),
    max_ack_pending: -1,
  })
}

async function remake(wire: Wire, service: Listener, fault: string, report: (line: string) => void): Promise<void> {
  report(`${fault}, so it reads the log again`)
  const deleted = fault === MISSING ? undefined : wire.manager.consumers.delete(EVENT_STREAM, service.name)
  // Without a leader it is deleted, but nobody answers.
  await deleted?.catch((error) => {
    if (fault !== LEADERLESS) throw error
  })
  await add(wire, service)
}

/** Makes a broken consumer anew. Its service is then given the log's events again, which does no harm. */
export async function mendConsumer(wire: Wire, service: Listener, report: (line: string) => void): Promise<void> {
  if (await isLeaderless(wire, service.name)) return remake(wire, service, LEADERLESS, report)
  const fault = await faultOf(wire, await consumerOf(wire, service.name))
  if (fault) await remake(wire, service, fault, report)
}

/** The consumer that all replicas of a service share. */
export async function durableConsumer(
  wire: Wire,
  service: Listener,
  report: (line: string) => void,
): Promise<Consumer> {
  if (await isLeaderless(wire, service.name)) await remake(wire, service, LEADERLESS, report)
  const info = await add(wire, service)
  await mendConsumer(wire, service, report)
  return wire.client.consumers.getPullConsumerFor(info)
}

const isNeglected = (info: ConsumerInfo | undefined): info is ConsumerInfo =>
  info !== undefined && info.num_pending > 0 && info.num_ack_pending === 0

/** Why a service is given no work, or takes none. Undefined if it does. */
export async function ailmentOf(wire: Wire, name: string): Promise<string | undefined> {
  const info = await consumerOf(wire, name)
  const fault = await faultOf(wire, info)
  if (fault || !isNeglected(info)) return fault
  const later = await sleep(SECOND_LOOK_MS).then(() => consumerOf(wire, name))
  const isStuck = isNeglected(later) && later.delivered.consumer_seq === info.delivered.consumer_seq
  return isStuck ? 'it takes none of the events that wait for it' : undefined
}
