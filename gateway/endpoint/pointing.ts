// How `with` points an agent at the endpoint for one run. It changes none of the agent's files.
import { randomUUID } from 'node:crypto'
import { rmSync } from 'node:fs'
import { basename, join } from 'node:path'
import { type Home, writePrivate } from '@trisoul/home'
import { Problem } from '@trisoul/problems'
import { claude } from './agents/claude.ts'
import { codex } from './agents/codex.ts'
import type { Environment, Invocation, Means, Pointer } from './agents/pointer.ts'
import { gemini, imported, opencode, pi, qwen } from './agents/redirected.ts'
import { AGENT_MARK } from './allowances.ts'
import { upstreamOf } from './index.ts'

/** The variables from which the providers' own libraries take a base URL. */
const BASE_URLS = [
  'OPENAI_BASE_URL',
  'OPENAI_API_BASE',
  'ANTHROPIC_BASE_URL',
  'DEEPSEEK_BASE_URL',
  'GOOGLE_GEMINI_BASE_URL',
]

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

/** For any other agent. No server is guessed, since a key that is meant for one must not go to another. */
function byVariables(agent: string, { args, env }: Invocation, { endpoint, upstream }: Means): Invocation {
  const names = BASE_URLS.filter((name) => upstream || env[name])
  if (names.length === 0)
    throw new Problem(`Say which server ${agent} calls, with --upstream URL or one of ${BASE_URLS.join(', ')}.`, 2)
  const bases = names.map((name) => [name, endpoint.serve(upstream ?? upstreamOf(env[name] ?? '', name))])
  return { args, env: { ...env, ...Object.fromEntries(bases) } }
}

export interface Pointing extends Omit<Means, 'keep'> {
  home: Home
  /** For DSH's Node, and not for that of its commands. */
  nodeOption?: string
}

export function pointed(
  command: string,
  given: Invocation,
  { home, nodeOption, ...pointing }: Pointing,
): Invocation & { dispose(): void } {
  const dsh: Pointer = (invocation, means) => imported(invocation, means, {}, nodeOption)
  const pointers = new Map(Object.entries({ claude, codex, gemini, qwen, pi, opencode, dsh }))
  const files: string[] = []
  function keep(extension: string, text: string): string {
    const file = join(home.run, `redirect-${randomUUID()}.${extension}`)
    writePrivate(file, text)
    files.push(file)
    return file
  }
  function dispose(): void {
    for (const file of files) rmSync(file, { force: true })
  }
  const agent = agentOf(command)
  const point = pointers.get(agent) ?? byVariables.bind(undefined, agent)
  return { ...point({ args: given.args, env: agentsEnvironment(given.env) }, { ...pointing, keep }), dispose }
}
