import type { ChildProcess } from 'node:child_process'
import { once } from 'node:events'

/** Signals a child, if it still runs, and waits until it has gone. */
export async function endProcess(child: ChildProcess | undefined, signal: NodeJS.Signals = 'SIGKILL'): Promise<void> {
  if (child?.kill(signal)) await once(child, 'exit')
}
