export * from './certificates.ts'
export * from './direct.ts'
export * from './faults.js'
export * from './proxies.js'
