import { enableCompileCache } from 'node:module'
import { terminate } from '@trisoul/runtime/termination'

// Spares each start the work of stripping types and compiling. It is written at exit, so it would undo an uninstall.
if (process.argv[2] !== 'uninstall') enableCompileCache(process.env.TRISOUL_COMPILE_CACHE)

// The launcher, if it had to start another Node, was killed. Nobody would see this command, or be able to stop it.
if (process.send) {
  process.once('disconnect', terminate).channel?.unref()
  if (!process.connected) terminate()
}

const { main } = await import('./program.ts')
await main(process.argv.slice(2))
