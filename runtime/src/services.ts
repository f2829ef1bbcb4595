import { pathToFileURL } from 'node:url'
import type { Service, ServiceName } from '@trisoul/bus'
import { entryFile } from '@trisoul/home/entries'

/** A service is found by its folder, so that no package has to list them all. */
export async function loadService(name: ServiceName): Promise<Service> {
  const { service } = await import(pathToFileURL(entryFile(`services/${name}/src/service.ts`)).href)
  return service
}
