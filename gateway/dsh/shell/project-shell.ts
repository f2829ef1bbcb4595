import { execFile } from 'node:child_process'
import { promisify } from 'node:util'
import type { ConfinedArgv } from '@deepseek-ai/dsh-sandbox'
import { type Home, readText } from '@trisoul/home'
import { realPathOf } from '@trisoul/workspace'
import { HomeLayer } from '@trisoul/workspace/layer'
import which from 'which'
import { commandLine, granting } from './grants.ts'
import { endWithHost, Mark } from './reaper.ts'

const PROBE_MS = 10_000
/** What a command is told of the user's own files in the home, when it writes one and when it replaces one. */
const DENIALS = ['read-only file system', 'device or resource busy']

/** DSH's own sandbox around a command of this project. */
export type Confine = (argv: readonly string[]) => ConfinedArgv

const sandboxIn = (confined: ConfinedArgv, argv: readonly string[]): string[] =>
  confined.argv.slice(0, -argv.length - 1)

/**
 * Holds one project's layer while its commands need it. An overlay does not notice changes below it, so it is mounted
 * anew whenever the real home may have changed and nothing is using it.
 */
export class ProjectShell {
  readonly #home: Home
  readonly #workspace: string
  readonly #confine: Confine
  readonly #mark = new Mark('DSH_LAYER_MARK')
  #layer: HomeLayer | undefined
  /** The sandbox's program by its real path, since the layer could hold another of its name. */
  #program = ''
  #mayOverlay = process.platform === 'linux'
  #calls = 0
  #queue: Promise<unknown> = Promise.resolve()

  constructor(home: Home, workspace: string, confine: Confine) {
    this.#home = home
    this.#workspace = workspace
    this.#confine = confine
  }

  /** Runs a call with the layer in place. If there can be none, the call runs in DSH's sandbox as it is. */
  async during<Result>(call: (layer: HomeLayer | undefined) => Promise<Result>): Promise<Result> {
    this.#calls++
    try {
      await this.#inTurn(() => this.#open())
      return await call(this.#layer)
    } finally {
      this.#calls--
    }
  }

  /** Lets go of the layer, unless a command or something that it started is still running. */
  release(): Promise<void> {
    return this.#inTurn(async () => {
      const layer = this.#layer
      if (!layer || this.#calls > 0 || (this.#mayOverlay && this.#mark.isInUse())) return
      this.#layer = undefined
      await layer.close()
    })
  }

  confine(argv: readonly string[]): ConfinedArgv {
    const confined = this.#confine(argv)
    if (!this.#layer) return confined
    const setting = this.#layer.setting()
    const sandbox = sandboxIn(confined, argv)
    if (!setting.overlay) return { ...confined, argv: commandLine(sandbox, argv, setting, process.env) }
    const marked = { ...setting, variables: { ...setting.variables, ...this.#mark.variable } }
    return {
      ...confined,
      argv: commandLine(sandbox.with(0, this.#program), argv, marked, process.env),
      denialSignatures: [...confined.denialSignatures, ...DENIALS],
    }
  }

  #inTurn(work: () => Promise<void>): Promise<void> {
    const done = this.#queue.then(work).catch(() => {})
    this.#queue = done
    return done
  }

  async #open(): Promise<void> {
    if (this.#layer) return
    const sandbox = sandboxIn(this.#confine(['true']), ['true'])
    if (!granting(sandbox, [])) return
    this.#layer = new HomeLayer(this.#home, this.#workspace)
    const bubblewrap = readText(this.#home.bubblewrap)
    if (!bubblewrap || !this.#mayOverlay) return
    try {
      this.#program = realPathOf(await which(sandbox[0] ?? ''))
      await this.#layer.mount(bubblewrap, this.#program)
      const [program = '', ...args] = this.confine(['true']).argv
      await promisify(execFile)(program, args, { cwd: this.#workspace, timeout: PROBE_MS })
      // A daemon that outlived DSH would keep the overlay mounted under the next one.
      endWithHost(this.#mark)
    } catch {
      this.#mayOverlay = false
      await this.#layer.unmount()
    }
  }
}
