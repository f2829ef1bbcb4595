import type { Context } from '@deepseek-ai/cordis'
import { installBudget } from './budget.ts'
import { installCanvas } from './canvas/install.ts'
import { installConsensus } from './consensus/install.ts'
import { createGateway, type GatewayConfig } from './gateway.ts'
import { installGuard } from './guard/install.ts'
import { installMemory } from './memory/install.ts'
import { installOfficers } from './officers/install.ts'
import { installPruner } from './pruner/install.ts'
import { installTranscript } from './transcript.ts'
import { installWorkspace } from './workspace.ts'

export const name = 'trisoul'
export const inject = ['llm', 'agents', 'tools']

/** DSH's entry point. Each feature hooks into DSH by itself, and they share one `Gateway`. */
export async function apply(ctx: Context, config: GatewayConfig = {}): Promise<void> {
  const gateway = createGateway(ctx, config)
  installTranscript(ctx, gateway)
  installBudget(ctx, gateway)
  installConsensus(ctx, gateway)
  installOfficers(ctx, gateway)
  installGuard(ctx, gateway)
  installPruner(ctx, gateway)
  installCanvas(ctx, gateway)
  installMemory(ctx, gateway)
  installWorkspace(ctx, config.workspace)
  ctx.effect(() => () => gateway.close())
  if (config.reports) {
    // Nobody would see the task, or be able to stop its spending, once `run` is gone.
    process.once('disconnect', () => process.kill(process.pid, 'SIGTERM'))
    process.channel?.unref()
  }
  await gateway.link.open()
}
