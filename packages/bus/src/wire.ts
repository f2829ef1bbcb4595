import type { JetStreamClient, JetStreamManager, Msg, NatsConnection } from 'nats'

/**
 * A cluster that loses a node elects new leaders, which takes up to nine seconds, and a request that was sent meanwhile
 * fails only after five more. If a consumer is then left without a leader, its replacement takes about thirty.
 */
const FAILOVER_MS = 50_000

/** One connection, in the three forms that the client library has for it. */
export interface Wire {
  nats: NatsConnection
  client: JetStreamClient
  manager: JetStreamManager
}

/** Changes when the server restarts, and may have lost what it had acknowledged. */
export const connectionOf = ({ nats }: Wire): string => `${nats.info?.server_id} ${nats.info?.client_id}`

/** How long the bus may be out of service and still recover by itself. Whoever would give up on it waits this much longer. */
export const failoverMsOf = ({ nats }: Wire): number => (nats.info?.cluster ? FAILOVER_MS : 0)

/** Hears the messages on a subject while the connection lasts. Returns how to stop. */
export function listen({ nats }: Wire, subject: string, hear: (message: Msg) => void): () => void {
  const subscription = nats.subscribe(subject, { callback: (error, message) => error || hear(message) })
  return () => subscription.unsubscribe()
}
