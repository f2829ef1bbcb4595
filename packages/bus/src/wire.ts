import type { JetStreamClient, JetStreamManager, Msg, NatsConnection } from 'nats'

/** One connection, in the three forms that the client library has for it. */
export interface Wire {
  nats: NatsConnection
  client: JetStreamClient
  manager: JetStreamManager
}

/** Changes when the server restarts, and may have lost what it had acknowledged. */
export const connectionOf = ({ nats }: Wire): string => `${nats.info?.server_id} ${nats.info?.client_id}`

/** Hears the messages on a subject while the connection lasts. Returns how to stop. */
export function listen({ nats }: Wire, subject: string, hear: (message: Msg) => void): () => void {
  const subscription = nats.subscribe(subject, { callback: (error, message) => error || hear(message) })
  return () => subscription.unsubscribe()
}
