// One service, in a container of its own.
import { lookup } from 'node:dns/promises'
import { once } from 'node:events'
import { connect } from 'node:net'
import { connectBus } from '@trisoul/bus'
import { readText } from '@trisoul/home'
import { keepAlive } from './alive.ts'
import { connection, passwordFile } from './secrets.ts'

export async function serve(name: string): Promise<void> {
  const { url, token } = connection()
  // Other containers reach this one's gRPC at the address from which it reaches NATS.
  const probe = connect(Number(new URL(url).port), (await lookup(new URL(url).hostname, 4)).address)
  await once(probe, 'connect')
  Object.assign(process.env, { TRISOUL_NATS_URL: url, TRISOUL_TOKEN: token, TRISOUL_RPC_HOST: probe.localAddress })
  probe.destroy()
  if (process.env.DATABASE_URL)
    process.env.TRISOUL_DATABASE_URL = Object.assign(new URL(process.env.DATABASE_URL), {
      password: readText(passwordFile()),
    }).href
  const bus = await connectBus({ url, token, persistent: true })
  keepAlive(bus, async () => (await bus.presence.find(name)).state === 'present' || Promise.reject())
  await (await import('@trisoul/runtime/serve')).serve([name])
}
