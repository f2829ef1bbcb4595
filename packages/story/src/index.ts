export * from './bill.ts'
export * from './counts.ts'
export * from './outcome.ts'
