import type { Service } from '@trisoul/bus'

export const service: Service = { name: 'pruner', listens: { flow: 'pruner' }, handlers: {} }
