import { type Bus, keepCompressed, runService, type Service } from '@trisoul/bus'
import { serveRpc } from '@trisoul/bus/rpc'
import { homeAt } from '@trisoul/home'
import { HealthService, MemoryServiceService, ProjectionServiceService } from '@trisoul/proto'
import { reindexer } from './damage.ts'
import { healthServer } from './health.ts'
import { Learner } from './learning/learner.ts'
import { discardOutdated } from './projection/files.ts'
import { keepLevel } from './projection/level.ts'
import { projectionServer } from './projection/server.ts'
import { ProjectionThread } from './projection/thread.ts'
import { memoryServer } from './server.ts'
import { Store } from './store.ts'

const learners = new WeakMap<Bus, Learner>()

async function start(bus: Bus): Promise<{ address: string; stop(): Promise<void> }> {
  const store = new Store(bus)
  const learner = new Learner(bus, store)
  learners.set(bus, learner)
  const url = process.env.TRISOUL_DATABASE_URL || undefined
  discardOutdated(homeAt())
  const thread = new ProjectionThread({ connection: bus.options, url, home: homeAt() })
  const [projecting, stopProjecting] = projectionServer(bus, store, thread, url !== undefined)
  const { address, stop } = await serveRpc(bus.token, (server) => {
    server.addService(MemoryServiceService, memoryServer(bus, store, learner, thread))
    server.addService(ProjectionServiceService, projecting)
    server.addService(HealthService, healthServer(store))
  })
  store.current().catch(() => {}) // The first request meets the same error, and reports it.
  const stopped = new AbortController()
  const hasOwnServer = Boolean(process.env.TRISOUL_SUPERVISED) && !process.env.TRISOUL_NATS_URL
  // A further replica has its tables in memory alone, and would fold the whole log each time.
  if (!url && process.env.TRISOUL_SUPERVISED) void keepLevel(bus, thread, homeAt(), stopped.signal)
  const report = (line: string): void => console.error(`memory: ${line}`)
  void keepCompressed(bus, hasOwnServer, stopped.signal, report)
  const reindexing = await runService(reindexer(store), bus, report)
  return {
    address,
    async stop() {
      stopped.abort()
      stopProjecting()
      await reindexing.stop()
      await stop()
      await thread.close()
    },
  }
}

export const service: Service = {
  name: 'memory',
  listens: { flow: 'digest', name: 'requested' },
  concurrency: 4,
  waits: true,
  handlers: { DigestRequested: (request, bus) => (learners.get(bus) as Learner).learn(request) },
  start,
}
