export * from './find.ts'
export * from './prune.ts'
export * from './store.ts'
