import { type ChildProcess, spawn } from 'node:child_process'
import { once } from 'node:events'
import { createInterface } from 'node:readline'
import type { Readable } from 'node:stream'
import { hostCommand } from '@trisoul/gateway/launch'
import type { Orders, Requests } from '@trisoul/gateway/terminal'
import type { Home } from '@trisoul/home'
import { Problem } from '@trisoul/problems'
import type { Fact, Route } from '@trisoul/proto'
import type { Settings } from '@trisoul/settings'
import { type BirpcReturn, createBirpc } from 'birpc'
import { fullWorkspace } from './disk.ts'
import { keysOnlyInProject } from './project-keys.ts'
import { STOP_MS } from './supervisor/child.ts'

export const STOPPED_EARLY = 'DSH stopped before the work was finished.'

export type Use = 'task' | 'chat'

/** How DSH is set up for a task or a chat. */
export interface Setup {
  workspace: string
  overrides: Partial<Settings>
  /** Unset for the conversation's last route, or else DSH's default. */
  route?: Route
  allowedRules?: string[]
  /** The conversation to go on with. */
  resume?: string
  /** Turns plan mode on or off. Unset, a conversation stays as it was. */
  plan?: boolean
  env?: NodeJS.ProcessEnv
}

export type Person = Pick<Requests, 'approve' | 'ask' | 'withdraw'>

export interface Listener extends Omit<Requests, keyof Person> {
  heard(event: Fact): void
  complained(line: string): void
}

/** A DSH that works to this process's orders. Once it has ended, every order fails. */
export class Host {
  readonly orders: BirpcReturn<Orders, Partial<Requests>>
  readonly ended: Promise<void>
  readonly #child: ChildProcess
  #killed = false

  constructor(home: Home, use: Use, setup: Setup, listener: Listener, person: Person | undefined) {
    const { workspace, env, overrides, route, allowedRules } = setup
    const config = { overrides, route, allowedRules, reports: true, attended: person !== undefined }
    const command = hostCommand(home, { terminal: use }, config, env)
    const child = spawn(process.execPath, command.args, {
      env: command.env,
      cwd: workspace,
      stdio: ['ignore', 'ignore', 'pipe', 'ipc'],
      // Out of the terminal's process group, it gets one signal from here, and stops in order. A second would cut it off.
      detached: process.platform !== 'win32',
    })
    this.#child = child
    createInterface({ input: child.stderr as Readable }).on('line', listener.complained)
    void keysOnlyInProject(home, workspace, setup).then((lines) => {
      for (const line of lines) listener.complained(line)
    })
    // As a turn begins, and as it ends, since the turn itself may have filled the disk.
    const working = (works: boolean): void => {
      const full = fullWorkspace(workspace)
      if (full) listener.complained(`! ${full}`)
      listener.working(works)
    }
    this.orders = createBirpc<Orders, Partial<Requests>>(
      { ...listener, working, ...person },
      {
        post: (message) => child.connected && child.send(message, () => {}),
        on: (receive) =>
          child.on('message', (message: object) =>
            // A request is begun a moment after it arrives, and an event must not overtake it.
            'type' in message ? setImmediate(listener.heard, message as Fact) : setImmediate(receive, message),
          ),
        deserialize: (message) => (message.e ? { ...message, e: new Problem(message.e) } : message),
        timeout: -1,
      },
    )
    this.ended = once(child, 'close').then(async () => {
      command.dispose()
      await new Promise(setImmediate)
      this.orders.$close(new Problem(STOPPED_EARLY))
    })
  }

  /** Lets DSH finish what it has to write, and waits until it has gone. */
  async close(): Promise<void> {
    await this.orders.close().catch(() => {})
    await this.#goneOrKilled()
  }

  /** Ends DSH at once, in the middle of a turn if need be. */
  terminate(): Promise<void> {
    if (!this.#killed) this.#child.kill('SIGTERM')
    this.#killed = true
    return this.#goneOrKilled()
  }

  async #goneOrKilled(): Promise<void> {
    const force = setTimeout(() => this.#child.kill('SIGKILL'), STOP_MS)
    await this.ended.finally(() => clearTimeout(force))
  }
}
