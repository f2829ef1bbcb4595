import type { Bus, Service } from '@trisoul/bus'
import { homeAt } from '@trisoul/home'
import {
  HealthCheckResponse_ServingStatus,
  HealthService,
  MemoryServiceService,
  ProjectionServiceService,
} from '@trisoul/proto'
import { serveRpc, unary } from '@trisoul/rpc'
import { learn } from './learn.ts'
import type { Projections } from './projection/index.ts'
import { memoryServer, projectionServer } from './servers.ts'
import { Store } from './store.ts'

const stores = new WeakMap<Bus, Store>()

async function start(bus: Bus): Promise<{ address: string; stop(): Promise<void> }> {
  const store = new Store(bus)
  stores.set(bus, store)
  const url = process.env.TRISOUL_DATABASE_URL || undefined
  // The embedded database takes seconds and hundreds of megabytes, and most tasks never need it.
  let loading: Promise<Projections> | undefined
  const projections = (): Promise<Projections> => {
    loading ??= import('./projection/index.ts').then(({ createProjections }) => createProjections(bus, url, homeAt()))
    return loading
  }
  const [projecting, stopProjecting] = projectionServer(
    bus,
    store,
    projections,
    () => url !== undefined || loading !== undefined,
  )
  const { address, stop } = await serveRpc(bus.token, (server) => {
    server.addService(MemoryServiceService, memoryServer(bus, store, projections))
    server.addService(ProjectionServiceService, projecting)
    server.addService(HealthService, {
      check: unary(async () => store.current().then(() => ({ status: HealthCheckResponse_ServingStatus.SERVING }))),
    })
  })
  store.current().catch(() => {}) // The first request meets the same error, and reports it.
  return {
    address,
    async stop() {
      stopProjecting()
      await stop()
      await (await loading)?.projector.close()
    },
  }
}

export const service: Service = {
  name: 'memory',
  listens: { flow: 'digest', name: 'requested' },
  concurrency: 4,
  waits: true,
  handlers: { DigestRequested: (request, bus) => learn(request, stores.get(bus) as Store, bus) },
  start,
}
