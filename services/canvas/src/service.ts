import type { Service } from '@trisoul/bus'

export const service: Service = { name: 'canvas', listens: { flow: 'canvas' }, handlers: {} }
