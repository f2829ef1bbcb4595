export * from './advice.ts'
export * from './phrases.ts'
export * from './problem.ts'
export * from './recognise.ts'
