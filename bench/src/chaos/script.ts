import { hash } from 'node:crypto'
import { setTimeout as sleep } from 'node:timers/promises'
import { type ModelRequest, type Script, type ScriptedReply, sideCalls } from '@trisoul/testkit'

const FAILING_SHARE = 0.04
const EDIT_EVERY = 10

/** Holds one file for each edit that ran. */
export const EDITS = 'edits'
/**
 * After an edit it takes long enough that a fault can fall within the trial. After a command it is quick: trials take
 * turns on the cores, so otherwise the steps would spend their time in that queue, and the bus would have little to do.
 */
export const CHECK = `test ran -nt ${EDITS} || sleep 0.4`

/** A number from 0 to 1 that depends on its arguments alone. */
export const chance = (...keys: unknown[]): number => hash('sha256', keys.join(), 'buffer').readUInt32BE() / 2 ** 32

export interface Plot {
  seed: number
  /** How long the model takes over any request. */
  latencyMs: number
  /** Hears that a conversation has come to a step, and says whether it is to take it or to finish. */
  takes(conversation: number, step: number): boolean
}

function replyTo({ messages, lens }: ModelRequest, { takes }: Plot): ScriptedReply | string {
  const conversation = Number(/Conversation (\d+)/.exec(JSON.stringify(messages))?.[1])
  const last = messages.findLast((message) => message.tool_calls)?.tool_calls?.[0]?.function.arguments ?? ''
  const step = Number(/mark-\d+-(\d+)/.exec(last)?.[1] ?? -1) + 1
  if (!takes(conversation, step)) return 'Done.'
  const mark = `mark-${conversation}-${step}-${lens}`
  if (step % EDIT_EVERY === 1)
    return { calls: [{ name: 'write', arguments: { file_path: `${EDITS}/${mark}`, content: `${mark}\n` } }] }
  const command = `echo ${mark} >> ran; seq ${step} ${step % 10 ? 600 : 4000}`
  return { calls: [{ name: 'bash', arguments: { command, description: 'Leave a mark' } }] }
}

/** Each step leaves its own mark on disk, by a command or by an edit that is tried. The souls differ, and some calls fail. */
export function scriptFor(plot: Plot): Script {
  let calls = 0
  return async (request) => {
    const call = calls++
    await sleep(plot.latencyMs)
    if (chance(plot.seed, 'model', call) < FAILING_SHARE)
      return call % 2 ? { status: 500 } : { text: 'This reply is cut off.', cut: true }
    return request.purpose === 'draft' || request.purpose === 'plain' ? replyTo(request, plot) : sideCalls(request)
  }
}
