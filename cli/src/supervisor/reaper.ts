// Ends the supervisor's children if the supervisor is killed. Each line on stdin lists the ones that are alive.
import { createInterface } from 'node:readline'
import { setTimeout as sleep } from 'node:timers/promises'
import { STOP_MS } from './child.ts'

const POLL_MS = 20

function signal(pid: number, name: NodeJS.Signals | 0): boolean {
  try {
    return process.kill(pid, name)
  } catch {
    return false
  }
}

let pids: number[] = []
for await (const line of createInterface({ input: process.stdin })) pids = JSON.parse(line)

// An id is dropped the moment its process is gone, so that one which the system hands out again is never signalled.
pids = pids.filter((pid) => signal(pid, 'SIGTERM'))
for (const deadline = Date.now() + STOP_MS; pids.length > 0 && Date.now() < deadline; await sleep(POLL_MS)) {
  pids = pids.filter((pid) => signal(pid, 0))
}
for (const pid of pids) signal(pid, 'SIGKILL')
