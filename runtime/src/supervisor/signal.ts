import { setTimeout as sleep } from 'node:timers/promises'
import { STOP_MS } from './child.ts'

const POLL_MS = 20

/** False if there is no such process. Signal 0 only asks. */
export function signal(pid: number, name: NodeJS.Signals | 0): boolean {
  try {
    return process.kill(pid, name)
  } catch {
    return false
  }
}

/** Asks processes that are not this one's children to end, and kills those that do not. */
export async function endProcesses(pids: number[]): Promise<void> {
  // An id is dropped the moment its process is gone, so that one which the system hands out again is never signalled.
  let alive = pids.filter((pid) => signal(pid, 'SIGTERM'))
  for (const deadline = Date.now() + STOP_MS; alive.length > 0 && Date.now() < deadline; await sleep(POLL_MS)) {
    alive = alive.filter((pid) => signal(pid, 0))
  }
  for (const pid of alive) signal(pid, 'SIGKILL')
}
