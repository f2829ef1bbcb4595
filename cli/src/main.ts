import { enableCompileCache } from 'node:module'

// Spares each start the work of stripping types and compiling. It is written at exit, so it would undo an uninstall.
if (process.argv[2] !== 'uninstall') enableCompileCache(process.env.TRISOUL_COMPILE_CACHE)

const { main } = await import('./program.ts')
await main(process.argv.slice(2))
