import type { Context } from '@deepseek-ai/cordis'
import type { ToolResultPruner } from '@deepseek-ai/dsh-compaction-tool-result-pruner'
import type { Gateway } from '../../core/gateway.ts'
import { override, serviceOf } from '../services-of.ts'
import { measure, prune } from './prune.ts'

/** DSH's `pruneSession` spends its time in these two, so it becomes fast with them, and still writes its own entries. */
export function fastMethods(own: ToolResultPruner, fast: () => boolean): Partial<ToolResultPruner> {
  return {
    measureContent(blocks) {
      return fast() ? measure(blocks) : own.measureContent.call(this, blocks)
    },
    pruneContent(this: ToolResultPruner, blocks) {
      return fast() ? prune(blocks, this.config) : own.pruneContent.call(this, blocks)
    },
  }
}

export function installFastPruner(ctx: Context, gateway: Pick<Gateway, 'settings'>): void {
  let fast = true
  ctx.on(
    'agent/pre-step',
    ({ agent }, next) => {
      fast = gateway.settings()['pruner.fast']
      override(ctx, serviceOf(ctx, agent, 'toolResultPruner'), (own) => fastMethods(own, () => fast))
      return next()
    },
    { prepend: true },
  )
}
