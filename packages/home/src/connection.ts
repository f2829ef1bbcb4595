import { randomBytes } from 'node:crypto'
import { readText, writePrivate } from './files.ts'
import type { Home } from './home.ts'

/** What a process needs to join the bus. */
export interface Connection {
  /** One NATS URL, or several with commas between them. */
  url: string
  token: string
  /** Where to reach a service's gRPC, if not at the address that it announces. */
  rpc?: Record<string, string>
}

/** The home's secret for NATS, gRPC and the supervisor. Only the holder of the supervisor's lock may call this. */
export function ensureToken(home: Home): string {
  const saved = readText(home.token)?.trim()
  if (saved) return saved
  const token = `trisoul_${randomBytes(32).toString('hex')}`
  writePrivate(home.token, token)
  return token
}

export function saveConnection(home: Home, connection: Connection): void {
  writePrivate(home.connection, JSON.stringify(connection))
}

/** Undefined when no stack runs in this home. */
export function savedConnection(home: Home): Connection | undefined {
  const text = readText(home.remote) ?? readText(home.connection)
  return text === undefined ? undefined : (JSON.parse(text) as Connection)
}
