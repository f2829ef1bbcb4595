// The files that a process or a thread starts from. The launcher runs them from a bundle, which starts faster.
import { join } from 'node:path'

export const ENTRIES = [
  'cli/src/main.ts',
  'gateway/dsh/index.ts',
  'gateway/dsh/login/server.ts',
  'runtime/src/supervisor/main.ts',
  'runtime/src/supervisor/reaper.ts',
  'runtime/src/supervisor/serve-main.ts',
  'services/*/src/service.ts',
  'services/memory/src/projection/worker.ts',
] as const

type Entry = (typeof ENTRIES)[number] | `services/${string}/src/service.ts`

/** The bundle is one flat folder. */
export const bundledName = (entry: string): string => entry.replace(/\.ts$/, '').replaceAll(/[/\\]/g, '-')

/** An entry's file: in the bundle if this code runs from one, and otherwise its source. */
export function entryFile(entry: Entry): string {
  // The bundler gives every other file the place of its source, and leaves this one to see where it really is.
  const isBundled = import.meta.filename.endsWith('.mjs')
  if (isBundled) return join(import.meta.dirname, `${bundledName(entry)}.mjs`)
  return join(import.meta.dirname, '..', '..', '..', entry)
}
