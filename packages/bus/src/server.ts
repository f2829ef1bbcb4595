import { execFileSync } from 'node:child_process'
import { hash } from 'node:crypto'
import { existsSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import { type Connection, type Home, readText, savedConnection, writePrivate } from '@trisoul/home'
import { FORMAT } from '@trisoul/proto/format'
import getPort from 'get-port'
import { greetingOf } from './greeting.ts'
import { requireNats, versionIn } from './version.ts'

const VERSION_MS = 30_000
const GREETING_MS = 1000

export interface NatsCommand {
  command: string
  args: string[]
  /** Such as `2.10`. */
  version: string
  connection: Connection
}

const nameFor = (home: Home): string => `trisoul-${hash('sha256', home.root).slice(0, 16)}`
const pidFile = (home: Home): string => join(home.run, 'nats.pid')

/** Writes the configuration of a NATS server on a free loopback port, and says how to start it. */
export async function natsCommand(home: Home, token: string): Promise<NatsCommand> {
  const command = process.env.TRISOUL_NATS_SERVER || 'nats-server'
  const port = await getPort({ host: '127.0.0.1' })
  const version = versionIn(execFileSync(command, ['--version'], { encoding: 'utf8', timeout: VERSION_MS }))
  requireNats(version, command, 'Unset TRISOUL_NATS_SERVER, and TriSoul fetches a newer one.')
  // NATS 2.9 would ruin the log from here on. A release that can still start it looks for this file.
  const mark = join(home.nats, 'needs-nats-2.10')
  if (!existsSync(mark)) writePrivate(mark, '')
  const config = {
    listen: `127.0.0.1:${port}`,
    server_name: nameFor(home),
    pid_file: pidFile(home),
    authorization: { token },
    // The default lets a power cut lose two minutes of acknowledged events.
    jetstream: { store_dir: home.nats, sync_interval: 'always' },
  }
  const file = join(home.run, 'nats.conf')
  writePrivate(file, `${JSON.stringify(config, null, 2)}\n`)
  return { command, args: ['--config', file], version, connection: { url: `nats://${config.listen}`, token } }
}

/**
 * What still listens where the home's last NATS did, if its supervisor never stopped it. There is a process id only if
 * it greets by this home's name, since the port may have gone to another program.
 */
export async function leftoverNats(home: Home): Promise<{ pid?: number } | undefined> {
  const url = URL.parse(savedConnection(home)?.url ?? '')
  if (url?.hostname !== '127.0.0.1' || !readText(join(home.run, 'nats.conf'))?.includes(`"${url.host}"`))
    return undefined
  const greeting = await greetingOf(url, GREETING_MS)
  if (greeting.state === 'refused') return undefined
  const isOurs = greeting.state === 'greeted' && greeting.name === nameFor(home)
  return { pid: isOurs ? Number(readText(pidFile(home))) : undefined }
}

/** Whether the home's log is still to be upgraded. It goes by the server's own file, so that no task waits to ask. */
export function hasOldLog(home: Home): boolean {
  const file = join(home.nats, 'jetstream', '$G', 'streams', 'TRISOUL', 'meta.inf')
  return existsSync(file) && !readFileSync(file).includes(`"TriSoul format ${FORMAT}"`)
}
