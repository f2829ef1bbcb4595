import type { ModelRequest, Script, ScriptedReply } from '@trisoul/scripted-model'

type Move = ScriptedReply | string | ((request: ModelRequest) => ReturnType<Script>)

export const call = (name: string, args: unknown): ScriptedReply => ({ calls: [{ name, arguments: args }] })
export const bash = (command: string): ScriptedReply => call('bash', { command, description: 'Run a command' })
export const write = (path: string, content: string): ScriptedReply => call('write', { file_path: path, content })

/** Every soul makes these moves, one a step, and then says "Done.". `others` answers any other purpose. */
export function moves(list: Move[], others: Script = () => undefined): Script {
  return (request) => {
    if (request.purpose !== 'draft' && request.purpose !== 'plain') return others(request)
    const move = list[request.step]
    return typeof move === 'function' ? move(request) : move
  }
}

/** A ballot for the first candidate that holds `text`, or else for the first. */
export function prefer({ candidates }: ModelRequest, text: string, margin = 2, tip = ''): string {
  return JSON.stringify({
    pick:
      Math.max(
        0,
        candidates.findIndex((one) => one.includes(text)),
      ) + 1,
    margin,
    tip,
  })
}
