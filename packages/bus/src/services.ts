interface Entry {
  /**
   * A Node process costs more than most services do, so the supervisor runs two. Those that can be busy with much text
   * are kept apart from those that every step waits for.
   */
  process: string
  /** The mechanisms, as `status` names them, that cannot work while it is down. */
  neededFor: string[]
}

/** Every service. Each is in the folder of its name under `services`, and has a line in compose.yaml. */
export const SERVICES = {
  'soul-runner': { process: 'steps', neededFor: ['consensus'] },
  voter: { process: 'steps', neededFor: ['consensus'] },
  guard: { process: 'steps', neededFor: [] },
  pruner: { process: 'stores', neededFor: ['pack', 'receipts'] },
  canvas: { process: 'steps', neededFor: ['canvas', 'compact'] },
  surgeon: { process: 'steps', neededFor: ['canvas', 'compact'] },
  memory: { process: 'stores', neededFor: ['memory'] },
} satisfies Record<string, Entry>

export type ServiceName = keyof typeof SERVICES

export const SERVICE_NAMES = Object.keys(SERVICES) as ServiceName[]

export const isService = (name: string): name is ServiceName => Object.hasOwn(SERVICES, name)

export function servicesFor(mechanism: string): ServiceName[] {
  return SERVICE_NAMES.filter((name) => (SERVICES[name] as Entry).neededFor.includes(mechanism))
}
