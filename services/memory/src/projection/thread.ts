import { once } from 'node:events'
import { Worker } from 'node:worker_threads'
import type { BusOptions } from '@trisoul/bus'
import type { Home } from '@trisoul/home'
import { entryFile } from '@trisoul/home/entries'
import { messageOf } from '@trisoul/problems'
import { type Endpoint, type Remote, wrap } from 'comlink'
import nodeEndpoint from 'comlink/dist/umd/node-adapter.js'
import type { Projections } from './index.ts'

/** The embedded database takes hundreds of megabytes, and reopens in about a second. */
const IDLE_MS = 60_000
/** Garbage is collected before it adds up, so that a longer log takes no more memory to fold. */
const HEAP = { maxYoungGenerationSizeMb: 16, maxOldGenerationSizeMb: 1024 }

export interface WorkerOrder {
  connection: BusOptions
  url: string | undefined
  home: Home
}

export const endpointOf = nodeEndpoint as unknown as (port: unknown) => Endpoint

interface Running {
  worker: Worker
  remote: Remote<Projections>
  /** Fails the work that is under way, when the thread ends. */
  waiting: Set<(error: Error) => void>
}

/** A race with a promise of the thread's end would keep every result until then. */
async function unlessEnded<Result>({ waiting }: Running, work: Promise<Result>): Promise<Result> {
  const { promise, resolve, reject } = Promise.withResolvers<Result>()
  waiting.add(reject)
  work.then(resolve, reject)
  return promise.finally(() => waiting.delete(reject))
}

/** Runs the projections in a thread that starts when they are needed, and ends when they have not been for a while. */
export class ProjectionThread {
  readonly #order: WorkerOrder
  #running: Running | undefined
  #closing: Promise<unknown> = Promise.resolve()
  #users = 0
  #idle: NodeJS.Timeout | undefined

  constructor(order: WorkerOrder) {
    this.#order = order
  }

  async use<Result>(work: (projections: Remote<Projections>) => Promise<Result>): Promise<Result> {
    this.#users++
    clearTimeout(this.#idle)
    try {
      await this.#closing
      this.#running ??= this.#start()
      return await unlessEnded(this.#running, work(this.#running.remote))
    } finally {
      if (--this.#users === 0 && !this.#order.url) this.#idle = setTimeout(() => void this.close(), IDLE_MS).unref()
    }
  }

  async close(): Promise<void> {
    const running = this.#running
    this.#running = undefined
    if (running)
      this.#closing = unlessEnded(running, running.remote.close())
        .catch(() => {})
        .then(() => running.worker.terminate())
    await this.#closing
  }

  #start(): Running {
    const worker = new Worker(entryFile('services/memory/src/projection/worker.ts'), {
      workerData: this.#order,
      resourceLimits: HEAP,
    })
    const waiting: Running['waiting'] = new Set()
    void once(worker, 'exit')
      .catch(messageOf)
      .then((how) => {
        if (this.#running?.worker === worker) this.#running = undefined
        for (const fail of waiting) fail(new Error(`The database's thread ended (${how}).`))
      })
    return { worker, waiting, remote: wrap(endpointOf(worker)) }
  }
}
