import { operations } from '@trisoul/bus'
import type { Evidence, ToolUse } from '@trisoul/proto'
import { isPrivateTool, NOT_PRIVATE } from '@trisoul/service-soul-runner/policy'
import type { Gateway } from '../gateway.ts'
import { callsMadeIn } from '../model/compose.ts'

type Parts = Pick<Gateway, 'id' | 'host' | 'link' | 'modelCalls'>

/** Runs an officer's tool for a soul that is still drafting. Asked twice for one use, it runs it once. */
export function servePrivateTools({ id, host, modelCalls, link }: Parts): void {
  async function run(name: string, use: ToolUse): Promise<Evidence> {
    const [step, conversation] = [modelCalls.step(use.step), host.conversation(name)]
    const call = step && callsMadeIn(step, use.call)[use.index]
    if (!conversation || !call || !isPrivateTool(call.name)) return { call, result: NOT_PRIVATE, failed: true }
    const own = { ...call, id: `${use.call}-${use.index}` }
    const { text, isError } = await step.once(own.id, () => conversation.runTool(own, step.closed))
    return { call, result: text, failed: isError }
  }

  link.onConnect(({ gateways }) => gateways.serve(id, operations.useTool, run))
}
