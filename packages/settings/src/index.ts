export * from './file.ts'
export { LEVELS, OFFICERS, type Officer } from './groups/consensus.ts'
export { routeOf } from './groups/models.ts'
export * from './schema.ts'
