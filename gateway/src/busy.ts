import type { Context } from '@deepseek-ai/cordis'
import type { Agent } from '@deepseek-ai/dsh-agent'
import type { Gateway } from './gateway.ts'

/** Answers to `task` on the bus while any agent works, so that `restart` can tell. */
export function announceWork(ctx: Context, { link }: Gateway): void {
  const working = new Set<Agent>()
  let withdraw: (() => void) | undefined
  function update(): void {
    withdraw?.()
    withdraw =
      working.size > 0 && link.bus && !link.bus.wire.nats.isClosed() ? link.bus.presence.announce('task') : undefined
  }
  link.onConnect(update)
  ctx.on('agent/status', ({ agent, status }) => {
    if (status === 'idle') working.delete(agent)
    else working.add(agent)
    update()
  })
}
