// Which of the container's variables DSH and the agent get.
import { readdirSync } from 'node:fs'
import { cachesOf } from '@trisoul/workspace/caches'

/** These describe TriSoul's own network, and would mislead the agent about the project's. */
const OWN = /^(?:NATS_URL|(?:DSH|PAGE|MEMORY|PRUNER)_PORT|FORWARD_HOST|ALIVE_FILE|AGENT_HOME)$/

function holdsOnly(folder: string, names: string[]): boolean {
  try {
    return readdirSync(folder).every((name) => names.includes(name))
  } catch {
    return true // It is missing, or root's alone.
  }
}

/**
 * Official images keep a toolchain's cache outside the home, as with GOPATH=/go. The agent's sandbox cannot write there,
 * and a trial would lack the packages. Without its variable the tool uses the home, so only a filled cache is kept.
 */
function emptyCaches(env: NodeJS.ProcessEnv): string[] {
  const home = env.HOME ?? ''
  const caches = cachesOf({ home, accountHome: home, env })
  return caches.filter(({ folder, users = [] }) => holdsOnly(folder, users)).map(({ name }) => name)
}

/** Compose passes on a variable that is set to nothing, which would count as a key or an address. */
export function forAgent(env: NodeJS.ProcessEnv): NodeJS.ProcessEnv {
  const caches = emptyCaches(env)
  const kept = Object.entries(env).filter(([name, value]) => value && !OWN.test(name) && !caches.includes(name))
  return Object.fromEntries(kept)
}
