// A project's `.env` is for the project's own programs to read. In the environment it would point the tests at the real
// database, reach other projects, and let a repository's author decide what `npx` runs.
import type { Context } from '@deepseek-ai/cordis'

interface LaunchEnvironment {
  getFrom(name: string, layers: string[]): { value: string; source: string } | undefined
}

const environmentOf = (host: Context): LaunchEnvironment | undefined => host.get('launchEnvironment')

/** A variable that DSH was started with, or that the user saved in DSH's home. */
export function usersVariable(host: Context, name: string): string | undefined {
  return environmentOf(host)?.getFrom(name, ['process', 'user-env'])?.value
}

/** The user's own DSH has loaded the file before any plugin. This takes its variables out again. */
export function dropProjectsVariables(host: Context): void {
  for (const name of Object.keys(process.env)) {
    if (environmentOf(host)?.getFrom(name, ['process', 'project-env'])?.source !== 'project-env') continue
    const users = usersVariable(host, name)
    if (users === undefined) delete process.env[name]
    else process.env[name] = users
  }
}
