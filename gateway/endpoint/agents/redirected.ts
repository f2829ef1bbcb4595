// The agents that choose among many providers. Each is made to load redirect.mjs, which finds their model requests.
import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import { pathToFileURL } from 'node:url'
import { Problem } from '@trisoul/problems'
import JSON5 from 'json5'
import { upstreamOf } from '../index.ts'
import type { Invocation, Means, Pointer } from './pointer.ts'

/** These of pi's commands call no model, and must come first on its command line. */
const PI_COMMANDS = ['install', 'remove', 'uninstall', 'update', 'list', 'config', 'auth', 'mcp']
const CODE_ASSIST = 'https://cloudcode-pa.googleapis.com'

interface Manner {
  /** What `NODE_OPTIONS` is to be for the agent's own commands. */
  nodeOptions?: string
  /** The agent starts itself again, and sets this variable when it does. */
  relaunched?: string
  /** The agent has a `fetch` of its own. */
  byUrl?: boolean
}

/** The secret of a base that leads anywhere is in this file alone, and so stays out of the environment. */
function redirectFile({ endpoint, upstream, keep }: Means, manner: Manner = {}): string {
  const base = upstream ? endpoint.serve(upstream) : endpoint.serveAny()
  const settings = { base, upstreamIsFixed: upstream !== undefined, ...manner }
  const source = readFileSync(join(import.meta.dirname, 'redirect.mjs'), 'utf8')
  return keep('mjs', `const settings = ${JSON.stringify(settings)}\n${source}`)
}

/** For an agent that is a Node program. `more` is another option for its Node alone. */
export function imported({ args, env }: Invocation, means: Means, manner: Manner = {}, more = ''): Invocation {
  const nodeOptions = env.NODE_OPTIONS ?? ''
  const file = pathToFileURL(redirectFile(means, { ...manner, nodeOptions })).href
  return { args, env: { ...env, NODE_OPTIONS: `${nodeOptions} ${more} --import=${file}` } }
}

export const pi: Pointer = ({ args, env }, means) => ({
  args: PI_COMMANDS.includes(args[0] ?? '') ? args : ['--extension', redirectFile(means), ...args],
  env,
})

export const opencode: Pointer = ({ args, env }, means) => {
  if (args.includes('--pure') || /^(?:1|true)$/i.test(env.OPENCODE_PURE ?? ''))
    throw new Problem(
      'With --pure, opencode loads no plugin, and so cannot be pointed at TriSoul. Use: trisoul endpoint',
      2,
    )
  const given = JSON5.parse(env.OPENCODE_CONFIG_CONTENT?.trim() || '{}')
  const plugin = [...(given.plugin ?? []), pathToFileURL(redirectFile(means)).href]
  return { args, env: { ...env, OPENCODE_CONFIG_CONTENT: JSON.stringify({ ...given, plugin }) } }
}

/** After a login with Google it calls another server, and not with `fetch`. */
export const gemini: Pointer = ({ args, env }, means) => {
  const upstream = means.upstream ?? upstreamOf(env.CODE_ASSIST_ENDPOINT || CODE_ASSIST, 'CODE_ASSIST_ENDPOINT')
  const own = { ...env, CODE_ASSIST_ENDPOINT: means.endpoint.serve(upstream) }
  return imported({ args, env: own }, means, { relaunched: 'GEMINI_CLI_NO_RELAUNCH' })
}

export const qwen: Pointer = (given, means) =>
  imported(given, means, { relaunched: 'QWEN_CODE_NO_RELAUNCH', byUrl: true })
