import { once } from 'node:events'
import { connectBus, isService, runService, SERVICE_NAMES } from '@trisoul/bus'
import { type Connection, type Home, homeAt, savedConnection } from '@trisoul/home'
import { Problem } from '@trisoul/problems'
import { loadService } from './services.ts'
import { type Lease, lease } from './supervisor/client.ts'
import { tell } from './tell.ts'
import { interruption, terminate } from './termination.ts'

/** How long the last acknowledgements get to leave, if NATS is not answering. */
const CLOSE_MS = 500

/** The bus that the environment names, or else the home's, with a lease on its stack. */
async function findBus(home: Home): Promise<{ connection: Connection; held?: Lease }> {
  const { TRISOUL_NATS_URL: url, TRISOUL_TOKEN: token = '', TRISOUL_SUPERVISED: supervised } = process.env
  if (url && !supervised) return { connection: { url, token } }
  const held = supervised ? undefined : await lease(home)
  const connection = savedConnection(home)
  if (!connection) throw new Problem('There is no bus to join. Set TRISOUL_NATS_URL, or run: trisoul start')
  return { connection, held }
}

export async function serve(names: string[], limits: { concurrency?: number } = {}): Promise<void> {
  const wanted = [...new Set(names)].map((name) => {
    if (isService(name)) return name
    throw new Problem(`There is no service ${JSON.stringify(name)}. Choose from: ${SERVICE_NAMES.join(', ')}.`, 2)
  })
  const { connection, held } = await findBus(homeAt())
  const [bus, services] = await Promise.all([
    connectBus({ ...connection, persistent: true }),
    Promise.all(wanted.map(loadService)),
  ])
  const running = await Promise.all(
    services.map((service) => runService({ ...service, ...limits }, bus, (line) => tell(`${service.name}: ${line}`))),
  )
  const signal = interruption()
  // The supervisor holds the other end of this pipe, so it closes even if nothing is left to stop this process.
  if (process.env.TRISOUL_SUPERVISED) process.stdin.on('end', terminate).resume()
  tell(`serving ${names.join(', ')}`)

  await Promise.race([once(signal, 'abort'), bus.closed])
  await Promise.all(running.map((service) => service.stop()))
  await Promise.race([bus.flush().catch(() => {}), once(AbortSignal.timeout(CLOSE_MS), 'abort')])
  await held?.[Symbol.asyncDispose]()
  if (!signal.aborted) tell('NATS closed the connection. Check that the token is the right one.')
  // Handlers that are still waiting for a model are not waited for: another replica takes their events.
  process.exit(signal.aborted ? 0 : 1)
}
