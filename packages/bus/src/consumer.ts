import { setTimeout as sleep } from 'node:timers/promises'
import { type Phrase, phrase, worded } from '@trisoul/problems'
import { AckPolicy, type Consumer, type ConsumerInfo, nanos } from 'nats'
import { recordListener } from './listeners.ts'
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

const MISSING = phrase('ailment.missing')
/** After the log has lost its end, a consumer that had read further skips every event until the log is that long again. */
const AHEAD = phrase('ailment.ahead')
/** On a cluster, a consumer can be left without a leader for good, although the log has one. */
const LEADERLESS = phrase('ailment.leaderless')

interface Listener {
  name: string
  listens: Filter
}

/** A service's consumer if it is sound, or else what is wrong with it. */
async function examine(wire: Wire, name: string): Promise<{ info?: ConsumerInfo; fault?: Phrase }> {
  const { streams } = wire.manager
  for (const deadline = performance.now() + LEADERLESS_MS; performance.now() < deadline; await sleep(LEADER_POLL_MS)) {
    const info = await consumerOf(wire, name).catch(async (error) => {
      if (wire.nats.info?.cluster && (await streams.info(EVENT_STREAM)).cluster?.leader) return 'no answer' as const
      throw error
    })
    if (info === 'no answer') continue
    if (!info) return { fault: MISSING }
    const { state } = await streams.info(EVENT_STREAM)
    return info.delivered.stream_seq > state.last_seq ? { fault: AHEAD } : { info }
  }
  return { fault: LEADERLESS }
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

async function remake(wire: Wire, service: Listener, fault: Phrase, report: (line: string) => void): Promise<void> {
  report(`${worded(fault)}, so it reads the log again`)
  const deleted = fault === MISSING ? undefined : wire.manager.consumers.delete(EVENT_STREAM, service.name)
  // Without a leader it is deleted, but nobody answers.
  await deleted?.catch((error) => {
    if (fault !== LEADERLESS) throw error
  })
  await add(wire, service)
}

/** Makes a broken consumer anew. Its service is then given the log's events again, which does no harm. */
export async function mendConsumer(wire: Wire, service: Listener, report: (line: string) => void): Promise<void> {
  const { fault } = await examine(wire, service.name)
  if (fault) await remake(wire, service, fault, report)
}

/** The consumer that all replicas of a service share. */
export async function durableConsumer(
  wire: Wire,
  service: Listener,
  report: (line: string) => void,
): Promise<Consumer> {
  const [{ fault }] = await Promise.all([
    examine(wire, service.name),
    recordListener(wire, service.name, filterSubject(service.listens)),
  ])
  // A service that has never run has none yet.
  if (fault && fault !== MISSING) await remake(wire, service, fault, report)
  return wire.client.consumers.getPullConsumerFor(await add(wire, service))
}

const isNeglected = (info: ConsumerInfo | undefined): info is ConsumerInfo =>
  info !== undefined && info.num_pending > 0 && info.num_ack_pending === 0

/** Why a service is given no work, or takes none. Undefined if it does. */
export async function ailmentOf(wire: Wire, name: string): Promise<Phrase | undefined> {
  const { info, fault } = await examine(wire, name)
  if (!isNeglected(info)) return fault
  const later = await sleep(SECOND_LOOK_MS).then(() => consumerOf(wire, name))
  const isStuck = isNeglected(later) && later.delivered.consumer_seq === info.delivered.consumer_seq
  return isStuck ? phrase('ailment.stuck') : undefined
}
