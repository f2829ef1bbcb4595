// What the command line needs to know of DSH's models, without starting DSH.

export { isLoopback } from '@trisoul/network'
export { catalogueProviders } from '../core/model/catalogue.ts'
export { priceListDate } from '../core/model/price-list.ts'
export { type Price, priceOf } from '../core/model/prices.ts'
export * from './keys.ts'
export * from './providers.ts'
export * from './servers.ts'
export { editHostSettings, readHostSettings } from './settings-file.ts'
