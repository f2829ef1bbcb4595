import type { Ran } from '@trisoul/gateway/terminal'
import { runTree, shellFor } from '@trisoul/workspace'

const MAX_OUTPUT_BYTES = 4e6
const TIMEOUT_MS = 60 * 60_000

/** Runs a command as the user, with no guard and no sandbox. */
export async function runOwn(
  command: string,
  workspace: string,
  signal: AbortSignal,
  variables: NodeJS.ProcessEnv = {},
): Promise<Ran> {
  const place = { cwd: workspace, env: { ...process.env, ...variables } }
  const limits = { timeoutMs: TIMEOUT_MS, maxOutputBytes: MAX_OUTPUT_BYTES, signal }
  const { output, exitCode } = await runTree(shellFor(command), place, limits)
  return { command, output, exitCode }
}
