import { type ConnectionOptions, connect } from 'nats'
import { Blobs } from './blobs.ts'
import { Gateways } from './gateways.ts'
import { withoutSilent } from './greeting.ts'
import { Log } from './log.ts'
import { Presence } from './presence.ts'
import { ensureStreams } from './streams.ts'
import { requireNats, versionIn } from './version.ts'
import { failoverMsOf, type Wire } from './wire.ts'

const CONNECT_MS = 2000
const PING_MS = 3000
const UPGRADE_ADVICE = 'If it is your own server, upgrade it. Then run: trisoul restart'

export interface BusOptions {
  /** One NATS URL, or several with commas between them. Credentials in the first take the place of `token`. */
  url: string
  token: string
  /** Whether to wait for the server and come back after losing it. Otherwise `closed` resolves. */
  persistent?: boolean
  /** Addresses that take the place of those that services announce. */
  rpc?: Record<string, string>
}

export interface Bus {
  log: Log
  blobs: Blobs
  presence: Presence
  gateways: Gateways
  /** For this package's own functions. */
  wire: Wire
  /** The secret that gRPC calls between TriSoul's processes carry. */
  token: string
  /** How it was connected. */
  options: BusOptions
  /** How long a cluster may take to get over the loss of a node. For a single server, 0. */
  failoverMs: number
  /** The version of the NATS server. */
  serverVersion(): string | undefined
  closed: Promise<unknown>
  isClosed(): boolean
  /** Resolves once the server has all that was sent. */
  flush(): Promise<void>
  close(): Promise<void>
}

function credentials({ username, password }: URL, token: string): ConnectionOptions {
  if (password) return { user: decodeURIComponent(username), pass: decodeURIComponent(password) }
  return { token: decodeURIComponent(username) || token }
}

export async function connectBus(options: BusOptions): Promise<Bus> {
  const { url, token, persistent = false } = options
  const servers = url.split(',').map((one) => new URL(one.includes('://') ? one.trim() : `nats://${one.trim()}`))
  const [first] = servers as [URL]
  const nats = await connect({
    servers: (persistent ? servers : await withoutSilent(servers, CONNECT_MS)).map((server) => server.host),
    ...credentials(first, token),
    tls: first.protocol === 'tls:' ? {} : undefined,
    timeout: CONNECT_MS,
    pingInterval: PING_MS,
    reconnect: persistent,
    waitOnFirstConnect: persistent,
    maxReconnectAttempts: -1,
    reconnectTimeWait: 100,
    // Otherwise each request builds a stack trace, which costs more than the request.
    noAsyncTraces: true,
  })
  try {
    requireNats(versionIn(nats.info?.version ?? ''), `the server at ${nats.getServer()}`, UPGRADE_ADVICE)
    const wire = { nats, client: nats.jetstream(), manager: await nats.jetstreamManager({ checkAPI: false }) }
    await ensureStreams(wire, nats.info?.cluster ? 3 : 1)
    const blobs = new Blobs(wire)
    const presence = new Presence(wire)
    const gateways = new Gateways(wire, presence)
    const log = new Log(wire, blobs)
    return {
      log,
      blobs,
      presence,
      gateways,
      wire,
      token,
      options,
      failoverMs: failoverMsOf(wire),
      serverVersion: () => nats.info?.version,
      closed: nats.closed(),
      isClosed: () => nats.isClosed(),
      flush: () => nats.flush(),
      close: () => nats.close(),
    }
  } catch (error) {
    await nats.close()
    throw error
  }
}
