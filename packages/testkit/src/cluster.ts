import { type ChildProcess, spawn } from 'node:child_process'
import { rmSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { setTimeout as sleep } from 'node:timers/promises'
import { type Bus, connectBus } from '@trisoul/bus'
import { isInStep, logState } from '@trisoul/bus/operator'
import getPort from 'get-port'
import { makeFolder } from './folders.ts'
import { endProcess } from './processes.ts'

const AWAY_MS = 6000
const REJOIN_MS = 30_000
const MAX_STARTS = 4
const POLL_MS = 250

export interface Cluster {
  env: { TRISOUL_NATS_URL: string; TRISOUL_TOKEN: string }
  /**
   * Kills the node that leads the log, and brings it back once another has had time to take over. A node of NATS 2.10.27
   * sometimes starts and never catches up. It is started again, as its operator would, or the next kill would leave one.
   */
  loseLeader(bus: Bus): Promise<void>
  /** For good. */
  loseNode(name: string): Promise<unknown>
  stop(): Promise<void>
}

async function rejoins(bus: Bus, node: string): Promise<boolean> {
  for (const deadline = Date.now() + REJOIN_MS; Date.now() < deadline; await sleep(POLL_MS))
    if (await isInStep(bus, node).catch(() => false)) return true
  return false
}

/** Three NATS servers on loopback. */
export async function startCluster(): Promise<Cluster> {
  const folder = makeFolder()
  const token = crypto.randomUUID()
  const address = async (): Promise<string> => `127.0.0.1:${await getPort({ host: '127.0.0.1' })}`
  const nodes = await Promise.all(
    ['a', 'b', 'c'].map(async (name) => ({ name, listen: await address(), route: await address() })),
  )
  const servers = new Map<string, ChildProcess>()
  const launch = (name: string): unknown =>
    servers.set(
      name,
      spawn(process.env.TRISOUL_NATS_SERVER || 'nats-server', ['--config', join(folder, `${name}.conf`)], {
        stdio: 'ignore',
      }),
    )
  for (const { name, listen, route } of nodes) {
    const cluster = { name: 'test', listen: route, routes: nodes.map((node) => `nats://${node.route}`) }
    writeFileSync(
      join(folder, `${name}.conf`),
      JSON.stringify(
        { server_name: name, listen, authorization: { token }, jetstream: { store_dir: join(folder, name) }, cluster },
        null,
        2,
      ),
    )
    launch(name)
  }
  const url = nodes.map(({ listen }) => `nats://${listen}`).join(',')
  while (
    !(await connectBus({ url, token }).then(
      (bus) => bus.close().then(() => true),
      () => false,
    ))
  )
    await sleep(POLL_MS)
  return {
    env: { TRISOUL_NATS_URL: url, TRISOUL_TOKEN: token },
    async loseLeader(bus) {
      const { leader } = await logState(bus)
      if (!leader) throw new Error('The log has no leader now.')
      for (let starts = 0; starts < MAX_STARTS; starts++) {
        await endProcess(servers.get(leader))
        await sleep(AWAY_MS)
        launch(leader)
        if (await rejoins(bus, leader)) return
      }
      throw new Error(`Node ${leader} does not rejoin.`)
    },
    loseNode: (name) => endProcess(servers.get(name)),
    stop: () =>
      Promise.all([...servers.values()].map((server) => endProcess(server))).then(() =>
        rmSync(folder, { recursive: true }),
      ),
  }
}
