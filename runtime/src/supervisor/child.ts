import { type ChildProcess, spawn } from 'node:child_process'
import { once } from 'node:events'
import { createInterface } from 'node:readline'
import { messageOf } from '@trisoul/problems'

const FIRST_RESTART_MS = 100
const LONGEST_RESTART_MS = 10_000
/** A process that lived this long was healthy, and its next restart is quick again. */
const SETTLED_MS = 3000
/** DSH takes up to five seconds to stop. */
export const STOP_MS = 7000

export interface ChildSpec {
  name: string
  command: string
  args: string[]
  env?: NodeJS.ProcessEnv
  cwd?: string
  /** Runs before each start. If it fails, so has that start. */
  prepare?(): Promise<void>
}

export interface ChildHooks {
  log(name: string, line: string): void
  /** The child's process has started or ended. */
  changed(): void
}

/** A process that is started again whenever it dies. */
export class Child {
  process: ChildProcess | undefined
  restarts = 0
  /** The last error that it printed, or else its last line. */
  lastWords = ''
  readonly #spec: ChildSpec
  readonly #hooks: ChildHooks
  #delay = FIRST_RESTART_MS
  #timer: NodeJS.Timeout | undefined
  #ended: Promise<void> = Promise.resolve()
  #stopping = false

  constructor(spec: ChildSpec, hooks: ChildHooks) {
    this.#spec = spec
    this.#hooks = hooks
    this.#start()
  }

  /** Resolves once the process is gone. */
  async stop(): Promise<void> {
    this.#stopping = true
    clearTimeout(this.#timer)
    await this.end()
  }

  /** Ends the process in order. It is then started again, as after any end. */
  async end(): Promise<void> {
    const child = this.process
    child?.kill('SIGTERM')
    const force = setTimeout(() => child?.kill('SIGKILL'), STOP_MS)
    await this.#ended
    clearTimeout(force)
  }

  #start(): void {
    const { name } = this.#spec
    const started = Date.now()
    this.#ended = this.#run()
      .catch((error) => {
        this.lastWords = messageOf(error)
        return this.lastWords
      })
      .then((how) => {
        this.process = undefined
        this.#hooks.changed()
        if (this.#stopping) return
        this.#delay =
          Date.now() - started > SETTLED_MS ? FIRST_RESTART_MS : Math.min(this.#delay * 2, LONGEST_RESTART_MS)
        this.#hooks.log('supervisor', `${name} ended (${how}), and starts again in ${this.#delay} ms`)
        this.#timer = setTimeout(() => {
          this.restarts++
          this.#start()
        }, this.#delay)
      })
  }

  /** Resolves to how the process ended. */
  async #run(): Promise<string> {
    const { name, command, args, env, cwd, prepare } = this.#spec
    if (prepare) await prepare()
    if (this.#stopping) return 'stopped'
    const child = spawn(command, args, { env, cwd, windowsHide: true })
    this.process = child
    const say = (line: string): void => {
      if (/error|\[FTL\]/i.test(line) || !/error|\[FTL\]/i.test(this.lastWords)) this.lastWords = line
      this.#hooks.log(name, line)
    }
    for (const input of [child.stdout, child.stderr]) createInterface({ input }).on('line', say)
    child.stdin.on('error', () => {}) // It has died, which `exit` reports.
    queueMicrotask(() => this.#hooks.changed())
    const [code, signal] = await once(child, 'exit')
    return signal ?? `code ${code}`
  }
}
