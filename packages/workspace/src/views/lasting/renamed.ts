// Which paths a command will rename, and which it says that it could not.
import { resolve } from 'node:path'
import { GIT_OPTIONS, invocationsIn, optionsOf } from '@trisoul/tool-calls'

/** Code that is typed in the command: `os.rename('a', 'b')`, `fs.renameSync("a", "b")` or `Path('a').rename('b')`. */
const RENAMING_CALLS = [
  /(?:\brename(?:s|Sync)?|\bos\.replace)\(\s*\\?['"`]([^'"`\\\n]{1,1000})\\?['"`]\s*,/g,
  /\bPath\(\s*\\?['"]([^'"\\\n]{1,1000})\\?['"]\)\.(?:rename|replace)\(/g,
]
const CROSS_DEVICE = /EXDEV|cross-device link|CrossesDevices|\[Errno 18\]|os error 18|跨设备/i
/** The first path of such an error: in quotes, or as Go and Ruby write it. */
const SOURCES = [/(?:^|\s)['"‘“](.+?)['"’”](?=[\s:,]|$)/, /\brename (\S+) \S+: /, /rename - \((.+?), /]
const MAX_LINE_CHARS = 5000

export interface Reading {
  /** Where the command changes to. */
  folders: string[]
  /** What it will rename with a program that cannot copy. They need not be folders, and may end in a wildcard. */
  renamed: string[]
}

function movedByGit(args: string[], cwd: string): string[] {
  const options = optionsOf(args, GIT_OPTIONS, true)
  const [action, ...rest] = options.operands
  const sources = action === 'mv' ? optionsOf(rest).operands.slice(0, -1) : []
  return sources.map((source) => resolve(cwd, ...options.values('-C'), source))
}

/** All paths are absolute. */
export function readCommand(command: string, cwd: string): Reading {
  const folders: string[] = []
  const renamed: string[] = []
  for (const { words } of invocationsIn(command) ?? []) {
    const [program, ...args] = words
    const here = folders.at(-1) ?? cwd
    if (program === 'cd') folders.push(resolve(here, optionsOf(args).operands[0] ?? '.'))
    if (program === 'git') renamed.push(...movedByGit(args, here))
  }
  const inCode = RENAMING_CALLS.flatMap((call) => Array.from(command.matchAll(call), ([, path = '']) => path))
  return { folders, renamed: [...renamed, ...inCode.map((path) => resolve(folders.at(-1) ?? cwd, path))] }
}

/** As the output names them. */
export function failedToRename(output: string): string[] {
  const lines = output.split('\n').filter((line) => line.length < MAX_LINE_CHARS && CROSS_DEVICE.test(line))
  return [...new Set(lines.flatMap((line) => SOURCES.flatMap((source) => source.exec(line)?.[1] ?? [])))]
}
