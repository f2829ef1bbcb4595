import { enableCompileCache } from 'node:module'

// Spares each start the work of stripping types and compiling.
enableCompileCache(process.env.TRISOUL_COMPILE_CACHE)

const { main } = await import('./program.ts')
await main(process.argv.slice(2))
