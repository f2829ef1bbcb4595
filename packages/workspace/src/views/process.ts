import { type ChildProcess, execFile, spawn } from 'node:child_process'
import { once } from 'node:events'
import { constants } from 'node:os'
import { setTimeout as sleep } from 'node:timers/promises'
import { BoundedOutput } from './output.ts'
import type { RunOptions, RunResult } from './view.ts'

const WINDOWS = process.platform === 'win32'
/** How long to wait for the last output, which a daemon that left the process group could hold open for ever. */
const DRAIN_MS = 500
const PRIVATE_NAME = /KEY|PASSWORD|SECRET|TOKEN|^DSH_|^TRISOUL_/i

// Descriptor 3 is a line to this process. The system closes it when we die, and the watchdog then ends its group.
const WATCHDOG = '(read _ <&3; kill -s KILL 0) >/dev/null 2>&1 & exec "$@"'
// The same line tells us that the sandbox is up, and that whatever fails from here on is the command.
const ANNOUNCE = 'echo >&3 && exec bash -c "$1" 3>&- 2>&1'

/** What the agent's own shell has, less TriSoul's variables. */
export function shellEnvironment(): NodeJS.ProcessEnv {
  const kept = Object.entries(process.env).filter(([name]) => !PRIVATE_NAME.test(name))
  return { ...Object.fromEntries(kept), NO_COLOR: '1', TERM: 'dumb', PAGER: 'cat', GIT_PAGER: 'cat' }
}

/** The innermost part of what `runTree` takes: the shell that runs `command`. */
export function shellFor(command: string): string[] {
  if (WINDOWS) return ['pwsh', '-NoLogo', '-NoProfile', '-NonInteractive', '-Command', command]
  return ['/bin/sh', '-c', ANNOUNCE, 'sh', command]
}

function killTree({ pid, exitCode }: ChildProcess): void {
  if (pid === undefined) return
  if (WINDOWS) {
    if (exitCode === null) execFile('taskkill', ['/pid', String(pid), '/t', '/f'], () => {})
    return
  }
  try {
    process.kill(-pid, 'SIGKILL')
  } catch {
    // The whole group has ended already.
  }
}

/** Runs a sandbox around `shellFor`. Nothing that it starts outlives it, a timeout, a cancel or this process. */
export async function runTree(
  argv: string[],
  place: { cwd: string; env: NodeJS.ProcessEnv },
  { timeoutMs, signal, maxOutputBytes, onOutput }: RunOptions,
): Promise<RunResult> {
  if (signal.aborted) return { exitCode: undefined, timedOut: false, output: '', durationMs: 0 }
  const started = performance.now()
  const [program = '', ...args] = WINDOWS ? argv : ['/bin/sh', '-c', WATCHDOG, 'sh', ...argv]
  // Detached, it has a process group of its own, and no terminal to type into.
  const child = spawn(program, args, { ...place, detached: !WINDOWS, stdio: ['ignore', 'pipe', 'pipe', 'pipe'] })
  const output = new BoundedOutput(maxOutputBytes)
  for (const stream of [child.stdout, child.stderr])
    stream?.on('data', (chunk: Buffer) => {
      output.add(chunk)
      onOutput?.(chunk)
    })
  let announced = WINDOWS
  child.stdio[3]?.on('error', () => {})
  child.stdio[3]?.on('data', () => {
    announced = true
  })
  const closed = new Promise((resolve) => child.once('close', resolve))

  const timeout = AbortSignal.timeout(Math.ceil(timeoutMs))
  const stop = AbortSignal.any([signal, timeout])
  const kill = (): void => killTree(child)
  stop.addEventListener('abort', kill)
  const exit = once(child, 'exit').finally(() => stop.removeEventListener('abort', kill))
  const [code, killedBy] = (await exit) as [number | null, NodeJS.Signals]
  const durationMs = Math.round(performance.now() - started)
  const stopped = stop.aborted
  const timedOut = timeout.aborted

  kill()
  await Promise.race([closed, sleep(DRAIN_MS, undefined, { ref: false })])
  for (const stream of child.stdio) stream?.destroy()
  if (!announced && !stopped) throw new Error(`the sandbox did not start: ${output.text().trim()}`)
  const exitCode = stopped ? undefined : (code ?? 128 + constants.signals[killedBy])
  return { exitCode, timedOut, output: output.text(), durationMs }
}
