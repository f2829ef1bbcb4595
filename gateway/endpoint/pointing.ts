// How `with` points an agent at the endpoint for one run. It changes none of the agent's files.
import { randomUUID } from 'node:crypto'
import { readFileSync, rmSync } from 'node:fs'
import { basename, join } from 'node:path'
import { pathToFileURL } from 'node:url'
import { type Home, writePrivate } from '@trisoul/home'
import { Problem } from '@trisoul/problems'
import JSON5 from 'json5'
import { AGENT_MARK } from './allowances.ts'
import { type RunningEndpoint, upstreamOf } from './index.ts'

type Environment = NodeJS.ProcessEnv

/** The variables from which the providers' own libraries take a base URL. */
const BASE_URLS = ['OPENAI_BASE_URL', 'OPENAI_API_BASE', 'ANTHROPIC_BASE_URL', 'DEEPSEEK_BASE_URL']
const ANTHROPIC = 'https://api.anthropic.com'
/** These of pi's commands call no model, and must come first on its command line. */
const PI_COMMANDS = ['install', 'remove', 'uninstall', 'update', 'list', 'config', 'auth', 'mcp']

export interface Invocation {
  args: string[]
  env: Environment
}

function withPlugin(config: string | undefined, plugin: string): string {
  const given = JSON5.parse(config?.trim() || '{}')
  return JSON.stringify({ ...given, plugin: [...(given.plugin ?? []), plugin] })
}

/** The agents that choose among many providers, and how each is made to load redirect.mjs. */
const LOADERS: Record<string, (file: string, given: Invocation) => Invocation> = {
  pi: (file, { args, env }) => ({
    args: PI_COMMANDS.includes(args[0] ?? '') ? args : ['--extension', file, ...args],
    env,
  }),
  opencode: (file, { args, env }) => {
    if (args.includes('--pure') || /^(?:1|true)$/i.test(env.OPENCODE_PURE ?? ''))
      throw new Problem(
        'With --pure, opencode loads no plugin, and so cannot be pointed at TriSoul. Use: trisoul endpoint',
        2,
      )
    return {
      args,
      env: { ...env, OPENCODE_CONFIG_CONTENT: withPlugin(env.OPENCODE_CONFIG_CONTENT, pathToFileURL(file).href) },
    }
  },
  dsh: (file, { args, env }) => ({
    args,
    env: { ...env, NODE_OPTIONS: `${env.NODE_OPTIONS ?? ''} --import=${pathToFileURL(file).href}` },
  }),
}

export const agentOf = (command: string): string =>
  basename(command)
    .replace(/\.(?:exe|cmd|bat|ps1)$/i, '')
    .toLowerCase()

/** TriSoul's variables can hold a token. No proxy can reach this machine's loopback. */
function agentsEnvironment(env: Environment): Environment {
  const kept = Object.entries(env).filter(([name]) => !name.startsWith('TRISOUL_') || name === 'TRISOUL_HOME')
  const usesProxy = Object.keys(env).some((name) => /^(?:https?|all)_proxy$/i.test(name))
  const direct = [env.no_proxy || env.NO_PROXY, '127.0.0.1'].filter(Boolean).join(',')
  return {
    ...Object.fromEntries(kept),
    ...(usesProxy && direct !== '*,127.0.0.1' && { no_proxy: direct, NO_PROXY: direct }),
    [AGENT_MARK]: '1',
  }
}

/** Where each variable leads. None is guessed, since a key that is meant for one server must not go to another. */
function upstreamsFor(agent: string, env: Environment, fixed: URL | undefined): [string, URL][] {
  if (fixed) return BASE_URLS.map((name) => [name, fixed])
  const given: Environment = agent === 'claude' ? { ANTHROPIC_BASE_URL: env.ANTHROPIC_BASE_URL || ANTHROPIC } : env
  const set = BASE_URLS.flatMap((name): [string, URL][] => (given[name] ? [[name, upstreamOf(given[name], name)]] : []))
  if (set.length > 0) return set
  throw new Problem(`Say which server ${agent} calls, with --upstream URL or one of ${BASE_URLS.join(', ')}.`, 2)
}

export interface Pointing {
  home: Home
  endpoint: RunningEndpoint
  /** From `--upstream`. Without it, each request goes where the agent meant it to. */
  upstream: URL | undefined
  /** For the Node of an agent that loads redirect.mjs, and not for that of its commands. */
  nodeOption?: string
}

export function pointed(
  command: string,
  given: Invocation,
  { home, endpoint, upstream, nodeOption }: Pointing,
): Invocation & { dispose(): void } {
  const agent = agentOf(command)
  const env = agentsEnvironment(given.env)
  const load = Object.hasOwn(LOADERS, agent) ? LOADERS[agent] : undefined
  if (!load) {
    const bases = upstreamsFor(agent, env, upstream).map(([name, url]) => [name, endpoint.serve(url)])
    return { args: given.args, env: { ...env, ...Object.fromEntries(bases) }, dispose() {} }
  }
  // The secret of a base that leads anywhere stays out of the environment, in a folder that the guard keeps closed.
  const file = join(home.run, `redirect-${randomUUID()}.mjs`)
  const more = nodeOption && { NODE_OPTIONS: `${env.NODE_OPTIONS ?? ''} ${nodeOption}` }
  const invocation = load(file, { args: given.args, env: { ...env, ...more } })
  const settings = {
    base: upstream ? endpoint.serve(upstream) : endpoint.serveAny(),
    upstreamIsFixed: upstream !== undefined,
    nodeOptions: invocation.env.NODE_OPTIONS === env.NODE_OPTIONS ? undefined : (env.NODE_OPTIONS ?? ''),
  }
  writePrivate(
    file,
    `const settings = ${JSON.stringify(settings)}\n${readFileSync(join(import.meta.dirname, 'redirect.mjs'), 'utf8')}`,
  )
  return { ...invocation, dispose: () => rmSync(file, { force: true }) }
}
