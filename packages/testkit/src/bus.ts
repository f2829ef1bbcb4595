import { type ChildProcess, spawn } from 'node:child_process'
import { rmSync } from 'node:fs'
import { type Bus, connectBus } from '@trisoul/bus'
import { natsCommand } from '@trisoul/bus/server'
import { type Connection, ensureToken, type Home, homeAt, prepareHome, saveConnection } from '@trisoul/home'
import { makeFolder } from './folders.ts'
import { endProcess } from './processes.ts'

export interface TestBus {
  home: Home
  connection: Connection
  bus: Bus
  /** Another connection, as a replica would have. It is closed with the rest. */
  connect(): Promise<Bus>
  /** Kills the server outright, and starts it again on the same data. */
  restart(): Promise<void>
  stop(): Promise<void>
}

/** A real NATS server in a throwaway home, with no services. */
export async function startBus(): Promise<TestBus> {
  const home = homeAt(makeFolder())
  prepareHome(home)
  const { command, args, connection } = await natsCommand(home, ensureToken(home))
  saveConnection(home, connection)
  const launch = (): ChildProcess => spawn(command, args, { stdio: 'ignore' })
  let server = launch()
  const buses: Bus[] = []

  async function connect(): Promise<Bus> {
    const bus = await connectBus({ ...connection, persistent: true })
    buses.push(bus)
    return bus
  }
  return {
    home,
    connection,
    bus: await connect(),
    connect,
    async restart() {
      await endProcess(server)
      server = launch()
      await connect()
    },
    async stop() {
      await Promise.all(buses.map((bus) => bus.close()))
      await endProcess(server)
      rmSync(home.root, { recursive: true, force: true })
    },
  }
}
