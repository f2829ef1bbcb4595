import { setTimeout as sleep } from 'node:timers/promises'
import { Envelope, type Event, type EventType, fact } from '@trisoul/proto'
import { type JsMsg, NatsError } from 'nats'
import type { Bus } from './bus.ts'
import { durableConsumer, mendConsumer } from './consumer.ts'
import { Forgotten } from './log.ts'
import { type Filter, partsOf } from './subjects.ts'

const HEARTBEAT_MS = 1000
const PULL_MS = 2000
const RETRY_MS = 250
const MAX_RETRY_MS = 2000
const NOT_YET_MS = 2000
const MAX_FAILURES = 5
/** An event that kills its process throws nothing, and shows only in the number of deliveries. */
const MAX_DELIVERIES = 25
const DEFAULT_CONCURRENCY = 256

/** Thrown by a handler whose work must wait, as for a gateway. It is tried again, and is not counted as a failure. */
export class NotYet extends Error {}

/** A handler may run twice, at once with itself, and out of order. It reads the log, decides, and appends. */
export type Handlers = { [Type in EventType]?: (event: Event<Type>, bus: Bus) => Promise<void> }

export interface Service {
  name: string
  /** Events without a handler are skipped. */
  listens: Filter
  handlers: Handlers
  /** Handlers at once in one replica. */
  concurrency?: number
  /** Set if its handlers throw NotYet, so that many deliveries are no sign of trouble. */
  waits?: boolean
  /** Closes the work of an event that was parked, so that nobody waits for it. */
  parked?(conversation: string, unit: string, bus: Bus): Promise<void>
  /** Starts what runs beside the handlers, such as a gRPC server, whose address it then announces. */
  start?(bus: Bus): Promise<{ address?: string; stop(): Promise<void> }>
}

export interface RunningService {
  stop(): Promise<void>
}

/** Runs one replica. All replicas of a service share one durable consumer. */
export async function runService(service: Service, bus: Bus, report: (line: string) => void): Promise<RunningService> {
  const consumer = await durableConsumer(bus.wire, service, report)
  const extra = await service.start?.(bus)
  const working = new Set<JsMsg>()
  const isFull = (): boolean => working.size >= (service.concurrency ?? DEFAULT_CONCURRENCY)
  /** More events were waiting behind the last one that it took, as when it is given the whole log again. */
  let isBehind = false
  const withdrawals = [
    bus.presence.announce(service.name, extra?.address),
    // While it is full or behind, any conversation's event may be next in line.
    bus.presence.announceWork(
      service.name,
      (conversation) =>
        isFull() ||
        isBehind ||
        working.values().some((message) => partsOf(message.subject).conversation === conversation),
    ),
  ]
  const failures = new Map<number, number>()
  let freed = Promise.withResolvers<void>()
  let stopped = false
  const live = (): boolean => !stopped && !bus.isClosed()

  async function park(message: JsMsg, error: string): Promise<void> {
    report(`parked event ${message.seq}: ${error}`)
    // The subject is readable even when the event is not.
    const { conversation, unit } = partsOf(message.subject)
    await bus.log.append(fact(conversation, 'EventParked', { service: service.name, seq: message.seq, error }))
    await service.parked?.(conversation, unit, bus)
  }

  /** Returns how long to wait before the next try, or undefined when the event is done with. */
  async function attempt(message: JsMsg): Promise<number | undefined> {
    try {
      if (!service.waits && message.info.redeliveryCount > MAX_DELIVERIES) await park(message, 'It never finishes.')
      else await handle(service, bus, message)
    } catch (error) {
      if (error instanceof Forgotten) return undefined
      if (error instanceof NotYet) return NOT_YET_MS
      // The pause grows, or a cluster's election would use up the event's deliveries.
      if (error instanceof NatsError || !live()) return Math.min(RETRY_MS * message.info.redeliveryCount, MAX_RETRY_MS)
      const count = (failures.get(message.seq) ?? 0) + 1
      failures.set(message.seq, count)
      report(`event ${message.seq} failed: ${error instanceof Error ? error.stack : error}`)
      if (count < MAX_FAILURES) return RETRY_MS * count
      await park(message, String(error))
    }
    failures.delete(message.seq)
    return undefined
  }

  async function work(message: JsMsg): Promise<void> {
    working.add(message)
    const delay = await attempt(message).catch(() => RETRY_MS)
    working.delete(message)
    freed.resolve()
    if (!live()) return
    if (delay === undefined) message.ack()
    else message.nak(delay)
  }

  async function pull(): Promise<void> {
    while (live()) {
      if (isFull()) {
        freed = Promise.withResolvers()
        await freed.promise
        continue
      }
      const message = await consumer.next({ expires: PULL_MS }).catch(() => sleep(RETRY_MS, null))
      isBehind = (message?.info.pending ?? 0) > 0
      if (message && live()) void work(message)
      // No event may mean that there is none, or that the consumer is broken.
      else if (live()) await mendConsumer(bus.wire, service, report).catch(() => {})
    }
  }

  const heartbeat = setInterval(() => {
    if (live()) for (const message of working) message.working()
  }, HEARTBEAT_MS).unref()
  void pull()

  return {
    async stop() {
      if (live()) {
        for (const withdraw of withdrawals) withdraw()
        for (const message of working) message.nak()
      }
      stopped = true
      clearInterval(heartbeat)
      await extra?.stop()
    },
  }
}

async function handle(service: Service, bus: Bus, message: JsMsg): Promise<void> {
  const { type, conversation, imported } = Envelope.decode(message.data)
  if (imported || !Object.hasOwn(service.handlers, type)) return
  if (type !== 'ConversationForgotten' && (await bus.log.isForgotten(conversation))) return
  const handler = service.handlers[type as EventType] as (event: Event, bus: Bus) => Promise<void>
  const event = await bus.log.decode(message.data, message.seq)
  if (event) await handler(event, bus)
}
