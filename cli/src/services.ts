import type { Service } from '@trisoul/bus'

interface Entry {
  /** The supervisor runs the services of one process together: a Node process costs more than most of them do. */
  process: string
  load(): Promise<{ service: Service }>
}

export const SERVICES: Record<string, Entry> = {
  'soul-runner': { process: 'souls', load: () => import('@trisoul/service-soul-runner') },
  voter: { process: 'souls', load: () => import('@trisoul/service-voter') },
  guard: { process: 'guard', load: () => import('@trisoul/service-guard') },
  pruner: { process: 'pruner', load: () => import('@trisoul/service-pruner') },
  canvas: { process: 'souls', load: () => import('@trisoul/service-canvas') },
  surgeon: { process: 'souls', load: () => import('@trisoul/service-surgeon') },
  memory: { process: 'memory', load: () => import('@trisoul/service-memory') },
}
