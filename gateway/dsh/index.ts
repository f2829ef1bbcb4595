import type { Context } from '@deepseek-ai/cordis'
import { announceWork } from '../core/busy.ts'
import { createGateway } from '../core/gateway.ts'
import { dropProjectsVariables } from './environment.ts'
import { installFeatures, type PluginRow } from './features.ts'
import { installHolding } from './holding.ts'
import { DshHost } from './host.ts'
import type { DshConfig } from './launch.ts'
import { installNetwork } from './network.ts'
import { installRoute } from './route.ts'
import { installWorkspace } from './workspace.ts'

function pluginRows(ctx: Context): PluginRow[] {
  const loader = ctx.get('loader') as { entries?(): Iterable<{ options: PluginRow }> } | undefined
  return Array.from(loader?.entries?.() ?? [], (entry) => entry.options)
}

/** Called by plugin/index.js. Each feature hooks into DSH by itself, and they share one `Gateway`. */
export async function apply(ctx: Context, config: DshConfig): Promise<void> {
  dropProjectsVariables(ctx)
  await installNetwork(ctx)
  const headless = ctx.get('headlessStartup') !== undefined || config.reports === true
  const gateway = createGateway(new DshHost(ctx, headless), config)
  ctx.effect(() => () => gateway.close())
  const off = await installFeatures(ctx, gateway, pluginRows(ctx))
  for (const [feature, reason] of Object.entries(off)) console.error(`trisoul: ${feature} is off, because ${reason}.`)
  gateway.link.onConnect(({ presence }) => presence.announce('features-off', JSON.stringify(off)))
  const setWorking = announceWork(gateway.link)
  ctx.on('agent/status', ({ agent, status }) => setWorking(agent.session.id, status !== 'idle'))
  const holdings = installHolding(ctx, gateway)
  if (config.route) installRoute(ctx, config.route)
  installWorkspace(ctx, config.workspace)
  if (config.reports) {
    const { installTerminal } = await import('./terminal/install.ts')
    installTerminal(ctx, gateway, holdings, config)
    // Nobody would see the task, or be able to stop its spending, once the command line is gone.
    const end = (): void => void process.kill(process.pid, 'SIGTERM')
    if (process.connected) process.once('disconnect', end)
    else end()
  }
  await gateway.link.open()
}
