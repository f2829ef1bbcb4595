import type { Ran } from '@trisoul/gateway/terminal'
import { type Home, maskKeyOf } from '@trisoul/home'
import { runTree, shellFor } from '@trisoul/workspace'

const MAX_OUTPUT_BYTES = 4e6
const TAIL_BYTES = 4000
const TIMEOUT_MS = 60 * 60_000

export interface Shell {
  home: Home
  workspace: string
  signal: AbortSignal
  /** Hears the end of the output, each time that it grows. */
  printed?(tail: string): void
}

/** DSH masks the secrets that it knows, and is not given TriSoul's own variables. */
async function withoutOwnSecrets(home: Home, output: string): Promise<string> {
  const { Masker, secretsOfVariable } = await import('@trisoul/redact')
  const own = Object.entries(process.env).filter(([name]) => name.startsWith('TRISOUL_'))
  const secrets = own.flatMap(([name, value = '']) => secretsOfVariable(name, value))
  if (!secrets.some(({ value }) => output.includes(value))) return output
  const masker = new Masker(() => maskKeyOf(home))
  masker.learn(secrets)
  return masker.mask(output)
}

/** Runs a command as the user, with no guard and no sandbox. */
export async function runOwn(command: string, shell: Shell, variables: NodeJS.ProcessEnv = {}): Promise<Ran> {
  const { home, workspace, signal, printed } = shell
  let tail = Buffer.alloc(0)
  function onOutput(chunk: Buffer): void {
    tail = Buffer.concat([tail, chunk]).subarray(-TAIL_BYTES)
    printed?.(tail.toString())
  }
  const place = { cwd: workspace, env: { ...process.env, ...variables } }
  const options = { timeoutMs: TIMEOUT_MS, maxOutputBytes: MAX_OUTPUT_BYTES, signal, onOutput }
  const { output, exitCode } = await runTree(shellFor(command), place, options)
  return { command, output: await withoutOwnSecrets(home, output), exitCode }
}
