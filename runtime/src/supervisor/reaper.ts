// Ends the supervisor's children if the supervisor is killed. Each line on stdin lists the ones that are alive.
import { createInterface } from 'node:readline'
import { endProcesses } from './signal.ts'

let pids: number[] = []
for await (const line of createInterface({ input: process.stdin })) pids = JSON.parse(line)
await endProcesses(pids)
