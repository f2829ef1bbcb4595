// What each container of compose.yaml runs: `secrets`, `workspace`, `serve <service>`, `host`, `page` or `connection`.
import { spawn } from 'node:child_process'
import { randomBytes } from 'node:crypto'
import { lookup } from 'node:dns/promises'
import { once } from 'node:events'
import { chownSync, readdirSync, statSync, writeFileSync } from 'node:fs'
import { connect, createServer } from 'node:net'
import { join } from 'node:path'
import { pipeline } from 'node:stream/promises'
import { setTimeout as sleep } from 'node:timers/promises'
import { type Bus, connectBus } from '@trisoul/bus'
import { hostCommand } from '@trisoul/gateway/launch'
import { pageAddress } from '@trisoul/gateway/login'
import { homeAt, prepareHome, readText, writePrivate } from '@trisoul/home'

const ALIVE_MS = 5000
const POLL_MS = 200
/** The id of the image's user `node`, and of its group. */
const AGENT_ID = 1000

function need(name: string): string {
  const value = process.env[name]
  if (!value) throw new Error(`${name} is not set.`)
  return value
}

const tokenFile = (): string => join(need('BUS_SECRETS'), 'token')
const passwordFile = (): string => join(need('DATABASE_SECRETS'), 'password')
const connection = (): { url: string; token: string } => ({ url: need('NATS_URL'), token: readText(tokenFile()) ?? '' })

function secrets(): void {
  for (const file of [tokenFile(), passwordFile()])
    if (!readText(file)) writePrivate(file, `trisoul_${randomBytes(32).toString('hex')}`)
  const nats = readText(join(import.meta.dirname, 'nats.conf'))
  writePrivate(join(need('BUS_SECRETS'), 'nats.conf'), `${nats}\nauthorization { token: "${readText(tokenFile())}" }\n`)
}

/** A folder that is empty and root's is one that Docker has just made. Any other is the user's, and is left as it is. */
function workspace(): void {
  if (statSync('.').uid === 0 && readdirSync('.').length === 0) chownSync('.', AGENT_ID, AGENT_ID)
}

/** The container's health check looks at this file's age. */
function keepAlive(bus: Bus, check: () => Promise<unknown>): void {
  const beat = (): Promise<unknown> =>
    bus.log
      .lastSeq()
      .then(check)
      .then(
        () => writeFileSync(need('ALIVE_FILE'), ''),
        () => {},
      )
  setInterval(beat, ALIVE_MS).unref()
}

async function serve(name: string): Promise<void> {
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

async function page(): Promise<void> {
  const address = await pageAddress(homeAt())
  if (!address) throw new Error("The page does not answer, or this is the agent's sandbox.")
  console.log(address)
}

/** DSH listens on loopback alone, so the published ports are forwarded to it, and to the two gRPC services. */
async function host(): Promise<void> {
  const home = homeAt()
  prepareHome(home)
  writePrivate(home.remote, JSON.stringify(connection()))
  const bus = await connectBus({ ...connection(), persistent: true })
  const port = Number(need('DSH_PORT'))
  const ports = { port, publishedPort: Number(need('PAGE_PORT')) }
  forward(need('PAGE_PORT'), async () => `127.0.0.1:${port}`)
  for (const name of ['memory', 'pruner'])
    forward(need(`${name.toUpperCase()}_PORT`), async () => Object(await bus.presence.find(name)).address)
  keepAlive(bus, async () => (await fetch(`http://127.0.0.1:${port}`)).arrayBuffer())
  // These describe TriSoul's own network, and would mislead the agent about the project's.
  const kept = Object.entries(process.env).filter(
    ([name, value]) =>
      value && !/^(?:NATS_URL|\w+_SECRETS|(?:DSH|PAGE|MEMORY|PRUNER)_PORT|FORWARD_HOST|ALIVE_FILE)$/.test(name),
  )
  const { args, env, dispose } = hostCommand(home, ports, { workspace: process.cwd() }, Object.fromEntries(kept))
  const dsh = spawn(process.execPath, args, { env, stdio: 'inherit' })
  for (const signal of ['SIGINT', 'SIGTERM'] as const) process.on(signal, () => dsh.kill(signal))
  void announcePage()
  const [code] = await once(dsh, 'exit')
  dispose()
  process.exit(code ?? 1)
}

/** What `trisoul connect` needs on the machine that publishes the ports. */
function published(): void {
  const rpc = { memory: `127.0.0.1:${need('MEMORY_PORT')}`, pruner: `127.0.0.1:${need('PRUNER_PORT')}` }
  console.log(JSON.stringify({ ...connection(), url: `nats://127.0.0.1:${new URL(need('NATS_URL')).port}`, rpc }))
}

const ROLES: Record<string, (name: string) => unknown> = {
  secrets,
  workspace,
  serve,
  host,
  page,
  connection: published,
}
const [role = '', name = ''] = process.argv.slice(2)
if (!Object.hasOwn(ROLES, role)) throw new Error(`Choose a role from: ${Object.keys(ROLES).join(', ')}.`)
await ROLES[role]?.(name)
