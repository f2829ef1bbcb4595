import { randomBytes } from 'node:crypto'
import { statSync } from 'node:fs'
import { resolve } from 'node:path'
import { operations } from '@trisoul/bus'
import type { CallRef, DraftRef, LookFact, ToolCall } from '@trisoul/proto'
import { meaningOf, toolsOf } from '@trisoul/tool-calls'
import type { Gateway } from '../gateway.ts'
import { wouldAllow } from '../guard/preview.ts'
import type { Answer, Block } from '../messages.ts'
import { callsMadeIn, type StepContext } from '../model/compose.ts'

type Parts = Pick<Gateway, 'id' | 'home' | 'host' | 'link' | 'modelCalls'>

/** A guess at what a search or a command returns, and the most that a host shows of one file. */
const USUAL_BYTES = 4 * 1024
const MAX_READ_BYTES = 50 * 1024

function bytesOf(call: ToolCall, host: string, workspace: string): number {
  const { tool, paths } = meaningOf(call, toolsOf(host))
  const [path] = paths
  if (tool.does !== 'read' || tool.reach !== 'file' || path === undefined) return USUAL_BYTES
  try {
    return Math.min(statSync(resolve(workspace, path)).size, MAX_READ_BYTES)
  } catch {
    return 0 // Reading it will give a line of error.
  }
}

/** Tells the voter which looks the guard allows, and about how much each would return. */
export function serveLooks(gateway: Parts): void {
  const { id, host, modelCalls, link } = gateway

  function vet(step: StepContext, workspace: string, { soul, call: draft }: DraftRef): Promise<LookFact>[] {
    return callsMadeIn(step, draft).map(async (call, index) => ({
      soul,
      index,
      allowed: await wouldAllow(gateway, workspace, call),
      bytes: bytesOf(call, host.name, workspace),
    }))
  }

  link.onConnect(({ gateways }) =>
    gateways.serve(id, operations.vetLooks, async (conversation, asked) => {
      const [step, workspace] = [modelCalls.step(asked.step), host.conversation(conversation)?.workspace]
      const looks = step && workspace ? asked.drafts.flatMap((draft) => vet(step, workspace, draft)) : []
      return { step: asked.step, looks: await Promise.all(looks) }
    }),
  )
}

/**
 * An answer with other drafts' calls after its own blocks, which stay in order so that their signatures hold. An added
 * call gets a new id and no signature: its own would tie it to reasoning that is not there.
 */
export function withCalls(answer: Answer, added: CallRef[], step: StepContext): Answer {
  const blocks = added.flatMap(({ call: draft, index }): Block[] => {
    const call = callsMadeIn(step, draft)[index]
    const id = `call_${randomBytes(12).toString('hex')}`
    return call ? [{ type: 'call', id, name: call.name, arguments: call.arguments }] : []
  })
  return { ...answer, message: { ...answer.message, blocks: [...answer.message.blocks, ...blocks] } }
}
