import { existsSync, rmSync } from 'node:fs'
import { SERVICE_NAMES, SERVICES } from '@trisoul/bus/services'
import { type HostCommand, hostCommand, NO_DEBUGGER } from '@trisoul/gateway/launch'
import { ensureToken, type Home, saveConnection, saveRestarts } from '@trisoul/home'
import { entryFile } from '@trisoul/home/entries'
import { Child, type ChildHooks, type ChildSpec } from './child.ts'
import { SMALL_HEAP } from './frugal.ts'
import { type OwnNats, startNats } from './nats.ts'
import { pageUrl, requireFreePort, waitForPage } from './page.ts'
import type { HostOrder, Report } from './protocol.ts'

const SERVE = entryFile('runtime/src/supervisor/serve-main.ts')

interface Page {
  url: string
  workspace: string
  command: HostCommand
}

/** The processes of one home: NATS, the services, and DSH's page if it was asked for. */
export class Stack {
  readonly #home: Home
  readonly #hooks: ChildHooks
  /** By the name of each part. Services that share a process share a child. */
  readonly #children = new Map<string, Child>()
  readonly #reaper: Child
  #nats: OwnNats | undefined
  #page: Page | undefined
  /** Not if the services run elsewhere, or once it stops. */
  #takesServices = false

  constructor(home: Home, log: ChildHooks['log']) {
    this.#home = home
    this.#hooks = { log, changed: () => this.#changed() }
    const reaper = {
      name: 'reaper',
      command: process.execPath,
      args: [NO_DEBUGGER, entryFile('runtime/src/supervisor/reaper.ts')],
    }
    this.#reaper = new Child(reaper, this.#hooks)
  }

  async start(services: string[]): Promise<void> {
    if (existsSync(this.#home.remote)) return
    const token = process.env.TRISOUL_TOKEN || ensureToken(this.#home)
    const url = process.env.TRISOUL_NATS_URL
    if (url) saveConnection(this.#home, { url, token })
    else {
      this.#nats = await startNats(this.#home, token, this.#hooks)
      this.#children.set('nats', this.#nats.child)
    }
    this.#takesServices = true
    this.serve(services)
    // So that the command that started the stack can tell the user of any damage.
    await this.#nats?.checked
  }

  /** Starts those of the services that do not run yet, and the ones that share their processes. */
  serve(services: string[] = SERVICE_NAMES): void {
    if (!this.#takesServices) return
    const env = { ...process.env, TRISOUL_SUPERVISED: '1' }
    for (const [name, names] of Map.groupBy(SERVICE_NAMES, (service) => SERVICES[service].process)) {
      const isDue = names.some((service) => services.includes(service) && !this.#children.has(service))
      if (isDue)
        this.#add(names, { name, command: process.execPath, args: [NO_DEBUGGER, SMALL_HEAP, SERVE, ...names], env })
    }
  }

  /** Does nothing if the page is already served. */
  async openPage({ port, workspace, env }: HostOrder): Promise<void> {
    if (this.#page) return
    await requireFreePort(port)
    const command = hostCommand(this.#home, { port }, { workspace }, env)
    this.#page = { url: pageUrl(port), workspace, command }
    const host = this.#add(['dsh'], { name: 'dsh', command: process.execPath, ...command, cwd: workspace })
    await waitForPage(this.#home, host).catch(async (error) => {
      await this.closePage()
      throw error
    })
  }

  async mend(): Promise<void> {
    await this.#nats?.mend()
  }

  report(): Pick<Report, 'page' | 'parts'> {
    const parts = [...this.#children].map(([name, { process, restarts }]) => ({
      name,
      pid: process?.pid ?? null,
      restarts,
    }))
    return { parts, page: this.#page && { url: this.#page.url, workspace: this.#page.workspace } }
  }

  /** In order, so that each process can still write its last events. */
  async stop(): Promise<void> {
    this.#takesServices = false
    await this.closePage()
    const nats = this.#children.get('nats')
    await Promise.all([...new Set(this.#children.values())].map((child) => child === nats || child.stop()))
    await this.#nats?.stop()
    await this.#reaper.stop()
    rmSync(this.#home.connection, { force: true })
    saveRestarts(this.#home, {})
  }

  #add(names: string[], spec: ChildSpec): Child {
    const child = new Child(spec, this.#hooks)
    for (const name of names) this.#children.set(name, child)
    return child
  }

  async closePage(): Promise<void> {
    await this.#children.get('dsh')?.stop()
    this.#children.delete('dsh')
    this.#page?.command.dispose()
    this.#page = undefined
  }

  #changed(): void {
    const pids = new Set([...this.#children.values()].flatMap((child) => child.process?.pid ?? []))
    this.#reaper.process?.stdin?.write(`${JSON.stringify([...pids])}\n`)
    const restarted = [...this.#children].flatMap(([name, { restarts }]) => (restarts > 0 ? [[name, restarts]] : []))
    saveRestarts(this.#home, Object.fromEntries(restarted))
  }
}
