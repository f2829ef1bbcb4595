import { join } from 'node:path'
import type { Home } from '@trisoul/home'
import type { ProofFiles } from '@trisoul/home/proof'

/** A client sends one line of JSON and gets one back. A lease lasts until the client closes its side. */
export type Order =
  | { do: 'status' | 'stop' }
  /** Stops NATS, checks all its files, and starts it again. */
  | { do: 'mend' }
  | LeaseOrder
  | { do: 'stay'; host?: HostOrder }

export interface LeaseOrder {
  do: 'lease'
  /** The process id of a client that spends money while it runs. */
  task?: number
  /** The services that the client needs, if not all. The others start later, so as not to slow a short command. */
  needs?: string[]
}

export interface Request {
  secret: string
  /** The agent's shell can read the secret. So an order that takes or gives an environment needs this too. */
  proof?: string
  order: Order
}

/** The second line that the holder of a lease gets, when the user stops the stack. */
export const STOPPING = 'stopping'

export interface HostOrder {
  port: number
  workspace: string
  /** The caller's environment, which holds the key. It goes to DSH alone. */
  env: NodeJS.ProcessEnv
}

export interface Report {
  pid: number
  /** Which code it runs. */
  build?: string
  /** Whether it goes on after its last lease. */
  stays: boolean
  /** How many commands hold a lease for a task. */
  tasks: number
  /** In the answer to `stop`: how the page was started, so that `restart` can do the same. */
  host?: HostOrder
  page?: { url: string; workspace: string }
  /** The process of NATS, of each service, and of DSH's page. */
  parts: { name: string; pid: number | null; restarts: number }[]
}

export type Answer = { report: Report } | { error: string }

export interface Address {
  pid: number
  port: number
  secret: string
  /** A supervisor of an earlier release, which `restart` has to stop, has none. */
  proofFiles?: ProofFiles
}

export const addressFile = (home: Home): string => join(home.run, 'supervisor.json')
export const logFile = (home: Home): string => join(home.logs, 'trisoul.log')

/** The exit code of a supervisor that found another one running. */
export const ALREADY_RUNNING = 75
