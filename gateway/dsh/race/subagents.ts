// DSH runs a subagent in the background, and wakes its parent with the result. So an agent may end its turn to wait.
import { setTimeout as sleep } from 'node:timers/promises'
import type { Agent } from '@deepseek-ai/dsh-agent'

const POLL_MS = 50

/** What is used of DSH's events. In an agent's own scope they tell only of its own subagents. */
interface Scope {
  on(event: 'subagent/start' | 'subagent/end', listener: (run: { runId: string }) => void): void
}

/** Returns how to keep an attempt's turn open until a subagent reports, or none runs. Otherwise it would arrive too soon. */
export function watchSubagents(agent: Agent): (signal: AbortSignal) => Promise<void> {
  const running = new Set<string>()
  const scope = agent.ctx as unknown as Scope
  scope.on('subagent/start', ({ runId }) => void running.add(runId))
  scope.on('subagent/end', ({ runId }) => void running.delete(runId))
  return async (signal) => {
    while (running.size > 0 && agent.inbox.nextStep.length === 0 && !signal.aborted) await sleep(POLL_MS)
  }
}
