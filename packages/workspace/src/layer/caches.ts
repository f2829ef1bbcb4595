// The overlay needs to know no tool. Where there is none, a tool has to be told of another folder for its cache, and
// each is told in its own way.
import { existsSync, mkdtempSync, readdirSync, renameSync, symlinkSync } from 'node:fs'
import { homedir, userInfo } from 'node:os'
import { join, relative, resolve, sep } from 'node:path'
import { isInside } from '../paths.ts'
import type { Layer } from './folders.ts'

const USUAL_FOLDERS = ['.config', '.local']
const DENIED = /permission denied|read-only file system|operation not permitted|AccessDenied/i

export interface Cache {
  name: string
  /** Where the tool keeps it for the user. */
  folder: string
  /** The variables that move it to another folder. */
  moved(to: string): Record<string, string>
  /** The tool fails unless it can write here. The others can use a read-only cache, until they need a download. */
  mustWrite?: boolean
  /** What the user keeps in it that is no cache. */
  users?: string[]
  /** How the tool reports a denied write, if not in the system's words. */
  denial?: RegExp
}

export interface User {
  home: string
  /** Java takes the home from the account, and not from HOME. */
  accountHome: string
  env: NodeJS.ProcessEnv
}

export function cachesOf({ home, accountHome, env }: User): Cache[] {
  const by = (name: string, usual: string): Cache => ({
    name,
    folder: resolve(env[name] || usual),
    moved: (to) => ({ [name]: to }),
  })
  const general = by('XDG_CACHE_HOME', join(home, '.cache'))
  const go = by('GOPATH', join(home, 'go'))
  const maven: Cache = {
    name: 'MAVEN',
    folder: join(accountHome, '.m2', 'repository'),
    denial: /No plugin found|could not be resolved|Could not transfer/,
    // Maven splits its options at each space, whatever the quotes.
    moved: (to): Record<string, string> =>
      /\s/.test(to) ? {} : { MAVEN_OPTS: `${env.MAVEN_OPTS ?? ''} -Dmaven.repo.local=${to}`.trim() },
  }
  return [
    general,
    { ...by('GOCACHE', join(general.folder, 'go-build')), mustWrite: true },
    { ...by('UV_CACHE_DIR', join(general.folder, 'uv')), mustWrite: true },
    { ...by('npm_config_cache', join(home, '.npm')), mustWrite: true },
    { ...go, moved: (to) => ({ GOPATH: to, GOMODCACHE: join(to, 'pkg', 'mod') }), users: ['bin', 'src'] },
    { ...by('CARGO_HOME', join(home, '.cargo')), users: ['bin', 'config', 'config.toml', 'credentials.toml', 'env'] },
    {
      ...by('GRADLE_USER_HOME', join(accountHome, '.gradle')),
      mustWrite: true,
      users: ['gradle.properties', 'init.d', 'init.gradle', 'init.gradle.kts'],
    },
    maven,
  ]
}

function accountHome(): string {
  try {
    return userInfo().homedir
  } catch {
    return homedir() // A container may run as a user with no account.
  }
}

export const usersCaches = (): Cache[] => cachesOf({ home: homedir(), accountHome: accountHome(), env: process.env })

/** The names of the usual folders at the top of a home, and of those that hold `caches`, which the user lacks. */
export function lackingFolders(home: string, caches: string[]): string[] {
  const tops = caches.filter((path) => isInside(home, path)).map((path) => relative(home, path).split(sep)[0] ?? '')
  const present = readdirSync(home)
  return [...new Set([...tops, ...USUAL_FOLDERS])].filter((top) => !present.includes(top))
}

export const standInOf = (layer: Layer, cache: Cache): string => join(layer.caches, cache.name)

/** Makes the folder that stands in for a cache. It is filled out of the agent's reach, where no link can mislead. */
export function makeStandIn(layer: Layer, cache: Cache): void {
  const fresh = mkdtempSync(join(layer.folder, 'new-'))
  for (const name of cache.users ?? [])
    if (existsSync(join(cache.folder, name))) symlinkSync(join(cache.folder, name), join(fresh, name))
  renameSync(fresh, standInOf(layer, cache))
}

/** Whether a command's output says that it was not let write in a cache. */
export function wasDenied(output: string, { folder, users = [], denial }: Cache): boolean {
  const names = (path: string): boolean => output.includes(path)
  return (
    (DENIED.test(output) || denial?.test(output) === true) &&
    names(folder) &&
    !users.some((name) => names(join(folder, name)))
  )
}
