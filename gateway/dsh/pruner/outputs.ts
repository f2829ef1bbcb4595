import type { Context } from '@deepseek-ai/cordis'
import { FUSED } from '@trisoul/proto/then-run'
import { reduced } from '../../core/pruner/outputs.ts'
import type { DshGateway } from '../host.ts'
import { textIn } from '../messages.ts'
import { callIn } from '../tools.ts'
import { wholeOutput } from './capture.ts'

/** DSH's spill policy would have cut a result to this, so no more than this can be saved. */
const SPILL_CHARS = 50_000

/** Gives the model what the pruner makes of a long result. */
export function installOutputs(ctx: Context, gateway: DshGateway): void {
  ctx.on('tools/post-execute', async (exec, result, next) => {
    const decision = await next()
    const seenByModel = exec.parent === undefined || exec.callId.endsWith(FUSED)
    if (decision.kind !== 'accept' || 'value' in decision || !exec.agent || !seenByModel) return decision
    const content = decision.content ?? result.content
    if (content.some((block) => block.type !== 'text')) return decision
    const shown = textIn(content)
    const text = await reduced(gateway, {
      conversation: exec.agent.session.id,
      call: callIn(exec),
      shown,
      hostLimitChars: SPILL_CHARS,
      whole: () => wholeOutput(shown, result.isError ? undefined : result.value, result.isError),
      signal: exec.signal,
    })
    return text ? { ...decision, content: [{ type: 'text', text }] } : decision
  })
}
