import { type ChildProcess, spawn } from 'node:child_process'
import { once } from 'node:events'
import { rmSync } from 'node:fs'
import { join } from 'node:path'
import { text } from 'node:stream/consumers'
import { setTimeout as sleep } from 'node:timers/promises'
import { type Bus, connectBus } from '@trisoul/bus'
import { hostCommand } from '@trisoul/gateway/launch'
import { type Connection, type Home, homeAt, prepareHome, savedConnection, writePrivate } from '@trisoul/home'
import type { Event, EventType } from '@trisoul/proto'
import type { Task, TaskResult } from '@trisoul/runtime/task'
import { type ModelOptions, type ScriptedModel, startModel } from '@trisoul/scripted-model'
import { type Settings, saveSettings, validate } from '@trisoul/settings'
import getPort from 'get-port'
import { makeFolder } from './folders.ts'
import { Page } from './page.ts'
import { endProcess } from './processes.ts'

export const ROOT = join(import.meta.dirname, '..', '..', '..')
/** The command line without its launcher: the bundle under `trisoul test` and `trisoul bench`, or else the source. */
export const CLI = process.env.TRISOUL_MAIN ?? join(ROOT, 'cli', 'src', 'main.ts')

export interface Outcome {
  code: number | null
  stdout: string
  stderr: string
}

export interface CliOptions {
  /** Added to the environment. Undefined removes a variable. */
  env?: NodeJS.ProcessEnv
  cwd?: string
  input?: string | Uint8Array
}

/** A throwaway home and a scripted model, with the real command line pointed at both. Nothing runs yet. */
export class Sandbox {
  readonly folder = makeFolder()
  readonly home: Home = homeAt(join(this.folder, 'home 家'))
  readonly model: ScriptedModel
  #bus: Bus | undefined
  #plain: ChildProcess | undefined
  #changed: Partial<Settings> = {}

  constructor(model: ScriptedModel) {
    this.model = model
  }

  /** The environment of every command. Nothing in it can reach the user's own home, bus, database or key. */
  get env(): NodeJS.ProcessEnv {
    const inherited = Object.entries(process.env).filter(
      ([name]) =>
        !/^(?:DEEPSEEK|DSH|VITEST|NODE_TEST)|^TRISOUL_(?!NATS_SERVER|BUBBLEWRAP|COMPILE_CACHE|CACHE)/.test(name),
    )
    return { ...Object.fromEntries(inherited), ...this.model.env, TRISOUL_HOME: this.home.root }
  }

  /** The connection that `start` opened. */
  get bus(): Bus {
    if (!this.#bus) throw new Error('Call start() first.')
    return this.#bus
  }

  project(files: Record<string, string | Uint8Array> = {}): string {
    return makeFolder(files, this.folder)
  }

  spawn(
    args: string[],
    { env, cwd = this.folder, input }: CliOptions = {},
  ): ChildProcess & { outcome: Promise<Outcome> } {
    const child = spawn(process.execPath, [CLI, ...args], {
      env: { ...this.env, ...env },
      cwd,
    })
    child.stdin.on('error', () => {}).end(input)
    const ended = Promise.all([once(child, 'close'), text(child.stdout), text(child.stderr)])
    return Object.assign(child, { outcome: ended.then(([[code], stdout, stderr]) => ({ code, stdout, stderr })) })
  }

  cli(args: string[], options?: CliOptions): Promise<Outcome> {
    return this.spawn(args, options).outcome
  }

  /** A command's JSON. Throws if the command fails. */
  // biome-ignore lint/suspicious/noExplicitAny: each command has its own shape
  async json(args: string[], options?: CliOptions): Promise<any> {
    const { code, stdout, stderr } = await this.cli([...args, '--json'], options)
    if (code !== 0) throw new Error(`trisoul ${args.join(' ')} exited with ${code}: ${stderr}`)
    return JSON.parse(stdout)
  }

  /** One task on the stack that `start` began, driven from this process. */
  async task(text: string, workspace: string, more: Partial<Task> = {}): Promise<TaskResult> {
    // A stack that the task started would have this process's environment.
    if (!this.#bus) throw new Error('Call start() first.')
    const { runTask } = await import('@trisoul/runtime/task')
    const { signal } = new AbortController()
    return runTask(this.home, { text, workspace, overrides: {}, env: this.env, signal, ...more })
  }

  /** One task through `trisoul run`. */
  async run(
    task: string,
    cwd: string,
    ...settings: string[]
  ): Promise<Outcome & { conversation: string; answer: string; steps: number }> {
    const outcome = await this.cli([
      'run',
      task,
      '--cwd',
      cwd,
      '--json',
      ...settings.flatMap((pair) => ['--set', pair]),
    ])
    return { ...outcome, ...JSON.parse(outcome.stdout || '{}') }
  }

  /** Starts the services, and leaves them running. */
  async start(options?: CliOptions): Promise<this> {
    await this.json(['start', '--no-host'], options)
    await this.#connect()
    return this
  }

  /** Starts the services and DSH's web profile. One page serves many conversations, each far quicker than a `run`. */
  async startPage(options?: CliOptions, port?: number): Promise<Page> {
    const { page } = await this.json(
      ['start', '--no-open', '--port', String(port ?? (await getPort({ host: '127.0.0.1' })))],
      options,
    )
    await this.#connect()
    return new Page(page, this.bus)
  }

  /** DSH's web profile with no TriSoul at all. It ends with the sandbox. */
  async startPlainPage(): Promise<Page> {
    prepareHome(this.home)
    const port = await getPort({ host: '127.0.0.1' })
    const { args, env } = hostCommand(this.home, { port }, undefined, this.env)
    this.#plain = spawn(process.execPath, args, { env, cwd: this.folder, stdio: 'ignore' })
    const page = new Page(`http://127.0.0.1:${port}`)
    while (this.#plain.exitCode === null && !(await page.rpc('workspace.list', {}).catch(() => false))) await sleep(25)
    return page
  }

  /** Writes DSH's own settings. */
  configureHost(settings: object): void {
    prepareHome(this.home)
    writePrivate(join(this.home.dsh, 'settings.yaml'), JSON.stringify(settings))
  }

  /** Makes these the only settings that differ from the defaults. */
  async configure(settings: Record<string, unknown> = {}): Promise<void> {
    const reset = Object.fromEntries(Object.keys(this.#changed).map((key) => [key, undefined]))
    this.#changed = validate(Object.entries(settings))
    await saveSettings(this.home, { ...reset, ...this.#changed })
  }

  /** A conversation's events, of all types or of some. */
  async events<Type extends EventType = EventType>(conversation: string, ...types: Type[]): Promise<Event<Type>[]> {
    const all = await Array.fromAsync(this.bus.log.read({ conversation }))
    return all.filter((event) => types.length === 0 || types.includes(event.type as Type)) as Event<Type>[]
  }

  /** The process of one of the stack's parts: a service, `nats` or `dsh`. */
  async pid(name: string): Promise<number> {
    const { services } = await this.json(['status'])
    const { pid } = services.find((part: { name: string }) => part.name === name)
    if (!pid) throw new Error(`${name} is not running.`)
    return pid
  }

  async stop(): Promise<void> {
    await this.#bus?.close()
    await endProcess(this.#plain)
    await this.cli(['stop'])
    await this.model.close()
    rmSync(this.folder, { recursive: true, force: true })
  }

  [Symbol.asyncDispose](): Promise<void> {
    return this.stop()
  }

  async #connect(): Promise<void> {
    await this.#bus?.close()
    this.#bus = await connectBus({ ...(savedConnection(this.home) as Connection), persistent: true })
  }
}

export async function createSandbox(options?: ModelOptions): Promise<Sandbox> {
  return new Sandbox(await startModel(() => undefined, options))
}
