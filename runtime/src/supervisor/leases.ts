import type { Socket } from 'node:net'
import { setTimeout as sleep } from 'node:timers/promises'
import { STOP_MS } from './child.ts'
import { STOPPING } from './protocol.ts'
import { signal } from './signal.ts'

const POLL_MS = 20
/** A task gives its own DSH the time to stop, and then has to end itself. */
export const TASK_STOP_MS = STOP_MS + 3000

/** The commands that keep the stack running, each with its process id if it is a task. */
export class Leases extends Map<Socket, number | undefined> {
  get tasks(): number {
    return new Set(this.#pids()).size
  }

  /** Tells each holder that the stack stops, and waits while the tasks log their last events. One that hangs is killed. */
  async end(): Promise<void> {
    for (const socket of this.keys()) socket.write(`${STOPPING}\n`)
    const deadline = Date.now() + TASK_STOP_MS
    while (this.tasks > 0 && Date.now() < deadline) await sleep(POLL_MS)
    // Its socket is still open, so the id is still that task's.
    for (const pid of this.#pids()) signal(pid, 'SIGKILL')
  }

  #pids(): number[] {
    return [...this.values()].filter((pid) => pid !== undefined)
  }
}
