import { type ChildProcess, execFileSync, spawn, spawnSync } from 'node:child_process'
import { once } from 'node:events'
import { chmodSync, chownSync, existsSync, globSync, realpathSync, rmSync } from 'node:fs'
import { delimiter, dirname, join } from 'node:path'
import { createInterface } from 'node:readline'
import { setTimeout as sleep } from 'node:timers/promises'
import getPort from 'get-port'
import { GenericContainer, getContainerRuntimeClient, Wait } from 'testcontainers'
import { makeFolder } from './folders.ts'
import { endProcess } from './processes.ts'

const READY = /ready to accept connections/
const NOBODY = 65_534
/** Postgres refuses to run as root. */
const USER = process.getuid?.() === 0 ? { uid: NOBODY, gid: NOBODY } : {}
const RETRY_MS = 200

export interface TestPostgres {
  url: string
  /** Kills the server outright, and starts it again on the same data. */
  restart(): Promise<void>
  stop(): Promise<void>
}

export const dockerAnswers = (): Promise<boolean> =>
  getContainerRuntimeClient().then(
    () => true,
    () => false,
  )

async function inDocker(): Promise<TestPostgres> {
  const port = await getPort({ host: '127.0.0.1' })
  const password = crypto.randomUUID()
  const container = await new GenericContainer('postgres:17-alpine')
    .withEnvironment({ POSTGRES_PASSWORD: password })
    .withExposedPorts({ container: 5432, host: port })
    .withWaitStrategy(Wait.forLogMessage(READY, 2))
    .start()
  return {
    url: `postgres://postgres:${password}@127.0.0.1:${port}/postgres`,
    restart: () => container.restart({ timeout: 0 }),
    stop: async () => void (await container.stop()),
  }
}

function programs(): string {
  const folders = [
    process.env.TRISOUL_POSTGRES_BIN ?? '',
    ...(process.env.PATH ?? '').split(delimiter),
    ...globSync('/usr/lib/postgresql/*/bin'),
  ]
  const usable = (one: string): boolean =>
    existsSync(join(one, 'initdb')) && spawnSync(join(one, 'initdb'), ['--version'], USER).status === 0
  const folder = folders.find((one) => one && usable(one))
  if (!folder) throw new Error('Postgres is not installed. Run the tests with: ./trisoul test')
  return dirname(realpathSync(join(folder, 'initdb')))
}

async function onThisMachine(): Promise<TestPostgres> {
  const [bin, data, port] = [programs(), makeFolder(), await getPort({ host: '127.0.0.1' })]
  if (USER.uid) chownSync(data, NOBODY, NOBODY)
  chmodSync(data, 0o700)
  execFileSync(
    join(bin, 'initdb'),
    ['-D', data, '-U', 'postgres', '-A', 'trust', '-E', 'UTF8', '--locale=C', '--no-sync'],
    { ...USER, cwd: data, stdio: 'pipe' },
  )
  let server: ChildProcess
  async function launch(): Promise<void> {
    server = spawn(join(bin, 'postgres'), ['-D', data, '-p', String(port), '-h', '127.0.0.1', '-k', ''], {
      ...USER,
      cwd: data,
      stdio: ['ignore', 'ignore', 'pipe'],
    })
    const ready = new Promise((resolve) =>
      createInterface({ input: server.stderr as never }).on('line', (line) => READY.test(line) && resolve(true)),
    )
    // The workers of a server that was killed take a moment to notice, and a new one will not start beside them.
    if ((await Promise.race([ready, once(server, 'exit')])) !== true) await sleep(RETRY_MS).then(launch)
  }
  await launch()
  return {
    url: `postgres://postgres@127.0.0.1:${port}/postgres`,
    restart: () => endProcess(server).then(launch),
    stop: () => endProcess(server, 'SIGQUIT').then(() => rmSync(data, { recursive: true, force: true })),
  }
}

/** A real Postgres: in a container where Docker answers, and otherwise from this machine's programs. */
export const startPostgres = async (): Promise<TestPostgres> => ((await dockerAnswers()) ? inDocker() : onThisMachine())
