import type { Service } from '@trisoul/bus'

export const service: Service = { name: 'surgeon', listens: { flow: 'surgeon' }, handlers: {} }
