import type { Service } from '@trisoul/bus'

export const service: Service = { name: 'guard', listens: { flow: 'guard' }, handlers: {} }
