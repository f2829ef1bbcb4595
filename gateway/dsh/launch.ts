import { randomUUID } from 'node:crypto'
import { existsSync, mkdirSync, realpathSync, renameSync, rmSync, symlinkSync } from 'node:fs'
import { createRequire } from 'node:module'
import { dirname, join } from 'node:path'
import { type Home, writePrivate } from '@trisoul/home'
import { entryFile } from '@trisoul/home/entries'
import type { Route } from '@trisoul/proto'
import type { GatewayConfig } from '../core/gateway.ts'
import { DEEPSEEK_MODELS_ROW } from './deepseek-models.ts'
import { loginRows, type PagePorts } from './login/rows.ts'
import { STAND_IN } from './stand-in.ts'

export const INSTALLATION = join(import.meta.dirname, '..', '..')
export const DSH = join(
  dirname(createRequire(import.meta.url).resolve('@deepseek-ai/dsh/package.json')),
  'lib',
  'bin.js',
)

/** Node's option that keeps a DSH from loading the project's `.env`. */
export const SKIP_DOTENV = `--import=${new URL('skip-dotenv.mjs', import.meta.url).href}`

/** On that signal, which the agent's shell may send, Node would open a debugger to every user of the machine. */
export const NO_DEBUGGER = '--disable-sigusr1'

export interface DshConfig extends GatewayConfig {
  /** The route for this process alone, from `run --model`. */
  route?: Route
  /** Whether a person at the terminal can answer questions. */
  attended?: boolean
}

/** One task by DSH's own runner, the page, or whatever the parent process orders. In a chat the agent may ask questions. */
export type Profile = { task: string } | PagePorts | { terminal: 'task' | 'chat' }

/** How to start the pinned DSH with Node. */
export interface HostCommand {
  args: string[]
  env: NodeJS.ProcessEnv
  /** Removes the file that the arguments name. */
  dispose(): void
}

/** TriSoul's variables can hold a token or a password, and DSH hands its environment on to the agent's shell. */
function hostEnvironment(home: Home, env: NodeJS.ProcessEnv): NodeJS.ProcessEnv {
  const kept = Object.entries(env).filter(([name]) => !name.startsWith('TRISOUL_') || name === 'TRISOUL_HOME')
  return {
    DSH_TELEMETRY_DISABLED: '1',
    ...Object.fromEntries(kept),
    DSH_HOME: home.dsh,
    [STAND_IN.variable]: STAND_IN.key,
  }
}

/** DSH finds a plugin's web half only through a package name, so the installation is linked in as one. */
function linkPlugin(home: Home): void {
  const link = join(home.dsh, 'profiles', 'node_modules', 'trisoul')
  if (existsSync(link) && realpathSync(link) === INSTALLATION) return
  const fresh = `${link}-${process.pid}`
  mkdirSync(dirname(link), { recursive: true })
  symlinkSync(INSTALLATION, fresh, 'junction')
  if (process.platform === 'win32') rmSync(link, { force: true })
  renameSync(fresh, link)
}

/** DSH in TriSoul's home, with the gateway, or without it if `config` is undefined. */
export function hostCommand(
  home: Home,
  profile: Profile,
  config: Partial<DshConfig> | undefined,
  env: NodeJS.ProcessEnv = process.env,
): HostCommand {
  if (config) linkPlugin(home)
  const place = { home: home.root, installation: INSTALLATION, entry: entryFile('gateway/dsh/index.ts') }
  const plugin = { id: 'trisoul', name: 'trisoul', config: { ...config, ...place } }
  const rows: object[] = config ? [{ insert: [plugin] }, DEEPSEEK_MODELS_ROW] : []
  if ('port' in profile && config) rows.push(...loginRows(home, profile))
  // In a file, a task of any length or shape stays text, and stays out of the process list.
  if ('task' in profile) rows.push({ id: 'headless-runner', config: { task: profile.task } })
  if ('terminal' in profile) rows.push({ id: 'headless-runner', disabled: true })
  if ('terminal' in profile && profile.terminal === 'chat' && config?.attended)
    rows.push({ insert: [{ id: 'tool-ask-user', name: '@deepseek-ai/dsh-tool-ask-user' }] })
  const patch = join(home.run, `host-${randomUUID()}.yml`)
  // JSON is YAML, once the characters that YAML does not allow unescaped are escaped too.
  const escaped = (character: string): string => `\\u${character.charCodeAt(0).toString(16).padStart(4, '0')}`
  writePrivate(patch, JSON.stringify(rows).replace(/[\u007f-\u009f\u2028\u2029\ufeff\ufffe\uffff]/g, escaped))
  const args =
    'port' in profile
      ? ['--profile', 'web', '--patch', patch, '--no-open', '--port', String(profile.port)]
      : ['--profile', 'headless', '--patch', patch, 'task']
  // An argument and not NODE_COMPILE_CACHE, which would reach the agent's own Node programs too.
  const cache = config && env.TRISOUL_COMPILE_CACHE
  const preload = `import { enableCompileCache } from 'node:module'; enableCompileCache(${JSON.stringify(cache)})`
  const flags = cache ? ['--import', `data:text/javascript,${encodeURIComponent(preload)}`] : []
  return {
    args: [...flags, NO_DEBUGGER, SKIP_DOTENV, DSH, ...args],
    env: hostEnvironment(home, env),
    dispose: () => rmSync(patch, { force: true }),
  }
}
