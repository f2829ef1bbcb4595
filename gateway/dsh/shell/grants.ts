// Widens the command line of one of DSH's sandboxes. Pure.
import type { Setting } from '@trisoul/workspace/layer'

/** The sandbox's own part of a command line, with more folders to write. Undefined for a sandbox of another kind. */
export function granting(sandbox: string[], folders: string[]): string[] | undefined {
  const [program = '', option, profile] = sandbox
  if (option === '--ro-bind') return [...sandbox, ...folders.flatMap((folder) => ['--bind', folder, folder])]
  if (option === '--ro') return [...sandbox, ...folders.flatMap((folder) => ['--rw', folder])]
  if (option !== '-p') return undefined
  const paths = folders.map((folder) => `(subpath "${folder.replace(/["\\]/g, '\\$&')}")`)
  return [program, option, `${profile} (allow file-write* ${paths.join(' ')})`]
}

/** The whole command line. The variables that choose a program's libraries are set again only inside the sandbox. */
export function commandLine(
  sandbox: string[],
  argv: readonly string[],
  { writable, variables, overlay }: Setting,
  env: NodeJS.ProcessEnv,
): string[] {
  const libraries = overlay ? Object.entries(env).filter(([name]) => name.startsWith('LD_')) : []
  const assignments = [...libraries, ...Object.entries(variables)].map(([name, value]) => `${name}=${value}`)
  const line = [...(granting(sandbox, writable) ?? sandbox), '--', '/usr/bin/env', ...assignments, ...argv]
  const names = libraries.map(([name]) => name)
  return overlay ? overlay.joining(line, names) : line
}
