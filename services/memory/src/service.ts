import type { Service } from '@trisoul/bus'

export const service: Service = { name: 'memory', listens: { flow: 'memory' }, handlers: {} }
