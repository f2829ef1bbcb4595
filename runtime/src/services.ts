import type { Service, ServiceName } from '@trisoul/bus'

/** A service is found by its folder, so that no package has to list them all. */
export async function loadService(name: ServiceName): Promise<Service> {
  const { service } = await import(new URL(`../../services/${name}/src/service.ts`, import.meta.url).href)
  return service
}
