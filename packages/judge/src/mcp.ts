// An MCP server runs outside the sandbox, and nothing says what its tools do. Their names and arguments are all there is.
import { type Arguments, type Held, quote, wordsOfName } from '@trisoul/tool-calls'

const COMMANDS = ['command', 'cmd']
const FOLDERS = ['cwd', 'workdir', 'directory', 'working_directory']
const PATHS = ['file_path', 'filePath', 'path', 'paths', 'source', 'destination']
const DELETES = /\b(?:delete|remove|rm|rmdir|unlink)\b/
const WRITES = /\b(?:write|edit|create|update|move|rename|copy|append|replace|save|mkdir)\b/
const QUERIES = /\b(?:sql|query|execute|migration)\b/

/** What a call to an MCP tool seems to do. */
export interface McpDeeds {
  /** Where it asks to work. Unset for the workspace. */
  folder?: string
  commands: string[]
  /** Texts that may or may not be commands. */
  mayRun?: string[]
  programs?: string[]
  patched?: string[]
  queries: string[]
  access: 'read' | 'write' | 'delete'
  paths: string[]
}

export const isMcpTool = (name: string): boolean => name.startsWith('mcp__')

const textsIn = (args: Arguments, names: string[]): string[] =>
  names.flatMap((name) => args[name]).filter((value) => typeof value === 'string')

function accessOf(words: string): McpDeeds['access'] {
  if (DELETES.test(words)) return 'delete'
  return WRITES.test(words) ? 'write' : 'read'
}

/** `name` is mcp__SERVER__TOOL or a tool's own name. `held` is what lies deeper in the arguments, if that counts. */
export function mcpDeedsOf(name: string, args: Arguments, held?: Held): McpDeeds {
  const words = wordsOfName(isMcpTool(name) ? name.split(/__|\./).slice(2).join(' ') : name)
  const quoted = textsIn(args, ['args']).map((arg) => quote([arg]))
  return {
    folder: textsIn(args, FOLDERS).find(Boolean),
    commands: held?.commands ?? textsIn(args, COMMANDS).map((command) => [command, ...quoted].join(' ')),
    mayRun: held?.mayRun,
    programs: held?.programs,
    patched: held?.patched,
    queries: textsIn(args, QUERIES.test(words) ? ['sql', 'query', 'statement'] : ['sql']),
    access: accessOf(words),
    paths: held?.paths ?? textsIn(args, PATHS),
  }
}
