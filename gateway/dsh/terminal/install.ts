import type { Context } from '@deepseek-ai/cordis'
import { messageOf } from '@trisoul/problems'
import { createBirpc } from 'birpc'
import type { Holdings } from '../../core/holding.ts'
import type { DshGateway } from '../host.ts'
import type { DshConfig } from '../launch.ts'
import { installPerson } from './person.ts'
import { installPlanning } from './planning.ts'
import type { Hunk, Orders, Requests } from './protocol.ts'
import { Runner } from './runner.ts'

/** Hands this DSH to the command line that started it. */
export function installTerminal(ctx: Context, gateway: DshGateway, holdings: Holdings, config: DshConfig): void {
  const runner = new Runner(ctx, gateway, holdings, config.route)
  const terminal = createBirpc<Requests, Orders>(runner, {
    post: (message) => process.connected && process.send?.(message, undefined, undefined, () => {}),
    on: (listener) => process.on('message', listener),
    // JSON would make an empty object of an error.
    serialize: (message) => (message.e ? { ...message, e: messageOf(message.e) } : message),
    bind: 'functions',
    eventNames: ['withdraw', 'working', 'edited', 'learned', 'planning', 'proposed'],
    timeout: -1,
  })
  if (config.attended) installPerson(ctx, gateway.host, terminal)
  installPlanning(ctx, () => runner.lead, config.attended ? undefined : (plan) => void terminal.proposed(plan))

  ctx.on('agent/status', ({ agent, status }) => {
    if (agent.id === runner.conversation) void terminal.working(status !== 'idle')
  })

  // Ahead of the transcript's hook, so that an edit's lines are there when its result is told.
  ctx.on(
    'session/event',
    (session, event) => {
      if (event.type === 'plan/mode' && session.id === runner.conversation) void terminal.planning(event.data.active)
      if (event.type !== 'tool/result' || event.surfaceOp !== 'append') return
      const { diffs } = Object(event.data.meta) as { diffs?: Hunk[] }
      if (diffs?.length) void terminal.edited(session.id, event.data.message.source.callId, diffs)
    },
    { prepend: true },
  )

  gateway.link.onConnect(({ log }) =>
    log.watch({ flow: 'memory' }, ({ type, data }) => {
      const memory = type === 'MemoryLearned' ? data.memory : undefined
      if (memory?.source?.by === 'digest' && memory.source.conversation === runner.conversation)
        void terminal.learned(memory.text)
    }),
  )
}
