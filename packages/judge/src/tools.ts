import { type Arguments, type Language, pathsOf, quote, type Tool, textIn } from '@trisoul/tool-calls'
import { USUAL_PATHS } from './arguments.ts'
import { runCode } from './code/walk.ts'
import { Frame } from './frame.ts'
import type { McpDeeds } from './mcp.ts'
import { runPowerShell } from './powershell/walk.ts'
import { execute } from './programs/index.ts'
import { withHome } from './shell/variables.ts'
import { runScript, runShell } from './shell/walk.ts'
import { TooComplex, type Trace } from './trace.ts'

const MAX_COMMAND_CHARS = 256_000

const RUNNERS: Record<Language, (source: string, frame: Frame) => string> = {
  bash: runShell,
  pwsh: runPowerShell,
  javascript: (source, frame) => runCode('javascript', source, frame.child({ trust: 'program' })),
}

function followMcp(deeds: McpDeeds, frame: Frame): void {
  const { folder, commands, mayRun = [], programs = [], patched = [], queries, access, paths } = deeds
  if (folder) frame.cwd = frame.resolve(withHome(folder, frame))
  for (const path of paths.map((one) => withHome(one, frame))) {
    if (access === 'read') frame.read(path)
    else frame.access(access, path, { whole: access === 'delete' })
  }
  for (const query of queries) frame.query(query)
  for (const path of patched) frame.write(withHome(path, frame))
  if ([...commands, ...mayRun].some(({ length }) => length > MAX_COMMAND_CHARS)) throw new TooComplex()
  for (const command of commands) runShell(command, frame.child())
  for (const text of mayRun) runShell(text, frame.child({ trust: 'program' }))
  for (const grammar of ['python', 'javascript'] as const)
    for (const source of programs) runCode(grammar, source, frame.child({ trust: 'program' }))
}

/** Some agents give a command as a list of words. */
function sourceOf(given: unknown): string {
  if (Array.isArray(given)) return quote(given.map(String))
  return typeof given === 'string' ? given : ''
}

/** Adds to the trace all that one tool call would do. */
export function followTool(tool: Tool, args: Arguments, trace: Trace): void {
  const frame = new Frame(trace, trace.scene.workspace, { execute, runScript })
  const pathIn = (name: string | undefined): string => withHome(textIn(args, name) ?? '', frame)
  const named = withHome(pathsOf(tool, args)[0] ?? '', frame)
  if (args.secret === true) frame.show('secret-sent')
  if (args.mcp) followMcp(args.mcp as McpDeeds, tool.does === 'run' ? frame.child() : frame)
  switch (tool.does) {
    case 'run': {
      const source = sourceOf(args[tool.source])
      if (source.length > MAX_COMMAND_CHARS) throw new TooComplex()
      if (pathIn(tool.workdir)) frame.cwd = frame.resolve(pathIn(tool.workdir))
      RUNNERS[tool.language](source, frame.child())
      break
    }
    case 'write':
    case 'replace':
    case 'insert':
      frame.write(named, undefined, tool.does !== 'write')
      break
    case 'alter':
    case 'patch':
      break
    case 'nest':
      frame.show('nested-calls')
      break
    case 'read':
      if (named && tool.reach !== 'names') frame.read(named, tool.reach === 'tree')
      break
    case 'verify':
      for (const file of [args[tool.files] ?? []].flat()) frame.read(String(Object(file).path))
      break
    default:
      for (const path of USUAL_PATHS.map(pathIn)) if (path) frame.read(path)
  }
  for (const path of ((args.altered ?? []) as string[]).map((one) => withHome(one, frame))) {
    if (tool.guessed) frame.read(path)
    frame.write(path)
  }
}
