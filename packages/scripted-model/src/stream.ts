import type { ServerResponse } from 'node:http'
import { setTimeout as sleep } from 'node:timers/promises'
import type { Format, Output } from './formats/format.ts'
import type { ScriptedReply } from './reply.ts'

const KEEP_ALIVE_MS = 200
const LOOP_MS = 2

function repeat(response: ServerResponse, text: string, everyMs: number): NodeJS.Timeout {
  const timer = setInterval(() => response.write(text), everyMs)
  response.on('close', () => clearInterval(timer))
  return timer
}

function loop(response: ServerResponse, format: Format<unknown>, output: Output, text: string): void {
  const message = { role: 'assistant', content: text } as const
  const { frames } = format.stream({ ...output, message, pieceChars: text.length })
  const repeated = frames.findIndex((frame) => frame.includes(JSON.stringify(text)))
  response.write(frames.slice(0, repeated).join(''))
  repeat(response, frames[repeated] ?? '', LOOP_MS)
}

/** Streams a reply, with whatever fault the script gave it. Resolves to whether it was sent whole. */
export async function deliver(
  response: ServerResponse,
  format: Format<unknown>,
  reply: ScriptedReply,
  answer: Pick<Output, 'sent' | 'model' | 'message' | 'tokens' | 'finish'>,
): Promise<boolean> {
  response.writeHead(200, { 'content-type': 'text/event-stream' }).write(format.keepAlive)
  if (reply.hang || reply.queuedMs) {
    const keepAlive = repeat(response, format.keepAlive, KEEP_ALIVE_MS)
    if (reply.hang) return false
    await sleep(reply.queuedMs)
    clearInterval(keepAlive)
    if (response.destroyed) return false
  }
  const output = { ...answer, atLimit: reply.length ?? false, pieceChars: reply.pieceChars }
  if (reply.loop) {
    loop(response, format, output, reply.loop)
    return false
  }
  const { frames, finish } = format.stream(output)
  if (reply.stall) {
    response.write(frames.join(''))
    return false
  }
  if (reply.cut) response.write(frames.slice(0, -1).join(''), () => response.destroy())
  else response.end([...frames, reply.unfinished ? '' : finish, format.goodbye].join(''))
  return !reply.cut && !reply.unfinished
}
