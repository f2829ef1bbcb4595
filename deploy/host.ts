// DSH with its page.
import { spawn } from 'node:child_process'
import { once } from 'node:events'
import { connect, createServer } from 'node:net'
import { pipeline } from 'node:stream/promises'
import { setTimeout as sleep } from 'node:timers/promises'
import { connectBus } from '@trisoul/bus'
import { hostCommand } from '@trisoul/gateway/launch'
import { pageAddress } from '@trisoul/gateway/login'
import { homeAt, savedConnection } from '@trisoul/home'
import { settleIn } from '@trisoul/runtime/installation'
import { forAgent } from './agent-variables.ts'
import { keepAlive } from './alive.ts'
import { need } from './variables.ts'

const POLL_MS = 200

function forward(port: string, target: () => Promise<string>): void {
  createServer(async (client) => {
    client.on('error', () => {})
    try {
      const { hostname, port: inner } = new URL(`tcp://${await target()}`)
      await pipeline(client, connect(Number(inner), hostname), client)
    } catch {
      client.destroy()
    }
  }).listen(Number(port), need('FORWARD_HOST'))
}

/** To the container's output, which the agent's shell does not share. */
async function announcePage(): Promise<void> {
  let address: string | undefined
  while (!address) address = await sleep(POLL_MS).then(() => pageAddress(homeAt()))
  console.log(`Log in to the page at: ${address}`)
}

/** DSH listens on loopback alone, so the published ports are forwarded to it, and to the two gRPC services. */
export async function host(): Promise<void> {
  const home = homeAt()
  const connection = savedConnection(home)
  if (!connection) throw new Error('The workspace container has not run. Start the stack with: docker compose up')
  settleIn(home)
  const bus = await connectBus({ ...connection, persistent: true })
  const port = Number(need('DSH_PORT'))
  const ports = { port, publishedPort: Number(need('PAGE_PORT')) }
  forward(need('PAGE_PORT'), async () => `127.0.0.1:${port}`)
  for (const name of ['memory', 'pruner'])
    forward(need(`${name.toUpperCase()}_PORT`), async () => Object(await bus.presence.find(name)).address)
  keepAlive(bus, async () => (await fetch(`http://127.0.0.1:${port}`)).arrayBuffer())
  const { args, env, dispose } = hostCommand(home, ports, { workspace: process.cwd() }, forAgent(process.env))
  const dsh = spawn(process.execPath, args, { env, stdio: 'inherit' })
  for (const signal of ['SIGINT', 'SIGTERM'] as const) process.on(signal, () => dsh.kill(signal))
  void announcePage()
  const [code] = await once(dsh, 'exit')
  dispose()
  process.exit(code ?? 1)
}
