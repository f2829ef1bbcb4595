// Node loads this before DSH, which would copy the `.env` of the folder that it starts in into its own environment, and
// so into every command's, and would refuse to start over some of its names. DSH is given this folder to look in
// instead, which has no such file. It still reads the `.env` in its own home.
import { registerHooks } from 'node:module'

const hooks = registerHooks({
  resolve(specifier, context, next) {
    const resolved = next(specifier, context)
    if (specifier !== '@deepseek-ai/dsh-app-boot') return resolved
    // The first to import it is DSH's entry, which alone loads the file.
    hooks.deregister()
    const boot = JSON.stringify(resolved.url)
    const source = `import * as boot from ${boot}
export * from ${boot}
export const loadLayeredEnv = (name) => boot.loadLayeredEnv(name, ${JSON.stringify(import.meta.dirname)})`
    return { url: `data:text/javascript,${encodeURIComponent(source)}` }
  },
})
