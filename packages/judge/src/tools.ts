import { runCode } from './code/walk.ts'
import type { Frame } from './frame.ts'
import { runPowerShell } from './powershell/walk.ts'
import { withHome } from './shell/variables.ts'
import { runShell } from './shell/walk.ts'
import { TooComplex } from './trace.ts'

const MAX_COMMAND_CHARS = 256_000

/** Follows one tool call. */
export function followTool(name: string, args: Record<string, unknown>, frame: Frame): void {
  const tool = name.trim().toLowerCase()
  const text = (name: string): string => (typeof args[name] === 'string' ? args[name] : '')
  const path = withHome(text('file_path') || text('path'), frame)
  const source = text('command') || text('code') || text('text')
  if (source.length > MAX_COMMAND_CHARS) throw new TooComplex()
  frame.trace.effects.push({ does: 'tool', name: tool })
  if (text('workdir')) frame.cwd = frame.resolve(withHome(text('workdir'), frame))
  if (tool === 'bash' || tool === 'terminal_send') runShell(source, frame)
  else if (tool === 'pwsh') runPowerShell(source, frame)
  else if (tool === 'run_code') runCode('javascript', source, frame.child({ trust: 'program' }))
  else if (tool === 'write' || tool === 'edit' || (tool === 'str_replace_editor' && source !== 'view'))
    frame.write(path)
  else if (tool === 'run_verify' && Array.isArray(args.files))
    for (const file of args.files) frame.read(String(file?.path))
  else if (path && tool !== 'glob') frame.read(path, tool === 'grep')
  else if (args.secret === true) frame.show('secret-sent')
}
