import { chmodSync, existsSync, mkdirSync, readdirSync, writeFileSync } from 'node:fs'
import { homedir } from 'node:os'
import { join, resolve } from 'node:path'

/** Where one installation keeps its data. */
export interface Home {
  root: string
  /** Says that TriSoul uses this folder. */
  marker: string
  settings: string
  token: string
  /** How to reach the running stack. */
  connection: string
  /** The event log and its blobs. */
  nats: string
  /** DSH's own home: its conversations and the saved key. */
  dsh: string
  /** The embedded database, which can be rebuilt from the log. */
  database: string
  /** Held by the supervisor. */
  lock: string
  logs: string
  /** Files that matter only while the stack runs. */
  run: string
}

export function homeAt(folder: string = process.env.TRISOUL_HOME || join(homedir(), '.trisoul')): Home {
  const root = resolve(folder.replace(/^~(?=$|[/\\])/, homedir()))
  return {
    root,
    marker: join(root, '.trisoul-home'),
    settings: join(root, 'settings.json'),
    token: join(root, 'token'),
    connection: join(root, 'run', 'connection.json'),
    nats: join(root, 'nats'),
    dsh: join(root, 'dsh'),
    database: join(root, 'database'),
    lock: join(root, 'run', 'supervisor.lock'),
    logs: join(root, 'logs'),
    run: join(root, 'run'),
  }
}

/** Creates what is missing, private to its owner. A folder that already holds other files keeps its permissions. */
export function prepareHome(home: Home): void {
  mkdirSync(home.root, { recursive: true, mode: 0o700 })
  if (!existsSync(home.marker)) {
    if (readdirSync(home.root).length === 0) chmodSync(home.root, 0o700)
    writeFileSync(home.marker, 'TriSoul keeps its data in this folder.\n', { mode: 0o600 })
  }
  for (const folder of [home.nats, home.dsh, home.logs, home.run]) mkdirSync(folder, { recursive: true, mode: 0o700 })
}
